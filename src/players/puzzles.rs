//! A player's record at one game's puzzles: a rating, and the puzzles that are to come back.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Profile, Score, Skill};
use crate::engine::Rating;
use crate::learn::{Exercise, exercises};
use crate::rules::GameKind;

/// A missed puzzle comes back once so many have been solved, itself included.
const WAIT: u8 = 5;
/// A puzzle so far below the rating is solved about two times in three.
const COMFORT: u16 = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PuzzleRecord {
    pub skill: Skill,
    /// By id, with how long each has yet to wait.
    missed: BTreeMap<String, u8>,
    /// Those that have not been solved without a hint.
    hinted: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stumble {
    WrongMove,
    Hint,
}

/// How a player stands with a lesson or a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    New,
    Missed,
    SolvedWithHints,
    Solved,
}

impl Profile {
    pub fn standing(&self, exercise: &Exercise) -> Standing {
        let (record, id) = (&self.career(exercise.game).puzzles, &exercise.id);
        match self.is_done(id) {
            true if record.hinted.contains(id) => Standing::SolvedWithHints,
            true => Standing::Solved,
            false if record.missed.contains_key(id) => Standing::Missed,
            false => Standing::New,
        }
    }

    /// A missed one that has waited long enough; else the new one that suits the rating best; else
    /// any missed one.
    pub fn next_puzzle(&self, kind: GameKind) -> Option<&'static Exercise> {
        let record = &self.career(kind).puzzles;
        let wanted = record.skill.rating().0.saturating_sub(COMFORT);
        let rank = |exercise: &'static Exercise| {
            let grade = exercise.puzzle().filter(|_| exercise.game == kind)?.grade;
            let rank = match record.missed.get(&exercise.id) {
                Some(0) => (0, grade.0),
                None if self.is_done(&exercise.id) => return None,
                None => (1, grade.0.abs_diff(wanted)),
                Some(&wait) => (2, wait.into()),
            };
            Some((rank, exercise))
        };
        let ranked = exercises().iter().filter_map(rank);
        Some(ranked.min_by_key(|&(rank, _)| rank)?.1)
    }

    pub(super) fn stumble(&mut self, exercise: &Exercise, stumble: Stumble) {
        let Some(graded) = exercise.puzzle() else {
            return;
        };
        let standing = self.standing(exercise);
        let record = &mut self.career_mut(exercise.game).puzzles;
        if standing == Standing::New {
            record.rate(graded.grade, Score::Loss);
        }
        if stumble == Stumble::Hint && standing != Standing::Solved {
            record.hinted.insert(exercise.id.clone());
        }
        record.missed.insert(exercise.id.clone(), WAIT);
    }

    pub(super) fn solve(&mut self, exercise: &Exercise) {
        let standing = self.standing(exercise);
        self.done.insert(exercise.id.clone());
        let Some(graded) = exercise.puzzle() else {
            return;
        };
        let record = &mut self.career_mut(exercise.game).puzzles;
        if standing == Standing::New {
            record.rate(graded.grade, Score::Win);
        }
        // Straight after its answer has been seen, solving a puzzle shows nothing.
        if record.missed.get(&exercise.id) == Some(&0) {
            record.missed.remove(&exercise.id);
            record.hinted.remove(&exercise.id);
        }
        for wait in record.missed.values_mut() {
            *wait = wait.saturating_sub(1);
        }
    }
}

impl PuzzleRecord {
    /// Whether it is to come back.
    pub fn is_missed(&self, exercise: &Exercise) -> bool {
        self.missed.contains_key(&exercise.id)
    }

    fn rate(&mut self, grade: Rating, score: Score) {
        self.skill = self.skill.after(Skill::of_puzzle(grade), score);
    }
}
