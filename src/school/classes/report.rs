//! How a class is getting on: its lessons, its ratings, and the kinds of puzzle that it misses.

use std::cmp::Reverse;

use super::Class;
use crate::engine::Rating;
use crate::learn::{Exercise, Kind, Translated, exercises};
use crate::players::{Progress, Roster};
use crate::record::ProfileId;
use crate::rules::GameKind;
use crate::storage::spreadsheet::{Cell, Spreadsheet};
use crate::text::Texts;

pub struct Report {
    pub lessons: Vec<&'static Exercise>,
    pub pupils: Vec<PupilReport>,
}

pub struct PupilReport {
    pub id: ProfileId,
    pub name: String,
    pub school_number: Option<u32>,
    pub progress: GameProgress,
}

pub struct GameProgress {
    /// In the order of [`Report::lessons`].
    pub lessons: Vec<bool>,
    /// `None` until it means something.
    pub rating: Option<Rating>,
    pub puzzles_solved: usize,
    pub puzzle_rating: Option<Rating>,
    /// The kinds, by their titles, with how many of each are yet to be put right. The most first.
    pub missed: Vec<(&'static Translated, usize)>,
}

impl Report {
    /// Of the pupils whom the roster has read.
    pub fn new(class: &Class, roster: &Roster, kind: GameKind) -> Self {
        let (lessons, puzzles): (Vec<_>, Vec<_>) = exercises()
            .iter()
            .filter(|exercise| exercise.game == kind)
            .partition(|exercise| exercise.kind == Kind::Lesson);
        let pupils = class.labelled_pupils(roster).into_iter();
        let pupils = pupils.map(|(id, profile, name)| PupilReport {
            id,
            name,
            school_number: profile.school_number,
            progress: GameProgress::new(profile.progress(), kind, &lessons, &puzzles),
        });
        Self {
            pupils: pupils.collect(),
            lessons,
        }
    }

    pub fn spreadsheet(&self, texts: &Texts) -> Spreadsheet {
        let heading = |key| Cell::Text(texts.get(key));
        let titles = self
            .lessons
            .iter()
            .map(|one| one.title.get(texts.language()));
        let mut header = vec![heading("column-name")];
        header.extend(titles.map(|title| Cell::Text(title.into())));
        let figures = ["column-rating", "column-solved", "column-puzzle-rating"];
        header.extend(figures.into_iter().chain(["column-missed"]).map(heading));
        let has_numbers = self
            .pupils
            .iter()
            .any(|pupil| pupil.school_number.is_some());
        header.extend(has_numbers.then(|| heading("column-school-number")));
        let rating =
            |rating: Option<Rating>| rating.map_or(Cell::Empty, |one| usize::from(one.0).into());
        let rows = self.pupils.iter().map(
            |PupilReport {
                 name,
                 school_number,
                 progress,
                 ..
             }| {
                let mut row = vec![Cell::Text(name.clone())];
                row.extend(
                    progress
                        .lessons
                        .iter()
                        .map(|&is_done| usize::from(is_done).into()),
                );
                row.extend([
                    rating(progress.rating),
                    progress.puzzles_solved.into(),
                    rating(progress.puzzle_rating),
                    Cell::Text(progress.missed_text(texts)),
                ]);
                row.extend(has_numbers.then(|| {
                    school_number.map_or(Cell::Empty, |number| Cell::Number(number.into()))
                }));
                row
            },
        );
        Spreadsheet([header].into_iter().chain(rows).collect())
    }
}

impl GameProgress {
    fn new(
        progress: &Progress,
        kind: GameKind,
        lessons: &[&Exercise],
        puzzles: &[&'static Exercise],
    ) -> Self {
        let career = progress.career(kind);
        let mut missed: Vec<(&Translated, usize)> = Vec::new();
        for puzzle in puzzles.iter().filter(|one| career.puzzles.is_missed(one)) {
            match missed.iter_mut().find(|(title, _)| **title == puzzle.title) {
                Some((_, count)) => *count += 1,
                None => missed.push((&puzzle.title, 1)),
            }
        }
        missed.sort_by_key(|&(_, count)| Reverse(count));

        Self {
            lessons: lessons
                .iter()
                .map(|one| progress.is_done(&one.id))
                .collect(),
            rating: career.skill.shown(),
            puzzles_solved: progress.count_done(kind, Kind::Puzzle).0,
            puzzle_rating: career.puzzles.skill.shown(),
            missed,
        }
    }

    pub fn missed_text(&self, texts: &Texts) -> String {
        let kinds = self
            .missed
            .iter()
            .map(|(title, count)| format!("{} ({count})", title.get(texts.language())));
        Vec::from_iter(kinds).join(", ")
    }
}
