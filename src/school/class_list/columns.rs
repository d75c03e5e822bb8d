//! Guesses what a table's columns hold: by their headings, and else by what their cells look like.

use std::collections::BTreeSet;

use super::row::{Kind, Row};
use super::words::{self, Heading, KNOWN, Words};

/// A longer number is an identity card's or a telephone's.
const LARGEST_SCHOOL_NUMBER: u64 = 999_999_999;

#[derive(Clone, Debug, Default)]
pub struct Columns {
    /// In the order in which their words are joined.
    pub name: Vec<usize>,
    pub school_number: Option<usize>,
    /// Whether other columns than those of `name` could be the name as well.
    pub is_unsure: bool,
    /// Whether the user has changed them.
    pub(super) is_chosen: bool,
    pub(super) surname: Option<usize>,
    pub(super) class: Vec<usize>,
    /// The column that counts the rows.
    pub(super) count: Option<usize>,
    /// What most of each column's cells are.
    pub(super) kinds: Vec<Kind>,
}

/// A header, and the rows below it that may be pupils.
struct Sample<'a> {
    header: Option<&'a Row>,
    /// A row above the header that says whose columns are whose, as in `Öğrenci, Veli`.
    owners: Option<&'a Row>,
    body: Vec<&'a Row>,
    kinds: Vec<Kind>,
}

impl Columns {
    pub(super) fn guess(rows: &[Row], header: Option<usize>) -> Self {
        let sample = Sample::new(rows, header);
        let count = sample
            .of_kind(Kind::Number)
            .find(|&column| sample.counts_rows(column));
        let mut class = sample.headed(Heading::Class);
        if class.is_empty() {
            class.extend(
                sample
                    .of_kind(Kind::Class)
                    .find(|&column| sample.may_hold_classes(column)),
            );
        }
        let texts = Vec::from_iter(
            sample
                .of_kind(Kind::Text)
                .filter(|column| !class.contains(column)),
        );
        let (name, is_unsure) = sample
            .name_by_headings(&texts)
            .unwrap_or_else(|| sample.name_by_looks(texts));
        let school_number = sample.of_kind(Kind::Number).find(|&column| {
            let is_headed = sample.heading(column) == Some(Heading::SchoolNumber);
            let leads = sample.is_unheaded(column) && name.iter().all(|&other| column < other);
            Some(column) != count
                && !class.contains(&column)
                && sample.holds_ids(column)
                && (is_headed || leads && !sample.is_repetitive(column))
        });
        Self {
            name,
            school_number,
            is_unsure,
            is_chosen: false,
            surname: sample.headed(Heading::Surname).pop(),
            class,
            count,
            kinds: sample.kinds,
        }
    }

    /// Takes a column into the name, or out of it. One of numbers is the school's number, or is not.
    pub(super) fn toggle(&mut self, column: usize) {
        self.is_chosen = true;
        if self.kinds.get(column) == Some(&Kind::Number) {
            self.school_number = (self.school_number != Some(column)).then_some(column);
            return;
        }
        match self.name.iter().position(|&other| other == column) {
            Some(at) => _ = self.name.remove(at),
            None => self.name.push(column),
        }
        self.sort_name();
        self.is_unsure = false;
    }

    fn sort_name(&mut self) {
        self.name
            .sort_by_key(|&column| (Some(column) == self.surname, column));
    }

    /// Tests if the name's first column holds the surname, which goes last in the name.
    pub fn is_surname_first(&self) -> bool {
        !self.name.is_sorted()
    }

    pub(super) fn set_surname_first(&mut self, is_first: bool) {
        self.surname = self.name.iter().copied().min().filter(|_| is_first);
        self.is_chosen = true;
        self.sort_name();
    }

    /// Tests if a row has a number, a class or a sex where most rows have one. `None` if they have none.
    pub(super) fn fit(&self, row: &Row) -> Option<bool> {
        let typed = self
            .kinds
            .iter()
            .enumerate()
            .filter(|(_, kind)| !matches!(kind, Kind::Empty | Kind::Text));
        typed
            .map(|(column, &kind)| row.kind(column) == kind)
            .reduce(|one, other| one || other)
    }
}

impl<'a> Sample<'a> {
    fn new(rows: &'a [Row], header: Option<usize>) -> Self {
        let is_plain = |row: &&Row| {
            let first_text = row.filled().find(|&column| row.kind(column) == Kind::Text);
            let is_numbered = row
                .filled()
                .next()
                .is_some_and(|column| row.whole_number(column).is_some());
            !row.is_header()
                && first_text
                    .is_some_and(|column| is_numbered || !words::is_remark(row.cell(column)))
        };
        let below = &rows[header.map_or(0, |at| at + 1)..];
        let mut body = Vec::from_iter(below.iter().filter(is_plain));
        if body.is_empty() {
            body.extend(below);
        }
        let usual_kind = |column| {
            let count = |kind| body.iter().filter(|row| row.kind(column) == kind).count();
            let is_usual = |&kind: &Kind| {
                2 * count(kind) >= body.len()
                    && (kind == Kind::Text || count(kind) >= body.len().min(2))
            };
            Kind::ALL[1..]
                .iter()
                .copied()
                .find(is_usual)
                .filter(|_| !body.is_empty())
                .unwrap_or(Kind::Empty)
        };
        let kinds = (0..rows.iter().map(Row::width).max().unwrap_or(0))
            .map(usual_kind)
            .collect();
        Self {
            header: header.map(|at| &rows[at]),
            owners: header
                .and_then(|at| rows[..at].last())
                .filter(|row| row.is_header()),
            body,
            kinds,
        }
    }

    fn of_kind(&self, kind: Kind) -> impl Iterator<Item = usize> {
        (0..self.kinds.len()).filter(move |&column| self.kinds[column] == kind)
    }

    fn heading(&self, column: usize) -> Option<Heading> {
        let owner = self.owners.and_then(|row| {
            row.headings[row.filled().take_while(|&other| other <= column).last()?]
        });
        owner
            .filter(|&owner| owner == Heading::OtherPerson)
            .or(*self.header?.headings.get(column)?)
    }

    fn header_words(&self, column: usize) -> Words {
        Words::of(self.header.map_or("", |header| header.cell(column)))
    }

    /// Tests if a column of cells such as `5A` may be of classes, and not of desks.
    fn may_hold_classes(&self, column: usize) -> bool {
        let is_of_classes = |word: &String| {
            KNOWN
                .class
                .iter()
                .chain(&KNOWN.section)
                .any(|known| word.starts_with(known))
        };
        self.is_unheaded(column) || self.header_words(column).0.iter().any(is_of_classes)
    }

    fn is_unheaded(&self, column: usize) -> bool {
        self.header
            .is_none_or(|header| header.kind(column) == Kind::Empty)
    }

    /// A heading that is merged over several cells may stand beside its column.
    fn headed(&self, wanted: Heading) -> Vec<usize> {
        let columns = (0..self.kinds.len()).filter(|&column| self.heading(column) == Some(wanted));
        let is_filled = |&column: &usize| self.kinds[column] != Kind::Empty;
        let with_cells = |column: usize| {
            let rightwards =
                (column + 1..self.kinds.len()).take_while(|&other| self.is_unheaded(other));
            let leftwards = column
                .checked_sub(1)
                .filter(|&other| self.is_unheaded(other) && self.kinds[other] == Kind::Text);
            [column]
                .into_iter()
                .chain(rightwards)
                .chain(leftwards)
                .find(is_filled)
                .unwrap_or(column)
        };
        columns.map(with_cells).collect()
    }

    fn numbers(&self, column: usize) -> Vec<u64> {
        self.body
            .iter()
            .filter_map(|row| row.whole_number(column))
            .collect()
    }

    fn counts_rows(&self, column: usize) -> bool {
        let numbers = self.numbers(column);
        let steps = numbers
            .windows(2)
            .filter(|pair| pair[1] == 1 || pair[1].checked_sub(pair[0]) == Some(1))
            .count();
        numbers.contains(&1) && 2 * steps + 1 >= numbers.len()
    }

    fn holds_ids(&self, column: usize) -> bool {
        self.numbers(column)
            .into_iter()
            .max()
            .is_some_and(|largest| largest <= LARGEST_SCHOOL_NUMBER)
    }

    fn is_repetitive(&self, column: usize) -> bool {
        let cells = Vec::from_iter(
            self.body
                .iter()
                .map(|row| row.cell(column))
                .filter(|cell| !cell.is_empty()),
        );
        let different = BTreeSet::from_iter(&cells).len();
        cells.len() > 1 && (different == 1 || 3 * different <= cells.len())
    }

    /// Some first names have two words, but nearly all whole names do.
    fn holds_whole_names(&self, column: usize) -> bool {
        let long = self
            .body
            .iter()
            .filter(|row| row.words_in([column]).contains(char::is_whitespace));
        10 * long.count() >= 7 * self.body.len()
    }

    /// Returns the columns, and whether they are unsure. `None` if no heading speaks of names.
    fn name_by_headings(&self, texts: &[usize]) -> Option<(Vec<usize>, bool)> {
        let surnames = self.headed(Heading::Surname);
        let headed = [Heading::WholeName, Heading::Name, Heading::Pupil]
            .map(|heading| (heading, self.headed(heading)));
        // On a form that parents fill in, `Your name` is not the pupil's.
        let is_pupils = |column: &usize| {
            texts.contains(column)
                && self.header_words(*column).has(&KNOWN.pupil)
                && !self.is_repetitive(*column)
        };
        let of_pupils = headed.clone().map(|(heading, columns)| {
            (
                heading,
                Vec::from_iter(columns.into_iter().filter(is_pupils)),
            )
        });
        let mut firsts = of_pupils.into_iter().chain(headed);
        let (heading, firsts) = firsts
            .find(|(_, columns)| !columns.is_empty())
            .unwrap_or((Heading::Surname, Vec::new()));
        let middle =
            (0..self.kinds.len()).find(|&column| self.heading(column) == Some(Heading::MiddleName));
        let is_repeated = firsts.len() > 1 || surnames.len() > 1;
        let is_free = |column: &&usize| self.heading(**column).is_none();
        Some(match (firsts.first(), surnames.first()) {
            (None, None) => return None,
            (Some(&whole), _) if heading != Heading::Name && self.holds_whole_names(whole) => {
                (vec![whole], firsts.len() > 1)
            }
            (Some(&first), Some(&surname)) => (
                [first].into_iter().chain(middle).chain([surname]).collect(),
                is_repeated,
            ),
            (None, Some(&surname)) => {
                let before = texts
                    .iter()
                    .rfind(|&&column| column < surname)
                    .filter(is_free);
                let after = texts
                    .iter()
                    .find(|&&column| column > surname)
                    .filter(is_free);
                (
                    before
                        .or(after)
                        .copied()
                        .into_iter()
                        .chain([surname])
                        .collect(),
                    is_repeated || before.is_none() && after.is_some(),
                )
            }
            (Some(&first), None) => {
                match texts.iter().find(|&&column| column > first).filter(is_free) {
                    Some(&next) if !self.holds_whole_names(first) && self.is_unheaded(next) => {
                        (vec![first, next], is_repeated)
                    }
                    Some(&next) if !self.holds_whole_names(first) && !self.is_repetitive(next) => {
                        (vec![first], true)
                    }
                    _ => (vec![first], is_repeated),
                }
            }
        })
    }

    fn name_by_looks(&self, mut texts: Vec<usize>) -> (Vec<usize>, bool) {
        let varied = Vec::from_iter(
            texts
                .iter()
                .copied()
                .filter(|&column| !self.is_repetitive(column)),
        );
        // In a small list, few surnames may be all that there is beside the first names.
        if varied.len() > 1 || varied.iter().any(|&column| self.holds_whole_names(column)) {
            texts = varied;
        }
        match texts.iter().find(|&&column| self.holds_whole_names(column)) {
            Some(&whole) => (vec![whole], texts.len() > 1),
            None => (texts.iter().copied().take(2).collect(), texts.len() > 2),
        }
    }
}
