//! Themes: every colour, shape, light and sound of the game, from RON files. `docs/themes.md` lists
//! the fields.

mod colour;
mod contain;
mod copy;
mod edit;
mod fault;
mod field;
mod follow;
mod jpeg;
mod media;
mod mesh;
mod model;
mod music;
mod ogg;
mod resolve;
mod share;
mod wave;

use std::fs;
use std::path::{Path, PathBuf};

use crate::rules::fold;
use crate::storage::{FileError, Folders, last_good, ron_text, text_file};
use field::Field;
use resolve::Source;

pub use colour::Rgb;
pub use contain::is_panic_contained;
pub use copy::copy_for_editing;
pub use edit::{Edit, edit};
pub use fault::{MediaFault, ThemeFault};
pub use media::{Picture, Sound};
pub use mesh::{Model, ModelPart};
pub use model::{
    Border, Cue, Details, Images, Light, Marks, Material, Materials, Menu, Models, PieceStyle,
    Place, Sounds, Style, Surface, Table, Theme,
};
pub use music::Music;
pub use share::{export, import, is_theme_path};

/// The first is the default, and the base of any theme that names none.
pub const BUILT_IN: [&str; 5] = ["wood", "iznik", "night", "playful", "contrast"];

/// Every extension that a theme's files can have.
pub const EXTENSIONS: [&str; 12] = [
    "ron", "zip", "png", "jpg", "jpeg", "glb", "gltf", "bin", "wav", "ogg", "oga", "mp3",
];

/// The default theme, which needs no file.
pub fn standard() -> Theme {
    resolve::built_in(0)
}

/// Loads a built-in theme, one from the user's themes folder, or the file at a path.
pub fn load(name_or_path: &str, folders: &Folders) -> Result<Theme, FileError> {
    let (here, themes) = (Path::new(""), folders.themes());
    let places = if ron_text::has_extension(Path::new(name_or_path)) {
        [here, &themes]
    } else {
        [&themes, here]
    };
    match resolve::find(name_or_path, places) {
        Ok(Source::BuiltIn(index)) => Ok(resolve::built_in(index)),
        Ok(Source::File(path)) => load_file(&path, folders),
        // It was meant as a path, so say what is wrong with the path.
        Err(_) if name_or_path.contains(std::path::is_separator) => {
            load_file(Path::new(name_or_path), folders)
        }
        Err(error) => Err(error),
    }
}

/// Notes a theme of the user's folder as sound, for [`load_last_good`].
pub fn keep_as_good(name: &str, folders: &Folders) {
    if let Some(path) = listed_file(name, folders)
        && let Ok(source) = text_file::read(&path)
    {
        last_good::keep(&path, &source);
    }
}

pub fn load_last_good(name: &str, folders: &Folders) -> Option<Theme> {
    load_file(&last_good::path_of(&listed_file(name, folders)?), folders).ok()
}

pub fn load_file(path: &Path, folders: &Folders) -> Result<Theme, FileError> {
    resolve::from_file(path, folders, &mut Vec::new())
}

/// The built-in ids, then the user's themes, each by a name that [`load`] takes.
pub fn list(folders: &Folders) -> Vec<String> {
    let files = fs::read_dir(folders.themes())
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let mut own: Vec<String> = files.filter_map(|path| listed_name(&path)).collect();
    own.sort_by_cached_key(|name| (fold(name), name.clone()));
    BUILT_IN.into_iter().map(String::from).chain(own).collect()
}

/// The file or folder in the themes folder that a name from [`list`] stands for. A built-in theme
/// has none.
pub fn listed_file(name: &str, folders: &Folders) -> Option<PathBuf> {
    let themes = folders.themes();
    match resolve::find(name, [&themes, &themes]) {
        Ok(Source::File(path)) => Some(path),
        Ok(Source::BuiltIn(_)) | Err(_) => None,
    }
}

/// Deletes what [`listed_file`] gave, which for a pack may be a folder.
pub fn delete(path: &Path) -> Result<(), FileError> {
    last_good::delete(path)
}

fn listed_name(path: &Path) -> Option<String> {
    let file_name = path.file_name()?.to_str()?;
    // Editors leave hidden lock and swap files beside the one that is open.
    if file_name.starts_with('.') || !ron_text::has_extension(path) || !path.is_file() {
        return None;
    }
    let stem = file_name
        .strip_suffix(".ron")
        .filter(|stem| resolve::built_in_index(stem).is_none());
    Some(stem.unwrap_or(file_name).to_owned())
}

impl Theme {
    /// Every field's dotted path with its value in RON. An image or a sound has an example for its
    /// value.
    pub fn fields(&self) -> Vec<(String, String)> {
        let mut values = Vec::new();
        self.list("", &mut values);
        values
    }
}
