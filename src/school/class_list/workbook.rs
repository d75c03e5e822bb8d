//! Takes a class list from a spreadsheet's file.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::Path;

use calamine::{Data, Reader, SheetVisible, Sheets};

use super::fault::MOST_WORKBOOK_MIB;
use super::{ClassList, ListFault, Row, columns, rows};
use crate::storage::{Cause, FileError, disk, text_file};

const EXTENSIONS: [&str; 4] = ["xlsx", "xlsm", "xls", "ods"];
/// Cells further to the right are not read.
const MOST_COLUMNS: u32 = 64;
/// A sheet with more filled rows than this has too many names.
const MOST_ROWS: usize = 5_000;

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

pub fn has_extension(path: &Path) -> bool {
    disk::has_extension(path, &EXTENSIONS)
}

/// The first sheet that has a header, or else the first that has anything.
pub fn read(path: &Path) -> Result<ClassList, FileError> {
    let bytes = match text_file::read_bytes(path, MOST_WORKBOOK_MIB << 20) {
        Err(error) if error.cause == Cause::TooLarge => {
            return Err(FileError::new(ListFault::WorkbookTooLarge));
        }
        read => read?,
    };
    let damaged = |_| FileError::new(ListFault::NotAWorkbook);
    let mut workbook =
        calamine::open_workbook_auto_from_rs(Cursor::new(&bytes[..])).map_err(damaged)?;
    let mut sheets = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.visible == SheetVisible::Visible && sheet.typ == calamine::SheetType::WorkSheet {
            let rows = sheet_rows(&mut workbook, &sheet.name).map_err(damaged)?;
            sheets.extend((!rows.is_empty()).then_some((sheet.name, rows)));
        }
    }
    if sheets.is_empty() {
        return Err(FileError::new(ListFault::NoNames));
    }
    let headed = sheets
        .iter()
        .position(|(_, rows)| rows.iter().any(columns::is_header));
    let (_, rows) = sheets.remove(headed.unwrap_or(0));
    if rows.len() > MOST_ROWS {
        return Err(FileError::new(ListFault::TooManyNames));
    }
    let mut list = rows::read(&rows)?;
    let others = sheets.iter().map(|(name, _)| format!("[{name}]").into());
    list.left_out.extend(others);
    Ok(list)
}

fn sheet_rows(workbook: &mut Workbook, sheet: &str) -> Result<Vec<Row>, calamine::Error> {
    let mut rows = BTreeMap::<u32, Vec<String>>::new();
    // Returns whether there is room for more.
    let mut keep = |(row, column): (u32, u32), value: &Data| {
        if column < MOST_COLUMNS && *value != Data::Empty {
            let cells = rows.entry(row).or_default();
            cells.resize(cells.len().max(column as usize + 1), String::new());
            cells[column as usize] = value.to_string();
        }
        rows.len() <= MOST_ROWS
    };
    if let Sheets::Xlsx(xlsx) = workbook {
        // Cell by cell, since one stray cell in the far corner makes a range of billions.
        let mut cells = xlsx.worksheet_cells_reader(sheet)?;
        while let Some(cell) = cells.next_cell()?
            && keep(cell.get_position(), &cell.get_value().clone().into())
        {}
    } else {
        let range = workbook.worksheet_range(sheet)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            if !keep((top + row as u32, left + column as u32), value) {
                break;
            }
        }
    }
    let rows = rows.into_iter().map(|(row, cells)| Row {
        line: row as usize + 1,
        cells,
    });
    Ok(rows.filter(|row| !row.is_empty()).collect())
}
