//! Reads pupils from a list as schools keep it: typed, pasted, CSV or a workbook.
//!
//! The list is kept as tables, with a guess at the name's columns, the pupils' rows and the
//! beginning of each class. The user can overrule each of them.

mod beginnings;
mod blocks;
pub mod class_name;
mod columns;
mod delimited;
mod fault;
mod lines;
mod reflow;
mod row;
mod table;
mod words;
pub mod workbook;

use std::collections::HashMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::players::Name;
use crate::storage::{Cause, Excerpt, FileError, text_file};
use row::Line;

pub use fault::ListFault;
pub use row::Row;
pub use table::Table;

/// For a file dialog.
pub const EXTENSIONS: [&str; 7] = ["xlsx", "xlsm", "xls", "ods", "csv", "tsv", "txt"];
const MOST_WORKBOOK_MIB: usize = 8;
/// Empty rows do not count.
const MOST_ROWS: usize = 10_000;
const MOST_CELLS: usize = 200_000;
/// Cells further to the right are not read.
const MOST_COLUMNS: usize = 128;

#[derive(Serialize, Deserialize)]
struct Sheet {
    name: Option<String>,
    lines: Vec<Line>,
}

#[derive(Clone, Debug, Default)]
pub struct ClassList {
    tables: Vec<Table>,
}

/// A row of a list, by its indices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub table: usize,
    pub row: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedClass {
    /// Empty if the list gives none.
    pub name: String,
    pub begins: Place,
    /// In the list's order. Two pupils of one name are two.
    pub pupils: Vec<ListedPupil>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedPupil {
    pub name: Name,
    pub school_number: Option<u32>,
    pub place: Place,
}

impl ClassList {
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let read = || match text_file::read_bytes(path, MOST_WORKBOOK_MIB << 20) {
            Err(error) if error.cause == Cause::TooLarge => {
                Err(FileError::new(ListFault::WorkbookTooLarge))
            }
            Err(error) => Err(error),
            Ok(bytes) if workbook::is_one(&bytes) => Self::of(workbook::read(&bytes)?),
            Ok(bytes) => Self::parse(&text_file::decode(&bytes)?),
        };
        read().map_err(|error| error.in_file(path))
    }

    pub fn parse(source: &str) -> Result<Self, FileError> {
        // Some school systems save a web page under the name of a workbook.
        let is_page = source.trim_start().starts_with('<') && source.contains("</")
            || source.starts_with("MIME-Version:");
        if is_page {
            return Err(FileError::new(ListFault::WebPage));
        }
        Self::of(vec![delimited::read(source)?])
    }

    fn of(sheets: Vec<Sheet>) -> Result<Self, FileError> {
        let lines = || sheets.iter().flat_map(|sheet| &sheet.lines);
        if lines().count() > MOST_ROWS
            || lines().map(|line| line.cells.len()).sum::<usize>() > MOST_CELLS
        {
            return Err(FileError::new(ListFault::TooManyCells));
        }
        let mut list = Self::default();
        for Sheet { mut name, lines } in sheets {
            let rows = lines
                .iter()
                .map(|line| Row::new(line.number, line.cells.iter().take(MOST_COLUMNS)));
            let blocks = blocks::cut(rows.filter(|row| row.filled().next().is_some()).collect());
            let blocks = blocks.into_iter().filter(|rows| !rows.is_empty());
            list.tables
                .extend(blocks.map(|rows| Table::new(name.take(), rows)));
        }
        if list.tables.is_empty() {
            return Err(FileError::new(ListFault::NoNames));
        }
        list.guess();
        Ok(list)
    }

    fn guess(&mut self) {
        self.tables.iter_mut().for_each(Table::guess_pupils);
        let best = self.tables.iter().map(Table::likeness).max();
        for table in &mut self.tables {
            let is_wanted = Some(table.likeness()) == best;
            for row in &mut table.rows {
                row.is_pupil = row.chosen_as_pupil.unwrap_or(row.is_pupil && is_wanted);
            }
        }
        beginnings::guess(&mut self.tables);
    }

    pub fn tables(&self) -> &[Table] {
        &self.tables
    }

    pub fn rows(&self) -> impl Iterator<Item = (Place, &Row)> {
        self.tables.iter().enumerate().flat_map(|(table, one)| {
            one.rows
                .iter()
                .enumerate()
                .map(move |(row, one)| (Place { table, row }, one))
        })
    }

    pub fn toggle_column(&mut self, table: usize, column: usize) {
        self.tables[table].columns.toggle(column);
        self.guess();
    }

    pub fn set_surname_first(&mut self, is_first: bool) {
        for table in &mut self.tables {
            table.columns.set_surname_first(is_first);
        }
    }

    pub fn toggle_pupil(&mut self, Place { table, row }: Place) {
        let row = &mut self.tables[table].rows[row];
        row.chosen_as_pupil = Some(!row.is_pupil);
        self.guess();
    }

    pub fn toggle_beginning(&mut self, Place { table, row }: Place) {
        let row = &mut self.tables[table].rows[row];
        row.chosen_to_begin = Some(row.begins.is_none());
        self.guess();
    }

    /// Takes over what the user has chosen in an earlier state of the same text.
    pub fn take_choices(&mut self, earlier: &Self) {
        let chosen = earlier
            .rows()
            .filter(|(_, row)| row.chosen_as_pupil.or(row.chosen_to_begin).is_some());
        for (place, old) in chosen {
            let same = self
                .tables
                .get_mut(place.table)
                .into_iter()
                .flat_map(|table| &mut table.rows)
                .filter(|row| row.text() == old.text());
            if let Some(row) = same.min_by_key(|row| row.line.abs_diff(old.line)) {
                (row.chosen_as_pupil, row.chosen_to_begin) =
                    (old.chosen_as_pupil, old.chosen_to_begin);
            }
        }
        for (new, old) in self.tables.iter_mut().zip(&earlier.tables) {
            if old.columns.is_chosen && old.columns.kinds == new.columns.kinds {
                new.columns = old.columns.clone();
            }
        }
        self.guess();
    }

    /// Each table takes those of the columns that it has anything in.
    pub fn set_name_columns(&mut self, columns: &[usize]) {
        for Table {
            rows, columns: own, ..
        } in &mut self.tables
        {
            let is_used = |column: &usize| rows.iter().any(|row| !row.cell(*column).is_empty());
            (own.name, own.is_unsure) = (columns.iter().copied().filter(is_used).collect(), false);
        }
        self.guess();
    }

    /// Returns the first pupil's row of a table whose name columns are unsure.
    pub fn unsure_row(&self) -> Option<&Row> {
        let unsure = self.tables.iter().filter(|table| table.columns.is_unsure);
        unsure
            .flat_map(|table| &table.rows)
            .find(|row| row.is_pupil)
    }

    /// The classes that have pupils. Rows that name one class are one class, wherever they stand.
    pub fn classes(&self) -> Result<Vec<ListedClass>, FileError> {
        let (mut classes, mut present) = (Vec::<ListedClass>::new(), None);
        let mut known = HashMap::new();
        for (place, row) in self.rows() {
            if row.begins.is_some() || row.is_pupil && present.is_none() {
                let name = row.begins.clone().unwrap_or_default();
                let key = class_name::key(&name);
                let at = if key.is_empty() {
                    classes.len()
                } else {
                    *known.entry(key).or_insert(classes.len())
                };
                classes.extend((at == classes.len()).then(|| ListedClass {
                    name,
                    begins: place,
                    pupils: Vec::new(),
                }));
                present = Some(at);
            }
            if let Some(at) = present.filter(|_| row.is_pupil) {
                let table = &self.tables[place.table];
                let name = Name::new(&table.name_in(row))
                    .map_err(|fault| FileError::new(fault).at_line(row.line))?;
                let number = table
                    .columns
                    .school_number
                    .and_then(|column| row.whole_number(column)?.try_into().ok());
                classes[at].pupils.push(ListedPupil {
                    name,
                    school_number: number,
                    place,
                });
            }
        }
        classes.retain(|class| !class.pupils.is_empty());
        Ok(classes)
    }

    /// Titles, totals and the like, so that the teacher can see that no pupil is among them.
    pub fn left_out(&self) -> impl Iterator<Item = (usize, Excerpt)> {
        let rows = self
            .rows()
            .map(|(_, row)| row)
            .filter(|row| !row.is_pupil && !row.is_header());
        rows.map(|row| (row.line, row.text().into()))
    }
}

pub fn has_extension(path: &Path) -> bool {
    crate::storage::has_extension(path, &EXTENSIONS)
}
