//! A puzzle with its motif and its grade, as the files in `assets/lessons` hold it.

use super::audit::{self, audit};
use super::{Judge, Likeness, Motif, Puzzle};
use crate::engine::Rating;
use crate::rules::Ruleset;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GradedPuzzle {
    pub puzzle: Puzzle,
    pub motif: Motif,
    pub grade: Rating,
}

impl GradedPuzzle {
    /// Checks all that it states but for the grade, and gives what it can be compared by.
    pub fn prove(&self, rules: &Ruleset) -> Result<Likeness, &'static str> {
        let solution = Judge::new(rules, self.puzzle)
            .prove()
            .ok_or("it has no solution of its stated length")?;
        if Motif::of(rules, self.puzzle.goal, &solution) != self.motif {
            return Err("its solution has another motif");
        }
        Ok(Likeness::of(rules, self.puzzle, self.motif, &solution))
    }

    /// Checks it against long searches, which take about a second.
    pub fn audit(&self, rules: &Ruleset) -> Result<(), &'static str> {
        let solution = Judge::new(rules, self.puzzle)
            .solution()
            .ok_or("it has no solution")?;
        (audit::NODES.into_iter())
            .try_for_each(|nodes| audit(rules, self.puzzle.goal, &solution, nodes))
    }
}
