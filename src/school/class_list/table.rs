//! A run of rows with the same columns, and the guess at which of them are pupils.

use super::blocks::MOST_TITLE_ROWS;
use super::columns::Columns;
use super::row::{Kind, Row};
use super::words::{KNOWN, Words};
use super::{class_name, words};

#[derive(Clone, Debug)]
pub struct Table {
    /// The name of the sheet that begins with this table.
    pub sheet: Option<String>,
    pub rows: Vec<Row>,
    pub columns: Columns,
    header: Option<usize>,
}

/// How like a class list a table is. A cover sheet, a timetable or a block of signatures is less so
/// than the lists beside it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    Loose,
    Numbered,
    Headed,
}

impl Table {
    pub(super) fn new(sheet: Option<String>, mut rows: Vec<Row>) -> Self {
        let header = rows.iter().position(Row::heads_names).or_else(|| {
            (0..rows.len().min(MOST_TITLE_ROWS))
                .find(|&at| rows[at].is_header())
                .filter(|&at| {
                    rows.get(at + 1)
                        .is_none_or(|next| next.headings != rows[at].headings)
                })
        });
        // A pupil's row may say `Öğrenci` too.
        let heading = header.map(|at| rows[at].text());
        for row in rows[header.unwrap_or(0)..]
            .iter_mut()
            .filter(|row| row.is_header() && !row.heads_names())
        {
            if Some(row.text()) != heading {
                row.headings.clear();
            }
        }
        Self {
            sheet,
            columns: Columns::guess(&rows, header),
            rows,
            header,
        }
    }

    /// A row that the user takes for a pupil may have its name elsewhere, as one that was typed in later has.
    pub fn name_in(&self, row: &Row) -> String {
        let name = self.marked_name(row);
        if name.is_empty() && row.chosen_as_pupil == Some(true) {
            return row.words_in(
                row.filled()
                    .filter(|&column| row.kind(column) == Kind::Text),
            );
        }
        name
    }

    /// In a row that has slipped sideways, the name's column may hold the sex.
    fn marked_name(&self, row: &Row) -> String {
        let columns = self.columns.name.iter().copied();
        let has_slipped = self.columns.kinds.contains(&Kind::Sex)
            && columns.clone().all(|column| row.kind(column) != Kind::Text);
        if has_slipped {
            String::new()
        } else {
            row.words_in(columns)
        }
    }

    pub(super) fn likeness(&self) -> Likeness {
        const FEWEST_UNDER_A_HEADER: usize = 3;
        let pupils = self.rows.iter().filter(|row| row.is_pupil).count();
        let is_numbered = self.columns.count.or(self.columns.school_number).is_some();
        let titles = self
            .rows
            .iter()
            .take_while(|row| !row.is_pupil)
            .map(Row::text);
        let mut titles = self.sheet.clone().into_iter().chain(titles);
        let has_class = titles.any(|title| {
            class_name::in_title(&title).is_some() || Words::of(&title).has(&KNOWN.part)
        });
        match () {
            () if pupils == 0 => Likeness::Loose,
            () if has_class
                || self.header.is_some() && (is_numbered || pupils >= FEWEST_UNDER_A_HEADER) =>
            {
                Likeness::Headed
            }
            () if is_numbered => Likeness::Numbered,
            () => Likeness::Loose,
        }
    }

    pub(super) fn count_at(&self, at: usize) -> Option<u64> {
        self.rows.get(at)?.whole_number(self.columns.count?)
    }

    pub(super) fn guess_pupils(&mut self) {
        // For each row that has a name: whether it has the numbers that the others have.
        let fits = Vec::from_iter((0..self.rows.len()).map(|at| {
            self.has_name(at)
                .then(|| self.columns.fit(&self.rows[at]).unwrap_or(true))
        }));
        let mut at = 0;
        for run in fits.chunk_by(|one, other| one == other) {
            let range = at..at + run.len();
            let is_inside = at > 0
                && fits[at - 1] == Some(true)
                && fits.get(range.end) == Some(&Some(true))
                && self.count_at(range.end) != Some(1);
            for at in range.clone() {
                self.rows[at].is_pupil =
                    run[0].is_some_and(|fits| fits || self.belongs(at, is_inside));
            }
            at = range.end;
        }
    }

    /// Tests if a row that lacks the others' numbers is a pupil all the same. In a numbered list, one
    /// after the last number is more likely to be the teacher's.
    fn belongs(&self, at: usize, is_inside: bool) -> bool {
        let is_numbered = self.columns.count.is_some() || self.columns.school_number.is_some();
        let follows = self.follows_closely(at)
            && (self.rows[at - 1].is_pupil || self.rows[at - 1].is_header());
        (is_inside || follows && !is_numbered)
            && !self
                .name_in(&self.rows[at])
                .contains(|c: char| c.is_ascii_digit())
    }

    fn follows_closely(&self, at: usize) -> bool {
        at > 0 && at < self.rows.len() && self.rows[at - 1].line + 1 == self.rows[at].line
    }

    fn has_name(&self, at: usize) -> bool {
        let row = &self.rows[at];
        let name = self.marked_name(row);
        if name.is_empty() || row.is_header() || self.header.is_some_and(|header| at < header) {
            return false;
        }
        let follows = |one: Option<u64>, next: Option<u64>| {
            one.zip(next)
                .is_some_and(|(one, next)| next.checked_sub(one) == Some(1))
        };
        let is_counted = at > 0 && follows(self.count_at(at - 1), self.count_at(at))
            || follows(self.count_at(at), self.count_at(at + 1));
        let is_title = words::is_remark(&name) || class_name::split(&name).is_some();
        is_counted || !is_title && !self.is_signature(at)
    }

    /// A signature stands apart from the list, with its role below it.
    fn is_signature(&self, at: usize) -> bool {
        let is_role =
            |row: &Row| !row.text().contains(':') && Words::of(&row.text()).has(&KNOWN.role);
        !self.follows_closely(at)
            && self.follows_closely(at + 1)
            && is_role(&self.rows[at + 1])
            && self.columns.fit(&self.rows[at]) != Some(true)
    }
}
