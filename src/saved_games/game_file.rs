//! The file that one window saves its game or study to, move by move.

use std::fs;
use std::fs::TryLockError;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use chrono::Local;

use crate::record::{EXTENSION, Record};
use crate::storage::disk::Lock;
use crate::storage::{Cause, FileError, disk, text_file, write_atomically};

/// A memory stick keeps a file's time no finer than this.
const COARSEST_TIME: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub struct GameFile {
    folder: PathBuf,
    path: PathBuf,
    /// Absent before the first save, and on a file system that has no locks.
    lock: Option<Lock>,
    /// The text that we last saw in the file. Anything else there is somebody else's work.
    known: Option<String>,
    /// The time of the folder's newest file before the first save.
    newest: Option<SystemTime>,
}

impl GameFile {
    /// Nothing is written until the first save.
    pub fn fresh(folder: PathBuf) -> Self {
        Self::named(folder, &fresh_name())
    }

    /// If that name is taken by the first save, it goes on in a fresh file.
    pub fn named(folder: PathBuf, name: &str) -> Self {
        Self {
            path: folder.join(name),
            folder,
            lock: None,
            known: None,
            newest: None,
        }
    }

    /// Goes on saving to `path`, if that is a sound, writable record in `folder` which no
    /// other `GameFile` holds. Otherwise it goes on in a fresh file, and `path` is never
    /// written.
    pub fn resume(folder: PathBuf, path: &Path) -> Self {
        Self::take_over(&folder, path).unwrap_or_else(|| Self::fresh(folder))
    }

    /// `None` where [`Self::resume`] would go on in a fresh file.
    pub fn take_over(folder: &Path, path: &Path) -> Option<Self> {
        let real = fs::canonicalize(path).ok()?;
        if real.parent()? != fs::canonicalize(folder).ok()? || disk::is_read_only(&real) {
            return None;
        }
        let path = folder.join(real.file_name()?);
        let lock = match Lock::take(&path) {
            Err(TryLockError::WouldBlock) => return None,
            taken => taken.ok(),
        };
        let known = text_file::read(&path)
            .ok()
            .filter(|source| Record::parse(source, None).is_ok())?;
        Some(Self {
            folder: folder.into(),
            path,
            lock,
            known: Some(known),
            newest: None,
        })
    }

    /// Saves atomically. If something else has changed the file meanwhile, that is kept and a fresh
    /// file is begun.
    pub fn save(&mut self, record: &Record) -> Result<(), FileError> {
        let source = record.to_string();
        if source.len() > text_file::MAX_BYTES {
            return Err(FileError::new(Cause::TooLarge).in_file(&self.path));
        }
        let stored = match text_file::read(&self.path) {
            Err(fault) if fault.cause == Cause::NotFound => None,
            Err(fault) if !fault.is_damage() => return Err(fault),
            stored => Some(stored.ok()),
        };
        if stored.is_some_and(|stored| stored.is_none() || stored != self.known) {
            *self = Self::fresh(self.folder.clone());
        }
        if self.lock.is_none() {
            self.lock = Lock::take(&self.path).ok();
        }
        let newest = *self.newest.get_or_insert_with(|| {
            super::last_saved_first(&self.folder)
                .next()
                .map_or(SystemTime::UNIX_EPOCH, |(time, _)| time)
        });
        write_atomically(&self.path, source.as_bytes())?;
        self.known = Some(source);
        // The files' times are their order, which must outlast a clock that has been put back.
        if newest > SystemTime::now()
            && let Some(later) = newest.checked_add(COARSEST_TIME)
        {
            let file = fs::File::options().write(true).open(&self.path);
            file.and_then(|file| file.set_modified(later)).ok();
        }
        Ok(())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// Returns a new name for a file, made of the time and chance alone.
pub fn fresh_name() -> String {
    format!(
        "{}-{:08x}.{EXTENSION}",
        Local::now().format("%Y-%m-%d-%H%M%S"),
        rand::random::<u32>()
    )
}
