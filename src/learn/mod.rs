//! The lessons and puzzles, compiled in from `assets/lessons`.

mod asks;
mod attempt;
mod data;
mod hints;
mod selection;
mod step;
mod translated;

use std::sync::LazyLock;

pub use attempt::{Arrow, Attempt, Judgement};
pub use data::{read_lessons, read_puzzles};
pub use hints::{danger_text, hint_text, hint_words, mistake_text};
pub use selection::{Difficulty, Selection, SelectionFault};
pub use translated::Translated;

use crate::engine::puzzle::GradedPuzzle;
use crate::rules::{GameKind, History};
use step::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Lesson,
    Puzzle,
}

#[derive(Debug)]
pub struct Exercise {
    /// Progress is remembered under this, so it never changes.
    pub id: String,
    pub kind: Kind,
    pub game: GameKind,
    pub title: Translated,
    /// Both shortest ways are drawn, whatever the helpers are.
    pub shows_ways: bool,
    start: History,
    task: Task,
    /// Said once the exercise is done.
    praise: Translated,
}

impl Exercise {
    pub fn puzzle(&self) -> Option<GradedPuzzle> {
        match self.task {
            Task::Follow(_) | Task::Improve(_) => None,
            Task::Solve { graded, .. } => Some(graded),
        }
    }
}

#[derive(Debug)]
enum Task {
    Follow(Vec<Step>),
    /// There is a prompt for each of the solver's turns, the last one's first.
    Solve {
        graded: GradedPuzzle,
        prompts: Vec<Translated>,
    },
    /// With its prompt. The position comes with each attempt.
    Improve(Translated),
}

/// The words for another try at a mistake.
fn retry_exercise(game: GameKind) -> &'static Exercise {
    static ALL: LazyLock<Vec<Exercise>> =
        LazyLock::new(|| data::load_retries().expect("the built-in words are sound"));
    let found = ALL.iter().find(|exercise| exercise.game == game);
    found.expect("every game has one")
}

/// Every exercise in teaching order: for each game its lessons, then its puzzles.
pub fn exercises() -> &'static [Exercise] {
    static ALL: LazyLock<Vec<Exercise>> =
        LazyLock::new(|| data::load().expect("the built-in exercises are sound"));
    &ALL
}
