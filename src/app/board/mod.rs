//! The board as both views share it: its pieces as entities, where they are, how they move and what is marked.

mod animation;
mod labels;
mod layout;
mod lens;
mod marker;
mod marking;
mod marks;
mod motion;
mod pieces;

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect};

pub(super) use labels::paint_labels;
pub use layout::{Layout, Pose, Tray};
pub use lens::{Eye, Lens, Viewpoint};
pub(super) use marking::suggestion;
pub use marks::{Mark, Marks};
pub use pieces::{Castle, Kinds, Piece, Rest, Spot, Stone, Wall};

use crate::files::theme::Cue;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Busy>().init_resource::<Stage>().add_message::<Sound>();
    app.add_plugins((lens::plugin, pieces::plugin, animation::plugin, marking::plugin));
}

#[derive(Message)]
pub struct Sound(pub Cue);

/// Whether a piece is on its way. The result screen, a bonus prompt and the computer wait for it.
#[derive(Resource, Default)]
pub struct Busy(pub bool);

/// What the menus leave to the board in this frame.
#[derive(Resource, Default)]
pub struct Stage {
    /// `None` on a screen without the board.
    pub rect: Option<Rect>,
    /// The pointer, if it is over the board and nothing lies between.
    pub pointer: Option<Pos2>,
    /// Whether the button is down, and went down on the board.
    pub is_pressed: bool,
    /// Whether keys are meant for the board.
    pub has_keys: bool,
}
