//! "Copy and edit": a fully commented theme file in the user's themes folder.

use std::path::{Path, PathBuf};

use super::{Theme, load};
use crate::rules::fold;
use crate::storage::{FileError, Folders, disk, write_atomically};
use crate::text::Language;

/// By language tag. A language without one gets the first. Each has a `{dotted.path}` where a
/// field's value goes.
const TEMPLATES: [(&str, &str); 2] = [
    ("en", include_str!("../../assets/themes/template.en.ron")),
    ("tr", include_str!("../../assets/themes/template.tr.ron")),
];

/// Writes a new file that looks the same as the theme `name` and has it as its base. It replaces no
/// file.
pub fn copy_for_editing(
    name: &str,
    folders: &Folders,
    language: Language,
) -> Result<PathBuf, FileError> {
    let original = load(name, folders)?;
    let themes = folders.themes();
    let texts = language.texts();
    let (title, stem, base) = match original.sources.first() {
        None => (
            texts.get(&format!("theme-{}", fold(name))),
            name.into(),
            name.into(),
        ),
        Some(file) => {
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            let title = if original.name.is_empty() {
                stem.to_string()
            } else {
                original.name.clone()
            };
            (title, stem, base_name(file, &themes).to_string_lossy())
        }
    };
    let suffix = texts.get("theme-copy-suffix");
    let mut path = themes.join(format!("{stem}-{suffix}.ron"));
    let mut number = 1;
    while disk::exists(&path)? {
        number += 1;
        path = themes.join(format!("{stem}-{suffix}-{number}.ron"));
    }
    let name = texts.with(
        "theme-copy-name",
        [("name", title.into()), ("number", number.into())],
    );
    let copy = Theme {
        name,
        base: base.into_owned(),
        ..original.clone()
    };
    write_atomically(&path, commented(&copy, language).as_bytes())?;
    Ok(path)
}

/// Within the themes folder a base goes by its file's name, so that the folder can be moved.
fn base_name<'a>(file: &'a Path, themes: &Path) -> &'a Path {
    file.strip_prefix(themes).unwrap_or(file)
}

fn commented(theme: &Theme, language: Language) -> String {
    let (_, template) = TEMPLATES
        .into_iter()
        .find(|(tag, _)| *tag == language.tag())
        .unwrap_or(TEMPLATES[0]);
    let values = theme.fields();
    let mut parts = template.split('{');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for (path, after) in parts.filter_map(|part| part.split_once('}')) {
        text.extend(
            values
                .iter()
                .filter(|(field, _)| field == path)
                .map(|(_, value)| value.as_str()),
        );
        text.push_str(after);
    }
    text
}
