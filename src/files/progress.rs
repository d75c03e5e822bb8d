//! Which lessons and puzzles are done, kept in `progress.ron`.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::disk::Lock;
use super::versioned::{self, Format};
use super::{FileError, Folders};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    format: Format,
    done: BTreeSet<String>,
}

impl Progress {
    /// The stored progress, or none and the reason why. A damaged file is set aside under another name.
    pub fn load(folders: &Folders) -> (Self, Option<FileError>) {
        versioned::load(&folders.progress_file())
    }

    pub fn is_done(&self, id: &str) -> bool {
        self.done.contains(id)
    }

    /// Marks and saves, taking in whatever another window has finished. The mark holds even if saving fails.
    pub fn mark_done(&mut self, id: &str, folders: &Folders) -> Result<(), FileError> {
        self.done.insert(id.to_owned());
        let path = folders.progress_file();
        // Where the file system has no locks, saving without one is better than not saving.
        let _lock = Lock::wait_for(&path).ok();
        versioned::update(&path, |stored: Self| {
            self.done.extend(stored.done);
            self.clone()
        })
    }
}
