//! The folder in which a lab's computers keep their players together. `sharing.ron` names it.

use std::path::{self, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::versioned::{Format, Versioned};
use super::{FileError, Folders, disk, versioned};

/// The game keeps to a folder of its own inside the one that is chosen.
const OWN_NAME: &str = "Eyvan";

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Sharing {
    format: Format<Self>,
    folder: Option<String>,
}

impl Versioned for Sharing {
    const FORMAT: u32 = 1;
}

/// It takes effect when the program next starts.
pub fn chosen(folders: &Folders) -> Result<Option<PathBuf>, FileError> {
    let stored = versioned::read::<Sharing>(&folders.sharing_file())?;
    Ok(stored.and_then(|sharing| sharing.folder).map(PathBuf::from))
}

pub fn choose(folder: Option<&Path>, folders: &Folders) -> Result<(), FileError> {
    let folder = folder.map(|folder| folder.to_string_lossy().into());
    versioned::update(&folders.sharing_file(), |_| Sharing {
        folder,
        ..Sharing::default()
    })
    .map(drop)
}

/// Returns the game's folder in `picked`, and makes it if need be. Picking that folder itself gives the same.
pub fn prepare(picked: &Path) -> Result<PathBuf, FileError> {
    let picked = path::absolute(picked).map_err(|error| FileError::from_io(&error, picked))?;
    let folder = match picked.join("players").is_dir() {
        true => picked,
        false => picked.join(OWN_NAME),
    };
    // An empty folder would be taken for a disk that is away.
    disk::make_folder(&folder.join("players"))?;
    Ok(folder)
}
