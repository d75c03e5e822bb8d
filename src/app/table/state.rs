//! What is on the table. Only the referee puts something there or takes it away.

use std::path::PathBuf;

use bevy::prelude::*;
use strum::IntoStaticStr;

use super::{Explanation, Practice, Request, Study, Terms};
use crate::record::Record;

/// It stays while another screen covers the table. The position itself is in the `Rules` resource.
#[derive(Resource, Default)]
pub enum Table {
    #[default]
    Empty,
    Match(Match),
    Study(Box<StudyBoard>),
    Practice(Box<Practice>),
    Editor,
}

/// Mirrors [`Table`] as a Bevy state, under the names that the trace reports.
#[derive(States, IntoStaticStr, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[strum(serialize_all = "lowercase")]
pub enum TableMode {
    #[default]
    #[strum(serialize = "game")]
    Empty,
    #[strum(serialize = "game")]
    Match,
    #[strum(serialize = "review")]
    Study,
    #[strum(serialize = "exercise")]
    Practice,
    Editor,
}

pub struct Match {
    pub terms: Terms,
    pub is_paused: bool,
    pub way_back: Option<Box<WayBack>>,
}

pub struct StudyBoard {
    pub study: Study,
    pub engine_is_on: bool,
    pub explanation: Option<Explanation>,
    /// The match that is being looked at, if it can be gone back to.
    pub waiting: Option<Match>,
}

/// The study that a game or another try at a mistake has set out from.
pub struct WayBack {
    pub(super) study: Study,
    pub(super) path: Option<PathBuf>,
    pub(super) waiting: Option<Match>,
}

/// What was left for a look at something on the study board. Back leads to the last of them.
#[derive(Resource, Default)]
pub struct SetAside(pub(super) Vec<Aside>);

pub(super) enum Aside {
    Puzzle(Box<Practice>, Box<Record>),
    Study(Box<WayBack>),
}

impl Table {
    pub fn mode(&self) -> TableMode {
        match self {
            Self::Empty => TableMode::Empty,
            Self::Match(_) => TableMode::Match,
            Self::Study(_) => TableMode::Study,
            Self::Practice(_) => TableMode::Practice,
            Self::Editor => TableMode::Editor,
        }
    }

    /// Returns the terms of the match that is being played, or that waits behind the study board.
    pub fn terms(&self) -> Option<&Terms> {
        match self {
            Self::Match(game) => Some(&game.terms),
            Self::Study(board) => Some(&board.waiting.as_ref()?.terms),
            _ => None,
        }
    }

    pub fn study(&self) -> Option<&Study> {
        Some(&self.study_board()?.study)
    }

    pub fn practice(&self) -> Option<&Practice> {
        match self {
            Self::Practice(practice) => Some(practice),
            _ => None,
        }
    }

    pub fn is_paused(&self) -> bool {
        matches!(self, Self::Match(game) if game.is_paused)
    }

    pub fn engine_is_on(&self) -> bool {
        self.study_board().is_some_and(|board| board.engine_is_on)
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        self.study_board()?.explanation.as_ref()
    }

    pub fn match_waits(&self) -> bool {
        self.study_board()
            .is_some_and(|board| board.waiting.is_some())
    }

    pub fn way_back(&self) -> Option<&WayBack> {
        match self {
            Self::Match(game) => game.way_back.as_deref(),
            Self::Practice(practice) => practice.way_back.as_deref(),
            _ => None,
        }
    }

    fn study_board(&self) -> Option<&StudyBoard> {
        match self {
            Self::Study(board) => Some(board),
            _ => None,
        }
    }

    pub(super) fn study_board_mut(&mut self) -> Option<&mut StudyBoard> {
        match self {
            Self::Study(board) => Some(board),
            _ => None,
        }
    }

    pub(super) fn practice_mut(&mut self) -> Option<&mut Practice> {
        match self {
            Self::Practice(practice) => Some(practice),
            _ => None,
        }
    }

    pub(super) fn set_paused(&mut self, is_paused: bool) {
        if let Self::Match(game) = self {
            game.is_paused = is_paused;
        }
    }
}

/// What leaving the table would lose. The referee holds such a request back.
#[derive(Resource, Default)]
pub struct UnsavedWork {
    /// Some moves could not be written.
    pub moves: bool,
    pub edits: bool,
    /// Something else could not be written, which only quitting would lose.
    pub files: bool,
}

impl UnsavedWork {
    pub fn holds_back(&self, request: &Request) -> bool {
        request.leaves_the_game() && (self.moves || self.edits)
            || matches!(request, Request::Quit) && self.files
    }
}
