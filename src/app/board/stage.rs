//! The part of the board that needs no window: pieces that follow the rules, and how they move.

use bevy::prelude::*;

use super::{animation, effects, follow, playback::Playback};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>().add_plugins((
        follow::plugin,
        animation::plugin,
        effects::plugin,
    ));
}
