//! A folder or a zip that holds `theme.ron` and its files. A zip is never unpacked onto the disk.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};
use zip::CompressionMethod::{Deflated, Stored};
use zip::ZipArchive;

use super::PackFault;
use crate::rules::fold;
use crate::storage::{Cause, FileError, has_extension, text_file};

pub const THEME_FILE: &str = "theme.ron";
pub const MOST_PACKED_MEGABYTES: usize = 64;
pub const MOST_UNPACKED_MEGABYTES: usize = 128;
pub const MOST_ENTRIES: usize = 1000;

pub struct Pack {
    /// The folder or the zip.
    pub path: PathBuf,
    /// The folder in it that holds the theme; empty for its top.
    top: String,
    entries: Vec<Entry>,
    archive: Option<Mutex<ZipArchive<Cursor<Vec<u8>>>>>,
}

struct Entry {
    name: String,
    size: u64,
    /// Its number in the zip.
    index: usize,
}

impl Pack {
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let mut pack = Self::empty(path);
        if path.is_dir() {
            pack.list_folder()
        } else {
            pack.list_zip()
        }
        .and_then(|()| pack.check_room(0))
        .and_then(|()| pack.find_top())
        .map_err(|error| error.in_file(path))?;
        Ok(pack)
    }

    pub fn empty(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            top: String::new(),
            entries: Vec::new(),
            archive: None,
        }
    }

    fn list_folder(&mut self) -> Result<(), FileError> {
        if !holds_theme_file(&self.path) {
            return Err(FileError::new(PackFault::NoTheme));
        }
        for (index, found) in walk(&self.path, usize::MAX).enumerate() {
            check_limits(index + 1, 0)?;
            let failed = |error: walkdir::Error| FileError::from_io(&error.into(), &self.path);
            let found = found.map_err(failed)?;
            let metadata = found.metadata().map_err(failed)?;
            let inner = found
                .path()
                .strip_prefix(&self.path)
                .unwrap_or(found.path());
            if !metadata.is_dir() {
                let name = inner.to_string_lossy();
                self.add(&name, metadata.len(), index, metadata.is_symlink())?;
            }
        }
        Ok(())
    }

    fn list_zip(&mut self) -> Result<(), FileError> {
        const ENTRY_MARK: &[u8] = b"PK\x01\x02";
        let bytes =
            text_file::read_bytes(&self.path, MOST_PACKED_MEGABYTES << 20).map_err(|error| {
                match error.cause {
                    Cause::TooLarge => FileError::new(PackFault::TooLarge),
                    _ => error,
                }
            })?;
        // The library would take in a million entries before it could tell their number.
        let marks = bytes.windows(4).filter(|bytes| *bytes == ENTRY_MARK);
        check_limits(marks.count(), 0)?;
        let corrupt = |_| FileError::new(PackFault::NotAZip);
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(corrupt)?;
        for index in 0..archive.len() {
            let entry = archive.by_index_data(index).map_err(corrupt)?;
            let name = match str::from_utf8(entry.name_raw()) {
                Ok(name) => name.into(),
                Err(_) => as_turkish(&entry.name().map_err(corrupt)?),
            };
            if entry.encrypted() || !matches!(entry.compression(), Stored | Deflated) {
                return Err(FileError::new(PackFault::Locked(name.into())));
            }
            if !name.ends_with(['/', '\\']) {
                self.add(&name, entry.size(), index, entry.is_symlink())?;
            }
        }
        self.archive = Some(Mutex::new(archive));
        Ok(())
    }

    fn add(&mut self, name: &str, size: u64, index: usize, is_link: bool) -> Result<(), FileError> {
        let inner = within("", name).ok_or(FileError::new(PackFault::Outside(name.into())))?;
        if inner.split('/').any(is_litter) {
            return Ok(());
        }
        if is_link {
            return Err(FileError::new(PackFault::Link(name.into())));
        }
        self.entries.push(Entry {
            name: inner,
            size,
            index,
        });
        Ok(())
    }

    fn find_top(&mut self) -> Result<(), FileError> {
        if self.entry(THEME_FILE).is_none() {
            let mut folders = self.names().filter_map(|name| name.split_once('/'));
            if let Some((first, _)) = folders.next()
                && folders.all(|(other, _)| other == first)
            {
                let top = format!("{first}/");
                drop(folders);
                self.entries.retain(|entry| entry.name.starts_with(&top));
                for entry in &mut self.entries {
                    entry.name.drain(..top.len());
                }
                self.top = top;
            }
        }
        let found = self.entry(THEME_FILE).map(drop);
        found.ok_or(FileError::new(PackFault::NoTheme))
    }

    /// Fails if the pack is past its limits, or would be with one more file of this size.
    pub fn check_room(&self, bytes: usize) -> Result<(), FileError> {
        let sizes = self.entries.iter().map(|entry| entry.size);
        let entries = self.entries.len() + usize::from(bytes > 0);
        check_limits(entries, sizes.fold(bytes as u64, u64::saturating_add))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.name.as_str())
    }

    /// A file's name as the pack spells it.
    pub fn spelling(&self, name: &str) -> Option<&str> {
        self.entry(name).map(|entry| entry.name.as_str())
    }

    fn entry(&self, name: &str) -> Option<&Entry> {
        let exact = self.entries.iter().find(|entry| entry.name == name);
        let wanted = key(name);
        exact.or_else(|| self.entries.iter().find(|entry| key(&entry.name) == wanted))
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        self.path.join(&self.top).join(name)
    }

    pub fn is_zip(&self) -> bool {
        self.archive.is_some()
    }

    /// Only what was listed can be read.
    pub fn read(&self, name: &str, limit: usize) -> Result<Vec<u8>, FileError> {
        let refused = |cause: Cause| FileError::new(cause).in_file(&self.path_of(name));
        let entry = self.entry(name).ok_or_else(|| refused(Cause::NotFound))?;
        let Some(archive) = &self.archive else {
            return text_file::read_bytes(&self.path_of(&entry.name), limit);
        };
        if entry.size > limit as u64 {
            return Err(refused(Cause::TooLarge));
        }
        let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
        let mut bytes = Vec::new();
        // An entry may unpack to far more than it says.
        let read = archive
            .by_index(entry.index)
            .and_then(|file| Ok(file.take(entry.size + 1).read_to_end(&mut bytes)?));
        match read {
            Ok(length) if length as u64 == entry.size => Ok(bytes),
            _ => Err(FileError::new(PackFault::NotAZip).in_file(&self.path)),
        }
    }
}

pub fn is_pack_path(path: &Path) -> bool {
    path.is_dir() || has_extension(path, &["zip"])
}

/// Tests if `theme.ron` lies in this folder or in one just below it.
pub fn holds_theme_file(folder: &Path) -> bool {
    [1, 2].into_iter().any(|depth| {
        let mut found = walk(folder, depth).take(100 * MOST_ENTRIES).flatten();
        found.any(|entry| key(&entry.file_name().to_string_lossy()) == THEME_FILE)
    })
}

fn walk(folder: &Path, depth: usize) -> impl Iterator<Item = walkdir::Result<DirEntry>> + use<> {
    let tree = WalkDir::new(folder).min_depth(1).max_depth(depth);
    tree.into_iter()
        .filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy()))
}

/// What systems and editors leave in folders and zips.
pub fn is_litter(name: &str) -> bool {
    name.starts_with('.') || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

pub fn check_limits(entries: usize, bytes: u64) -> Result<(), FileError> {
    if entries > MOST_ENTRIES {
        Err(FileError::new(PackFault::TooManyEntries))
    } else if bytes > (MOST_UNPACKED_MEGABYTES as u64) << 20 {
        Err(FileError::new(PackFault::UnpacksTooLarge))
    } else {
        Ok(())
    }
}

/// The name in a pack of what the file `from` calls `name`, unless that lies outside the pack.
pub fn within(from: &str, name: &str) -> Option<String> {
    if is_absolute(name) {
        return None;
    }
    let mut parts: Vec<&str> = from.split('/').collect();
    parts.pop();
    for part in name.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// On any system, or as a URL.
pub fn is_absolute(name: &str) -> bool {
    name.starts_with(['/', '\\']) || name.get(1..2) == Some(":") || name.contains("://")
}

/// The same for all names that Windows or macOS would take for one.
pub fn key(name: &str) -> String {
    fold(&name.nfc().collect::<String>())
}

/// Turkish Windows zips names in code page 857, and the library reads them as code page 437.
fn as_turkish(name: &str) -> String {
    let turkish = |letter| match letter {
        'ì' => 'ı',
        'ÿ' => 'İ',
        'ƒ' => 'ş',
        '₧' => 'Ş',
        'º' => 'ğ',
        'ª' => 'Ğ',
        other => other,
    };
    name.chars().map(turkish).collect()
}
