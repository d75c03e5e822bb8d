//! Which lessons and puzzles are done, kept in `progress.ron`.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::versioned::{self, Format};
use super::{FileError, Folders};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    format: Format,
    done: BTreeSet<String>,
}

impl Progress {
    /// The stored progress, or none and the reason why. A damaged file is set aside under another
    /// name.
    pub fn load(folders: &Folders) -> (Self, Option<FileError>) {
        versioned::load(&folders.progress_file())
    }

    pub fn is_done(&self, id: &str) -> bool {
        self.done.contains(id)
    }

    /// Marks and saves. The mark holds even if saving fails, so [`Progress::save`] can try again.
    pub fn mark_done(&mut self, id: &str, folders: &Folders) -> Result<(), FileError> {
        self.done.insert(id.to_owned());
        self.save(folders)
    }

    /// Saves, taking in whatever another window has finished.
    pub fn save(&mut self, folders: &Folders) -> Result<(), FileError> {
        versioned::update(&folders.progress_file(), |stored: Option<Self>| {
            self.done.extend(stored.unwrap_or_default().done);
            self.clone()
        })
    }
}
