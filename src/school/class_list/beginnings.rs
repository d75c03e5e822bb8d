//! Guesses where each class of a list begins, and what it is called.

use std::collections::HashMap;

use super::class_name;
use super::table::Table;
use super::words::{KNOWN, Words};

/// What has been read so far, from the top.
#[derive(Default)]
struct Reader {
    sheet: usize,
    /// The class that has been named since the last pupil.
    title: Option<String>,
    /// Whether a title such as `Girls` has come since then.
    is_part: bool,
    present: Option<String>,
    /// How often each class has begun, by its key.
    counts: HashMap<String, usize>,
    /// The sheet that first had each pupil, by their class's key, their name and their number.
    sheets: HashMap<(String, String, Option<u64>), usize>,
}

/// A class begins with a sheet, with a title or a cell that names another, and where the count starts again.
pub fn guess(tables: &mut [Table]) {
    let has_pupils =
        |table: &&Table| table.sheet.is_some() && table.rows.iter().any(|row| row.is_pupil);
    let (has_several_sheets, mut reader) = (
        tables.iter().filter(has_pupils).count() > 1,
        Reader::default(),
    );
    for table in tables {
        if let Some(sheet) = &table.sheet {
            reader.title =
                class_name::in_title(sheet).or_else(|| has_several_sheets.then(|| sheet.clone()));
            (reader.sheet, reader.present) = (reader.sheet + 1, None);
        }
        for at in 0..table.rows.len() {
            let begins = reader.read(table, at);
            let row = &mut table.rows[at];
            row.begins = match row.chosen_to_begin {
                Some(is_chosen) => is_chosen.then(|| begins.unwrap_or_default()),
                None => begins,
            };
        }
    }
}

impl Reader {
    /// Returns the class that begins at this row.
    fn read(&mut self, table: &mut Table, at: usize) -> Option<String> {
        let row = &table.rows[at];
        if !row.is_pupil {
            if !row.is_header() {
                self.title = class_name::in_title(&row.text()).or(self.title.take());
                self.is_part |= Words::of(&row.text()).has(&KNOWN.part);
            }
            return None;
        }
        let cells = table.columns.class.iter().map(|&column| row.cell(column));
        let cells = Vec::from_iter(cells.filter(|cell| !cell.is_empty())).join("/");
        let in_cells = (!cells.is_empty()).then(|| class_name::in_title(&cells).unwrap_or(cells));
        let starts_again = table.count_at(at) == Some(1) && in_cells.is_none() && !self.is_part;
        let name = in_cells.or(self.title.clone());

        // A register has the same class on a sheet for each month.
        let key = class_name::key(
            name.as_ref()
                .or(self.present.as_ref())
                .map_or("", String::as_str),
        );
        let number = table
            .columns
            .school_number
            .and_then(|column| row.whole_number(column));
        let first_sheet = *self
            .sheets
            .entry((key, table.name_in(row), number))
            .or_insert(self.sheet);
        if first_sheet != self.sheet && row.chosen_as_pupil.is_none() {
            table.rows[at].is_pupil = false;
            return None;
        }

        (self.title, self.is_part) = (None, false);
        let is_other = |present: &String| {
            name.as_ref()
                .is_some_and(|name| !class_name::is_same(name, present))
        };
        if !starts_again && !self.present.as_ref().is_none_or(is_other) {
            return None;
        }
        let name = self.present.insert(name.unwrap_or_default()).clone();
        // A school may have a 9/A in each of its branches.
        let count = self.counts.entry(class_name::key(&name)).or_default();
        *count += 1;
        Some(if *count > 1 && starts_again && !name.is_empty() {
            format!("{name} ({count})")
        } else {
            name
        })
    }
}
