//! The screen with the board: a panel at the right, a status bar below, and the rest for the board.

mod bonus_offer;
mod fold;
mod keys_dialog;
mod layout;
mod list;
mod move_list;
mod status;
mod status_bar;
mod toolbars;
mod typed_move;

use bevy::prelude::*;

use crate::app::{
    base::AppSystems,
    table::{TABLE_SCREEN, TableMode},
    widgets::Gui,
};

pub use fold::Fold;

pub use layout::{BUTTON_ROW_HEIGHT, TableLayout};
pub use list::{Cell, List, ROW_HEIGHT};
pub use move_list::move_list;
pub use status::{Look, Status, StatusButton, StatusParts};
pub use toolbars::{LitWayOut, back_to_study_button};

pub(super) fn plugin(app: &mut App) {
    // This is also the order in which Tab reaches their buttons.
    let parts = (
        TableSystems::Status,
        TableSystems::Frame,
        TableSystems::Panel,
        TableSystems::ViewRow,
    )
        .chain()
        .in_set(AppSystems::Screens);
    let is_shown = in_state(TABLE_SCREEN).and_then(not(in_state(TableMode::Empty)));
    app.configure_sets(Update, parts.run_if(is_shown));
    let frame = (
        layout::lay_out,
        status_bar::show_status_bars,
        bonus_offer::show_bonus_offer,
        layout::paint_side,
        toolbars::show_top_row,
    );
    let guard = |gui: Res<Gui>| gui.ignore_double_click();
    app.add_systems(
        Update,
        guard
            .in_set(AppSystems::Listen)
            .run_if(on_message::<StateTransitionEvent<TableMode>>),
    );
    app.add_plugins((fold::plugin, keys_dialog::plugin, typed_move::plugin));
    app.init_resource::<Status>()
        .init_resource::<TableLayout>()
        .init_resource::<LitWayOut>()
        .add_systems(
            Update,
            (
                frame.chain().in_set(TableSystems::Frame),
                (toolbars::show_view_row, fold::show_fold_row)
                    .chain()
                    .in_set(TableSystems::ViewRow),
            ),
        );
}

/// The parts of the table's screen. The feature that has the table fills in `Status` and `Panel`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TableSystems {
    Status,
    Frame,
    Panel,
    ViewRow,
}
