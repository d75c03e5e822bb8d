//! Copies a theme into a fully commented theme file in the user's themes folder.

use std::path::{self, Path, PathBuf};

use super::names::{self, Source};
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
    let (title, stem, base) = match names::meant_by(name, folders)? {
        Source::BuiltIn(_) => (
            texts.get(&format!("theme-{}", fold(name))),
            name.to_owned(),
            name.to_owned(),
        ),
        Source::File(file) => {
            let file = path::absolute(&file).unwrap_or(file);
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            let title = if original.name.is_empty() {
                stem.to_string()
            } else {
                original.name.clone()
            };
            (title, stem.into_owned(), base_name(&file, &themes))
        }
    };
    let stem = format!("{stem}-{}", texts.get("theme-copy-suffix"));
    let path_for = |number| themes.join(names::numbered(&stem, number) + ".ron");
    let mut number = 1;
    while disk::exists(&path_for(number))? {
        number += 1;
    }
    let path = path_for(number);
    let name = texts.with(
        "theme-copy-name",
        [("name", title.into()), ("number", number.into())],
    );
    let copy = Theme {
        name,
        base,
        ..original
    };
    write_atomically(&path, commented(&copy, language).as_bytes())?;
    Ok(path)
}

/// Within the themes folder a base goes by its file's name, so that the folder can be moved.
fn base_name(file: &Path, themes: &Path) -> String {
    let name = file.strip_prefix(themes).unwrap_or(file).to_string_lossy();
    // The slash tells a folder from a built-in theme or a file of its name.
    let end = if file.is_dir() { "/" } else { "" };
    format!("{}{end}", name.trim_end_matches('/'))
}

pub fn commented(theme: &Theme, language: Language) -> String {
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
