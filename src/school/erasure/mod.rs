//! Erases pupils from every file of the home, the bin and spare copies too. Their games stand.

mod names;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::tournaments::Shelf;
use crate::players::{ERASED_NAME, Erased, PlayerCopy};
use crate::record::ProfileId;
use crate::storage::disk::Lock;
use crate::storage::{
    BIN_FOLDER, Cause, FileError, Folders, disk, file_name, ron_text, text_file, write_atomically,
};
pub use names::Names;

/// No stored file is larger.
const MAX_BYTES: usize = 64 << 20;

/// `report` is given the share that is done. The pupils' own files go last, so that after a failure
/// another run knows their names.
pub fn erase(
    ids: &BTreeSet<ProfileId>,
    folders: &Folders,
    report: impl Fn(f32),
) -> Result<(), FileError> {
    folders.check()?;
    let mut names = Names::new(ids.clone());
    let (own, others): (Vec<_>, Vec<_>) = stored_paths(folders)?
        .into_iter()
        .partition(|path| names.is_mentioned_in(&file_name(path)));

    for path in &own {
        names.add(read(path)?.and_then(|text| player_name(&text)));
    }
    for path in &others {
        let is_of_a_player = path
            .parent()
            .is_some_and(|folder| folder.ends_with("players"));
        if is_of_a_player && ron_text::has_extension(path) {
            names
                .staying
                .extend(read(path)?.and_then(|text| player_name(&text)));
        } else if !is_of_a_player && let Some(text) = read(path)? {
            names.learn_from(&text);
        }
    }

    let mut result = Ok(());
    for (done, path) in others.iter().enumerate() {
        result = result.and(clean_text(path, &names));
        // A file in another folder keeps its name, by which its owner knows it.
        if folders.roots().iter().any(|root| path.starts_with(root)) {
            result = result.and(clean_name(path, &names));
        }
        report(done as f32 / others.len() as f32);
    }
    result?;
    Erased::update(folders, |erased| erased.extend(ids))?;
    own.iter().try_for_each(|path| disk::delete(path))
}

/// All that the game keeps, with a folder after its contents, and then the tournaments that lie elsewhere.
fn stored_paths(folders: &Folders) -> Result<Vec<PathBuf>, FileError> {
    let kept = [
        folders.players(),
        folders.games(),
        folders.studies(),
        folders.drafts(),
        folders.tournaments(),
        folders.logs(),
        folders.rules(),
        folders.themes(),
        folders.classes_file(),
        folders.settings_file(),
        folders.setups_file(),
    ];
    let stems = Vec::from_iter(
        kept.iter()
            .filter_map(|path| path.file_stem()?.to_str())
            .chain([BIN_FOLDER]),
    );
    // The home may be a folder that holds other things too.
    let is_ours = |path: &Path| {
        stems.contains(
            &file_name(path)
                .trim_start_matches('.')
                .split('.')
                .next()
                .unwrap_or_default(),
        )
    };
    let mut paths = Vec::new();
    for top in folders
        .roots()
        .into_iter()
        .filter_map(|root| fs::read_dir(root).ok())
        .flatten()
        .flatten()
    {
        for entry in is_ours(&top.path())
            .then(|| WalkDir::new(top.path()).contents_first(true))
            .into_iter()
            .flatten()
        {
            paths.push(
                entry
                    .map_err(|error| FileError::from_io(&error.into(), &top.path()))?
                    .into_path(),
            );
        }
    }
    let mut shelf = Shelf::new(folders);
    shelf.reload()?;
    paths.extend(shelf.elsewhere());
    Ok(paths)
}

/// `None` for what is no text, or has gone meanwhile.
fn read(path: &Path) -> Result<Option<String>, FileError> {
    match text_file::read_up_to(path, MAX_BYTES) {
        Err(fault)
            if matches!(
                fault.cause,
                Cause::NotAFile | Cause::NotText | Cause::NotFound | Cause::TooLarge
            ) =>
        {
            Ok(None)
        }
        read => read.map(Some),
    }
}

fn player_name(text: &str) -> Option<String> {
    Some(
        PlayerCopy::parse(ProfileId::random(), text)
            .ok()?
            .name()
            .into(),
    )
}

fn clean_text(path: &Path, names: &Names) -> Result<(), FileError> {
    if read(path)?.is_none_or(|text| names.clean(&text) == text) {
        return Ok(());
    }
    // A game's lock is held for as long as it is played, and any other only for a moment.
    let _lock = ron_text::has_extension(path).then(|| Lock::wait_for_tidily(path));
    let (Some(text), time) = (
        read(path)?,
        fs::metadata(path).and_then(|file| file.modified()),
    ) else {
        return Ok(());
    };
    write_atomically(path, names.clean(&text).as_bytes())?;
    // The files' times are the order of the games.
    time.and_then(|time| {
        fs::File::options()
            .write(true)
            .open(path)?
            .set_modified(time)
    })
    .ok();
    Ok(())
}

/// Whatever refers to the file has had the same done to its text.
fn clean_name(path: &Path, names: &Names) -> Result<(), FileError> {
    let mut name = names.clean(&file_name(path));
    if name == file_name(path) {
        return Ok(());
    }
    while disk::exists(&path.with_file_name(&name))? {
        name = name.replacen(ERASED_NAME, &ERASED_NAME.repeat(2), 1);
    }
    fs::rename(path, path.with_file_name(name)).map_err(|error| FileError::from_io(&error, path))
}
