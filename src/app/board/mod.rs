//! The board as both views share it: its pieces, where they are, how they move and what is marked.

mod animation;
mod eyvan;
mod follow;
mod game_board;
mod games;
mod labels;
mod layout;
mod mark_painter;
mod marking;
mod marks;
mod pieces;
mod projection;
mod selection;
mod surakarta;
mod track;

use bevy::prelude::*;

pub use layout::{Layout, Pose, Tray};
pub use marks::{Mark, Marks};
pub use pieces::{AnyPiece, Castle, Piece, RestPose, Spot, Stone, Wall};
pub use projection::{BoardArea, BoardProjection, Eye, Viewpoint};
pub use selection::{Dragged, Held, Selection, Target};
pub(super) use {
    game_board::GameBoard, games::game_board, labels::paint_labels, marking::suggestion,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        projection::plugin,
        selection::plugin,
        follow::plugin,
        animation::plugin,
        marking::plugin,
    ));
}
