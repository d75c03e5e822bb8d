//! Keeps a hidden copy of each file as it last was sound, to go on from if the file is damaged.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::disk::{self, DAMAGED, GOOD_SUFFIX};
use super::{Cause, FileError, home, text_file, write_atomically};

/// No stored file is larger.
const MAX_BYTES: usize = 64 << 20;

pub fn path_of(path: &Path) -> PathBuf {
    disk::hidden_beside(path, GOOD_SUFFIX)
}

/// Reads and parses a file. A sound one becomes its own last good version.
pub fn load<T>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, FileError>,
) -> Result<T, FileError> {
    let text = text_file::read(path)?;
    let value = parse(&text).map_err(|error| error.in_file(path))?;
    keep(path, &text);
    Ok(value)
}

/// Writes a sound text to its file, and to the copy.
pub fn write(path: &Path, text: &str) -> Result<(), FileError> {
    if let Some(fault) = home::unmended(path)
        && disk::exists(path)?
    {
        home::note_restored(path, &set_aside(path, &fault)?, true);
    }
    write_atomically(path, text.as_bytes()).inspect(|()| keep(path, text))
}

/// Notes that the file holds this sound text. Nothing is put into folders outside the home.
pub fn keep(path: &Path, text: &str) {
    if home::holds(path) && read(path).as_deref() != Some(text) {
        // If this fails, the file itself is still sound.
        let _ = disk::temporary_file(path).and_then(|mut file| {
            file.write_all(text.as_bytes())?;
            Ok(file.persist(path_of(path))?)
        });
    }
}

pub fn read(path: &Path) -> Option<String> {
    text_file::read_up_to(&path_of(path), MAX_BYTES).ok()
}

/// Answers damage with the last good version, which takes the file's place. The damaged file is kept
/// under another name, and [`super::Folders::take_restored`] tells of it. Any other fault is returned.
pub fn restore<T>(
    path: &Path,
    fault: FileError,
    parse: impl FnOnce(&str) -> Result<T, FileError>,
) -> Result<T, FileError> {
    let fault = fault.in_file(path);
    let Some(text) = fault.is_damage().then(|| read(path)).flatten() else {
        return Err(fault);
    };
    let value = parse(&text).map_err(|_| fault.clone())?;
    // The file is replaced only once its contents are safe, and is never missing meanwhile.
    match set_aside(path, &fault)
        .and_then(|fault| write_atomically(path, text.as_bytes()).map(|()| fault))
    {
        Ok(fault) => home::note_restored(path, &fault, true),
        // On a full disk that is left to the next write.
        Err(_) if home::unmended(path).is_none() => home::note_restored(path, &fault, false),
        Err(_) => {}
    }
    Ok(value)
}

/// Copies a damaged file to another name, and returns its fault with that name added.
pub(super) fn set_aside(path: &Path, fault: &FileError) -> Result<FileError, FileError> {
    let bytes = text_file::read_bytes(path, MAX_BYTES)?;
    for aside in aside_paths(path) {
        if !disk::exists(&aside)? {
            write_atomically(&aside, &bytes)?;
        } else if fs::read(&aside).ok().as_ref() != Some(&bytes) {
            continue;
        }
        let name = disk::file_name(&aside);
        return Ok(FileError {
            cause: Cause::SetAside(name.into(), Box::new(fault.cause.clone())),
            ..fault.clone()
        });
    }
    unreachable!("there are more names than files")
}

/// Deletes a file for good: with its copy, and with its damaged versions.
pub fn delete(path: &Path) -> Result<(), FileError> {
    disk::delete(path)?;
    let damaged = aside_paths(path).take_while(|aside| aside.exists());
    damaged
        .chain([path_of(path)])
        .try_for_each(|other| disk::delete(&other))
}

fn aside_paths(path: &Path) -> impl Iterator<Item = PathBuf> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    (1..).map(move |number: u32| path.with_extension(format!("{DAMAGED}{number}.{extension}")))
}
