//! A player's record at one game's puzzles: a rating, and the puzzles that are to come back.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Cost, GameResult, Progress, Skill, Stumble, Task};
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
    /// Maps a puzzle's id to how long it has yet to wait.
    missed: BTreeMap<String, u8>,
    /// Those that have not been solved without a hint.
    hinted: BTreeSet<String>,
}

/// How a player stands with a lesson or a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseStatus {
    New,
    Missed,
    SolvedWithHints,
    Solved,
}

impl Progress {
    pub fn status(&self, exercise: &Exercise) -> ExerciseStatus {
        self.status_of(exercise.game, &exercise.id)
    }

    fn status_of(&self, game: GameKind, id: &str) -> ExerciseStatus {
        let record = &self.career(game).puzzles;
        match self.is_done(id) {
            true if record.hinted.contains(id) => ExerciseStatus::SolvedWithHints,
            true => ExerciseStatus::Solved,
            false if record.missed.contains_key(id) => ExerciseStatus::Missed,
            false => ExerciseStatus::New,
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

    pub(super) fn stumble(&mut self, task: &Task, stumble: Stumble, cost: Cost) {
        let Some(grade) = task.grade else {
            return;
        };
        let status = self.status_of(task.game, &task.id);
        let record = &mut self.career_mut(task.game).puzzles;
        if status == ExerciseStatus::New && cost == Cost::Rated {
            record.rate(grade, GameResult::Loss);
        }
        if stumble == Stumble::Hint && status != ExerciseStatus::Solved {
            record.hinted.insert(task.id.clone());
        }
        record.missed.insert(task.id.clone(), WAIT);
    }

    pub(super) fn solve(&mut self, task: &Task) {
        let status = self.status_of(task.game, &task.id);
        self.done.insert(task.id.clone());
        let Some(grade) = task.grade else {
            return;
        };
        let record = &mut self.career_mut(task.game).puzzles;
        if status == ExerciseStatus::New {
            record.rate(grade, GameResult::Win);
        }
        // Straight after its answer has been seen, solving a puzzle shows nothing.
        if record.missed.get(&task.id) == Some(&0) {
            record.missed.remove(&task.id);
            record.hinted.remove(&task.id);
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

    fn rate(&mut self, grade: Rating, result: GameResult) {
        self.skill = self.skill.after(Skill::of_puzzle(grade), result);
    }
}
