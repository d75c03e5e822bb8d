//! Moves players' files and games to the bin, in one pass over the games.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::record;
use crate::record::ProfileId;
use crate::saved_games::Summary;
use crate::storage::disk::Lock;
use crate::storage::{BinEntry, Cause, FileError, Folders, disk};

#[must_use]
pub struct Deletion {
    pub(super) folders: Folders,

    pub bin: BinEntry,
    pub(super) ids: BTreeSet<ProfileId>,
    /// The games that are still to be looked at, once they have been listed.
    pub(super) games: Option<Vec<PathBuf>>,
}

impl Deletion {
    /// A game stays if somebody who stays had a seat in it. `report` is given the share that is done.
    /// One file's failure holds no other back, and another run takes up what is left.
    pub fn run(&mut self, report: impl Fn(f32)) -> Result<(), FileError> {
        let Self {
            folders,
            bin,
            ids,
            games,
        } = self;
        if ids.is_empty() {
            return Ok(());
        }
        let listed = games
            .clone()
            .unwrap_or_else(|| disk::files_in(&folders.games(), &record::EXTENSIONS));
        folders.check()?;
        let (total, mut done, mut result) = ((listed.len() + ids.len()) as f32, 0.0, Ok(()));
        let mut stays = |deleted: Result<(), FileError>| {
            done += 1.0;
            report(done / total);
            deleted.map_err(|fault| result = Err(fault)).is_err()
        };
        games
            .insert(listed)
            .retain(|path| stays(delete_game(path, ids, bin, folders)));
        ids.iter()
            .for_each(|&id| _ = stays(delete_player(id, bin, folders)));
        result
    }
}

fn delete_game(
    path: &Path,
    ids: &BTreeSet<ProfileId>,
    bin: &BinEntry,
    folders: &Folders,
) -> Result<(), FileError> {
    let game = Summary::read(path.into());
    if let Some(fault) = game
        .fault
        .filter(|fault| matches!(fault.cause, Cause::Away | Cause::InUse))
    {
        return Err(fault);
    }
    let seated = || game.players.0.iter().flatten();
    let is_gone =
        |id: &ProfileId| ids.contains(id) || disk::exists(&folders.player_file(id)) == Ok(false);
    if seated().any(|id| ids.contains(id)) && seated().all(is_gone) {
        bin.take(path)?;
    }
    Ok(())
}

fn delete_player(id: ProfileId, bin: &BinEntry, folders: &Folders) -> Result<(), FileError> {
    let path = folders.player_file(id);
    let lock = Lock::wait_for(&path).ok();
    bin.take(&folders.player_log(id))?;
    bin.take(&path)?;
    drop(lock);
    // Taking and dropping the lock deletes its file.
    drop(Lock::take(&path));
    Ok(())
}
