//! The tournaments that the window lists and changes: those in its folder, and those opened from
//! elsewhere.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, path};

use chrono::Local;
use serde::{Deserialize, Serialize};

use super::{Fixture, Tournament};
use crate::school::pairing::Refusal;
use crate::storage::versioned::{Format, Versioned};
use crate::storage::{BinEntry, FileError, Folders, SharedFile, disk, last_good};

/// `tournaments.ron`.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename = "Tournaments", default, deny_unknown_fields)]
struct Index {
    format: Format<Self>,
    elsewhere: Vec<String>,
    /// By a tournament's id, the file from which a game was last put on screen. A copy has the same
    /// id. One in the tournaments folder goes by its name, so that the home can be moved.
    played_from: BTreeMap<u32, String>,
}

impl Versioned for Index {
    const FORMAT: u32 = 2;
}

type Change = Box<dyn Fn(&mut Tournament) -> Result<(), Refusal> + Send + Sync>;

/// What has not reached a tournament's file yet.
struct Unsaved {
    /// The tournament's id, since another may come to lie at its path.
    id: u32,
    /// The tournament as it began, if it has no file at all.
    new: Option<Tournament>,
    changes: Vec<Change>,
    /// The tournament with these changes, as the screen last had it.
    shown: Option<Tournament>,
}

impl Unsaved {
    /// Returns the last refusal. A change that is refused holds no other back.
    fn apply(&self, tournament: &mut Tournament) -> Option<Refusal> {
        let refusals = self
            .changes
            .iter()
            .filter_map(|change| change(tournament).err());
        refusals.last()
    }
}

/// A change holds at once. A save makes it again, on whatever the file holds by then.
pub struct Shelf {
    folder: PathBuf,
    folders: Folders,
    index: SharedFile<Index>,
    unsaved: BTreeMap<PathBuf, Unsaved>,
    /// Why a save had to drop a change, after another program had changed the file.
    pub refusal: Option<FileError>,
}

pub struct Shelved {
    pub path: PathBuf,
    pub tournament: Result<Tournament, FileError>,
}

impl Shelf {
    /// Reads nothing yet.
    pub fn new(folders: &Folders) -> Self {
        Self {
            folder: folders.tournaments(),
            folders: folders.clone(),
            index: SharedFile::new(folders.tournaments_file(), Index::default()),
            unsaved: BTreeMap::new(),
            refusal: None,
        }
    }

    /// Reads which tournaments are kept elsewhere.
    pub fn reload(&mut self) -> Result<(), FileError> {
        self.index.reload()
    }

    /// The one that was changed last first. One on a drive that is not plugged in is left out.
    pub fn list(&self) -> Vec<Shelved> {
        let mut paths = disk::files_in(&self.folder, &["ron"]);
        paths.extend(self.elsewhere());
        paths.retain(|path| !self.unsaved.contains_key(path));
        paths.sort_by_cached_key(|path| {
            Reverse(fs::metadata(path).and_then(|file| file.modified()).ok())
        });
        let paths = self.unsaved.keys().cloned().chain(paths);
        paths
            .map(|path| Shelved {
                tournament: self.open(&path),
                path,
            })
            .collect()
    }

    /// The files in other folders that can be reached.
    pub fn elsewhere(&self) -> impl Iterator<Item = PathBuf> {
        let paths = self.index.elsewhere.iter().map(PathBuf::from);
        paths.filter(|path| path.is_file())
    }

    /// Reads a file, with the changes that have not reached it.
    pub fn load(&self, path: &Path) -> Result<Tournament, FileError> {
        let new = self
            .unsaved
            .get(path)
            .and_then(|unsaved| unsaved.new.clone());
        Ok(self.with_changes(path, new.map_or_else(|| Tournament::load(path), Ok)?))
    }

    /// Works as [`Self::load`] does, but a damaged file gives way to its last good version.
    pub fn open(&self, path: &Path) -> Result<Tournament, FileError> {
        self.load(path).or_else(|fault| {
            Ok(self.with_changes(path, last_good::restore(path, fault, Tournament::parse)?))
        })
    }

    fn with_changes(&self, path: &Path, mut tournament: Tournament) -> Tournament {
        if let Some(unsaved) = self
            .unsaved
            .get(path)
            .filter(|unsaved| unsaved.id == tournament.id)
        {
            unsaved.apply(&mut tournament);
        }
        tournament
    }

    /// Returns its path, whose name is made of the time and chance alone.
    pub fn add(&mut self, tournament: Tournament) -> PathBuf {
        let (time, chance) = (
            Local::now().format("%Y-%m-%d-%H%M%S"),
            rand::random::<u32>(),
        );
        let path = self.folder.join(format!("{time}-{chance:08x}.ron"));
        self.unsaved.insert(
            path.clone(),
            Unsaved {
                id: tournament.id,
                new: Some(tournament),
                changes: Vec::new(),
                shown: None,
            },
        );
        path
    }

    /// `id` is that of the tournament which the change is meant for.
    pub fn change(
        &mut self,
        path: &Path,
        id: u32,
        change: impl Fn(&mut Tournament) -> Result<(), Refusal> + Send + Sync + 'static,
    ) {
        let fresh = || Unsaved {
            id,
            new: None,
            changes: Vec::new(),
            shown: None,
        };
        let unsaved = self.unsaved.entry(path.into()).or_insert_with(fresh);
        if unsaved.id != id {
            *unsaved = fresh();
            self.refusal = Some(FileError::from(Refusal::OtherTournament).in_file(path));
        }
        unsaved.changes.push(Box::new(change));
    }

    /// Works as [`Self::change`] does, for a change that has made `after` of `before` on the screen. It
    /// gives way to a result that another program enters meanwhile.
    pub fn change_shown(
        &mut self,
        path: &Path,
        [before, after]: [&Tournament; 2],
        change: impl Fn(&mut Tournament) -> Result<(), Refusal> + Send + Sync + 'static,
    ) {
        let (players, known) = (after.players().to_vec(), before.players().len());
        let results = Vec::from_iter(after.boards().filter_map(|(round, board)| {
            let old = before.table.result(round, board.seats).ok()?;
            (old != board.result).then_some((round, board.seats, [old, board.result]))
        }));
        self.change(path, after.id, move |stored| {
            if stored.players().len() < known {
                return Err(Refusal::OtherTournament);
            }
            for (round, seats, expected) in &results {
                if !expected.contains(&stored.table.result(*round, *seats)?) {
                    return Err(Refusal::HasResult);
                }
            }
            stored.copy_names(&players);
            change(stored)
        });
        self.unsaved
            .entry(path.into())
            .and_modify(|unsaved| unsaved.shown = Some(after.clone()));
    }

    /// Saves whatever still waits as a copy in the tournaments folder, for a program that ends.
    pub fn save_copies(&mut self) -> Result<(), FileError> {
        for (_, unsaved) in std::mem::take(&mut self.unsaved) {
            if let Some(tournament) = unsaved.shown {
                self.add(tournament);
            }
        }
        self.save()
    }

    /// Lists a file from now on, wherever it is. Returns the path that the shelf knows it by.
    ///
    /// What waits for a file of this tournament that has gone comes here, since a stick may be back
    /// under another letter.
    pub fn remember(&mut self, path: &Path, id: u32) -> PathBuf {
        let path = path::absolute(path).unwrap_or_else(|_| path.into());
        let is_gone = |other: &Path| disk::exists(other) == Ok(false);
        let orphan = self
            .unsaved
            .extract_if(.., |other, unsaved| {
                unsaved.id == id && unsaved.new.is_none() && is_gone(other)
            })
            .next();
        for change in orphan.into_iter().flat_map(|(_, unsaved)| unsaved.changes) {
            self.change(&path, id, change);
        }
        if self
            .index
            .played_from
            .get(&id)
            .is_some_and(|name| is_gone(&self.folder.join(name)))
        {
            self.play_from(&path, id);
        }
        let name = path.to_string_lossy().into_owned();
        if !self.is_own(&path) && !self.index.elsewhere.contains(&name) {
            self.index.change(move |index| {
                index.elsewhere.retain(|other| *other != name);
                index.elsewhere.push(name.clone());
            });
        }
        path
    }

    pub fn has_changes_for(&self, path: &Path) -> bool {
        self.unsaved.contains_key(path)
    }

    pub fn is_own(&self, path: &Path) -> bool {
        path.parent() == Some(&self.folder)
    }

    /// Moves one of the folder's to the bin. One from elsewhere is only no longer listed.
    pub fn remove(&mut self, path: &Path) -> Result<(), FileError> {
        if self.is_own(path) {
            BinEntry::beside(path, &self.folders).take(path)?;
        }
        self.unsaved.remove(path);
        let name = self.name_of(path);
        self.index.change(move |index| {
            // Windows has two spellings of the separator.
            let differs = |other: &String| Path::new(other) != Path::new(&name);
            index.elsewhere.retain(differs);
            index.played_from.retain(|_, other| differs(other));
        });
        Ok(())
    }

    /// Notes that the results of this tournament's games on screen belong in this file.
    pub fn play_from(&mut self, path: &Path, id: u32) {
        let name = self.name_of(path);
        self.index
            .change(move |index| _ = index.played_from.insert(id, name.clone()));
    }

    /// Returns the file that a game's result belongs in, though it may be out of reach. Where that was
    /// never noted, it is the only one of that tournament.
    pub fn file_of(&self, fixture: Fixture) -> Option<PathBuf> {
        if let Some(name) = self.index.played_from.get(&fixture.tournament) {
            return Some(self.folder.join(name));
        }
        let mut found = self.list();
        found.retain(|one| one.tournament.as_ref().is_ok_and(|one| fixture.is_in(one)));
        found.pop().filter(|_| found.is_empty()).map(|one| one.path)
    }

    fn name_of(&self, path: &Path) -> String {
        path.strip_prefix(&self.folder)
            .unwrap_or(path)
            .to_string_lossy()
            .into()
    }

    pub fn has_unsaved_changes(&self) -> bool {
        !self.unsaved.is_empty() || self.index.has_unsaved_changes()
    }

    /// One file's failure holds no other back, and can be tried again.
    pub fn save(&mut self) -> Result<(), FileError> {
        let mut result = self.index.save();
        for path in Vec::from_iter(self.unsaved.keys().cloned()) {
            result = self.save_file(&path).and(result);
        }
        result
    }

    fn save_file(&mut self, path: &Path) -> Result<(), FileError> {
        let (tournament, unsaved) = (self.open(path)?, &self.unsaved[path]);
        let mut refusal = None;
        if unsaved.new.is_some() {
            tournament.create(path)?;
        } else {
            Tournament::update(path, |stored| {
                if stored.id != unsaved.id {
                    return Err(Refusal::OtherTournament);
                }
                refusal = unsaved.apply(stored);
                Ok(())
            })?;
        }
        self.unsaved.remove(path);
        if let Some(refusal) = refusal {
            self.refusal = Some(FileError::from(refusal).in_file(path));
        }
        Ok(())
    }
}
