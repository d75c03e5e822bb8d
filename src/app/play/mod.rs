//! The game being played: the `Rules` resource, the requests that change it, and all that runs beside it.

mod autosave;
mod clock;
mod coach;
mod exchange;
mod opponent;
mod practice;
mod referee;
mod rules;
mod sitting;

use std::path::PathBuf;

use bevy::prelude::*;

pub use coach::Coach;
pub use exchange::{Exchange, save_png};
pub use practice::{Achievements, Practice};
pub(super) use rules::sides;
pub use rules::{Change, Rules};
pub use sitting::{Mode, Remark, Sitting};

use crate::{
    files::{lessons::Exercise, record::Record},
    rules::{History, Move, Player},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rules>().init_resource::<Sitting>().add_message::<Request>();
    app.add_plugins((referee::plugin, autosave::plugin, clock::plugin, opponent::plugin));
    app.add_plugins((coach::plugin, practice::plugin, exchange::plugin));
}

/// The only way to change the game.
#[derive(Message, Clone, Debug)]
pub enum Request {
    Start(Box<Record>),
    /// A stored game, with the file that it goes on in. Without one it joins the saved games.
    Open(Box<Record>, Option<PathBuf>),
    /// Start a game for two people, with a hint at every move.
    Analyse(Box<Record>),
    Practise(&'static Exercise),
    /// Show the editor's board.
    Edit(Box<History>),
    Rematch,
    Leave,
    /// A person's move.
    Play(Move),
    /// The move of the computer or of a lesson.
    Reply(Move),
    Undo,
    Redo,
    Resign,
    OfferDraw,
    TimeUp(Player),
    Pause(bool),
    /// Look at the position after so many moves.
    Review(usize),
    /// Go back from reviewing to the game as it was left.
    Resume,
    /// Begin a new game from the position under review.
    PlayOn,
}
