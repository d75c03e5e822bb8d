//! The bin. What is deleted together goes into one folder of it, which is laid out as a home is.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use chrono::{Local, NaiveDateTime, TimeDelta};

use super::{FileError, Folders, disk, last_good};

pub const BIN_FOLDER: &str = "bin";
pub const DAYS_IN_BIN: i64 = 30;
const TIME_FORMAT: &str = "%Y-%m-%d-%H%M%S";

#[derive(Clone, Debug)]
pub struct BinEntry {
    /// Its name is made of the time and chance alone.
    pub path: PathBuf,
    pub deleted_at: NaiveDateTime,
}

impl BinEntry {
    /// A new one, on the disk that holds `file`. Nothing is written yet.
    pub fn beside(file: &Path, folders: &Folders) -> Self {
        let roots = folders.roots();
        let root = roots
            .iter()
            .rfind(|root| file.starts_with(root))
            .unwrap_or(&roots[0]);
        let deleted_at = Local::now().naive_local();
        let name = format!(
            "{}-{:08x}",
            deleted_at.format(TIME_FORMAT),
            rand::random::<u32>()
        );
        Self {
            path: root.join(BIN_FOLDER).join(name),
            deleted_at,
        }
    }

    /// Moves a file or a folder here from one of the home's folders. Its spare copies are deleted.
    pub fn take(&self, path: &Path) -> Result<(), FileError> {
        if disk::exists(path)? {
            let folder = self
                .path
                .join(path.parent().and_then(Path::file_name).unwrap_or_default());
            disk::make_folder(&folder)?;
            let moved = fs::rename(path, folder.join(path.file_name().unwrap_or_default()));
            moved.map_err(|error| FileError::from_io(&error, path))?;
            // Taking and dropping the lock clears away one that a crash left behind.
            drop(disk::Lock::take(path));
        }
        last_good::delete(path)
    }

    pub fn days_left(&self) -> i64 {
        let kept = Local::now().date_naive() - self.deleted_at.date();
        (TimeDelta::days(DAYS_IN_BIN) - kept)
            .num_days()
            .min(DAYS_IN_BIN)
    }

    pub fn destroy(&self) -> Result<(), FileError> {
        fs::remove_dir_all(&self.path).map_err(|error| FileError::from_io(&error, &self.path))
    }

    /// The latest first.
    pub fn list(folders: &Folders) -> Vec<Self> {
        let bins = folders
            .roots()
            .into_iter()
            .filter_map(|root| fs::read_dir(root.join(BIN_FOLDER)).ok());
        let mut entries = Vec::from_iter(bins.flatten().flatten().filter_map(|entry| {
            let name = entry.file_name().into_string().ok()?;
            let (deleted_at, _) = NaiveDateTime::parse_and_remainder(&name, TIME_FORMAT).ok()?;
            Some(Self {
                path: entry.path(),
                deleted_at,
            })
        }));
        entries.sort_by_key(|entry| Reverse(entry.deleted_at));
        entries
    }

    /// Whatever cannot be destroyed waits for the next time.
    pub fn destroy_old(folders: &Folders) {
        for entry in Self::list(folders)
            .iter()
            .filter(|entry| entry.days_left() < 0)
        {
            entry.destroy().ok();
        }
    }
}
