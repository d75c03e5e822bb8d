//! A run of puzzles that get harder, until three are missed.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::{Exercise, puzzles};
use crate::rules::GameKind;

const FIRST_GRADE: u16 = 150;
const GRADE_STEP: u16 = 70;
/// Each puzzle is drawn from so many that are nearest to its grade, so that runs differ.
const CANDIDATES: usize = 15;

#[derive(Clone, Debug)]
pub struct Run {
    game: GameKind,
    drawn: Vec<&'static Exercise>,
    /// Whether each was solved at the first try. The last one drawn may have no result yet.
    results: Vec<bool>,
}

impl Run {
    pub const MISSES: usize = 3;

    pub fn new(game: GameKind) -> Self {
        Self {
            game,
            drawn: Vec::new(),
            results: Vec::new(),
        }
    }

    /// `None` once the run is over.
    pub fn draw(&mut self, dice: &mut impl Rng) -> Option<&'static Exercise> {
        if self.results.len() < self.drawn.len() {
            return self.drawn.last().copied();
        }
        let wanted = FIRST_GRADE + GRADE_STEP * self.drawn.len() as u16;
        let is_new = |one: &Exercise| self.drawn.iter().all(|drawn| drawn.id != one.id);
        let mut new =
            Vec::from_iter(puzzles(self.game).filter(|(one, _)| !self.is_over() && is_new(one)));
        new.sort_by_key(|(_, graded)| graded.grade.0.abs_diff(wanted));
        new.truncate(CANDIDATES);
        let &(next, _) = new.choose(dice)?;
        self.drawn.push(next);
        Some(next)
    }

    /// Only the first result of a puzzle counts.
    pub fn note(&mut self, is_solved: bool) {
        self.results.resize(self.drawn.len(), is_solved);
    }

    pub fn score(&self) -> usize {
        self.results.len() - self.misses()
    }

    pub fn misses(&self) -> usize {
        self.results.iter().filter(|&&is_solved| !is_solved).count()
    }

    pub fn is_over(&self) -> bool {
        self.misses() >= Self::MISSES
    }
}
