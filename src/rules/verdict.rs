//! How a game ended.

use std::fmt;

use super::Player;

/// Who won. It prints as `p1win`, `p2win` or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This player won.
    Win(Player),
    /// Nobody did.
    Draw,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// A castle reached a goal.
    Goal,
    /// A player's last stone was captured.
    NoStones,
    /// A player's stones could not move.
    NoMove,
    /// The same position stood for the third time.
    Repetition,
    /// Too many moves passed without a capture.
    QuietLimit,
    /// A player gave up.
    Resignation,
    /// The players agreed to a draw.
    Agreement,
    /// A clock ran out.
    Time,
    /// A record gives the result but not its cause.
    Unstated,
}

/// The end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Who won.
    pub outcome: Outcome,
    /// Why.
    pub reason: Reason,
}

impl Verdict {
    /// A win for `winner`.
    pub const fn win(winner: Player, reason: Reason) -> Self {
        Self {
            outcome: Outcome::Win(winner),
            reason,
        }
    }

    /// A draw.
    pub const fn draw(reason: Reason) -> Self {
        Self {
            outcome: Outcome::Draw,
            reason,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Win(player) => write!(f, "p{}win", player.number()),
            Self::Draw => f.write_str("draw"),
        }
    }
}
