//! A choice among the built-in puzzles.

use std::ops::Range;

use chrono::{Datelike, NaiveDate};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::{Exercise, lessons, puzzles};
use crate::engine::puzzle::Motif;
use crate::rules::GameKind;
use crate::rules_file;
use crate::text::Texts;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn grades(self) -> Range<u16> {
        match self {
            Self::Easy => 0..800,
            Self::Medium => 800..1400,
            Self::Hard => 1400..u16::MAX,
        }
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Easy => "grade-easy",
            Self::Medium => "grade-medium",
            Self::Hard => "grade-hard",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    pub game: GameKind,
    pub difficulty: Option<Difficulty>,
    pub motif: Option<Motif>,
    /// So many of the game's lessons have been taught. `None` stands for all.
    pub lessons: Option<usize>,
    /// Only those of one or two moves, on a nearly empty board.
    pub is_for_beginners: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SelectionFault {
    pub wanted: usize,
    pub available: usize,
}

impl SelectionFault {
    pub fn describe(self, texts: &Texts) -> String {
        texts.with(
            "worksheet-too-few",
            [
                ("wanted", self.wanted.into()),
                ("available", self.available.into()),
            ],
        )
    }
}

impl Selection {
    pub fn any(game: GameKind) -> Self {
        Self {
            game,
            difficulty: None,
            motif: None,
            lessons: None,
            is_for_beginners: false,
        }
    }

    /// An easy puzzle on paper has to do without hints and without a second try.
    pub fn for_paper(self) -> Self {
        Self {
            is_for_beginners: self.difficulty == Some(Difficulty::Easy),
            ..self
        }
    }

    pub fn matching(self) -> impl Iterator<Item = &'static Exercise> {
        let untaught = Vec::from_iter(lessons(self.game).skip(self.lessons.unwrap_or(usize::MAX)));
        let fitting = puzzles(self.game).filter(move |(exercise, graded)| {
            let is_untaught =
                |needed: &Exercise| untaught.iter().any(|lesson| lesson.id == needed.id);
            self.difficulty
                .is_none_or(|band| band.grades().contains(&graded.grade.0))
                && self.motif.is_none_or(|motif| motif == graded.motif)
                && (!self.is_for_beginners || graded.puzzle.is_for_beginners(exercise.start.game()))
                && (untaught.is_empty() || !exercise.last_lesson_needed().is_some_and(is_untaught))
        });
        fitting.map(|(exercise, _)| exercise)
    }

    /// The same on every computer. None comes again until all have had their day.
    pub fn of_the_day(self, day: NaiveDate) -> Option<&'static Exercise> {
        // A prime above any count, so that one day's puzzle is far from the next one's.
        const STRIDE: u64 = 7_919;
        let place = u64::from(day.num_days_from_ce().unsigned_abs()) * STRIDE;
        self.matching()
            .nth(place.checked_rem(self.matching().count() as u64)? as usize)
    }

    /// The kinds that this game has at this difficulty, each with one of its puzzles for its title.
    pub fn motifs(self) -> Vec<(Motif, &'static Exercise)> {
        let any_kind = Self {
            motif: None,
            ..self
        };
        let found = any_kind.matching();
        let mut found = Vec::from_iter(found.filter_map(|one| Some((one.puzzle()?.motif, one))));
        found.sort_by_key(|&(motif, _)| motif);
        found.dedup_by_key(|&mut (motif, _)| motif);
        found
    }

    /// By lot, and then from the easiest to the hardest.
    pub fn draw(self, wanted: usize, seed: u64) -> Result<Vec<&'static Exercise>, SelectionFault> {
        let mut puzzles = Vec::from_iter(self.matching());
        let available = puzzles.len();
        if wanted > available {
            return Err(SelectionFault { wanted, available });
        }
        puzzles.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        puzzles.truncate(wanted);
        puzzles.sort_by_key(|exercise| exercise.puzzle().map(|puzzle| puzzle.grade.0));
        Ok(puzzles)
    }

    pub fn describe(self, texts: &Texts) -> String {
        let example = self.motif.and_then(|_| self.matching().next());
        let kind = example.map(|one| one.title.get(texts.language()).to_owned());
        let grade = self.difficulty.map(|band| texts.get(band.key()));
        let game = texts.name_of(&rules_file::boxed(self.game));
        Vec::from_iter([game].into_iter().chain(grade).chain(kind)).join(" · ")
    }
}
