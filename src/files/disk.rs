//! Writing files so that neither a crash nor a second window can damage them.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::{Cause, FileError};

/// Replaces the file in one step, making its folder if need be. On failure the old contents stay whole.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    // The rename would replace a link or a device rather than write to it.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if fs::metadata(&target).is_ok_and(|metadata| !metadata.is_file()) {
        return Err(FileError::new(Cause::NotAFile).in_file(path));
    }
    let write = || {
        make_folder_of(&target)?;
        let mut file = AtomicWriteFile::open(&target)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(|error| FileError::from_io(&error, path))
}

fn make_folder_of(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// The sole right to write one file. The operating system ends it with the process, however that dies.
///
/// It is held on a hidden file beside the real one, because every atomic write replaces the real one.
#[derive(Debug)]
pub(super) struct Lock {
    _file: File,
}

impl Lock {
    /// Waits for the lock. For writers that hold it only for a moment.
    pub(super) fn wait_for(path: &Path) -> io::Result<Self> {
        let file = open_side_file(path)?;
        file.lock()?;
        Ok(Self { _file: file })
    }
}

fn side_file(path: &Path) -> PathBuf {
    let mut name = OsString::from(".");
    name.extend([path.file_name().unwrap_or_default(), ".lock".as_ref()]);
    path.with_file_name(name)
}

fn open_side_file(path: &Path) -> io::Result<File> {
    make_folder_of(path)?;
    File::options().write(true).create(true).truncate(false).open(side_file(path))
}
