//! The board as both views share it: its pieces, where they are, how they move and what is marked.

mod advice;
mod animation;
mod clicks;
mod demo;
mod effects;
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
mod playback;
mod pose;
mod projection;
mod run;
mod selection;
mod shadow;
mod stage;
mod study_marks;
mod surakarta;
mod track;

use bevy::prelude::*;

pub use effects::{Effect, EffectShapes};
pub use layout::{Layout, Tray};
pub use marks::{Mark, Marks};
pub use pieces::{AnyPiece, Castle, Piece, Prop, RestPose, Spot, Stone, Wall};
pub use pose::Pose;
pub use projection::{BoardArea, BoardProjection, Eye, Viewpoint};
pub use selection::{Dragged, Held, Selection, Target};
pub(super) use {
    clicks::clicks_for,
    demo::Demo,
    game_board::GameBoard,
    games::game_board,
    labels::{paint_coordinates, paint_over},
    marking::{lesson_marks, suggestion},
    shadow::shadow,
    study_marks::ink_colour,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        projection::plugin,
        selection::plugin,
        playback::plugin,
        stage::plugin,
        marking::plugin,
        study_marks::plugin,
    ));
}
