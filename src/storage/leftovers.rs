//! Clears away the hidden files that a killed program leaves in the user's folders.

use std::fs;
use std::fs::DirEntry;
use std::path::Path;
use std::time::Duration;

use super::disk::{self, GOOD_SUFFIX, LOCK_SUFFIX, Lock, RANDOM_LENGTH};
use super::{Folders, has_extension};

/// A write takes a moment, so a temporary file of this age belongs to no running window.
const LEAST_AGE: Duration = Duration::from_secs(60);

/// Deletes half-written files and games' locks that nobody holds. Whatever cannot be deleted waits
/// for the next time.
pub fn clear_temporary_files(folders: &Folders, record_extensions: &[&str]) {
    for file in [
        folders.settings_file(),
        folders.setups_file(),
        folders.progress_file(),
        folders.players_file(),
        folders.machine_file(),
        folders.classes_file(),
        folders.tournaments_file(),
        folders.erased_file(),
        folders.pin_file(),
        folders.sharing_file(),
    ] {
        if let Some(folder) = file.parent() {
            clear(folder, |target| target == file);
        }
    }
    let kinds: [(_, &[&str]); 8] = [
        (folders.tournaments(), &["ron"]),
        (folders.studies(), record_extensions),
        (folders.games(), record_extensions),
        (folders.drafts(), record_extensions),
        (folders.players(), &["ron", "log"]),
        (folders.rules(), &["ron"]),
        (folders.themes(), &["ron"]),
        (folders.logs(), &["log"]),
    ];
    for (folder, extensions) in kinds {
        clear(&folder, |target| has_extension(target, extensions));
    }
    clear_locks(&folders.games());
    clear_locks(&folders.studies());
    clear_locks(&folders.drafts());
}

fn clear_locks(folder: &Path) {
    for (entry, target, suffix) in hidden_files(folder) {
        if suffix == LOCK_SUFFIX
            && is_old_file(&entry)
            && entry.metadata().is_ok_and(|lock| lock.len() == 0)
        {
            // Taking a lock fails while a window holds it, and dropping it deletes it.
            drop(Lock::take(&folder.join(target)));
        }
    }
}

/// Deletes the temporary files that were to replace one of the program's own files, and the copies of
/// those that are gone.
fn clear(folder: &Path, is_ours: impl Fn(&Path) -> bool) {
    for (entry, target, suffix) in hidden_files(folder) {
        let target = folder.join(target);
        let is_orphan = suffix == GOOD_SUFFIX && disk::exists(&target) == Ok(false);
        if (is_orphan || looks_random(&suffix)) && is_ours(&target) && is_old_file(&entry) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Each entry named `.TARGET.SUFFIX`, with those two parts.
fn hidden_files(folder: &Path) -> impl Iterator<Item = (DirEntry, String, String)> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|entry| {
            let name = entry.file_name();
            let (target, suffix) = name.to_str()?.strip_prefix('.')?.rsplit_once('.')?;
            Some((entry, target.to_owned(), suffix.to_owned()))
        })
}

/// A word or a date, as in `.settings.ron.backup`, is more likely the user's choice than chance.
fn looks_random(suffix: &str) -> bool {
    let all_after_first = |is_kind: fn(&u8) -> bool| suffix.as_bytes()[1..].iter().all(is_kind);
    suffix.len() == RANDOM_LENGTH
        && suffix.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && ![
            u8::is_ascii_lowercase,
            u8::is_ascii_uppercase,
            u8::is_ascii_digit,
        ]
        .into_iter()
        .any(all_after_first)
}

fn is_old_file(entry: &DirEntry) -> bool {
    let Ok(metadata) = entry.metadata() else {
        return false;
    };
    metadata.is_file()
        && metadata
            .modified()
            .is_ok_and(|time| time.elapsed().is_ok_and(|age| age >= LEAST_AGE))
}
