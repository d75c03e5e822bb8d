//! Guesses where each class of a list begins, and what it is called.

use std::collections::HashMap;

use super::class_name;
use super::table::Table;

/// A class begins with a sheet, with a title or a cell that names another, and where the count starts again.
pub fn guess(tables: &mut [Table]) {
    let has_several_sheets = tables
        .iter()
        .filter(|table| table.sheet.is_some() && table.rows.iter().any(|row| row.is_pupil))
        .count()
        > 1;
    let (mut title, mut present, mut names) =
        (None, None::<String>, HashMap::<String, usize>::new());
    for table in tables {
        if let Some(sheet) = &table.sheet {
            (title, present) = (
                class_name::in_title(sheet).or_else(|| has_several_sheets.then(|| sheet.clone())),
                None,
            );
        }
        for at in 0..table.rows.len() {
            let row = &table.rows[at];
            let mut begins = None;
            if row.is_pupil {
                let cells = Vec::from_iter(
                    table
                        .columns
                        .class
                        .iter()
                        .map(|&column| row.cell(column))
                        .filter(|cell| !cell.is_empty()),
                )
                .join("/");
                let in_cells =
                    (!cells.is_empty()).then(|| class_name::in_title(&cells).unwrap_or(cells));
                let starts_again = table.count_at(at) == Some(1) && in_cells.is_none();
                let name = in_cells.or(title.take());
                let is_other = |present: &String| {
                    name.as_ref()
                        .is_some_and(|name| !class_name::is_same(name, present))
                };
                if starts_again || present.as_ref().is_none_or(is_other) {
                    let name = present.insert(name.unwrap_or_default()).clone();
                    // A school may have a 9/A in each of its branches.
                    let count = names.entry(class_name::key(&name)).or_default();
                    *count += 1;
                    begins = Some(if *count > 1 && starts_again && !name.is_empty() {
                        format!("{name} ({count})")
                    } else {
                        name
                    });
                }
            } else if !row.is_header() {
                title = class_name::in_title(&row.text()).or(title);
            }
            let row = &mut table.rows[at];
            row.begins = match row.chosen_to_begin {
                Some(is_chosen) => is_chosen.then(|| begins.unwrap_or_default()),
                None => begins,
            };
        }
    }
}
