//! Tells a home that is away, as on a stick that has been pulled, from files that were deleted.
//!
//! Every read and write asks here by its path, so that no caller can make a second home by mistake.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::{fs, io, mem};

use super::{Cause, FileError};

static HOMES: Mutex<Vec<Weak<Home>>> = Mutex::new(Vec::new());

/// One of the folders that hold all of a user's files. It is watched for as long as this lives.
#[derive(Debug)]
pub struct Home {
    pub path: PathBuf,
    state: Mutex<State>,
}

#[derive(Debug, Default)]
struct State {
    /// Until then a missing home is a first start.
    has_held_files: bool,
    is_away: bool,
    restored: Vec<FileError>,
    /// The faults of damaged files that could not be set aside yet.
    unmended: HashMap<PathBuf, FileError>,
}

impl Home {
    pub fn at(path: PathBuf) -> Arc<Self> {
        let state = Mutex::new(State {
            has_held_files: holds_files(&path),
            ..State::default()
        });
        let home = Arc::new(Self { path, state });
        let mut homes = lock(&HOMES);
        homes.retain(|other| other.strong_count() > 0);
        homes.push(Arc::downgrade(&home));
        home
    }

    /// For one that has been made before, so that it is away and not new if it is missing.
    pub fn known_at(path: PathBuf) -> Arc<Self> {
        let home = Self::at(path);
        lock(&home.state).has_held_files = true;
        home
    }

    pub fn check(&self) -> Result<(), FileError> {
        let mut state = lock(&self.state);
        state.is_away = state.has_held_files && !holds_files(&self.path);
        if state.is_away {
            return Err(FileError::new(Cause::Away).in_file(&self.path));
        }
        Ok(())
    }

    /// Tells what the last check found, without touching the disk.
    pub fn was_away(&self) -> bool {
        lock(&self.state).is_away
    }

    pub fn take_restored(&self) -> Vec<FileError> {
        mem::take(&mut lock(&self.state).restored)
    }
}

/// A stick that is pulled may leave an empty folder in its place.
fn holds_files(folder: &Path) -> bool {
    fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some())
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn homes_of(path: &Path) -> Vec<Arc<Home>> {
    let homes = lock(&HOMES);
    let alive = homes.iter().filter_map(Weak::upgrade);
    alive.filter(|home| path.starts_with(&home.path)).collect()
}

/// Fails if the path lies in a home that is away.
pub(super) fn check(path: &Path) -> Result<(), FileError> {
    let checks = homes_of(path).into_iter().map(|home| home.check());
    checks.fold(Ok(()), Result::and)
}

pub(super) fn holds(path: &Path) -> bool {
    !homes_of(path).is_empty()
}

/// Makes a folder with its parents. A home that has held files is never one of them.
pub(super) fn make_folder(folder: &Path) -> io::Result<()> {
    let mut homes = homes_of(folder).into_iter();
    let Some(home) = homes.find(|home| lock(&home.state).has_held_files) else {
        return fs::create_dir_all(folder);
    };
    home.check().map_err(io::Error::other)?;
    let missing = folder
        .ancestors()
        .take_while(|part| *part != home.path && !part.is_dir());
    for part in Vec::from_iter(missing).into_iter().rev() {
        // Another window may have made it meanwhile.
        fs::create_dir(part).or_else(|error| if part.is_dir() { Ok(()) } else { Err(error) })?;
    }
    Ok(())
}

pub(super) fn note_written(path: &Path) {
    for home in homes_of(path) {
        lock(&home.state).has_held_files = true;
    }
}

/// A file may be restored by any read, so the news waits here for whoever can tell the user.
pub(super) fn note_restored(path: &Path, fault: &FileError, is_set_aside: bool) {
    for home in homes_of(path) {
        let mut state = lock(&home.state);
        state.restored.retain(|other| other.path != fault.path);
        if is_set_aside {
            state.unmended.remove(path);
            state.restored.push(fault.clone());
        } else {
            state.unmended.insert(path.into(), fault.clone());
            state.restored.push(fault.clone().with_last_good());
        }
    }
}

pub(super) fn unmended(path: &Path) -> Option<FileError> {
    homes_of(path)
        .iter()
        .find_map(|home| lock(&home.state).unmended.get(path).cloned())
}
