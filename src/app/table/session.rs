//! The terms on which the game on the table is played.

use std::path::PathBuf;

use bevy::prelude::*;
use strum::IntoStaticStr;

use super::{Explanation, Study};

/// Only the referee changes it. It stays while another screen covers the table.
#[derive(States, IntoStaticStr, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[strum(serialize_all = "lowercase")]
pub enum TableMode {
    #[default]
    #[strum(serialize = "game")]
    Empty,
    #[strum(serialize = "game")]
    Match,
    /// The study board.
    Review,
    #[strum(serialize = "exercise")]
    Practice,
    Editor,
}

/// It lasts from a game's start until it is left. Only the referee writes it.
#[derive(Resource, Default)]
pub struct Session {
    pub permissions: Permissions,
    pub is_paused: bool,
    /// In `TableMode::Review`.
    pub study: Option<Study>,
    /// The study is of a match that can be gone back to.
    pub match_waits: bool,
    pub engine_is_on: bool,
    pub explanation: Option<Explanation>,
    pub way_back: Option<Box<WayBack>>,
}

/// The study that a game or another try at a mistake has set out from.
pub struct WayBack {
    pub(super) study: Study,
    pub(super) path: Option<PathBuf>,
    pub(super) permissions: Permissions,
    pub(super) match_waits: bool,
}

/// What the players may use before the game has ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Permissions {
    /// And redo.
    pub undo: bool,
    pub hints: bool,
    /// Earlier positions, and the engine's opinion of them.
    pub review: bool,
}

impl Permissions {
    pub const ALL: Self = Self {
        undo: true,
        hints: true,
        review: true,
    };
    pub const NONE: Self = Self {
        undo: false,
        hints: false,
        review: false,
    };
    pub const PRACTICE: Self = Self {
        undo: false,
        hints: true,
        review: false,
    };
}

/// What leaving the table would lose. The referee holds such a request back.
#[derive(Resource, Default)]
pub struct UnsavedWork {
    /// They could not be written.
    pub moves: bool,
    pub edits: bool,
}

impl UnsavedWork {
    pub fn exists(&self) -> bool {
        self.moves || self.edits
    }
}
