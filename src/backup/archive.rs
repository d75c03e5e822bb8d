//! A backup's zip. It is read into memory, within limits, and never unpacked onto the disk.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use serde::{Deserialize, Serialize};
use zip::ZipArchive;

use super::{BackupFault, Files};
use crate::storage::versioned::{Format, Versioned};
use crate::storage::{Cause, FileError, ron_text, text_file, versioned, write_atomically, zipped};
use crate::theme::is_litter;

pub const MOST_FILES: usize = 100_000;
pub const MOST_MEGABYTES: u64 = 256;
pub const MOST_FILE_MEGABYTES: u64 = 64;
const LONGEST_PART: usize = 200;
const MOST_PARTS: usize = 12;

/// It marks a zip as a backup.
const MARK: &str = "backup.ron";

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Backup", deny_unknown_fields)]
struct Mark {
    format: Format<Self>,
}

impl Versioned for Mark {
    const FORMAT: u32 = 1;
}

pub fn is_backup(path: &Path) -> bool {
    open(path).is_ok()
}

/// Also returns the folder that it all lies in, as when a backup has been unpacked and zipped again.
fn open(path: &Path) -> Result<(ZipArchive<BufReader<File>>, String), FileError> {
    let failed = |error| FileError::from_io(&error, path);
    // Opening a pipe would wait for a writer.
    let metadata = path.metadata().map_err(failed)?;
    if !metadata.is_file() {
        return Err(FileError::new(Cause::NotAFile));
    }
    if metadata.len() > (2 * MOST_MEGABYTES) << 20 {
        return Err(FileError::new(BackupFault::TooLarge));
    }
    let archive = ZipArchive::new(BufReader::new(File::open(path).map_err(failed)?));
    let archive = archive.map_err(|_| FileError::new(BackupFault::NotABackup))?;
    let names = archive
        .file_names()
        .filter_map(|name| Some(name.ok()?.replace('\\', "/")));
    let tops = names.filter_map(|name| name.strip_suffix(MARK).map(String::from));
    let top = tops
        .filter(|top| top.is_empty() || top.find('/') == Some(top.len() - 1))
        .min();
    Ok((archive, top.ok_or(FileError::new(BackupFault::NotABackup))?))
}

pub fn read(path: &Path) -> Result<Files, FileError> {
    unzipped(path).map_err(|fault| fault.in_file(path))
}

fn unzipped(path: &Path) -> Result<Files, FileError> {
    let (mut archive, top) = open(path)?;
    let damaged = || FileError::new(BackupFault::Damaged);
    let sizes = (0..archive.len().min(MOST_FILES + 1))
        .map(|index| archive.by_index_raw(index).map(|file| file.size()));
    check_limits(
        sizes
            .collect::<Result<Vec<_>, _>>()
            .map_err(|_| damaged())?
            .into_iter(),
    )?;

    let mut files = Files::new();
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(|_| damaged())?;
        let whole = file.name().map_err(|_| damaged())?.replace('\\', "/");
        let stranger = || {
            FileError::new(BackupFault::Stranger)
                .in_file(Path::new(&format!("{}/{whole}", path.display())))
        };
        if whole.split('/').any(|part| part == "..") || file.is_symlink() {
            return Err(stranger());
        }
        if file.is_dir() || whole.split('/').any(is_litter) {
            continue;
        }
        let name = whole.strip_prefix(&top).ok_or_else(stranger)?;
        if name.split('/').any(|part| plain_name(part) != part)
            || name.split('/').count() > MOST_PARTS
        {
            return Err(stranger());
        }
        // The stated size may be a lie.
        let (size, mut bytes) = (file.size(), Vec::new());
        let is_whole = file
            .take(size + 1)
            .read_to_end(&mut bytes)
            .is_ok_and(|read| read as u64 == size);
        if !is_whole || files.insert(name.into(), bytes).is_some() {
            return Err(damaged().in_file(&path.join(name)));
        }
    }
    let mark = files.remove(MARK).ok_or_else(damaged)?;
    versioned::parse::<Mark>(&text_file::decode(&mark)?)
        .map_err(|fault| fault.in_file(&path.join(MARK)))?;
    Ok(files)
}

fn check_limits(sizes: impl ExactSizeIterator<Item = u64> + Clone) -> Result<(), FileError> {
    let fits = sizes.len() <= MOST_FILES
        && sizes.clone().all(|size| size <= MOST_FILE_MEGABYTES << 20)
        && sizes.sum::<u64>() <= MOST_MEGABYTES << 20;
    fits.then_some(())
        .ok_or(FileError::new(BackupFault::TooLarge))
}

/// Makes a name that every system takes for a file, and for nothing else.
pub fn plain_name(name: &str) -> String {
    let is_special = |letter: char| letter.is_control() || r#"<>:"/\|?*"#.contains(letter);
    let mut plain = name.replace(is_special, "_");
    let stem = plain
        .split('.')
        .next()
        .unwrap_or_default()
        .trim_end()
        .to_lowercase();
    let is_device = ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&stem.as_str())
        || stem.chars().count() == 4
            && stem.ends_with(char::is_numeric)
            && (stem.starts_with("com") || stem.starts_with("lpt"));
    if is_device || plain.is_empty() {
        plain.insert(0, '_');
    }
    if plain.ends_with(['.', ' ']) {
        plain.push('_');
    }
    plain.split_off(plain.ceil_char_boundary(plain.len().saturating_sub(LONGEST_PART)))
}

pub fn write(mut files: Files, path: &Path) -> Result<(), FileError> {
    files.insert(MARK.into(), ron_text::write(&Mark::default()).into());
    check_limits(files.values().map(|bytes| bytes.len() as u64))
        .map_err(|fault| fault.in_file(path))?;
    write_atomically(
        path,
        &zipped(&files).map_err(|error| FileError::from_io(&error, path))?,
    )
}
