//! Deletes players' files and games, in one pass over the games.

use std::collections::BTreeSet;

use crate::record::{self, ProfileId};
use crate::saved_games::Summary;
use crate::storage::disk::Lock;
use crate::storage::{FileError, Folders, disk, last_good};

#[must_use]
pub struct Deletion {
    pub(super) folders: Folders,
    pub(super) ids: BTreeSet<ProfileId>,
}

impl Deletion {
    /// A game stays if somebody who stays had a seat in it. `report` is given the share that is done.
    ///
    /// The players go last, so that a deletion which is cut short can be asked for again.
    pub fn run(self, report: impl Fn(f32)) -> Result<(), FileError> {
        let Self { folders, ids } = self;
        let games = disk::files_in(&folders.games(), &record::EXTENSIONS);
        let total = (games.len() + ids.len()) as f32;
        let mut shares = (1..).map(|done| done as f32 / total);
        let is_gone = |id: &ProfileId| {
            ids.contains(id) || disk::exists(&folders.player_file(id)) == Ok(false)
        };
        for (path, share) in games.into_iter().zip(&mut shares) {
            let game = Summary::read(path);
            let seated = || game.players.0.iter().flatten();
            if seated().any(|id| ids.contains(id)) && seated().all(is_gone) {
                disk::delete(&game.path)?;
            }
            report(share);
        }
        for (id, share) in ids.iter().zip(shares) {
            let path = folders.player_file(id);
            let lock = Lock::wait_for(&path).ok();
            last_good::delete(&folders.player_log(id))?;
            last_good::delete(&path)?;
            drop(lock);
            // Taking and dropping the lock deletes its file.
            drop(Lock::take(&path));
            report(share);
        }
        Ok(())
    }
}
