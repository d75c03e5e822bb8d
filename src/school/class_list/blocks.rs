//! Cuts a sheet into the tables that stand on it, below or beside each other.

use super::row::{Kind, Row};
use super::words::{Heading, KNOWN, Words};
use super::{class_name, lines, reflow};

/// A list begins within so many rows.
pub const MOST_TITLE_ROWS: usize = 10;

/// Each block keeps the sheet's column numbers.
pub fn cut(rows: Vec<Row>) -> Vec<Vec<Row>> {
    let stacked = cut_at_headers(lines::split(reflow::mend(rows)));
    stacked.into_iter().flat_map(cut_between_columns).collect()
}

/// A printed list repeats its header on each page, so only another header begins another table.
fn cut_at_headers(rows: Vec<Row>) -> Vec<Vec<Row>> {
    let (mut blocks, mut header) = (vec![Vec::new()], None);
    for row in rows {
        if row.heads_names() {
            let names = row
                .headings
                .iter()
                .enumerate()
                .filter(|(_, one)| one.is_some_and(|one| one.is_of_names()));
            let names = Vec::from_iter(names.map(|(column, &one)| (column, one)));
            if header
                .replace(names.clone())
                .is_some_and(|earlier| earlier != names)
            {
                blocks.push(Vec::new());
            }
        }
        blocks.last_mut().expect("there is a block").push(row);
    }
    blocks
}

fn cut_between_columns(rows: Vec<Row>) -> Vec<Vec<Row>> {
    let top = || rows.iter().take(MOST_TITLE_ROWS);
    // Under `Öğrenci, Veli` the second copy of a header is the parents'.
    let has_parents =
        top().any(|row| !row.heads_names() && row.headings.contains(&Some(Heading::OtherPerson)));
    let Some(edges) = top()
        .find_map(repeated_header)
        .filter(|_| !has_parents)
        .or_else(|| top().find_map(row_of_classes))
    else {
        return vec![rows];
    };
    let bounds = [0]
        .into_iter()
        .chain(edges.clone())
        .zip(edges.into_iter().chain([usize::MAX]));
    let block = |(start, end): (usize, usize)| {
        let rows = rows.iter().filter(|row| {
            (start..row.width().min(end)).any(|column| row.kind(column) != Kind::Empty)
        });
        Vec::from_iter(rows.map(|row| row.part(start..end)))
    };
    bounds.map(block).collect()
}

/// Returns where each later copy begins in a header such as `No, Name, No, Name`.
fn repeated_header(row: &Row) -> Option<Vec<usize>> {
    let filled = Vec::from_iter(row.filled().filter(|_| row.heads_names()));
    let repeats = |&length: &usize| {
        let is_copy =
            |(at, &column): (usize, &usize)| row.cell(column) == row.cell(filled[at % length]);
        filled.len() % length == 0 && filled.iter().enumerate().all(is_copy)
    };
    let length = (1..=filled.len() / 2).find(repeats)?;
    Some(filled.into_iter().step_by(length).skip(1).collect())
}

/// Returns where each later class begins in a row such as `5/A, 5/B`, which may head a column of numbers too.
fn row_of_classes(row: &Row) -> Option<Vec<usize>> {
    let names = |&column: &usize| {
        class_name::in_title(row.cell(column)).is_some()
            || Words::of(row.cell(column)).has(&KNOWN.part)
    };
    let mut filled = row.filled().peekable();
    filled.next_if(|&column| Words::of(row.cell(column)).is_of_numbers());
    let columns = Vec::from_iter(filled);
    (columns.len() > 1 && columns.iter().all(names)).then(|| columns[1..].into())
}
