//! The names that themes go by, and the files and packs that they stand for.

use std::fs;
use std::path::{Path, PathBuf};

use super::pack::{self, is_pack_path};
use super::{BUILT_IN, ThemeFault};
use crate::rules::fold;
use crate::storage::{FileError, Folders, disk, has_extension, ron_text, text_file};

pub enum Source {
    /// An index into [`BUILT_IN`].
    BuiltIn(usize),
    /// A theme file or a pack.
    File(PathBuf),
}

pub fn built_in_index(name: &str) -> Option<usize> {
    BUILT_IN.iter().position(|id| *id == fold(name))
}

/// A built-in id, else a file in the first of `folders` that has it, with or without `.ron`, else a
/// pack, with or without `.zip`.
pub fn find(name: &str, folders: [&Path; 2]) -> Result<Source, FileError> {
    let paths = |endings: [&'static str; 2]| {
        let in_folder = move |folder: &Path| endings.map(|end| folder.join(format!("{name}{end}")));
        folders.into_iter().flat_map(in_folder)
    };
    let files = paths([".ron", ""]).filter(|file| !file.is_dir());
    let packs = paths(["", ".zip"]).filter(|_| !name.is_empty());
    let mut found = files.chain(packs).filter(|path| path.exists());
    built_in_index(name)
        .map(Source::BuiltIn)
        .or_else(|| found.next().map(Source::File))
        .ok_or_else(|| FileError::new(ThemeFault::UnknownTheme(name.into())))
}

/// What a user means by a name or a path.
pub fn meant_by(name_or_path: &str, folders: &Folders) -> Result<Source, FileError> {
    let (path, here, themes) = (Path::new(name_or_path), Path::new(""), folders.themes());
    let places = if has_extension(path, &["ron", "zip"]) || path.file_name().is_none() {
        [here, &themes]
    } else {
        [&themes, here]
    };
    match find(name_or_path, places) {
        // It was meant as a path, so say what is wrong with the path.
        Err(_) if name_or_path.contains(std::path::is_separator) => Ok(Source::File(path.into())),
        found => found,
    }
}

/// The built-in ids, then the user's themes, each by a name that [`super::load`] takes. A folder or
/// a zip that is no pack is listed too, so that loading it can say what is wrong.
pub fn list(folders: &Folders) -> Vec<String> {
    let entries = fs::read_dir(folders.themes()).into_iter().flatten();
    let paths = entries.flatten().map(|entry| entry.path());
    let mut own: Vec<String> = paths
        .filter(|path| !serves_other_themes(path, folders))
        .filter_map(|path| listed_name(&path, folders))
        .collect();
    own.sort_by_cached_key(|name| (fold(name), name.clone()));
    BUILT_IN.into_iter().map(String::from).chain(own).collect()
}

/// Tests for a folder such as `sounds`, which is no pack, and which a theme file beside it names.
fn serves_other_themes(path: &Path, folders: &Folders) -> bool {
    if !path.is_dir() || pack::holds_theme_file(path) {
        return false;
    }
    let name = pack::key(&disk::file_name(path));
    let files = disk::files_in(&folders.themes(), &["ron"]);
    let mut texts = files.iter().flat_map(|file| text_file::read(file));
    texts.any(|text| {
        let text = pack::key(&text).replace('\\', "/");
        text.contains(&format!("{name}/"))
    })
}

/// The file or folder in the themes folder that a name from [`list`] stands for. A built-in theme
/// has none.
pub fn listed_file(name: &str, folders: &Folders) -> Option<PathBuf> {
    let themes = folders.themes();
    match find(name, [&themes, &themes]) {
        Ok(Source::File(path)) => Some(path.components().collect()),
        Ok(Source::BuiltIn(_)) | Err(_) => None,
    }
}

/// The shortest name that stands for this file or folder of the themes folder, and for no other.
pub fn listed_name(path: &Path, folders: &Folders) -> Option<String> {
    let file_name = path.file_name()?.to_str()?;
    let is_theme = is_pack_path(path) || ron_text::has_extension(path) && path.is_file();
    if pack::is_litter(file_name) || !is_theme {
        return None;
    }
    let stem = path.file_stem()?.to_str().filter(|_| !path.is_dir());
    [
        stem.unwrap_or(file_name),
        file_name,
        &format!("{file_name}/"),
    ]
    .into_iter()
    .find(|name| listed_file(name, folders).as_deref() == Some(path))
    .map(String::from)
}

/// `stem`, `stem-2`, `stem-3` and so on.
pub fn numbered(stem: &str, number: usize) -> String {
    match number {
        1 => stem.to_owned(),
        _ => format!("{stem}-{number}"),
    }
}

/// A file's own name, such that any pack can hold it.
pub fn plain_file_name(path: &Path) -> String {
    let name = disk::file_name(path).replace(['\\', ':'], "-");
    if name.is_empty() || pack::is_litter(&name) {
        format!("_{name}")
    } else {
        name
    }
}
