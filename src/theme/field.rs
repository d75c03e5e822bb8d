//! How each type of field is read from a theme file, checked, and written back.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::location::Location;
use super::media::{Media, Named};
use super::{Edit, MediaFault, Rgb, ThemeFault};

/// A theme's field, or a whole section of fields.
pub trait Field {
    /// What stands in the file.
    type Written: DeserializeOwned;

    /// Replaces whatever `written` sets, and keeps the rest.
    fn overlay(
        &mut self,
        written: Self::Written,
        path: &str,
        reading: &mut Reading,
    ) -> Result<(), BadField>;

    /// Adds the dotted path and the RON text of each value.
    fn list(&self, path: &str, values: &mut Vec<(String, String)>);
}

/// What one file needs and leaves behind as its fields are read.
pub struct Reading<'a> {
    /// Pictures, models and sounds are looked for beside it.
    pub file: &'a Location,
    /// For a preview, in which no other picture, model or sound is read.
    pub changes: Option<&'a [(&'a str, Edit)]>,
    /// The dotted paths of the fields that the file sets.
    pub set: Vec<String>,
    pub named: Vec<Named>,
}

pub struct BadField {
    pub path: String,
    pub fault: ThemeFault,
}

impl BadField {
    fn new(path: &str, fault: ThemeFault) -> Self {
        Self {
            path: path.to_owned(),
            fault,
        }
    }
}

pub fn child_path(parent: &str, field: &str) -> String {
    if parent.is_empty() {
        field.to_owned()
    } else {
        format!("{parent}.{field}")
    }
}

pub fn check_range(value: f32, range: RangeInclusive<f32>, path: &str) -> Result<(), BadField> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(BadField::new(
        path,
        ThemeFault::OutOfRange {
            value,
            least: *range.start(),
            most: *range.end(),
        },
    ))
}

/// Declares a struct together with its twin in the file, in which every field is optional.
macro_rules! section {
    (
        $(#[$doc:meta])* pub struct $name:ident { $($(#[$field_doc:meta])* $field:ident: $kind:ty $([$range:expr])?,)* }
        $(and { $($(#[$extra_doc:meta])* $extra:ident: $extra_kind:ty,)* })?
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct $name {
            $($(#[$field_doc])* pub $field: $kind,)*
            $($($(#[$extra_doc])* pub $extra: $extra_kind,)*)?
        }

        // The twin lives in a scope of its own so that it can have the same name, which RON checks.
        const _: () = {
            use super::field::{self, BadField, Field, Reading};

            #[derive(serde::Deserialize)]
            #[serde(deny_unknown_fields)]
            pub struct $name {
                $(pub $field: Option<<$kind as Field>::Written>,)*
            }

            impl Field for self::$name {
                type Written = $name;

                fn overlay(&mut self, written: $name, path: &str, reading: &mut Reading) -> Result<(), BadField> {
                    $(if let Some(value) = written.$field {
                        let path = field::child_path(path, stringify!($field));
                        $(field::check_range(value, $range, &path)?;)?
                        self.$field.overlay(value, &path, reading)?;
                        reading.set.push(path);
                    })*
                    Ok(())
                }

                fn list(&self, path: &str, values: &mut Vec<(String, String)>) {
                    $(self.$field.list(&field::child_path(path, stringify!($field)), values);)*
                }
            }
        };
    };
}

/// Declares a field that holds one of a few names.
macro_rules! choice {
    ($(#[$doc:meta])* pub enum $name:ident { $first:ident, $($other:ident),* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
        pub enum $name {
            #[default]
            $first,
            $($other),*
        }

        impl super::field::Literal for $name {}
    };
}

pub(super) use {choice, section};

/// A value that needs no checking, and whose `Debug` form is its RON form.
pub trait Literal: DeserializeOwned + std::fmt::Debug {}

impl Literal for f32 {}
impl Literal for String {}

impl<T: Literal> Field for T {
    type Written = Self;

    fn overlay(&mut self, written: Self, _: &str, _: &mut Reading) -> Result<(), BadField> {
        *self = written;
        Ok(())
    }

    fn list(&self, path: &str, values: &mut Vec<(String, String)>) {
        values.push((path.to_owned(), format!("{self:?}")));
    }
}

impl Field for Rgb {
    type Written = String;

    fn overlay(&mut self, text: String, path: &str, _: &mut Reading) -> Result<(), BadField> {
        *self = Self::parse(&text)
            .ok_or_else(|| BadField::new(path, ThemeFault::NotAColour(text.as_str().into())))?;
        Ok(())
    }

    fn list(&self, path: &str, values: &mut Vec<(String, String)>) {
        values.push((path.to_owned(), format!("\"{self}\"")));
    }
}

impl Field for [Rgb; 2] {
    type Written = [String; 2];

    fn overlay(
        &mut self,
        texts: [String; 2],
        path: &str,
        reading: &mut Reading,
    ) -> Result<(), BadField> {
        self.iter_mut()
            .zip(texts)
            .try_for_each(|(colour, text)| colour.overlay(text, path, reading))
    }

    fn list(&self, path: &str, values: &mut Vec<(String, String)>) {
        values.push((
            path.to_owned(),
            format!("(\"{}\", \"{}\")", self[0], self[1]),
        ));
    }
}

impl<M: Media> Field for Option<Arc<M>> {
    type Written = String;

    fn overlay(&mut self, name: String, path: &str, reading: &mut Reading) -> Result<(), BadField> {
        let explain = |fault| BadField::new(path, ThemeFault::Media(name.as_str().into(), fault));
        let change = reading.changes.map(|changes| {
            let covers = |field: &str| path == field || path.starts_with(&format!("{field}."));
            changes.iter().rfind(|(field, _)| covers(field))
        });
        let chosen = match change {
            Some(None) => return Ok(()),
            Some(Some((_, Edit::File(chosen)))) => chosen.clone().map(Location::Disk),
            _ => None,
        };
        // An empty name takes back a base's file.
        *self = None;
        if name.is_empty() {
            return Ok(());
        }
        let file = chosen.clone().or_else(|| reading.file.beside(&name));
        let mut named = Named::new(path, file.ok_or_else(|| explain(MediaFault::Outside))?);
        match M::load(&mut named) {
            Ok(media) => *self = Some(Arc::new(media)),
            Err(MediaFault::Missing) if chosen.is_none() => {
                if named.lacks.is_empty() {
                    named.lacks.push(name);
                }
            }
            Err(fault) => return Err(explain(fault)),
        }
        reading.named.push(named);
        Ok(())
    }

    fn list(&self, path: &str, values: &mut Vec<(String, String)>) {
        values.push((path.to_owned(), format!("{:?}", M::EXAMPLE_NAME)));
    }
}

/// One file for both sides, or one for each. `None` leaves a side with its base's.
#[derive(serde::Deserialize)]
#[serde(untagged, expecting = "expected a file's name, or two in brackets")]
pub enum Names {
    Both(String),
    Each([Option<String>; 2]),
}

impl<M: Media> Field for [Option<Arc<M>>; 2] {
    type Written = Names;

    fn overlay(&mut self, names: Names, path: &str, reading: &mut Reading) -> Result<(), BadField> {
        match names {
            Names::Both(name) => {
                self[0].overlay(name, path, reading)?;
                self[1] = self[0].clone();
            }
            Names::Each(names) => {
                for (side, name) in names.into_iter().enumerate() {
                    if let Some(name) = name {
                        self[side].overlay(name, &format!("{path}.{side}"), reading)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn list(&self, path: &str, values: &mut Vec<(String, String)>) {
        let pair = format!(r#"("1-{0}", "2-{0}")"#, M::EXAMPLE_NAME);
        values.push((path.to_owned(), pair));
    }
}
