//! Changing single fields of a theme, in its file or for a preview.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::copy::{commented, copy_for_editing};
use super::location::Location;
use super::media::MOST_MEGABYTES;
use super::resolve::{Layer, Recipe};
use super::{Theme, load, names};
use crate::storage::{FileError, Folders, disk, ron_text, text_file, write_atomically};
use crate::text::Language;

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// RON, as [`Theme::fields`] gives it.
    Value(String),
    /// A chosen file, which is checked and copied beside the theme. `None` takes the file away.
    File(Option<PathBuf>),
}

/// Changes the fields at these dotted paths, such as `menu.panel` or `players.0`, and nothing else
/// in the file. A built-in or zipped theme is copied first. Returns the name to use from now on.
pub fn edit(
    name: &str,
    folders: &Folders,
    language: Language,
    changes: &[(&str, Edit)],
) -> Result<String, FileError> {
    let theme = load(name, folders)?;
    // A change that is refused must leave no copy behind.
    theme.with(changes)?;
    let (name, file) = match theme.recipe.0.as_deref() {
        Some((layer, _)) => (name.to_owned(), layer.file.clone()),
        None => {
            let copy = copy_for_editing(name, folders, language)?;
            let name = names::listed_name(&copy, folders);
            let name = name.unwrap_or_else(|| copy.to_string_lossy().into_owned());
            (name, Location::Disk(copy))
        }
    };
    let old = file.read(text_file::MAX_BYTES)?;
    let bring = |chosen: &Path| copy_beside(chosen, &file);
    let mut text = changed(text_file::decode(&old)?, &theme, changes, bring)?;
    if old.contains(&b'\r') {
        text = text.replace('\n', "\r\n");
    }
    write_atomically(&file.path(), text.as_bytes())?;
    Ok(name)
}

impl Theme {
    /// The theme as [`edit`] would leave it. Nothing is written, and no file is read but those that
    /// the changes name.
    pub fn with(&self, changes: &[(&str, Edit)]) -> Result<Self, FileError> {
        let (mut layer, base) = self.recipe.0.as_deref().cloned().unwrap_or_else(|| {
            let copy = commented(self, Language::English);
            (
                Layer::new(Location::Disk(PathBuf::new()), copy),
                self.clone(),
            )
        });
        let name = |chosen: &Path| Ok(names::plain_file_name(chosen));
        layer.text = changed(layer.text, self, changes, name)?;
        let start = Self {
            name: self.name.clone(),
            base: self.base.clone(),
            images: self.images.clone(),
            models: self.models.clone(),
            sounds: self.sounds.clone(),
            sources: self.sources.clone(),
            ..base.clone()
        };
        // The line would be that of a text which nobody has seen.
        let mut theme = layer
            .overlay(start, &base, Some(changes))
            .map_err(|error| error.at_line(None))?;
        theme.recipe = Recipe(Some(Arc::new((layer, base))));
        Ok(theme)
    }
}

fn changed(
    mut text: String,
    theme: &Theme,
    changes: &[(&str, Edit)],
    name_of: impl Fn(&Path) -> Result<String, FileError>,
) -> Result<String, FileError> {
    for (path, change) in changes {
        if let Some((pair, "0" | "1")) = path.rsplit_once('.')
            && ron_text::value_of(&text, path).is_none()
        {
            text = ron_text::with_field(&text, pair, &whole_pair(&text, pair, theme));
        }
        let value = match change {
            Edit::Value(value) => value.clone(),
            Edit::File(None) => "\"\"".into(),
            Edit::File(Some(chosen)) => format!("{:?}", name_of(chosen)?),
        };
        text = ron_text::with_field(&text, path, &value);
    }
    Ok(text)
}

/// A pair that changes nothing, for a file that does not yet write it as two values.
fn whole_pair(text: &str, path: &str, theme: &Theme) -> String {
    if path.starts_with("images.") {
        let both = ron_text::value_of(text, path).unwrap_or("None");
        return format!("({both}, {both})");
    }
    let mut fields = theme.fields().into_iter();
    let found = fields.find(|(field, _)| field == path);
    found.map(|(_, pair)| pair).unwrap_or_default()
}

/// Returns the copy's name. It replaces no file, and makes no second copy.
fn copy_beside(chosen: &Path, theme: &Location) -> Result<String, FileError> {
    let bytes = text_file::read_bytes(chosen, MOST_MEGABYTES << 20)?;
    let plain = names::plain_file_name(chosen);
    let (stem, extension) = plain.split_at(plain.rfind('.').unwrap_or(plain.len()));
    for number in 1.. {
        let name = names::numbered(stem, number) + extension;
        let copy = theme.path().with_file_name(&name);
        if !disk::exists(&copy)? {
            if let Some(pack) = theme.pack() {
                pack.check_room(bytes.len())?;
            }
            write_atomically(&copy, &bytes)?;
        } else if !text_file::read_bytes(&copy, bytes.len()).is_ok_and(|there| there == bytes) {
            continue;
        }
        return Ok(name);
    }
    unreachable!("there are more names than files")
}
