//! The board as both views share it: its pieces, where they are, how they move and what is marked.

mod advice;
mod animation;
mod camera;
mod clicks;
mod demo;
mod effects;
mod eye;
mod eyvan;
mod fading;
mod follow;
mod game_board;
mod games;
mod input;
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
mod view2d;
pub mod view3d;
mod words;

use bevy::prelude::*;

pub use camera::CameraMoves;
pub use clicks::clicks_for;
pub use demo::Demo;
pub use effects::{Effect, EffectShapes};
pub use eye::Eye;
pub use fading::Faded;
pub use game_board::GameBoard;
pub use games::game_board;
pub use input::{BoardTool, ToolClick, board_targets};
pub use labels::{paint_coordinates, paint_over};
pub use layout::Layout;
pub use marking::{lesson_marks, suggestion};
pub use marks::{Mark, Marks};
pub use pieces::{AnyPiece, Castle, Piece, Prop, RestPose, Spot, Stone, Wall};
pub use pose::Pose;
pub use projection::{BoardArea, BoardProjection, Viewpoint};
pub use selection::{Dragged, Held, Selection, Target};
pub use shadow::shadow;
pub use study_marks::ink_colour;
pub use track::Course;
pub use view2d::BoardPainter;
pub use words::{LastAnswer, MarksInWords, Question, Words};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        projection::plugin,
        camera::plugin,
        fading::plugin,
        selection::plugin,
        playback::plugin,
        stage::plugin,
        marking::plugin,
        input::plugin,
        view2d::plugin,
        study_marks::plugin,
        words::plugin,
    ));
}
