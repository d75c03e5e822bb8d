//! Turns pointer and keys on the board into requests.

mod chooser;
mod keyboard;
mod pen;
mod picking;
mod pointer;

use bevy::prelude::*;

use crate::app::{base::AppSystems, table::GameStarted};

pub use chooser::{BoardTool, Chooser, ToolClick};
pub use keyboard::KeyCursor;
pub use picking::board_targets;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            pointer::follow_pointer.run_if(not(pen::is_drawing)),
            pen::draw_with_pointer.run_if(pen::is_drawing),
            keyboard::follow_keys,
        )
            .chain()
            .in_set(AppSystems::Input),
    );
    app.add_systems(
        Update,
        keyboard::start_afresh
            .in_set(AppSystems::Listen)
            .run_if(on_message::<GameStarted>),
    );
    app.add_systems(Update, keyboard::follow_own_move.in_set(AppSystems::Listen));
    app.init_resource::<BoardTool>()
        .init_resource::<KeyCursor>()
        .add_message::<ToolClick>();
}
