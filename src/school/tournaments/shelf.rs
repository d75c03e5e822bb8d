//! The tournaments that the window lists: those in its folder, and those opened from elsewhere.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{fs, path};

use chrono::Local;
use serde::{Deserialize, Serialize};

use super::Tournament;
use crate::storage::versioned::{Format, Versioned};
use crate::storage::{FileError, Folders, disk, versioned};

/// `tournaments.ron`.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Tournaments", default, deny_unknown_fields)]
struct Elsewhere {
    format: Format<Self>,
    elsewhere: Vec<String>,
}

impl Versioned for Elsewhere {
    const FORMAT: u32 = 1;
}

pub struct Shelved {
    pub path: PathBuf,
    pub tournament: Result<Tournament, FileError>,
}

/// A new name, made of the time and chance alone.
pub fn fresh_path(folders: &Folders) -> PathBuf {
    let (time, chance) = (
        Local::now().format("%Y-%m-%d-%H%M%S"),
        rand::random::<u32>(),
    );
    folders
        .tournaments()
        .join(format!("{time}-{chance:08x}.ron"))
}

/// The one that was changed last first. One on a drive that is not plugged in is left out.
pub fn list(folders: &Folders) -> Vec<Shelved> {
    let mut paths = disk::files_in(&folders.tournaments(), &["ron"]);
    let (known, _) = versioned::load::<Elsewhere>(&folders.tournaments_file());
    let elsewhere = known.elsewhere.into_iter().map(PathBuf::from);
    paths.extend(elsewhere.filter(|path| path.is_file()));
    paths.sort_by_cached_key(|path| {
        Reverse(fs::metadata(path).and_then(|file| file.modified()).ok())
    });
    let shelved = paths.into_iter().map(|path| Shelved {
        tournament: Tournament::load(&path),
        path,
    });
    shelved.collect()
}

/// Lists a file from now on, wherever it is.
pub fn remember(folders: &Folders, path: &Path) -> Result<(), FileError> {
    let path = path::absolute(path).map_err(|error| FileError::from_io(&error, path))?;
    if disk::files_in(&folders.tournaments(), &["ron"]).contains(&path) {
        return Ok(());
    }
    change_elsewhere(folders, &path, true)
}

/// Deletes one of the folder's. One from elsewhere is only no longer listed.
pub fn remove(folders: &Folders, path: &Path) -> Result<(), FileError> {
    if path.parent() == Some(&folders.tournaments()) {
        disk::delete(path)
    } else {
        change_elsewhere(folders, path, false)
    }
}

fn change_elsewhere(folders: &Folders, path: &Path, is_listed: bool) -> Result<(), FileError> {
    let path = path.to_string_lossy();
    versioned::update(&folders.tournaments_file(), |known: Option<Elsewhere>| {
        let mut known = known.unwrap_or_default();
        known.elsewhere.retain(|other| *other != path);
        known.elsewhere.extend(is_listed.then(|| path.into()));
        known
    })
    .map(drop)
}
