//! Turns pointer and keys on the board into requests.

mod chooser;
mod keyboard;
mod picking;
mod pointer;

use bevy::prelude::*;

pub use picking::board_targets;

use super::base::AppSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (pointer::follow_pointer, keyboard::follow_keys)
            .chain()
            .in_set(AppSystems::Input),
    );
}
