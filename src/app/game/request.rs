//! All that can be asked of the referee.

use std::path::PathBuf;

use bevy::prelude::*;

use super::session::Permissions;
use crate::{
    files::{lessons::Exercise, record::Record},
    rules::{History, Move, Player},
};

/// The only way to change the game.
#[derive(Message, Clone, Debug)]
pub enum Request {
    Start(Box<Record>, Permissions),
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
    Hint,
    /// Look at the position after so many moves.
    Review(usize),
    /// Begin reviewing, and have the engine go through the game.
    FindMistakes,
    /// Go back from reviewing to the game as it was left.
    Resume,
    /// Begin a new game from the position under review.
    PlayOn,
    Quit,
    /// The request inside, even if it loses unsaved work.
    DiscardingWork(Box<Request>),
}

impl Request {
    /// Starts a game in which everything is allowed.
    pub fn start(record: Record) -> Self {
        Self::Start(Box::new(record), Permissions::ALL)
    }

    pub fn discarding_work(self) -> Self {
        Self::DiscardingWork(Box::new(self))
    }

    /// Whether it takes the present game off the table. The editor's own requests keep its work.
    pub(super) fn leaves_the_game(&self) -> bool {
        matches!(
            self,
            Self::Start(..)
                | Self::Open(..)
                | Self::Practise(_)
                | Self::Rematch
                | Self::PlayOn
                | Self::Leave
                | Self::Quit
        )
    }

    /// Whether it means nothing once the position has changed.
    pub(super) fn is_for_one_position(&self) -> bool {
        matches!(
            self,
            Self::Play(_) | Self::Reply(_) | Self::TimeUp(_) | Self::Hint
        )
    }
}
