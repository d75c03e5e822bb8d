//! Writing files so that neither a crash nor a second window can damage them.

use std::ffi::OsString;
use std::fs::{File, OpenOptions, TryLockError};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io, path, thread};

use super::{Cause, FileError, home, text_file};

/// The waits between attempts on a file that is in use.
const PAUSES_MS: [u64; 5] = [5, 10, 20, 40, 80];

/// The lock of `NAME` is `.NAME.` and this.
pub const LOCK_SUFFIX: &str = "lock";
/// The last good version of `NAME` is `.NAME.` and this.
pub const GOOD_SUFFIX: &str = "good";
/// A damaged `NAME.ron` is kept as `NAME.`, this, a number and `.ron`.
pub const DAMAGED: &str = "damaged-";
/// `NAME` is written by way of `.NAME.` and this many random letters and digits.
pub const RANDOM_LENGTH: usize = 6;

impl FileError {
    pub fn from_io(error: &io::Error, path: &Path) -> Self {
        if let Err(away) = home::check(path) {
            return away;
        }
        let cause = match error.kind() {
            _ if is_in_use(error) => Cause::InUse,
            ErrorKind::NotFound => Cause::NotFound,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Cause::Forbidden,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Cause::DiskFull,
            ErrorKind::IsADirectory => Cause::NotAFile,
            _ => Cause::System(error.to_string()),
        };
        Self::new(cause).in_file(path)
    }
}

fn is_in_use(error: &io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    error.kind() == ErrorKind::ResourceBusy
        || cfg!(windows)
            && matches!(
                error.raw_os_error(),
                Some(SHARING_VIOLATION | LOCK_VIOLATION)
            )
}

/// Tries again for a moment, while another program has the file.
fn while_in_use<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let mut pauses = PAUSES_MS.into_iter();
    loop {
        match attempt() {
            // Windows denies access while a virus scanner or a spreadsheet has the file open.
            Err(error)
                if is_in_use(&error)
                    || cfg!(windows) && error.kind() == ErrorKind::PermissionDenied => {}
            outcome => return outcome,
        }
        let pause = pauses.next().ok_or(ErrorKind::ResourceBusy)?;
        thread::sleep(Duration::from_millis(pause));
    }
}

/// Replaces the file in one step, making its folder if need be. On failure the old contents stay
/// whole.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    // The rename would replace a link or a device rather than write to it.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if fs::metadata(&target).is_ok_and(|metadata| !metadata.is_file()) {
        return Err(FileError::new(Cause::NotAFile).in_file(path));
    }
    if is_read_only(&target) {
        return Err(FileError::new(Cause::Forbidden).in_file(path));
    }
    // A network share may report a failure after it has done the rename.
    let has_arrived =
        || text_file::read_bytes(path, bytes.len()).is_ok_and(|stored| stored == bytes);
    if let Err(error) = replace(&target, bytes)
        && !has_arrived()
    {
        return Err(FileError::from_io(&error, path));
    }
    home::note_written(path);
    Ok(())
}

fn replace(target: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = path::absolute(target)?;
    let folder = target.parent().unwrap_or(&target);
    home::make_folder(folder)?;
    let file = temporary_file(&target)?;
    if let Ok(old) = fs::metadata(&target) {
        // A memory stick has no permissions to keep.
        file.as_file().set_permissions(old.permissions()).ok();
    }
    file.as_file().write_all(bytes)?;
    sync(file.as_file())?;
    // It is closed first, since a share may write it only then. After a failure, dropping deletes it.
    let mut file = file.into_temp_path();
    while_in_use(|| fs::rename(&file, &target))?;
    file.disable_cleanup(true);
    // This makes the rename outlast a power cut, on the systems that can open a folder.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// A disk that cannot promise to have written the file, as some shares cannot, still takes it.
fn sync(file: &File) -> io::Result<()> {
    const MACOS_REFUSALS: [i32; 2] = [25, 45];
    file.sync_all().or_else(|error| {
        let is_unsupported = matches!(
            error.kind(),
            ErrorKind::Unsupported | ErrorKind::InvalidInput
        ) || cfg!(target_os = "macos")
            && error
                .raw_os_error()
                .is_some_and(|code| MACOS_REFUSALS.contains(&code));
        if is_unsupported { Ok(()) } else { Err(error) }
    })
}

/// Makes the hidden file that is written first and then takes the place of `target`.
pub fn temporary_file(target: &Path) -> io::Result<tempfile::NamedTempFile> {
    tempfile::Builder::new()
        .prefix(&hidden_name(target, ""))
        .rand_bytes(RANDOM_LENGTH)
        // The library's own way of opening would make the file private to this user.
        .make_in(target.parent().unwrap_or(target), |path| {
            File::create_new(path)
        })
}

/// The last part of a path as text, which is empty if there is none.
pub fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into()
}

/// Returns `.NAME.SUFFIX` for a file called `NAME`.
fn hidden_name(path: &Path, suffix: &str) -> OsString {
    let mut name = OsString::from(".");
    name.extend([
        path.file_name().unwrap_or_default(),
        ".".as_ref(),
        suffix.as_ref(),
    ]);
    name
}

pub(super) fn hidden_beside(path: &Path, suffix: &str) -> PathBuf {
    path.with_file_name(hidden_name(path, suffix))
}

/// A rename takes no notice of this mark on some systems, and fails late on others.
pub fn is_read_only(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| metadata.permissions().readonly())
}

/// Makes the folder with its parents, unless it lies in a home that is away.
pub fn make_folder(folder: &Path) -> Result<(), FileError> {
    home::make_folder(folder).map_err(|error| FileError::from_io(&error, folder))
}

/// Unlike [`Path::exists`], it fails where the disk cannot tell.
pub fn exists(path: &Path) -> Result<bool, FileError> {
    match path
        .symlink_metadata()
        .map_err(|error| FileError::from_io(&error, path))
    {
        Err(error) if error.cause == Cause::NotFound => Ok(false),
        found => found.map(|_| true),
    }
}

/// The files in a folder that have one of these extensions. Hidden files, such as locks, are left
/// out, and so are those that have been set aside as damaged.
pub fn files_in(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    // The check lets the window say why the list is empty.
    let entries = fs::read_dir(folder)
        .inspect_err(|_| _ = home::check(folder))
        .into_iter()
        .flatten()
        .flatten();
    let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    shown
        .map(|entry| entry.path())
        .filter(|path| has_extension(path, extensions) && !is_set_aside(path))
        .collect()
}

fn is_set_aside(path: &Path) -> bool {
    let inner = path
        .file_stem()
        .and_then(|stem| Path::new(stem).extension());
    inner.is_some_and(|part| part.as_encoded_bytes().starts_with(DAMAGED.as_bytes()))
}

/// In either letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let found = path.extension().unwrap_or_default();
    extensions
        .iter()
        .any(|wanted| found.eq_ignore_ascii_case(wanted))
}

/// The sole right to write one file. The operating system ends it with the process, however that
/// dies.
///
/// It is held on a hidden, empty file beside the real one, because every atomic write replaces the
/// real one.
#[derive(Debug)]
pub struct Lock {
    /// It is `None` only while the lock is dropped.
    file: Option<File>,
    path: PathBuf,
    deletion: LockDeletion,
}

#[derive(Debug, PartialEq, Eq)]
enum LockDeletion {
    Never,
    WhileHeld,
    /// It is refused as long as anybody else has the file open.
    OnceClosed,
}

impl Lock {
    const MOST_ATTEMPTS: usize = 1000;

    /// Takes the lock, unless somebody holds it.
    pub fn take(guarded: &Path) -> Result<Self, TryLockError> {
        Self::acquire(guarded, File::options(), File::try_lock)
    }

    /// Waits for the lock. For writers that hold it only for a moment.
    pub fn wait_for(guarded: &Path) -> Result<Self, TryLockError> {
        let mut lock = Self::acquire(guarded, File::options(), Self::wait)?;
        // Windows may let nobody open a deleted file's name for as long as a waiter has it open.
        lock.deletion = LockDeletion::Never;
        Ok(lock)
    }

    /// As [`Self::wait_for`], for a file in one of the user's own folders, where no lock's file
    /// should stay behind. `None` where the file system has no locks.
    pub fn wait_for_tidily(guarded: &Path) -> Option<Self> {
        let options = &mut File::options();
        // Windows cannot make a deleted file anew while a waiter has it open, so there only the
        // last one to close it may delete it.
        #[cfg(windows)]
        {
            const SHARE_READ_AND_WRITE: u32 = 3;
            std::os::windows::fs::OpenOptionsExt::share_mode(options, SHARE_READ_AND_WRITE);
        }
        let mut lock = Self::acquire(guarded, options.clone(), Self::wait).ok()?;
        if cfg!(windows) {
            lock.deletion = LockDeletion::OnceClosed;
        }
        Some(lock)
    }

    fn wait(file: &File) -> Result<(), TryLockError> {
        file.lock().map_err(TryLockError::Error)
    }

    fn acquire(
        guarded: &Path,
        mut options: OpenOptions,
        lock: impl Fn(&File) -> Result<(), TryLockError>,
    ) -> Result<Self, TryLockError> {
        let path = hidden_beside(guarded, LOCK_SUFFIX);
        home::make_folder(path.parent().unwrap_or(&path)).map_err(TryLockError::Error)?;
        options.write(true).create(true).truncate(false);
        for _ in 0..Self::MOST_ATTEMPTS {
            let file = while_in_use(|| options.open(&path)).map_err(TryLockError::Error)?;
            lock(&file)?;
            // A file that is not empty was deleted by its last holder after we opened it, and
            // guards nothing.
            if file.metadata().map_err(TryLockError::Error)?.len() == 0 {
                return Ok(Self {
                    file: Some(file),
                    path,
                    deletion: LockDeletion::WhileHeld,
                });
            }
        }
        Err(TryLockError::WouldBlock)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let Some(file) = self.file.take() else { return };
        // Failing leaves only an empty hidden file, which the next holder reuses.
        if self.deletion == LockDeletion::WhileHeld {
            let _ = fs::remove_file(&self.path).and_then(|()| file.set_len(1));
        }
        // Closing would not be enough while a child process that is just starting still shares the
        // handle.
        let _ = file.unlock();
        drop(file);
        if self.deletion == LockDeletion::OnceClosed {
            let _ = fs::remove_file(&self.path);
        }
    }
}

/// Deletes a file and its lock. One that is gone already is no fault.
pub fn delete(path: &Path) -> Result<(), FileError> {
    if exists(path)? {
        fs::remove_file(path).map_err(|error| FileError::from_io(&error, path))?;
        // Taking and dropping the lock clears away one that a crash left behind.
        drop(Lock::take(path));
    }
    Ok(())
}

/// Refuses to let a page, table, picture or export replace what it is made from, by whatever path or
/// link, or any `.ron` file.
pub fn check_output<'a>(
    out: &Path,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<(), FileError> {
    // Comparing opens both, and opening a pipe would wait for a writer.
    let is_input =
        |input: &Path| input.is_file() && same_file::is_same_file(input, out).unwrap_or(false);
    let Some(real) = fs::canonicalize(out).ok().filter(|real| real.is_file()) else {
        return Ok(());
    };
    let cause = if inputs.into_iter().any(is_input) {
        Cause::IsInput
    } else if has_extension(&real, &["ron"]) {
        Cause::Exists
    } else {
        return Ok(());
    };
    Err(FileError::new(cause).in_file(out))
}
