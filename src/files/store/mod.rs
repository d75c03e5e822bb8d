//! The user's saved games: one record to a file, in the games folder.

mod game_file;
mod same;
mod summary;

use std::cmp::Reverse;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use chrono::{DateTime, Local, NaiveDateTime};

pub use game_file::GameFile;
pub use same::find_same;
pub use summary::Summary;

use super::disk::{self, Lock};
use super::record::{self, Record};
use super::{FileError, Folders};

/// Every saved game, damaged ones too, the one that began last first.
pub fn list(folders: &Folders) -> Vec<Summary> {
    let mut games: Vec<_> = last_saved_first(folders)
        .map(|(saved, path)| (saved, Summary::read(path)))
        .collect();
    games.sort_by_cached_key(|(saved, game)| Reverse(game.date.or_else(|| local_time(*saved))));
    games.into_iter().map(|(_, game)| game).collect()
}

/// The unfinished game that was played last, of those that open.
pub fn latest_unfinished(folders: &Folders) -> Option<Summary> {
    let can_go_on =
        |path: &Path| Record::load(path, None).is_ok_and(|record| record.verdict().is_none());
    let mut games = last_saved_first(folders).map(|(_, path)| Summary::read(path));
    games.find(|game| game.outcome.is_none() && game.fault.is_none() && can_go_on(&game.path))
}

/// Deletes a saved game. A window that is still playing it will save it again with its next move.
pub fn delete(path: &Path) -> Result<(), FileError> {
    match fs::remove_file(path) {
        Ok(()) => {
            // Taking and dropping the lock clears away one that a crash left behind.
            drop(Lock::take(path));
            Ok(())
        }
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        Err(error) => Err(FileError::from_io(&error, path)),
    }
}

fn last_saved_first(folders: &Folders) -> impl Iterator<Item = (SystemTime, PathBuf)> {
    let dated = disk::files_in(&folders.games(), &record::EXTENSIONS)
        .into_iter()
        .filter_map(|path| {
            let metadata = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
            Some((metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH), path))
        });
    let mut files: Vec<_> = dated.collect();
    files.sort_unstable();
    files.into_iter().rev()
}

fn local_time(time: SystemTime) -> Option<NaiveDateTime> {
    let seconds = time.duration_since(SystemTime::UNIX_EPOCH).ok()?.as_secs();
    Some(
        DateTime::from_timestamp(seconds.try_into().ok()?, 0)?
            .with_timezone(&Local)
            .naive_local(),
    )
}
