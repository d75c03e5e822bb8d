//! Collects what goes into a backup.

use std::path::Path;

use walkdir::WalkDir;

use super::archive::{self, MOST_FILE_MEGABYTES, plain_name};
use super::{CLASSES, ERASED, Files, SETTINGS, plain_folders};
use crate::players::{Erased, PlayerCopy, Roster};
use crate::record::{self, ProfileId};
use crate::school::classes::{ClassId, Classes};
use crate::school::tournaments::{Shelf, Shelved};
use crate::settings::Settings;
use crate::storage::{Cause, FileError, Folders, disk, ron_text, text_file, versioned};
use crate::theme::is_litter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Everything,
    /// With its set work, its pupils' games, and the tournaments that only they have played in.
    Class(ClassId),
    /// With their set work and their games.
    Player(ProfileId),
}

/// Returns the faults of the files that had to be left out.
pub fn write(scope: Scope, folders: &Folders, out: &Path) -> Result<Vec<FileError>, FileError> {
    disk::check_output(out, [])?;
    // A mistyped home must not replace a good backup with an empty one.
    if !folders.roots().iter().any(|root| root.is_dir()) {
        return Err(FileError::new(Cause::NotFound).in_file(folders.roots()[0]));
    }
    let (files, left_out) = files(scope, folders)?;
    archive::write(files, out).map(|()| left_out)
}

pub fn files(scope: Scope, folders: &Folders) -> Result<(Files, Vec<FileError>), FileError> {
    folders.check()?;
    let (mut files, mut roster) = (Files::new(), Roster::unread(folders));
    let mut faults = roster.reload_all();
    let ((classes, classes_fault), (erased, erased_fault)) =
        (Classes::load(folders), Erased::load(folders));
    let (ids, classes) = match scope {
        Scope::Everything => (
            [roster.sorted(), vec![ProfileId::GUEST]].concat(),
            Some(classes),
        ),
        Scope::Class(id) => {
            let class = classes.get(id).cloned();
            (
                class
                    .iter()
                    .flat_map(|class| class.pupils.clone())
                    .collect(),
                class.map(Classes::only),
            )
        }
        Scope::Player(id) => (vec![id], None),
    };
    let written = Vec::from_iter(ids.iter().map(ToString::to_string));
    let is_theirs =
        |text: &str| scope == Scope::Everything || written.iter().any(|id| text.contains(id));
    faults.retain(|fault| {
        fault
            .path
            .as_ref()
            .is_none_or(|path| is_theirs(&path.to_string_lossy()))
    });

    for (id, profile) in ids.iter().filter_map(|&id| Some((id, roster.get(id)?))) {
        faults.extend(profile.log_fault());
        let [file, log] = PlayerCopy::of(profile).texts().map(Vec::from);
        files.extend([
            (format!("players/{id}.ron"), file),
            (format!("players/{id}.log"), log),
        ]);
    }
    for path in disk::files_in(&folders.games(), &record::EXTENSIONS) {
        match read(&path) {
            Ok(bytes) if is_theirs(&String::from_utf8_lossy(&bytes)) => {
                add(&mut files, "games/", &path, bytes)
            }
            read => faults.extend(read.err()),
        }
    }
    if let Scope::Player(_) = scope {
        return Ok((files, faults));
    }

    faults.extend(classes_fault.into_iter().chain(erased_fault));
    files.extend(classes.map(|classes| (CLASSES.into(), ron_text::write(&classes).into())));
    files.insert(ERASED.into(), ron_text::write(&erased).into());
    let mut shelf = Shelf::new(folders);
    faults.extend(shelf.reload().err());
    for Shelved { path, tournament } in shelf.list() {
        match tournament {
            Ok(mut tournament) => {
                let mut entered = tournament
                    .players()
                    .iter()
                    .filter_map(|player| player.profile)
                    .peekable();
                if scope == Scope::Everything
                    || entered.peek().is_some() && entered.all(|id| ids.contains(&id))
                {
                    tournament.take_names(&mut roster);
                    add(
                        &mut files,
                        "tournaments/",
                        &path.with_extension("ron"),
                        ron_text::write(&tournament).into(),
                    );
                }
            }
            Err(fault) => faults.extend((scope == Scope::Everything).then_some(fault)),
        }
    }
    if scope == Scope::Everything {
        for (name, folder) in plain_folders(folders)
            .into_iter()
            .filter(|(name, _)| !["games", "tournaments"].contains(name))
        {
            faults.extend(add_folder(&mut files, &folder, &format!("{name}/")));
        }
        match versioned::read::<Settings>(&folders.settings_file()) {
            Ok(settings) => files.extend(
                settings.map(|settings| (SETTINGS.into(), ron_text::write(&settings).into())),
            ),
            Err(fault) => faults.push(fault),
        }
    }
    Ok((files, faults))
}

pub fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    text_file::read_bytes(path, (MOST_FILE_MEGABYTES << 20) as usize)
}

/// Two files whose plain names are the same both stay.
fn add(files: &mut Files, prefix: &str, path: &Path, bytes: Vec<u8>) {
    let mut name = plain_name(&disk::file_name(path));
    while files.contains_key(&format!("{prefix}{name}")) {
        name.insert(0, '_');
    }
    files.insert(format!("{prefix}{name}"), bytes);
}

/// Adds a folder's files, but for the hidden ones. Only themes have folders of their own. Returns the
/// faults of those that cannot be read.
pub fn add_folder(files: &mut Files, folder: &Path, prefix: &str) -> Vec<FileError> {
    let depth = if matches!(prefix, "" | "themes/") {
        usize::MAX
    } else {
        1
    };
    let walk = WalkDir::new(folder)
        .min_depth(1)
        .max_depth(depth)
        .into_iter();
    let entries = walk.filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy()));
    let mut faults = Vec::new();
    for entry in entries.flatten().filter(|entry| entry.path().is_file()) {
        let inner = entry
            .path()
            .parent()
            .and_then(|parent| parent.strip_prefix(folder).ok());
        let parts = inner
            .into_iter()
            .flatten()
            .map(|part| plain_name(&part.to_string_lossy()) + "/");
        match read(entry.path()) {
            Ok(bytes) => add(
                files,
                &format!("{prefix}{}", String::from_iter(parts)),
                entry.path(),
                bytes,
            ),
            Err(fault) => faults.push(fault),
        }
    }
    faults
}
