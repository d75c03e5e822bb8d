//! Where one of a theme's files is. Every read goes through this, so that a pack stays within
//! itself.

use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use super::pack::{self, Pack, THEME_FILE};
use crate::storage::{FileError, text_file};

#[derive(Clone)]
pub enum Location {
    Disk(PathBuf),
    Packed(Arc<Pack>, String),
}

impl Location {
    /// The theme file at a path, or that of the pack at the path.
    pub fn of_theme(path: &Path) -> Result<Self, FileError> {
        Ok(if pack::is_pack_path(path) {
            Self::in_pack(Arc::new(Pack::open(path)?), THEME_FILE)
        } else {
            Self::Disk(path.to_owned())
        })
    }

    pub fn in_pack(pack: Arc<Pack>, name: &str) -> Self {
        let name = pack.spelling(name).unwrap_or(name).to_owned();
        Self::Packed(pack, name)
    }

    /// What this file calls `name`. `None` if that leaves its pack.
    pub fn beside(&self, name: &str) -> Option<Self> {
        Some(match self {
            Self::Disk(path) => Self::Disk(path.parent().unwrap_or(Path::new("")).join(name)),
            Self::Packed(pack, from) => Self::in_pack(pack.clone(), &pack::within(from, name)?),
        })
    }

    pub fn pack(&self) -> Option<&Pack> {
        match self {
            Self::Disk(_) => None,
            Self::Packed(pack, _) => Some(pack),
        }
    }

    /// In a zip it is only for messages, as in `kilim.zip/theme.ron`.
    pub fn path(&self) -> PathBuf {
        match self {
            Self::Disk(path) => path.clone(),
            Self::Packed(pack, name) => pack.path_of(name),
        }
    }

    /// The file on the disk that changes when this one does.
    pub fn source(&self) -> PathBuf {
        let zip = self.pack().filter(|pack| pack.is_zip());
        let path = zip.map_or_else(|| self.path(), |zip| zip.path.clone());
        path::absolute(&path).unwrap_or(path)
    }

    /// The name of a theme that gives itself none: its file's, or its pack's.
    pub fn stem(&self) -> String {
        let path = self
            .pack()
            .map_or_else(|| self.path(), |it| it.path.clone());
        let path = path::absolute(&path).unwrap_or(path);
        let stem = if path.is_dir() {
            path.file_name()
        } else {
            path.file_stem()
        };
        stem.unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn read(&self, limit: usize) -> Result<Vec<u8>, FileError> {
        match self {
            Self::Disk(path) => text_file::read_bytes(path, limit),
            Self::Packed(pack, name) => pack.read(name, limit),
        }
    }

    pub fn text(&self) -> Result<String, FileError> {
        let bytes = self.read(text_file::MAX_BYTES)?;
        text_file::decode(&bytes).map_err(|error| error.in_file(&self.path()))
    }
}
