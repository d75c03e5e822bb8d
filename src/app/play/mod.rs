//! A match from start to end: the new-game screen, the lot, the panel and the result.

mod animal;
mod end_game;
mod lot;
mod match_panel;
mod new_game;
mod offers;
mod result;
mod seats;
mod status;

use bevy::prelude::*;

use crate::app::{table::TableMode, table_screen::TableSystems};

pub use new_game::{BoxDiffers, NEW_GAME_SCREEN, SetUpPosition};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        animal::plugin,
        end_game::plugin,
        lot::plugin,
        new_game::plugin,
        result::plugin,
        status::plugin,
    ));
    app.add_systems(
        Update,
        match_panel::show_match_panel
            .in_set(TableSystems::Panel)
            .run_if(in_state(TableMode::Match)),
    );
}
