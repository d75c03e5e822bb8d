//! What the computer says about a game rather than plays in it: hints, reviews and puzzles.

mod finder;
mod hint;
mod motif;
mod prover;
mod reach;
mod review;
mod stone_reasons;
mod wall_reasons;

pub use finder::{FoundPuzzle, find_puzzles};
pub use hint::{Hint, HintReason, explain, hint};
pub use motif::Motif;
pub use prover::Prover;
pub use review::{Mistake, Review, review};

use super::{Engine, Options};

/// Full strength on one thread, so that advice is the same every time, with a table to suit short
/// searches.
fn adviser() -> Engine {
    Engine::new(Options {
        hash_mb: 16,
        shuns_draws: false,
        ..Options::default()
    })
}
