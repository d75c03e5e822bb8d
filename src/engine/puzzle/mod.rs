//! Puzzles: judging a try exactly, and finding, comparing and grading new ones.

mod audit;
#[cfg(feature = "tools")]
mod finder;
mod grade;
mod graded;
mod judge;
mod likeness;
mod motif;
#[cfg(feature = "tools")]
mod positions;
#[cfg(feature = "tools")]
mod sparse;

use serde::Deserialize;
use strum::IntoStaticStr;

#[cfg(feature = "tools")]
pub use finder::{Search, Source, find_puzzles};
pub use grade::{grade, is_solved_at};
pub use graded::GradedPuzzle;
pub use judge::{Decision, Judge};
pub use likeness::Likeness;
pub use motif::Motif;

use crate::rules::{History, Move, Player, Position, Ruleset};

/// A board with no more walls, or stones, than this is nearly empty.
const FEW_WALLS: usize = 4;
const FEW_STONES: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Goal {
    /// Win the game within the solver's turns.
    Win,
    /// Find the one move after which the opponent cannot win within their turns.
    Save,
    /// Within the solver's turns, be a stone better off than at the start, and stay so whatever
    /// captures follow.
    Stone,
    /// Find the move that long searches judge far better than any other. Only this is not proved.
    Best,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Position,
    pub goal: Goal,
    /// A bonus is part of the turn that earned it.
    pub turns: u8,
    /// Only [`Goal::Best`] has one, since it takes too long to find while somebody waits.
    pub answer: Option<Move>,
}

impl Puzzle {
    pub fn start(&self, rules: &Ruleset) -> History {
        History::from_position(rules.clone(), self.position)
    }

    pub fn solver(&self) -> Player {
        match self.position {
            Position::Eyvan(position) => position.mover,
            Position::Surakarta(position) => position.mover,
        }
    }

    /// Whether it takes one or two moves, on a nearly empty board.
    pub fn is_for_beginners(&self, rules: &Ruleset) -> bool {
        let few = match rules {
            Ruleset::Eyvan(_) => FEW_WALLS,
            Ruleset::Surakarta(_) => FEW_STONES,
        };
        self.turns <= 2 && self.goal != Goal::Best && self.clutter(rules) <= few
    }

    /// The walls, or the stones, on the board.
    fn clutter(&self, rules: &Ruleset) -> usize {
        match (rules, &self.position) {
            (Ruleset::Eyvan(rules), Position::Eyvan(position)) => rules.walls(position).len(),
            (_, Position::Surakarta(position)) => Player::BOTH
                .map(|player| position.stones(player).count())
                .iter()
                .sum(),
            _ => 0,
        }
    }
}
