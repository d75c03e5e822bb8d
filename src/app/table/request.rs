//! All that can be asked of the referee.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Permissions, StudyEdit};
use crate::{
    engine::Level,
    learn::Exercise,
    record::{NodeId, Record},
    rules::{History, Move, Player},
};

/// The only way to change the game.
#[derive(Message, Clone, Debug)]
pub enum Request {
    Start(Box<Record>, Permissions),
    /// A stored game, with the file that it goes on in. Without one it joins the saved games.
    Open(Box<Record>, Option<PathBuf>),
    /// Begin a study.
    Analyse(Box<Record>),
    /// Begin a study, and ask for its name at once.
    SavePosition(Box<Record>),
    Practise(&'static Exercise),
    /// Set a puzzle without hints or a second try.
    PractiseUnaided(&'static Exercise),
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
    /// On the study board, look at the position after so many moves of the present line.
    Review(usize),
    GoTo(NodeId),
    /// Add these moves to the study, and go to the first.
    ShowLine {
        replaces_last_move: bool,
        moves: Vec<Move>,
    },
    EditStudy(StudyEdit),
    /// Switch the study board's engine on or off.
    Engine(bool),
    /// Go to the study board, and have the engine go through the main line.
    FindMistakes,
    /// Go back from the study board to the match as it was left.
    Resume,
    /// Begin a new game from the position on the study board, perhaps against a computer that had no
    /// seat in it.
    PlayOn(Option<Level>),
    /// Try again at one of the player's mistakes, by its index among them.
    Retry(usize),
    /// Practise the study's lines from this side.
    Drill(Player),
    /// Go on to the next of those lines, or begin the unfinished one again.
    NextLine,
    BackToStudy,
    /// Set the puzzle aside, and show its solution on the study board under this name.
    StudyPuzzle(String),
    /// Set the study aside, and show this saved game after so many moves.
    LookUp(Box<Record>, PathBuf, usize),
    /// Go back to what was last set aside.
    Return,
    /// The explorer has been opened, which is help in a game that is under way.
    Explore,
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
                | Self::PractiseUnaided(_)
                | Self::Drill(_)
                | Self::LookUp(..)
                | Self::Return
                | Self::Rematch
                | Self::PlayOn(_)
                | Self::Retry(_)
                | Self::BackToStudy
                | Self::Leave
                | Self::Quit
        )
    }

    /// Whether it has nothing to do with what has been set aside.
    pub(super) fn begins_afresh(&self) -> bool {
        matches!(
            self,
            Self::Start(..)
                | Self::Open(..)
                | Self::Analyse(_)
                | Self::SavePosition(_)
                | Self::Practise(_)
                | Self::PractiseUnaided(_)
                | Self::Edit(_)
                | Self::Leave
        )
    }

    /// Whether it means nothing once the position has changed.
    pub(super) fn is_for_one_position(&self) -> bool {
        matches!(
            self,
            Self::Play(_)
                | Self::Reply(_)
                | Self::TimeUp(_)
                | Self::Hint
                | Self::GoTo(_)
                | Self::ShowLine { .. }
        )
    }
}
