//! The dialogs. Each is a value of the `Dialog` state.

mod delete;
mod end_game;
mod leave;
mod name_study;
mod offers;
mod open_part;
mod player;
mod result;
mod save_rules;
mod share;

use bevy::prelude::*;

pub use delete::{FileDeleted, FileToDelete};
pub use player::PlayerForm;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        delete::plugin,
        end_game::plugin,
        result::plugin,
        save_rules::plugin,
        share::plugin,
    ));
    app.add_plugins((
        leave::plugin,
        name_study::plugin,
        open_part::plugin,
        player::plugin,
    ));
}
