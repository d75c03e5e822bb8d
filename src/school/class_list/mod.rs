//! Reads pupils' names from a list as schools keep it: typed, pasted, CSV or a workbook.

mod columns;
mod delimited;
mod fault;
mod rows;
mod workbook;

use std::path::Path;

use crate::players::Name;
use crate::storage::{Excerpt, FileError, text_file};
use crate::text::Texts;

pub use fault::ListFault;

/// For a file dialog.
pub const EXTENSIONS: [&str; 7] = ["xlsx", "xlsm", "xls", "ods", "csv", "tsv", "txt"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClassList {
    /// In the list's order. Two pupils of one name are two.
    pub names: Vec<Name>,
    /// Titles, totals and other sheets, so that the teacher can see that no pupil is among them.
    pub left_out: Vec<Excerpt>,
}

#[derive(Clone)]
struct Row {
    /// Counted from 1.
    line: usize,
    cells: Vec<String>,
}

impl ClassList {
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let list = if workbook::has_extension(path) {
            workbook::read(path)
        } else {
            Self::parse(&text_file::read(path)?)
        };
        list.map_err(|error| error.in_file(path))
    }

    pub fn parse(source: &str) -> Result<Self, FileError> {
        rows::read(&delimited::rows(source)?)
    }
}

pub fn has_extension(path: &Path) -> bool {
    crate::storage::has_extension(path, &EXTENSIONS)
}

impl Texts {
    pub fn left_out(&self, lines: &[Excerpt]) -> String {
        let lines = Vec::from_iter(lines.iter().map(Excerpt::to_string)).join(", ");
        self.with("list-left-out", [("lines", lines.into())])
    }
}
