//! Tells a list's pupils from its titles, headers and totals.

use super::{ClassList, ListFault, Row, columns};
use crate::players::Name;
use crate::school::pairing::MOST_PLAYERS;
use crate::storage::{Excerpt, FileError};
use crate::text::{is_dash, is_space};

/// Before the first pupil of a list without a header, a line with one of these is a title.
const TITLE_WORDS: [&str; 19] = [
    "sinif",
    "sinifi",
    "subesi",
    "liste",
    "listesi",
    "okulu",
    "ilkokulu",
    "ortaokulu",
    "lisesi",
    "ogretim",
    "ogrencileri",
    "turnuva",
    "turnuvasi",
    "kulubu",
    "class",
    "list",
    "school",
    "tournament",
    "sep",
];
const TOTAL_WORDS: [&str; 6] = ["toplam", "sayisi", "mevcut", "mevcudu", "total", "totals"];
/// What a column without a heading may hold that is no part of a name.
const SEXES: [&str; 8] = ["k", "e", "kiz", "erkek", "f", "m", "female", "male"];
const BULLETS: [&str; 5] = ["• ", "- ", "* ", "– ", "· "];
const MOST_LEFT_OUT: usize = 20;

impl Row {
    pub(super) fn is_empty(&self) -> bool {
        self.filled().next().is_none()
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        let cells = self.cells.iter().map(|cell| cell.trim_matches(is_space));
        cells.filter(|cell| !cell.is_empty())
    }

    fn excerpt(&self) -> Excerpt {
        Vec::from_iter(self.filled()).join(" ").into()
    }

    fn has_word(&self, wanted: &[&str]) -> bool {
        let mut words = self.filled().flat_map(columns::words);
        words.any(|word| wanted.contains(&word.as_str()))
    }

    fn is_numbered(&self) -> bool {
        let first = self.filled().next().unwrap_or_default();
        first
            .chars()
            .all(|c| c.is_ascii_digit() || ".)".contains(c))
            || without_number(first) != first
    }

    fn fault(&self, fault: ListFault) -> FileError {
        FileError::new(fault).at_line(self.line)
    }
}

pub fn read(rows: &[Row]) -> Result<ClassList, FileError> {
    let header = rows.iter().position(columns::is_clear_header);
    let header = header.or_else(|| rows.iter().position(columns::is_header));
    let start = header.unwrap_or_else(|| first_pupil(rows));
    let mut list = ClassList::default();
    let mut left_out = Vec::from_iter(&rows[..start]);
    let mut name_columns = None;
    for row in &rows[start..] {
        // A printed list repeats its header on each page.
        if let Some(found) = columns::name_columns(row)?
            && (columns::is_clear_header(row)
                || name_columns.as_ref().is_none_or(|old| *old == found))
        {
            name_columns = Some(found);
            continue;
        }
        let name = match &name_columns {
            _ if is_remark(row) => None,
            Some(columns) => under_headings(row, columns)?,
            None => without_headings(row)?,
        };
        match name.map(|name| Name::new(&name)) {
            Some(Ok(_)) if list.names.len() == MOST_PLAYERS => {
                return Err(FileError::new(ListFault::TooManyNames));
            }
            Some(Ok(name)) => list.names.push(name),
            Some(Err(fault)) => return Err(row.fault(ListFault::Name(fault))),
            None => left_out.push(row),
        }
    }
    if list.names.is_empty() {
        return Err(FileError::new(ListFault::NoNames));
    }
    let left_out = left_out.into_iter().take(MOST_LEFT_OUT);
    list.left_out = left_out.map(Row::excerpt).collect();
    Ok(list)
}

/// Where most rows are numbered, the first that is. Otherwise the first that is no title.
fn first_pupil(rows: &[Row]) -> usize {
    let is_mostly_numbered = 2 * rows.iter().filter(|row| row.is_numbered()).count() > rows.len();
    let is_title = |row: &&Row| {
        (row.filled().count() == 1 && row.has_word(&TITLE_WORDS))
            || (is_mostly_numbered && !row.is_numbered())
    };
    rows.iter().take_while(is_title).count()
}

/// A total, a comment, or a line such as `Teacher: …`.
fn is_remark(row: &Row) -> bool {
    let first = row.filled().next().unwrap_or_default();
    let is_labelled = first.contains(": ") || first.ends_with(':') || first.starts_with("# ");
    !row.is_numbered() && (is_labelled || row.has_word(&TOTAL_WORDS))
}

fn under_headings(row: &Row, columns: &[usize]) -> Result<Option<String>, FileError> {
    let cells = columns.iter().filter_map(|&at| row.cells.get(at));
    let cells = cells.map(|cell| without_number(cell.trim_matches(is_space)));
    let parts = Vec::from_iter(cells.filter(|cell| !cell.is_empty() && !is_number(cell)));
    if !parts.is_empty() {
        return Ok(Some(parts.join(" ")));
    }
    // A form's spare rows have their numbers and nothing else.
    if row.is_numbered() && row.filled().skip(1).any(could_be_name) {
        return Err(row.fault(ListFault::NameMissing(row.excerpt())));
    }
    Ok(None)
}

/// A name and a surname may stand apart. More than that could be anything.
fn without_headings(row: &Row) -> Result<Option<String>, FileError> {
    let mut parts = Vec::from_iter(row.filled().map(without_number));
    if parts.len() > 1 {
        parts.retain(|cell| could_be_name(cell));
    }
    match parts[..] {
        [] => Ok(None),
        [cell] if is_number(cell) => Ok(None),
        [_] | [_, _] => Ok(Some(parts.join(" "))),
        _ => Err(row.fault(ListFault::WhichColumn(row.excerpt()))),
    }
}

fn is_number(cell: &str) -> bool {
    cell.starts_with(|c: char| c.is_ascii_digit()) && !cell.contains(char::is_alphabetic)
}

/// Not a number, a class such as `5/A`, a sex or an address.
fn could_be_name(cell: &str) -> bool {
    let is_address = cell.find('@').is_some_and(|at| at > 0);
    let is_sex = SEXES.contains(&columns::words(cell).concat().as_str());
    !cell.starts_with(|c: char| c.is_ascii_digit()) && !is_sex && !is_address
}

/// Without the `1.`, `2)`, `3 417` or bullet in front.
fn without_number(cell: &str) -> &str {
    if let Some(rest) = BULLETS.iter().find_map(|bullet| cell.strip_prefix(bullet)) {
        return rest;
    }
    let is_mark = |c: char| ".)".contains(c) || is_dash(c) || is_space(c);
    let rest = cell.trim_start_matches(|c: char| c.is_ascii_digit() || is_mark(c));
    let number = &cell[..cell.len() - rest.len()];
    let is_numbered = number.starts_with(|c: char| c.is_ascii_digit()) && number.ends_with(is_mark);
    // In `5-A` the letter is the class's.
    let is_word = rest
        .chars()
        .nth(1)
        .is_some_and(|c| c.is_alphabetic() || c == '.');
    if is_numbered && is_word { rest } else { cell }
}
