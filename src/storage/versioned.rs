//! Keeps the program's own RON files, never overwriting one that it cannot read.

use std::marker::PhantomData;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::disk::Lock;
use super::{Cause, FileError, disk, last_good, ron_text, text_file};

/// A stored format. Each has a version of its own.
pub trait Versioned: DeserializeOwned {
    /// The newest version that this program reads, and the one that it writes.
    const FORMAT: u32;
    /// Whether a damaged file that has no good version may give way to the defaults. If not, it is
    /// left for somebody to mend.
    const MAY_START_AFRESH: bool = true;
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

/// The stored value, or else its last good version, or else the default and the reason why. A
/// missing file is no fault.
pub fn load<T: Versioned + Default>(path: &Path) -> (T, Option<FileError>) {
    match read_or_restore(path) {
        Ok(value) => (value.unwrap_or_default(), None),
        Err(fault) => (
            T::default(),
            Some(start_afresh::<T>(path, &fault).unwrap_or(fault)),
        ),
    }
}

/// Replaces the stored value with what `change` makes of it, while other windows wait. Returns the
/// new value.
pub fn update<T>(path: &Path, change: impl FnOnce(Option<T>) -> T) -> Result<T, FileError>
where
    T: Serialize + Versioned,
{
    // Where the file system has no locks, saving without one is better than not saving.
    let _lock = Lock::wait_for(path).ok();
    let stored =
        read_or_restore(path).or_else(|fault| start_afresh::<T>(path, &fault).map(|_| None))?;
    let value = change(stored);
    last_good::write(path, &ron_text::write(&value)).map(|()| value)
}

fn read_or_restore<T: Versioned>(path: &Path) -> Result<Option<T>, FileError> {
    // The file may have been changed by hand since its copy was made.
    match last_good::load(path, parse) {
        Err(fault) if fault.cause == Cause::NotFound => Ok(None),
        read => read
            .or_else(|fault| last_good::restore(path, fault, parse))
            .map(Some),
    }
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

/// Moves a damaged file out of the way, and returns its fault with the new name added.
fn start_afresh<T: Versioned>(path: &Path, fault: &FileError) -> Result<FileError, FileError> {
    if !T::MAY_START_AFRESH || !fault.is_damage() {
        return Err(fault.clone());
    }
    let fault = last_good::set_aside(path, fault)?;
    disk::delete(path).map(|()| fault)
}
