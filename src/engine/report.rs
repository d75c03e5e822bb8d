//! What the engine tells its caller.

use std::time::Duration;

use super::score::Score;
use crate::rules::Move;

/// What a search has found so far about one first move.
#[derive(Clone, Debug)]
pub struct Info {
    /// The move's place among the best, from 1 to the number of lines asked for.
    pub rank: usize,
    pub depth: u32,
    pub score: Score,
    /// The chance that nobody wins, from 0 to 1.
    pub draw: f32,
    pub nodes: u64,
    pub elapsed: Duration,
    /// The move and the play that is expected to follow.
    pub pv: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub best: Move,
    pub score: Score,
}
