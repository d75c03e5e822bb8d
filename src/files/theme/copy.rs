//! "Copy and edit": a fully commented theme file in the user's themes folder.

use std::path::{Path, PathBuf};

use super::{Theme, load};
use crate::files::language::say;
use crate::files::{FileError, Folders, Language, write_atomically};

/// Each has a `{dotted.path}` where a field's value goes.
const ENGLISH: &str = include_str!("../../../assets/themes/template.en.ron");
const TURKISH: &str = include_str!("../../../assets/themes/template.tr.ron");

/// Writes a new file that looks the same as the theme `name` and has it as its base. It replaces no file.
pub fn copy_for_editing(name: &str, folders: &Folders, language: Language) -> Result<PathBuf, FileError> {
    let original = load(name, folders)?;
    let themes = folders.themes();
    let (stem, base) = match original.sources.first() {
        None => (name.into(), name.into()),
        Some(file) => {
            (file.file_stem().unwrap_or_default().to_string_lossy(), base_name(file, &themes).to_string_lossy())
        }
    };
    let suffix = say!(language, "copy", "kopya");
    let path_of = |name: &str| themes.join(format!("{name}.ron"));
    let is_taken = |name: &str| path_of(name).symlink_metadata().is_ok();
    let mut name = format!("{stem}-{suffix}");
    let mut number = 1;
    while is_taken(&name) {
        number += 1;
        name = format!("{stem}-{suffix}-{number}");
    }
    let path = path_of(&name);
    let copy = Theme { name, base: base.into_owned(), ..original.clone() };
    write_atomically(&path, commented(&copy, language).as_bytes())?;
    Ok(path)
}

/// Within the themes folder a base goes by its file's name, so that the folder can be moved.
fn base_name<'a>(file: &'a Path, themes: &Path) -> &'a Path {
    file.strip_prefix(themes).unwrap_or(file)
}

fn commented(theme: &Theme, language: Language) -> String {
    let template = match language {
        Language::English => ENGLISH,
        Language::Turkish => TURKISH,
    };
    let values = theme.fields();
    let mut parts = template.split('{');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for (path, after) in parts.filter_map(|part| part.split_once('}')) {
        text.extend(values.iter().filter(|(field, _)| field == path).map(|(_, value)| value.as_str()));
        text.push_str(after);
    }
    text
}
