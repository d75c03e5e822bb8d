//! Lessons, puzzles and the path through them.

mod chest;
mod credit;
mod hesitation;
mod map;
mod page;
mod pointing_hand;
mod practice_panel;
mod puzzles_page;
mod read_aloud;
mod rewards;
mod series;
mod stars;
mod status;
mod steps;

use bevy::prelude::*;

use crate::app::{table::TableMode, table_screen::TableSystems};

pub use map::MAP_SCREEN;
pub use page::LEARN_SCREEN;
pub use read_aloud::ReadAloud;
pub use rewards::Rewards;
pub use series::PUZZLES_SCREEN;
pub use steps::{GameToGoOn, STEP_BUTTON_HEIGHT, TakeStep, describe, going_on, next_step_button};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        chest::plugin,
        credit::plugin,
        hesitation::plugin,
        map::plugin,
        page::plugin,
        pointing_hand::plugin,
        puzzles_page::plugin,
        read_aloud::plugin,
        rewards::plugin,
        series::plugin,
        status::plugin,
        steps::plugin,
    ));
    app.add_systems(
        Update,
        practice_panel::show_practice_panel
            .in_set(TableSystems::Panel)
            .run_if(in_state(TableMode::Practice)),
    );
}
