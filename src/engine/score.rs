//! What a position is worth, inside the search and as reported.

use crate::rules::Player;

/// A position's worth to the player to move. Hundredths of a step or of a stone, unless it is
/// decisive.
pub(super) type Value = i32;

/// The worth of a game that is already won. A win `n` plies away is worth `WIN - n`.
pub(super) const WIN: Value = 30_000;
pub(super) const INFINITE: Value = WIN + 1;
/// No estimate reaches this value, and every proven win does.
pub(super) const DECISIVE: Value = WIN - 1_000;
const LARGEST_ESTIMATE: Value = 8_000;
pub(super) const DRAW: Value = 0;

/// A score from the point of view of the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// An estimate, in hundredths of a step (Eyvan) or of a stone (Surakarta).
    Centi(i32),
    /// A forced win within this many plies.
    Win(u32),
    /// A forced loss within this many plies.
    Loss(u32),
    /// Neither player can force a win.
    Draw,
}

impl Score {
    pub(super) fn from_value(value: Value) -> Score {
        let plies = (WIN - value.abs()).unsigned_abs();
        match value {
            DECISIVE.. => Score::Win(plies),
            _ if value <= -DECISIVE => Score::Loss(plies),
            _ => Score::Centi(value),
        }
    }
}

/// Moves the end of a decided game `plies` further away. Estimates are left alone.
pub(super) fn delayed(value: Value, plies: i32) -> Value {
    if value.abs() >= DECISIVE {
        value - value.signum() * plies
    } else {
        value
    }
}

/// An estimate, kept short of the values that mean a proof.
pub(super) fn undecided(estimate: Value) -> Value {
    estimate.clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
}

/// A decisive value turned into one that is above any estimate, but claims no proof.
pub(super) fn unproved(value: Value) -> Value {
    if value.abs() >= DECISIVE {
        value - value.signum() * (WIN - LARGEST_ESTIMATE - (WIN - DECISIVE))
    } else {
        value
    }
}

/// A value for P1 as `mover` sees it, or the other way round.
pub(super) fn for_mover(mover: Player, value: Value) -> Value {
    if mover == Player::One { value } else { -value }
}

pub(super) fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
