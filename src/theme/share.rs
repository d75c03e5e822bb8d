//! Giving a theme to somebody, and taking one in.

use std::fs;
use std::io;
use std::path::Path;

use super::gather::{Files, gather};
use super::location::Location;
use super::names::{self, Source};
use super::pack::{self, MOST_PACKED_MEGABYTES, THEME_FILE};
use super::resolve::BUILT_IN_TEXTS;
use super::{PackFault, listed_file};
use crate::storage::zipped;
use crate::storage::{FileError, Folders, disk, has_extension, ron_text};
use crate::storage::{text_file, write_atomically};

/// Tests if a dropped file or folder is meant as a theme, sound or not.
pub fn is_theme_path(path: &Path) -> bool {
    if path.is_dir() {
        return pack::holds_theme_file(path);
    }
    let is_theme = |text: String| match ron_text::first_word(&text) {
        Some((word, _)) => word == "Theme",
        // RON lets a theme leave its type's name out.
        None => ron_text::has_extension(path),
    };
    has_extension(path, &["zip"]) || text_file::read(path).is_ok_and(is_theme)
}

/// Copies a theme into the themes folder, and returns its name there. It replaces nothing, and
/// makes no second copy. A theme file that needs other files becomes a folder.
pub fn import(path: &Path, folders: &Folders) -> Result<String, FileError> {
    let themes = folders.themes();
    let (_, files) = gather(path, folders)?;
    let folder = path.parent().unwrap_or(path);
    if same_file::is_same_file(folder, &themes).unwrap_or(false)
        && let Some(name) = path.file_name()
        && let Some(name) = names::listed_name(&themes.join(name), folders)
    {
        return Ok(name);
    }
    let stem = names::plain_file_name(Location::of_theme(path)?.stem().as_ref());
    for name in (1..).map(|number| names::numbered(&stem, number)) {
        if let Some(taken) = listed_file(&name, folders) {
            if gather(&taken, folders).is_ok_and(|(_, there)| there == files) {
                return Ok(name);
            }
        } else if names::built_in_index(&name).is_none() {
            if has_extension(path, &["zip"]) {
                write_zip(&files, &themes.join(format!("{name}.zip")))?;
            } else if files.len() == 1 && !path.is_dir() {
                write_atomically(&themes.join(format!("{name}.ron")), &files[THEME_FILE])?;
            } else {
                disk::make_folder(&themes)?;
                write_folder(&files, &themes, &name)
                    .map_err(|error| FileError::from_io(&error, &themes))?;
            }
            return Ok(name);
        }
    }
    unreachable!("there are more names than files")
}

/// Writes a zip that holds the theme with all its bases and files.
pub fn export(name: &str, folders: &Folders, to: &Path) -> Result<(), FileError> {
    let (sources, files) = match names::meant_by(name, folders)? {
        Source::BuiltIn(index) => {
            let file = (THEME_FILE.into(), BUILT_IN_TEXTS[index].into());
            (Vec::new(), Files::from([file]))
        }
        Source::File(path) => {
            gather(&path, folders).map(|(theme, files)| (theme.sources, files))?
        }
    };
    disk::check_output(to, sources.iter().map(AsRef::as_ref))?;
    write_zip(&files, to)
}

fn write_zip(files: &Files, path: &Path) -> Result<(), FileError> {
    let bytes = zipped(files).map_err(|error| FileError::from_io(&error, path))?;
    if bytes.len() > MOST_PACKED_MEGABYTES << 20 {
        return Err(FileError::new(PackFault::TooLarge).in_file(path));
    }
    write_atomically(path, &bytes)
}

/// The folder appears whole, or not at all.
fn write_folder(files: &Files, parent: &Path, name: &str) -> io::Result<()> {
    let hidden = tempfile::tempdir_in(parent)?;
    let folder = hidden.path().join(name);
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&folder))?;
        fs::write(path, bytes)?;
    }
    fs::rename(folder, parent.join(name))
}
