//! The lessons and puzzles, compiled in from `assets/lessons`.

mod asks;
mod attempt;
mod data;
mod drill;
mod hints;
mod judgement;
mod needs;
mod run;
mod selection;
mod step;
mod translated;

use std::sync::LazyLock;

pub use attempt::{Arrow, Attempt};
pub use data::{read_lessons, read_puzzles};
pub use drill::Drill;
pub use hints::{danger_text, hint_text, hint_words, mistake_text};
pub use judgement::Judgement;
pub use run::Run;
pub use selection::{Difficulty, Selection};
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
            Task::Solve { graded, .. } => Some(graded),
            _ => None,
        }
    }

    /// What people call a puzzle by.
    pub fn number(&self) -> &str {
        self.id.trim_start_matches(puzzle_prefix(self.game))
    }

    /// A puzzle's first hint.
    pub fn idea(&self) -> Option<&'static Translated> {
        Some(&data::words().motifs[&self.puzzle()?.motif].idea)
    }

    /// What a puzzle is called until it is solved, since its title gives the idea away.
    pub fn heading(&self) -> &Translated {
        self.puzzle().map_or(&self.title, |graded| {
            &data::words().goals[&graded.puzzle.goal].title
        })
    }

    /// All else that counts in a puzzle's task.
    pub fn terms(&self) -> Option<&'static Translated> {
        Some(&data::words().goals[&self.puzzle()?.puzzle.goal].terms)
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
    Own(Translated),
}

/// Every puzzle's id begins with this, and goes on with a number.
pub fn puzzle_prefix(game: GameKind) -> &'static str {
    match game {
        GameKind::Eyvan => "eyvan-puzzle-",
        GameKind::Surakarta => "surakarta-puzzle-",
    }
}

/// In teaching order.
pub fn lessons(game: GameKind) -> impl Iterator<Item = &'static Exercise> + Clone {
    exercises()
        .iter()
        .filter(move |one| (one.game, one.kind) == (game, Kind::Lesson))
}

/// Those on offer: the path's, and then the others from the easiest.
pub fn puzzles(game: GameKind) -> impl Iterator<Item = (&'static Exercise, GradedPuzzle)> + Clone {
    let of_game = exercises().iter().filter(move |one| one.game == game);
    of_game.filter_map(|one| Some((one, one.puzzle()?)))
}

/// Every exercise in teaching order: for each game its lessons, then its puzzles.
pub fn exercises() -> &'static [Exercise] {
    static ALL: LazyLock<Vec<Exercise>> =
        LazyLock::new(|| data::load().expect("the built-in exercises are sound"));
    &ALL
}
