//! `erased.ron`: the ids of those who have been erased, so that no backup brings them back unasked.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::record::ProfileId;
use crate::storage::versioned::{Format, Versioned};
use crate::storage::{FileError, Folders, versioned};

/// It stands where an erased player's name stood.
pub const ERASED_NAME: &str = "—";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Erased {
    format: Format<Self>,
    pub players: BTreeSet<ProfileId>,
}

impl Versioned for Erased {
    const FORMAT: u32 = 1;
    const MAY_START_AFRESH: bool = false;
}

impl Erased {
    pub fn load(folders: &Folders) -> (Self, Option<FileError>) {
        versioned::load(&folders.erased_file())
    }

    pub fn update(
        folders: &Folders,
        change: impl FnOnce(&mut BTreeSet<ProfileId>),
    ) -> Result<(), FileError> {
        let changed = versioned::update(&folders.erased_file(), |stored: Option<Self>| {
            let mut erased = stored.unwrap_or_default();
            change(&mut erased.players);
            erased
        });
        changed.map(drop)
    }
}
