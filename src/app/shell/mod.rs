//! What works on every screen: notices, keys, going back and the question before leaving.

mod leave;
mod navigation;
mod notices;
mod shortcuts;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        leave::plugin,
        navigation::plugin,
        notices::plugin,
        shortcuts::plugin,
    ));
}
