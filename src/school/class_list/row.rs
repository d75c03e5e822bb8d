//! One row of a list, with what each of its cells looks like.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::class_name;
use super::words::{Heading, KNOWN, Words};
use crate::text::{is_dash, is_space};

const BULLETS: [&str; 5] = ["• ", "- ", "* ", "– ", "· "];

/// People tick names off with these in a chat.
const TICKS: &str = "✅✔✓☑👍\u{fe0f}";

/// A row as the file has it.
#[derive(Serialize, Deserialize)]
pub(super) struct Line {
    /// Counted from 1.
    pub number: usize,
    pub cells: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Empty,
    /// A date or a telephone's number is one too.
    Number,
    Class,
    Sex,
    Address,
    Text,
}

impl Kind {
    pub const ALL: [Self; 6] = [
        Self::Empty,
        Self::Number,
        Self::Class,
        Self::Sex,
        Self::Address,
        Self::Text,
    ];

    pub fn of(cell: &str) -> Self {
        const LONGEST_SEX: usize = 6;
        if cell
            .chars()
            .all(|c| c.is_ascii_punctuation() || is_dash(c) || is_space(c))
        {
            Self::Empty
        } else if cell.starts_with(|c: char| c.is_ascii_digit())
            && !cell.contains(char::is_alphabetic)
        {
            Self::Number
        } else if class_name::split(cell).is_some_and(|(_, rest)| rest.is_empty()) {
            Self::Class
        } else if cell.len() <= LONGEST_SEX && KNOWN.sex.contains(&Words::of(cell).0.concat()) {
            Self::Sex
        } else if cell.find('@').is_some_and(|at| at > 0) {
            Self::Address
        } else {
            Self::Text
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    /// Counted from 1.
    pub line: usize,
    cells: Vec<String>,
    kinds: Vec<Kind>,
    /// Empty unless the row is a header.
    pub(super) headings: Vec<Option<Heading>>,
    pub is_pupil: bool,
    /// The class that begins here. Its name is empty if the list gives none.
    pub begins: Option<String>,
    /// What the user has said in place of the guess.
    pub(super) chosen_as_pupil: Option<bool>,
    pub(super) chosen_to_begin: Option<bool>,
}

impl Row {
    pub(super) fn new(line: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let on_one_line = |cell: &str| {
            let words = cell
                .trim_matches(is_space)
                .split(|c: char| c.is_whitespace() || c.is_control());
            Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
        };
        let cells = Vec::from_iter(cells.into_iter().map(|cell| on_one_line(cell.as_ref())));
        let kinds = Vec::from_iter(cells.iter().map(|cell| Kind::of(cell)));
        let heading = |(cell, &kind): (&String, _)| {
            // A form numbers its questions.
            let of_question = || Heading::of(split_numbers(cell).1).filter(|one| one.is_of_names());
            (kind == Kind::Text).then(|| Heading::of(cell).or_else(of_question))?
        };
        let mut headings = Vec::from_iter(cells.iter().zip(&kinds).map(heading));
        let is_plain = kinds
            .iter()
            .all(|kind| matches!(kind, Kind::Empty | Kind::Text));
        if !headings
            .iter()
            .flatten()
            .any(|&one| one.is_of_names() || one == Heading::Pupil && is_plain)
        {
            headings.clear();
        }
        Self {
            line,
            cells,
            kinds,
            headings,
            ..Self::default()
        }
    }

    /// Returns the row with nothing outside these columns.
    pub(super) fn part(&self, columns: Range<usize>) -> Self {
        let kept = (0..self.width().min(columns.end)).map(|column| {
            if column < columns.start {
                ""
            } else {
                self.cell(column)
            }
        });
        Self::new(self.line, kept)
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn kind(&self, column: usize) -> Kind {
        self.kinds.get(column).copied().unwrap_or(Kind::Empty)
    }

    pub(super) fn width(&self) -> usize {
        self.cells.len()
    }

    /// The columns that hold anything.
    pub fn filled(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.width()).filter(|&column| self.kind(column) != Kind::Empty)
    }

    /// All its cells, as one line.
    pub fn text(&self) -> String {
        Vec::from_iter(self.filled().map(|column| self.cell(column))).join(" ")
    }

    pub(super) fn whole_number(&self, column: usize) -> Option<u64> {
        self.cell(column)
            .trim_end_matches(['.', ')', '-'])
            .parse()
            .ok()
    }

    pub fn is_header(&self) -> bool {
        !self.headings.is_empty()
    }

    pub(super) fn heads_names(&self) -> bool {
        self.headings.iter().flatten().any(|one| one.is_of_names())
    }

    /// Joins what these columns hold, without numbers or ticks.
    pub(super) fn words_in(&self, columns: impl IntoIterator<Item = usize>) -> String {
        let columns = columns
            .into_iter()
            .filter(|&column| !matches!(self.kind(column), Kind::Empty | Kind::Number));
        Vec::from_iter(columns.map(|column| {
            split_numbers(self.cell(column))
                .1
                .trim_matches(|c| c == ' ' || TICKS.contains(c))
        }))
        .join(" ")
    }
}

/// Splits off the `1.`, `2)`, `3 417` or bullet in front. A class such as `5-A` stays.
pub(super) fn split_numbers(mut text: &str) -> (Vec<&str>, &str) {
    if let Some(rest) = BULLETS.iter().find_map(|bullet| text.strip_prefix(bullet)) {
        return (Vec::new(), rest);
    }
    let (whole, mut numbers) = (text, Vec::new());
    while class_name::split(text).is_none() {
        let after = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let rest = after.trim_start_matches(|c| ".)".contains(c) || is_dash(c) || is_space(c));
        if after.len() == text.len() || rest.len() == after.len() {
            break;
        }
        numbers.push(&text[..text.len() - after.len()]);
        text = rest;
    }
    if text.contains(char::is_alphabetic) {
        (numbers, text)
    } else {
        (Vec::new(), whole)
    }
}

/// Tests if the last word of a line is a pupil's sex.
pub(super) fn ends_in_sex(line: &str) -> bool {
    let last = line.rsplit(' ').next();
    last.is_some_and(|word| Kind::of(word) == Kind::Sex)
}
