//! Finding a theme by name, and laying its file over its bases.

use std::path::{Path, PathBuf};
use std::{fs, path};

use super::field::{BadField, Field, Reading};
use super::{BUILT_IN, Theme, ThemeFault, follow};
use crate::rules::fold;
use crate::storage::{FileError, Folders, ron_text, text_file};

pub const MOST_BASES: usize = 16;

/// In the order of [`BUILT_IN`].
const BUILT_IN_TEXTS: [&str; BUILT_IN.len()] = [
    include_str!("../../assets/themes/wood.ron"),
    include_str!("../../assets/themes/iznik.ron"),
    include_str!("../../assets/themes/night.ron"),
    include_str!("../../assets/themes/playful.ron"),
    include_str!("../../assets/themes/contrast.ron"),
];

type ThemeFile = <Theme as Field>::Written;

pub enum Source {
    /// An index into [`BUILT_IN`].
    BuiltIn(usize),
    File(PathBuf),
}

pub fn built_in_index(name: &str) -> Option<usize> {
    BUILT_IN.iter().position(|id| *id == fold(name))
}

/// A built-in id, else a file in the first of `folders` that has it, with or without `.ron`.
pub fn find(name: &str, folders: [&Path; 2]) -> Result<Source, FileError> {
    let mut files = folders
        .into_iter()
        .flat_map(|folder| [folder.join(format!("{name}.ron")), folder.join(name)]);
    built_in_index(name)
        .map(Source::BuiltIn)
        .or_else(|| {
            files
                .find(|file| file.exists() && !file.is_dir())
                .map(Source::File)
        })
        .ok_or_else(|| FileError::new(ThemeFault::UnknownTheme(name.into())))
}

pub fn built_in(index: usize) -> Theme {
    let base = if index == 0 {
        Theme::default()
    } else {
        built_in(0)
    };
    let source = BUILT_IN_TEXTS[index];
    ron_text::parse(source)
        .and_then(|file| overlay(&base, file, source, Path::new("")))
        .expect("a test loads every built-in theme")
}

/// `heirs` are the files, by their true paths, that wait for this one as their base.
pub fn from_file(
    path: &Path,
    folders: &Folders,
    heirs: &mut Vec<PathBuf>,
) -> Result<Theme, FileError> {
    let source = text_file::read(path)?;
    let mut resolve = || {
        let mut file: ThemeFile = ron_text::parse(&source)?;
        file.name.get_or_insert_with(|| {
            path.file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned()
        });
        let folder = path.parent().unwrap_or(Path::new(""));
        heirs.push(true_path(path));
        let base_name = file.base.get_or_insert_default();
        let base = match find_base(base_name, folder, folders, heirs)
            .map_err(|error| locate(error, "base", &source))?
        {
            Source::BuiltIn(index) => built_in(index),
            Source::File(base_path) => from_file(&base_path, folders, heirs)?,
        };
        overlay(&base, file, &source, folder)
    };
    let mut theme = resolve().map_err(|error: FileError| error.in_file(path))?;
    theme.sources.insert(0, absolute(path));
    Ok(theme)
}

fn find_base(
    name: &str,
    beside: &Path,
    folders: &Folders,
    heirs: &[PathBuf],
) -> Result<Source, FileError> {
    if name.is_empty() {
        return Ok(Source::BuiltIn(0));
    }
    match find(name, [beside, &folders.themes()])? {
        Source::File(path) if heirs.contains(&true_path(&path)) => {
            Err(FileError::new(ThemeFault::CircleOfBases(name.into())))
        }
        Source::File(_) if heirs.len() > MOST_BASES => {
            Err(FileError::new(ThemeFault::TooManyBases))
        }
        source => Ok(source),
    }
}

fn overlay(base: &Theme, file: ThemeFile, source: &str, folder: &Path) -> Result<Theme, FileError> {
    let mut theme = base.clone();
    let mut reading = Reading {
        folder: folder.to_owned(),
        set: Vec::new(),
        media_files: Vec::new(),
    };
    let explain = |BadField { path, fault }| locate(FileError::new(fault), &path, source);
    theme.overlay(file, "", &mut reading).map_err(explain)?;
    follow::adapt(&mut theme, base, &reading.set);
    theme
        .sources
        .extend(reading.media_files.iter().map(|file| absolute(file)));
    Ok(theme)
}

fn locate(error: FileError, field: &str, source: &str) -> FileError {
    error
        .in_field(field)
        .at_line(ron_text::line_of_field(source, field))
}

fn true_path(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

fn absolute(path: &Path) -> PathBuf {
    path::absolute(path).unwrap_or_else(|_| path.to_owned())
}
