//! Splits a list's text into cells.

use super::blocks::MOST_TITLE_ROWS;
use super::row::Line;
use super::words::{self, Heading};
use super::{ListFault, Sheet};
use crate::storage::{Cause, FileError, text_file};
use crate::text::{is_space, with_line_feeds};

/// A tab comes first, since a name never holds one.
const DELIMITERS: [u8; 4] = *b"\t;,|";

pub fn read(source: &str) -> Result<Sheet, FileError> {
    if source.len() > text_file::MAX_BYTES {
        return Err(FileError::new(Cause::TooLarge));
    }
    let source = with_line_feeds(source);
    let mut tables = Vec::from(DELIMITERS.map(|delimiter| (delimiter, split(&source, delimiter))));
    let is_split = |line: &&Line| line.cells.len() > 1;
    let by_header = tables.iter().position(|(_, lines)| {
        lines
            .iter()
            .filter(is_split)
            .take(MOST_TITLE_ROWS)
            .any(is_header)
    });
    // A comma in one name of many is part of that name.
    let by_most_rows = tables
        .iter()
        .position(|(_, lines)| 2 * lines.iter().filter(is_split).count() > lines.len());
    let (delimiter, mut lines) = tables.swap_remove(by_header.or(by_most_rows).unwrap_or(0));
    check_quotes(&source, &lines)?;
    // Names may be typed in one line. With tabs it is one row of a spreadsheet.
    if let [only] = &lines[..]
        && delimiter != b'\t'
        && !is_header(only)
    {
        let one_each = only.cells.iter().map(|cell| Line {
            number: only.number,
            cells: vec![cell.clone()],
        });
        lines = one_each.collect();
    }
    Ok(Sheet { name: None, lines })
}

fn is_header(line: &Line) -> bool {
    let mut headings = line.cells.iter().filter_map(|cell| Heading::of(cell));
    headings.any(|one| one.is_of_names() || one == Heading::Pupil)
}

/// A cell may be wrapped over several lines, but one that holds the rest of the text has lost its closing quote.
fn check_quotes(source: &str, lines: &[Line]) -> Result<(), FileError> {
    let is_open = |line: &&Line| {
        let rest = source.lines().skip(line.number - 1);
        let has_break = line.cells.iter().any(|cell| cell.trim_end().contains('\n'));
        has_break && rest.flat_map(str::chars).filter(|&c| c == '"').count() % 2 == 1
    };
    let runs_on = |line: &&Line| matches!(&line.cells[..], [cell] if cell.matches('\n').count() > 1 && !words::is_remark(cell));
    match lines.last().filter(is_open).or(lines.iter().find(runs_on)) {
        Some(line) => Err(FileError::new(ListFault::OpenQuote).at_line(line.number)),
        None => Ok(()),
    }
}

/// Without the empty rows.
fn split(source: &str, delimiter: u8) -> Vec<Line> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(source.as_bytes());
    let lines = reader.into_records().flatten().map(|record| {
        // A record's position is that of the empty lines before it.
        let (line, byte) = record
            .position()
            .map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
        let skipped = source[byte..].bytes().take_while(|&byte| byte == b'\n');
        Line {
            number: line + skipped.count(),
            cells: record.iter().map(String::from).collect(),
        }
    });
    lines
        .filter(|line| line.cells.iter().any(|cell| !cell.chars().all(is_space)))
        .collect()
}
