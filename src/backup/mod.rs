//! Backups: a zip of a home, a class or a player, which another home merges in.

mod archive;
mod collect;
mod fault;
mod merge;
mod placing;
mod summary;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::players::{Erased, PlayerCopy};
use crate::record::ProfileId;
use crate::school::classes::Classes;
use crate::school::tournaments::Tournament;
use crate::settings::Settings;
use crate::storage::{BinEntry, FileError, Folders, text_file, versioned};

pub use archive::is_backup;
pub use collect::{Scope, write};
pub use fault::BackupFault;
pub use merge::ErasedPupils;
pub use summary::Summary;

/// By their paths in a home, with `/` between the parts.
type Files = BTreeMap<String, Vec<u8>>;

const CLASSES: &str = "classes.ron";
const ERASED: &str = "erased.ron";
const SETTINGS: &str = "settings.ron";

/// One that has been read whole, and found sound.
#[derive(Clone, Debug, Default)]
pub struct Backup {
    pub players: BTreeMap<ProfileId, PlayerCopy>,
    pub classes: Classes,
    erased: BTreeSet<ProfileId>,
    /// Games, studies, tournaments, rules, themes and settings.
    files: Files,
}

impl Backup {
    pub fn open(path: &Path) -> Result<Self, FileError> {
        Self::parse(archive::read(path)?, path)
    }

    /// It holds what can be read.
    pub fn of_home(folders: &Folders) -> Result<Self, FileError> {
        Self::parse(collect::files(Scope::Everything, folders)?.0, Path::new(""))
    }

    pub fn of_bin(entry: &BinEntry) -> Result<Self, FileError> {
        let mut files = Files::new();
        collect::add_folder(&mut files, &entry.path, "")
            .pop()
            .map_or(Ok(()), Err)?;
        Self::parse(files, &entry.path)
    }

    /// It goes through the names backwards, so that a player's file comes before their log.
    fn parse(files: Files, origin: &Path) -> Result<Self, FileError> {
        let mut backup = Self::default();
        for (name, bytes) in files.into_iter().rev() {
            backup
                .take(&name, bytes)
                .map_err(|fault| fault.in_file(&origin.join(&name)))?;
        }
        Ok(backup)
    }

    fn take(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), FileError> {
        let text = || text_file::decode_any_length(&bytes);
        let stranger = || FileError::new(BackupFault::Stranger);
        match Vec::from_iter(name.split('/'))[..] {
            [CLASSES] => self.classes = versioned::parse(&text()?)?,
            [ERASED] => self.erased = versioned::parse::<Erased>(&text()?)?.players,
            ["players", file] => {
                let (id, kind) = file.split_once('.').ok_or_else(stranger)?;
                let id = ProfileId::read(id).ok_or_else(stranger)?;
                match (kind, self.players.get_mut(&id)) {
                    ("ron", _) => _ = self.players.insert(id, PlayerCopy::parse(id, &text()?)?),
                    ("log", Some(player)) => player.add_log(&text()?)?,
                    ("log", None) => return Err(FileError::new(BackupFault::Damaged)),
                    _ => return Err(stranger()),
                }
            }
            ref parts => {
                match parts {
                    [SETTINGS] => _ = versioned::parse::<Settings>(&text()?)?,
                    ["tournaments", _] => _ = Tournament::parse(&text()?)?,
                    // A damaged one does no harm, and is reported when it is opened.
                    ["games" | "studies" | "rules", _] | ["themes", _, ..] => {}
                    _ => return Err(stranger()),
                }
                self.files.insert(name.into(), bytes);
            }
        }
        Ok(())
    }

    /// The paths and texts of all but the players and the classes.
    pub fn texts(&self) -> impl Iterator<Item = (&str, Option<String>)> {
        self.files
            .iter()
            .map(|(name, bytes)| (name.as_str(), text_file::decode(bytes).ok()))
    }
}

/// The folders whose files travel as they are, each with its name in a backup.
fn plain_folders(folders: &Folders) -> [(&'static str, std::path::PathBuf); 5] {
    [
        ("games", folders.games()),
        ("studies", folders.studies()),
        ("tournaments", folders.tournaments()),
        ("rules", folders.rules()),
        ("themes", folders.themes()),
    ]
}
