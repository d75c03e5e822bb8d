//! Turns pointer and keys on the board into requests.

mod chooser;
mod keyboard;
mod pen;
mod picking;
mod pointer;

use bevy::prelude::*;

use crate::app::base::AppSystems;

pub use chooser::{BoardTool, ToolClick};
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
    app.init_resource::<BoardTool>().add_message::<ToolClick>();
}
