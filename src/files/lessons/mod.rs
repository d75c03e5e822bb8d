//! The lessons and puzzles, compiled in from `assets/lessons`.

mod asks;
mod attempt;
mod data;
mod hints;
mod step;
mod translated;

use std::sync::LazyLock;

pub use attempt::{Arrow, Attempt, Judgement};
pub use data::{read_lessons, read_puzzles};
pub use hints::{danger_text, hint_text, hint_words};
pub use translated::Translated;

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
    /// For a puzzle, the number of turns in which it is to be won.
    pub fn turns(&self) -> Option<u8> {
        match self.task {
            Task::Follow(_) => None,
            Task::Win { turns, .. } => Some(turns),
        }
    }
}

#[derive(Debug)]
enum Task {
    Follow(Vec<Step>),
    /// There is a prompt for each number of turns left, starting with one.
    Win {
        turns: u8,
        prompts: Vec<Translated>,
    },
}

/// Every exercise in teaching order: for each game its lessons, then its puzzles.
pub fn exercises() -> &'static [Exercise] {
    static ALL: LazyLock<Vec<Exercise>> =
        LazyLock::new(|| data::load().expect("the built-in exercises are sound"));
    &ALL
}
