//! `progress.ron`, from before there were players. It is only read.

use std::collections::BTreeSet;

use serde::Deserialize;

use crate::storage::versioned::{Format, Versioned};
use crate::storage::{FileError, Folders, versioned};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    #[serde(rename = "format")]
    _format: Format<Self>,
    /// The ids of lessons and puzzles.
    pub done: BTreeSet<String>,
}

impl Versioned for Progress {
    const FORMAT: u32 = 1;
}

impl Progress {
    /// A damaged file is set aside under another name, so its fault comes only once.
    pub fn load(folders: &Folders) -> Result<Self, FileError> {
        let (progress, fault) = versioned::load(&folders.progress_file());
        fault.map_or(Ok(progress), Err)
    }
}
