//! How the engine is asked to play.

use super::level::{Level, Strength};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub strength: Strength,
    /// Only full strength uses more than one, and it uses at most [`Options::MOST_THREADS`].
    pub threads: usize,
    /// The most that the transposition table may grow to.
    pub hash_mb: usize,
    /// Decides a handicap's errors and a varied opening: the same seed gives the same game.
    pub seed: u64,
    /// How many of the best first moves are valued and reported.
    pub lines: usize,
    /// Whether the seed picks among the book's moves, or else among opening moves of nearly equal worth.
    pub varies_opening: bool,
    /// Whether a draw counts as worse than level while walls remain. An even-handed judge needs it off.
    pub shuns_draws: bool,
}

impl Options {
    pub const MOST_THREADS: usize = 32;
}

impl Default for Options {
    fn default() -> Self {
        Options {
            strength: Level::MAX.into(),
            threads: 1,
            hash_mb: 64,
            seed: 0,
            lines: 1,
            varies_opening: false,
            shuns_draws: true,
        }
    }
}
