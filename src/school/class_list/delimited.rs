//! Splits a list's text into cells.

use super::{ListFault, Row, columns};
use crate::storage::{Cause, FileError, text_file};
use crate::text::with_line_feeds;

/// A tab comes first, since a name never holds one.
const DELIMITERS: [u8; 4] = *b"\t;,|";

pub fn rows(source: &str) -> Result<Vec<Row>, FileError> {
    if source.len() > text_file::MAX_BYTES {
        return Err(FileError::new(Cause::TooLarge));
    }
    let source = with_line_feeds(source);
    let tables = DELIMITERS.map(|delimiter| (delimiter, split(&source, delimiter)));
    let is_split = |row: &&Row| row.cells.len() > 1;
    let by_header = tables
        .iter()
        .position(|(_, rows)| rows.iter().filter(is_split).any(columns::is_header));
    // A comma in one name of many is part of that name.
    let by_most_rows = tables
        .iter()
        .position(|(_, rows)| 2 * rows.iter().filter(is_split).count() > rows.len());
    let (delimiter, rows) = &tables[by_header.or(by_most_rows).unwrap_or(0)];
    // A cell may be wrapped over two lines, but one that runs on has lost its closing quote.
    let runs_on = |row: &&Row| row.cells.iter().any(|cell| cell.matches('\n').count() > 1);
    let last_line = source.lines().count();
    let is_open = |row: &&Row| {
        let rest = source.lines().skip(row.line - 1);
        row.line < last_line && rest.flat_map(str::chars).filter(|&c| c == '"').count() % 2 == 1
    };
    let has_break = |row: &&Row| row.cells.iter().any(|cell| cell.contains('\n'));
    let table = rows.iter().skip_while(|row| !columns::is_header(row));
    let unclosed = rows.last().filter(has_break).filter(is_open);
    if let Some(row) = unclosed.or(table.filter(|row| row.cells.len() == 1).find(runs_on)) {
        return Err(FileError::new(ListFault::OpenQuote).at_line(row.line));
    }
    Ok(match &rows[..] {
        // Names typed in one line. With tabs it is one row of a spreadsheet.
        [Row { line, cells }] if *delimiter != b'\t' && !columns::is_header(&rows[0]) => {
            let one_each = cells.iter().map(|cell| Row {
                line: *line,
                cells: vec![cell.clone()],
            });
            one_each.collect()
        }
        _ => rows.clone(),
    })
}

/// Without the empty rows.
fn split(source: &str, delimiter: u8) -> Vec<Row> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(source.as_bytes());
    let rows = reader.into_records().flatten().map(|record| {
        // A record's position is that of the empty lines before it.
        let (line, byte) = record
            .position()
            .map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
        let skipped = source[byte..].bytes().take_while(|&byte| byte == b'\n');
        Row {
            line: line + skipped.count(),
            cells: record.iter().map(String::from).collect(),
        }
    });
    rows.filter(|row| !row.is_empty()).collect()
}
