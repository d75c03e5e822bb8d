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
            Dialect::English => (b',', "."),
            Dialect::Turkish => (b';', ","),
        };
        let mut writer = csv::WriterBuilder::new()
            .delimiter(delimiter)
            .from_writer(Vec::new());
        for row in &self.0 {
            let fields = row.iter().map(|cell| match cell {
                // The apostrophe keeps it from being run as a formula.
                Cell::Text(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
                    format!("'{text}")
                }
                Cell::Text(text) => text.clone(),
                Cell::Number(number) => number.to_string().replace('.', decimal_mark),
                Cell::Empty => String::new(),
            });
            writer
                .write_record(fields)
                .expect("the rows are of one length");
        }
        let bytes = writer.into_inner().expect("writing to memory cannot fail");
        String::from_utf8(bytes).expect("only text was written")
    }
}
