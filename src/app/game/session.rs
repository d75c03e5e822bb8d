//! The terms on which the game on the table is played.

use bevy::prelude::*;

/// It lasts from a game's start until it is left. Only the referee writes it.
#[derive(Resource, Default)]
pub struct Session {
    pub permissions: Permissions,
    pub is_paused: bool,
    /// Every position gets a hint without being asked.
    pub is_analysis: bool,
    /// The ply at which the match stands, while another of its positions is under review.
    pub resume_at: Option<usize>,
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
