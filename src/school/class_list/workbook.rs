//! Reads a spreadsheet's file in a second process.
//!
//! The library builds whatever a file claims to hold, so one kilobyte can ask for gigabytes, and
//! damage can make it panic. Only a process can be stopped at a limit of memory or time.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Write};
use std::path::PathBuf;
use std::process::{self, Command, Stdio};
use std::sync::OnceLock;
use std::time::{Duration, Instant};
use std::{env, thread};

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets};

use super::row::Line;
use super::{ListFault, MOST_CELLS, MOST_COLUMNS, Sheet};
use crate::storage::{Cause, FileError};

const ARGUMENT: &str = "--read-workbook";
const MOST_MEMORY: usize = 256 << 20;
const MOST_TIME: Duration = Duration::from_millis(1200);
/// The second process ends with this status at either limit.
const TOO_HEAVY: i32 = 3;
/// In bytes. What a longer cell holds is no name and no title.
const LONGEST_CELL: usize = 500;
const MOST_TEXT: usize = 2 << 20;

/// The program that is started to read. If it is not set, that is this one, which must call [`serve`].
pub static READER: OnceLock<PathBuf> = OnceLock::new();

/// Tests for the first bytes of a zip archive or of Excel's older format, since a file's name may lie.
pub(super) fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Sheet>, FileError> {
    let run = || {
        let program = READER.get().cloned().map_or_else(env::current_exe, Ok)?;
        let mut command = Command::new(program);
        command
            .arg(ARGUMENT)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut reader = command.spawn()?;
        // If it has ended already, its status says why.
        reader.stdin.take().map(|mut input| input.write_all(bytes));
        reader.wait_with_output()
    };
    let output =
        run().map_err(|error: io::Error| FileError::new(Cause::System(error.to_string())))?;
    let sheets = match output.status.code() {
        Some(TOO_HEAVY) => Err(ListFault::WorkbookTooHeavy),
        _ => ron::de::from_bytes(&output.stdout).unwrap_or(Err(ListFault::NotAWorkbook)),
    };
    sheets.map_err(FileError::new)
}

/// Returns at once, unless this process was started to read a workbook.
pub fn serve() {
    if env::args_os().nth(1).is_none_or(|first| first != ARGUMENT) {
        return;
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).ok();
    thread::spawn(|| {
        let start = Instant::now();
        while start.elapsed() < MOST_TIME
            && memory_stats::memory_stats().is_none_or(|used| used.physical_mem < MOST_MEMORY)
        {
            thread::sleep(Duration::from_millis(1));
        }
        process::exit(TOO_HEAVY);
    });
    println!(
        "{}",
        ron::to_string(&sheets(&bytes)).expect("texts have a RON form")
    );
    process::exit(0);
}

fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, ListFault> {
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut cells, mut text) = (Vec::new(), 0, 0);
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.visible != SheetVisible::Visible || sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let mut rows = BTreeMap::<usize, Vec<String>>::new();
        let mut keep = |row: usize, column: usize, value: &Data| {
            let mut value = match value {
                Data::DateTime(time) => {
                    let (year, month, day, ..) = time.to_ymd_hms_milli();
                    format!("{day:02}.{month:02}.{year}")
                }
                other => other.to_string(),
            };
            if column < MOST_COLUMNS && !value.trim().is_empty() {
                value.truncate(value.floor_char_boundary(LONGEST_CELL));
                let row = rows.entry(row).or_default();
                cells += (column + 1).saturating_sub(row.len());
                text += value.len();
                row.resize(row.len().max(column + 1), String::new());
                row[column] = value;
            }
            if cells > MOST_CELLS || text > MOST_TEXT {
                Err(ListFault::TooManyCells)
            } else {
                Ok(())
            }
        };
        if let Sheets::Xlsx(xlsx) = &mut workbook {
            // Cell by cell, since one stray cell in the far corner makes a range of billions.
            let mut reader = xlsx.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
            while let Some(cell) = reader.next_cell().map_err(damaged)? {
                let (row, column) = cell.get_position();
                keep(
                    row as usize,
                    column as usize,
                    &cell.get_value().clone().into(),
                )?;
            }
        } else {
            let range = workbook.worksheet_range(&sheet.name).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                keep(top as usize + row, left as usize + column, value)?;
            }
        }
        let lines = rows.into_iter().map(|(row, cells)| Line {
            number: row + 1,
            cells,
        });
        sheets.push(Sheet {
            name: Some(sheet.name),
            lines: lines.collect(),
        });
    }
    Ok(sheets)
}

fn damaged(_: impl std::error::Error) -> ListFault {
    ListFault::NotAWorkbook
}
