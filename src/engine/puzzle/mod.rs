//! Puzzles: judging a try exactly, and finding, comparing and grading new ones.

#[cfg(feature = "tools")]
mod finder;
mod grade;
mod graded;
mod judge;
mod likeness;
mod motif;
#[cfg(feature = "tools")]
mod positions;

use serde::Deserialize;

#[cfg(feature = "tools")]
pub use finder::{Search, find_puzzles};
pub use grade::{grade, is_solved_at};
pub use graded::GradedPuzzle;
pub use judge::{Decision, Judge};
pub use likeness::Likeness;
pub use motif::Motif;

use crate::rules::{History, Player, Position, Ruleset};

/// The learner sits at the near side.
pub const SOLVER: Player = Player::One;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum Goal {
    /// Win the game within the solver's turns.
    Win,
    /// Find the one move after which the opponent cannot win within their turns.
    Save,
    /// Within the solver's turns, be a stone better off than at the start, and stay so whatever
    /// captures follow.
    Stone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Position,
    pub goal: Goal,
    /// A bonus is part of the turn that earned it.
    pub turns: u8,
}

impl Puzzle {
    pub fn start(&self, rules: &Ruleset) -> History {
        History::from_position(rules.clone(), self.position)
    }
}
