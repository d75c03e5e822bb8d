//! Laying a theme's file over its bases.

use std::path::PathBuf;
use std::sync::Arc;
use std::{fmt, fs};

use super::field::{BadField, Field, Reading};
use super::location::Location;
use super::media::Named;
use super::names::{self, Source};
use super::{BUILT_IN, Edit, MediaFault, PackFault, Theme, ThemeFault, follow};
use crate::storage::{FileError, Folders, ron_text};

pub const MOST_BASES: usize = 16;

/// In the order of [`BUILT_IN`].
pub const BUILT_IN_TEXTS: [&str; BUILT_IN.len()] = [
    include_str!("../../assets/themes/wood.ron"),
    include_str!("../../assets/themes/iznik.ron"),
    include_str!("../../assets/themes/night.ron"),
    include_str!("../../assets/themes/playful.ron"),
    include_str!("../../assets/themes/contrast.ron"),
];

/// One file in a theme's chain of bases.
#[derive(Clone)]
pub struct Layer {
    pub file: Location,
    pub text: String,
    /// The pictures, models and sounds that it names.
    pub named: Vec<Named>,
}

/// The file and the base that a theme was made from, if that file can be edited. It has no part in
/// whether two themes are equal.
#[derive(Clone, Default)]
pub struct Recipe(pub(super) Option<Arc<(Layer, Theme)>>);

impl PartialEq for Recipe {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Recipe {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Recipe")
    }
}

pub fn built_in(index: usize) -> Theme {
    let base = if index == 0 {
        Theme::default()
    } else {
        built_in(0)
    };
    let mut layer = Layer::new(Location::Disk(PathBuf::new()), BUILT_IN_TEXTS[index].into());
    layer
        .overlay(base.clone(), &base, None)
        .expect("a test loads every built-in theme")
}

/// Adds this file and then its bases to `chain`, which holds the files that wait for it.
pub fn from_text(
    file: Location,
    text: String,
    folders: &Folders,
    chain: &mut Vec<Layer>,
) -> Result<Theme, FileError> {
    let (path, depth) = (file.path(), chain.len());
    let mut layer = Layer::new(file, text);
    chain.push(layer.clone());
    let resolve = || {
        let written: <Theme as Field>::Written = ron_text::parse(&layer.text)?;
        let base_name = written.base.unwrap_or_default();
        let base = match names::built_in_index(&base_name) {
            Some(index) => built_in(index),
            None if base_name.is_empty() => built_in(0),
            None => {
                let file = layer.base_file(&base_name, folders, chain)?;
                let text = file.text()?;
                from_text(file, text, folders, chain)?
            }
        };
        let mut start = Theme {
            name: layer.file.stem(),
            base: base_name,
            ..base.clone()
        };
        start.sources.insert(0, layer.file.source());
        let mut theme = layer.overlay(start, &base, None)?;
        chain[depth] = layer.clone();
        let is_zipped = layer.file.pack().is_some_and(|pack| pack.is_zip());
        // A preview needs only the base's values, and its files may be large.
        let base = Theme {
            images: Default::default(),
            models: Default::default(),
            sounds: Default::default(),
            recipe: Default::default(),
            ..base
        };
        theme.recipe = Recipe((!is_zipped).then(|| Arc::new((layer, base))));
        Ok(theme)
    };
    resolve().map_err(|error: FileError| error.in_file(&path))
}

impl Layer {
    pub fn new(file: Location, text: String) -> Self {
        Self {
            file,
            text,
            named: Vec::new(),
        }
    }

    fn base_file(
        &self,
        name: &str,
        folders: &Folders,
        heirs: &[Self],
    ) -> Result<Location, FileError> {
        let locate = |error| self.locate(error, "base");
        let file = if self.file.pack().is_some() {
            self.base_in_pack(name)
                .map_err(|fault| locate(FileError::new(fault)))?
        } else {
            let path = self.file.path();
            let beside = path.parent().unwrap_or(&path);
            match names::find(name, [beside, &folders.themes()]).map_err(locate)? {
                Source::File(path) => Location::of_theme(&path)?,
                Source::BuiltIn(_) => unreachable!("the caller has tried the built-in ids"),
            }
        };
        let true_path = |file: &Location| fs::canonicalize(file.path()).unwrap_or(file.path());
        let mut heirs_paths = heirs.iter().map(|heir| true_path(&heir.file));
        let fault = if heirs_paths.any(|path| path == true_path(&file)) {
            ThemeFault::CircleOfBases(name.into())
        } else if heirs.len() > MOST_BASES {
            ThemeFault::TooManyBases
        } else {
            return Ok(file);
        };
        Err(locate(FileError::new(fault)))
    }

    fn base_in_pack(&self, name: &str) -> Result<Location, PackFault> {
        for spelling in [&format!("{name}.ron"), name] {
            let file = self.file.beside(spelling);
            let file = file.ok_or_else(|| PackFault::Outside(name.into()))?;
            if matches!(&file, Location::Packed(pack, name) if pack.spelling(name).is_some()) {
                return Ok(file);
            }
        }
        Err(PackFault::UnknownBase(name.into()))
    }

    /// Sets this file's fields in `theme`, and adapts the rest to how it then differs from `base`.
    /// With `changes`, no picture, model or sound is read but those that they name.
    pub fn overlay(
        &mut self,
        mut theme: Theme,
        base: &Theme,
        changes: Option<&[(&str, Edit)]>,
    ) -> Result<Theme, FileError> {
        let mut reading = Reading {
            file: &self.file,
            changes,
            set: Vec::new(),
            named: Vec::new(),
        };
        let explain = |BadField { path, fault }| self.locate(FileError::new(fault), &path);
        theme
            .overlay(ron_text::parse(&self.text)?, "", &mut reading)
            .map_err(explain)?;
        follow::adapt(&mut theme, base, &reading.set);
        for named in &reading.named {
            theme.sources.extend(named.files().map(Location::source));
            theme.missing.extend(named.lacks.iter().map(|name| {
                let fault = ThemeFault::Media(name.as_str().into(), MediaFault::Missing);
                self.locate(FileError::new(fault), &named.field)
                    .in_file(&self.file.path())
            }));
        }
        self.named = reading.named;
        Ok(theme)
    }

    fn locate(&self, error: FileError, field: &str) -> FileError {
        let field = field.trim_end_matches(".0").trim_end_matches(".1");
        error
            .in_field(field)
            .at_line(ron_text::line_of_field(&self.text, field))
    }
}
