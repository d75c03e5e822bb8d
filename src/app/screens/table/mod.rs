//! The screen with the board: a panel at the right, a status bar below, and the rest for the board.

mod bonus_offer;
mod editor_panel;
mod layout;
mod list;
mod match_panel;
mod move_list;
mod pointing_hand;
mod practice_panel;
mod seats;
mod status_bar;
mod status_line;
mod study_panel;
mod toolbars;

use bevy::prelude::*;

pub use layout::TableLayout;
pub use study_panel::{Tab as StudyTab, back_to_study_button};

use crate::app::base::{AppSystems, Screen, TableMode};

pub(super) fn plugin(app: &mut App) {
    let panels = (
        match_panel::show_match_panel.run_if(in_state(TableMode::Match)),
        study_panel::show_study_panel.run_if(in_state(TableMode::Review)),
        practice_panel::show_practice_panel.run_if(in_state(TableMode::Practice)),
        editor_panel::show_editor_panel.run_if(in_state(TableMode::Editor)),
    );
    // This is also the order in which Tab reaches their buttons.
    let parts = (
        layout::lay_out,
        status_bar::show_status_bars,
        bonus_offer::show_bonus_offer,
        layout::paint_side,
        toolbars::show_top_row,
        panels,
        toolbars::show_view_row,
    );
    let parts = parts
        .chain()
        .run_if(in_state(Screen::Table))
        .run_if(not(in_state(TableMode::Empty)));
    app.add_plugins((pointing_hand::plugin, study_panel::plugin));
    app.init_resource::<layout::TableLayout>()
        .add_systems(Update, parts.in_set(AppSystems::Screens));
}
