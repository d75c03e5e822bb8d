//! Themes: every colour, shape, light and sound of the game, from RON files. `docs/themes.md` lists
//! the fields.

mod colour;
mod contain;
mod copy;
mod edit;
mod fault;
mod field;
mod follow;
mod gather;
mod gltf_file;
mod jpeg;
mod location;
mod media;
mod mesh;
mod model;
mod mp3;
mod music;
mod names;
mod ogg;
mod pack;
mod resolve;
mod share;
mod wave;

use std::fs;
use std::path::Path;
use std::sync::Arc;

use crate::storage::{BinEntry, FileError, Folders, last_good};
use field::Field;
use location::Location;
use names::Source;
use pack::Pack;

pub use colour::Rgb;
pub use contain::is_panic_contained;
pub use copy::copy_for_editing;
pub use edit::{Edit, edit};
pub use fault::{MediaFault, PackFault, ThemeFault};
pub use media::{Picture, Sound};
pub use mesh::{Model, ModelPart};
pub use model::{Border, Cue, Images, Material, Menu, PieceStyle, Place, Surface, Table, Theme};
pub use music::Music;
pub use names::{list, listed_file};
pub use pack::{is_litter, is_pack_path};
pub use resolve::Recipe;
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

/// Loads a built-in theme, one from the user's themes folder, or the file or pack at a path.
pub fn load(name_or_path: &str, folders: &Folders) -> Result<Theme, FileError> {
    match names::meant_by(name_or_path, folders)? {
        Source::BuiltIn(index) => Ok(resolve::built_in(index)),
        Source::File(path) => load_file(&path, folders),
    }
}

/// Loads a theme file, a folder or a zip.
pub fn load_file(path: &Path, folders: &Folders) -> Result<Theme, FileError> {
    let file = Location::of_theme(path)?;
    let text = file.text()?;
    resolve::from_text(file, text, folders, &mut Vec::new())
}

/// Notes a theme of the user's folder as sound, for [`load_last_good`]. Of a pack, only the text is
/// kept.
pub fn keep_as_good(name: &str, folders: &Folders) {
    if let Some(path) = listed_file(name, folders)
        && let Ok(text) = Location::of_theme(&path).and_then(|file| file.text())
    {
        last_good::keep(&path, &text);
    }
}

pub fn load_last_good(name: &str, folders: &Folders) -> Option<Theme> {
    let path = listed_file(name, folders)?;
    // A pack that no longer opens still gives its colours.
    let file = Location::of_theme(&path)
        .unwrap_or_else(|_| Location::in_pack(Arc::new(Pack::empty(&path)), pack::THEME_FILE));
    resolve::from_text(file, last_good::read(&path)?, folders, &mut Vec::new()).ok()
}

/// Moves what [`listed_file`] gave to the bin. A folder that is no pack goes only if it is empty.
pub fn delete(path: &Path, folders: &Folders) -> Result<(), FileError> {
    if path.is_dir() && Pack::open(path).is_err() {
        fs::remove_dir(path).map_err(|error| FileError::from_io(&error, path))?;
    }
    BinEntry::beside(path, folders).take(path)
}

impl Theme {
    /// Every field's dotted path with its value in RON. A file has an example for its name.
    pub fn fields(&self) -> Vec<(String, String)> {
        let mut values = Vec::new();
        self.list("", &mut values);
        values
    }
}
