//! Writes tables as CSV that a spreadsheet opens with a double click.

use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Commas, and a decimal point.
    English,
    /// Semicolons and a decimal comma, or Turkish Excel would take `2.5` for a date.
    Turkish,
}

impl Dialect {
    pub fn of(language: Language) -> Self {
        match language {
            Language::English => Self::English,
            Language::Turkish => Self::Turkish,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Text(String),
    Number(f64),
    Empty,
}

impl From<usize> for Cell {
    fn from(count: usize) -> Self {
        Self::Number(count as f64)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spreadsheet(pub Vec<Vec<Cell>>);

impl Spreadsheet {
    /// Without a byte-order mark, Excel misreads the Turkish letters.
    pub fn for_excel(&self, dialect: Dialect) -> String {
        format!("\u{feff}{}", self.csv(dialect))
    }

    pub fn csv(&self, dialect: Dialect) -> String {
        let (delimiter, decimal_mark) = match dialect {
            Dialect::English => (",", "."),
            Dialect::Turkish => (";", ","),
        };
        let field = |cell: &Cell| match cell {
            Cell::Text(text) => text_field(text),
            Cell::Number(number) => number.to_string().replace('.', decimal_mark),
            Cell::Empty => String::new(),
        };
        let lines = self
            .0
            .iter()
            .map(|row| Vec::from_iter(row.iter().map(field)).join(delimiter) + "\n");
        lines.collect()
    }
}

/// Keeps a text in one cell, and from being run as a formula.
///
/// A spreadsheet of the other dialect splits at a separator even within quotes, so whatever follows
/// one gets the apostrophe too.
fn text_field(text: &str) -> String {
    const SEPARATORS: [char; 5] = [',', ';', '\t', '\r', '\n'];
    let guarded = String::from_iter(text.split_inclusive(SEPARATORS).flat_map(|part| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        [
            if start.starts_with(['=', '+', '-', '@']) {
                "'"
            } else {
                ""
            },
            part,
        ]
    }));
    if text.contains(SEPARATORS) || text.contains('"') {
        format!("\"{}\"", guarded.replace('"', "\"\""))
    } else {
        guarded
    }
}
