//! The study board's panel and keys.

mod context;
mod engine_tab;
mod explorer_tab;
mod keys;
mod lines_tab;
mod name_dialog;
mod notes_tab;
mod panel;
mod review_tab;
mod status;
mod tree_list;

use bevy::prelude::*;

use crate::app::{table::TableMode, table_screen::TableSystems};

pub use panel::StudyTab;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        keys::plugin,
        name_dialog::plugin,
        panel::plugin,
        status::plugin,
    ));
    app.add_systems(
        Update,
        panel::show_study_panel
            .in_set(TableSystems::Panel)
            .run_if(in_state(TableMode::Study)),
    );
}
