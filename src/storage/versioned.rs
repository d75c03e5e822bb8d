//! Keeps the program's own RON files, never overwriting one that it cannot read.

use std::fs;
use std::marker::PhantomData;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::disk::Lock;
use super::{Cause, FileError, ron_text, text_file, write_atomically};

/// A stored format. Each has a version of its own.
pub trait Versioned: DeserializeOwned {
    /// The newest version that this program reads, and the one that it writes.
    const FORMAT: u32;
}

/// The `format` field of a stored `T`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Format<T>(PhantomData<T>);

impl<T> Default for Format<T> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<T: Versioned> Serialize for Format<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        T::FORMAT.serialize(serializer)
    }
}

impl<'de, T> Deserialize<'de> for Format<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u32::deserialize(deserializer).map(|_| Self::default())
    }
}

/// The stored value, or the default and the reason why. A missing file is no fault.
pub fn load<T: Versioned + Default>(path: &Path) -> (T, Option<FileError>) {
    match read(path) {
        Ok(value) => (value.unwrap_or_default(), None),
        Err(error) if error.is_damage() => {
            (T::default(), Some(set_aside(path, &error).unwrap_or(error)))
        }
        Err(error) => (T::default(), Some(error)),
    }
}

/// Replaces the stored value with what `change` makes of it, while other windows wait. A damaged
/// file counts as none.
pub fn update<T>(path: &Path, change: impl FnOnce(Option<T>) -> T) -> Result<(), FileError>
where
    T: Serialize + Versioned,
{
    // Where the file system has no locks, saving without one is better than not saving.
    let _lock = Lock::wait_for(path).ok();
    let stored = match read(path) {
        Ok(value) => value,
        Err(error) if error.is_damage() => set_aside(path, &error).map(|_| None)?,
        Err(error) => return Err(error),
    };
    write_atomically(path, ron_text::write(&change(stored)).as_bytes())
}

/// `None` if there is no such file. A damaged one stays where it is.
pub fn read<T: Versioned>(path: &Path) -> Result<Option<T>, FileError> {
    let text = match text_file::read(path) {
        Err(error) if error.cause == Cause::NotFound => return Ok(None),
        read => read?,
    };
    parse(&text).map(Some).map_err(|error| error.in_file(path))
}

pub fn parse<T: Versioned>(text: &str) -> Result<T, FileError> {
    refuse_newer(text, T::FORMAT).and_then(|()| ron_text::parse(text))
}

/// Looks at the one field alone, since a newer format may have changed all the others.
fn refuse_newer(text: &str, newest: u32) -> Result<(), FileError> {
    match ron_text::word_in_field(text, "format") {
        Some(format)
            if format
                .parse::<f64>()
                .is_ok_and(|number| number > newest.into()) =>
        {
            Err(FileError::new(Cause::NewerFormat(format.into()))
                .at_line(ron_text::line_of_field(text, "format")))
        }
        _ => Ok(()),
    }
}

/// Renames a damaged file, and returns its fault with the new name added.
fn set_aside(path: &Path, fault: &FileError) -> Result<FileError, FileError> {
    let mut names = (1..).map(|number: u32| path.with_extension(format!("damaged-{number}.ron")));
    let aside = names
        .find(|name| !name.exists())
        .expect("there are more names than files");
    fs::rename(path, &aside).map_err(|error| FileError::from_io(&error, path))?;
    let name = aside.file_name().unwrap_or_default().to_string_lossy();
    Ok(FileError {
        cause: Cause::SetAside((*name).into(), Box::new(fault.cause.clone())),
        ..fault.clone()
    })
}
