//! How far the evaluation has been from the search's result, in positions of the same structure.

use crate::engine::score::Value;
use crate::rules::Player;

/// One thread's running means of the error, for each player to move.
pub(in crate::engine) struct Corrections(Box<[[i16; 2]; Self::ROWS]>);

impl Corrections {
    const ROWS: usize = 1 << 14;
    const LARGEST_ERROR: Value = 250;
    /// A search of depth `d` moves the mean `d` parts in this many towards its own error.
    const INERTIA: Value = 32;

    pub fn new() -> Corrections {
        Corrections(Box::new([[0; 2]; Self::ROWS]))
    }

    pub(super) fn of(&self, structure: u64, mover: Player) -> Value {
        self.0[structure as usize % Self::ROWS][mover as usize].into()
    }

    pub(super) fn note(&mut self, structure: u64, mover: Player, depth: i32, error: Value) {
        let mean = &mut self.0[structure as usize % Self::ROWS][mover as usize];
        let error = error.clamp(-Self::LARGEST_ERROR, Self::LARGEST_ERROR);
        let share = depth.min(Self::INERTIA / 2);
        *mean += ((error - Value::from(*mean)) * share / Self::INERTIA) as i16;
    }
}
