//! A player's record at one game's puzzles: a rating, and the puzzles that are to come back.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Badge, Cost, GameResult, Progress, Skill, Stumble, Task};
use crate::engine::Rating;
use crate::engine::puzzle::Motif;
use crate::learn::{Exercise, Kind, exercises, puzzle_prefix, puzzles};
use crate::rules::GameKind;

/// A missed puzzle comes back once so many have been solved, itself included.
const WAIT: u8 = 5;
/// A puzzle so far below the rating is solved about two times in three.
const COMFORT: u16 = 100;
/// Whatever the rating, a newcomer begins at this grade, and may go so much higher for each puzzle solved.
const FIRST_GRADE: usize = 100;
const CLIMB: usize = 80;
/// For somebody who is going through the lessons, a puzzle that needs a later one counts as so much further off.
const UNTAUGHT: u16 = 150;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PuzzleRecord {
    pub skill: Skill,
    /// Maps a puzzle's id to how long it has yet to wait.
    missed: BTreeMap<String, u8>,
    /// Those that have not been solved without a hint.
    hinted: BTreeSet<String>,
    /// The most puzzles solved in one run.
    #[serde(skip)]
    pub best_run: usize,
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

    /// The lessons or the puzzles that are done, and all of them. A withdrawn puzzle counts for whoever has
    /// solved it.
    pub fn count_done(&self, game: GameKind, kind: Kind) -> (usize, usize) {
        let offered = exercises()
            .iter()
            .filter(|one| (one.game, one.kind) == (game, kind));
        let left = offered.clone().filter(|one| !self.is_done(&one.id)).count();
        let done = match kind {
            Kind::Lesson => offered.count() - left,
            Kind::Puzzle => self
                .done
                .iter()
                .filter(|id| id.starts_with(puzzle_prefix(game)))
                .count(),
        };
        (done, done + left)
    }

    /// A missed one that has waited long enough; else the new one that suits the player best; else
    /// any missed one.
    pub fn next_puzzle(&self, game: GameKind, motif: Option<Motif>) -> Option<&'static Exercise> {
        let record = &self.career(game).puzzles;
        let ceiling = FIRST_GRADE + CLIMB * self.count_done(game, Kind::Puzzle).0;
        let wanted =
            usize::from(record.skill.rating().0.saturating_sub(COMFORT)).min(ceiling) as u16;
        let (lessons_done, lessons) = self.count_done(game, Kind::Lesson);
        let is_untaught = |puzzle: &Exercise| {
            (1..lessons).contains(&lessons_done)
                && puzzle
                    .last_lesson_needed()
                    .is_some_and(|lesson| !self.is_done(&lesson.id))
        };
        let chosen =
            puzzles(game).filter(|(_, graded)| motif.is_none_or(|motif| motif == graded.motif));
        let ranked = chosen.filter_map(|(exercise, graded)| {
            let rank = match record.missed.get(&exercise.id) {
                Some(0) => (0, graded.grade.0),
                None if self.is_done(&exercise.id) => return None,
                None => (
                    1,
                    graded.grade.0.abs_diff(wanted) + UNTAUGHT * u16::from(is_untaught(exercise)),
                ),
                Some(&wait) => (2, wait.into()),
            };
            Some((rank, exercise))
        });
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
        self.badges
            .extend((status == ExerciseStatus::New).then_some(Badge::Solver));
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
