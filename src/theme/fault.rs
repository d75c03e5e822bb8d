//! What can be wrong with a theme beyond its notation.

use super::BUILT_IN;
use super::gltf_file::{MOST_OBJECTS, MOST_TEXTURES};
use super::media::{MOST_MEGABYTES, MOST_MEGAPIXELS, MOST_SECONDS};
use super::mesh::{MOST_MATERIALS, MOST_TRIANGLES, MOST_VERTICES};
use super::pack::{MOST_ENTRIES, MOST_PACKED_MEGABYTES, MOST_UNPACKED_MEGABYTES};
use super::resolve::MOST_BASES;
use crate::storage::{Excerpt, Fault};
use crate::text::Texts;

#[derive(Clone, Debug, PartialEq)]
pub enum ThemeFault {
    NotAColour(Excerpt),
    OutOfRange { value: f32, least: f32, most: f32 },
    UnknownTheme(Excerpt),
    CircleOfBases(Excerpt),
    TooManyBases,
    Media(Excerpt, MediaFault),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MediaFault {
    Missing,
    Unreadable,
    FileTooLarge,
    NotAPicture,
    /// With the limit, in megapixels.
    TooManyPixels,
    NotASound,
    TooLong,
    /// It lies outside the pack that names it.
    Outside,
    NotAModel,
    NeedsExtension(Excerpt),
    NoTriangles,
    TooManyTriangles,
    TooManyParts,
    /// The fault lies in a buffer or a texture of this name.
    InPart(Excerpt, Box<MediaFault>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PackFault {
    NotAZip,
    NoTheme,
    TooLarge,
    UnpacksTooLarge,
    TooManyEntries,
    Locked(Excerpt),
    Link(Excerpt),
    Outside(Excerpt),
    UnknownBase(Excerpt),
}

impl MediaFault {
    pub(super) fn of_part(self, name: &str) -> Self {
        Self::InPart(name.into(), Box::new(self))
    }

    fn describe(&self, name: &Excerpt, texts: &Texts) -> String {
        match self {
            Self::Missing => texts.with("theme-media-missing", [("name", name.into())]),
            Self::Unreadable => texts.with("theme-media-unreadable", [("name", name.into())]),
            Self::FileTooLarge => texts.with(
                "theme-media-too-large",
                [("name", name.into()), ("most", MOST_MEGABYTES.into())],
            ),
            Self::NotAPicture => texts.with("theme-not-a-picture", [("name", name.into())]),
            Self::TooManyPixels => texts.with(
                "theme-too-many-pixels",
                [("name", name.into()), ("most", MOST_MEGAPIXELS.into())],
            ),
            Self::NotASound => texts.with("theme-not-a-sound", [("name", name.into())]),
            Self::TooLong => texts.with(
                "theme-sound-too-long",
                [("name", name.into()), ("most", MOST_SECONDS.into())],
            ),
            Self::Outside => texts.with("theme-outside-pack", [("name", name.into())]),
            Self::NotAModel => texts.with("theme-not-a-model", [("name", name.into())]),
            Self::NeedsExtension(extension) => texts.with(
                "theme-model-extension",
                [("name", name.into()), ("extension", extension.into())],
            ),
            Self::NoTriangles => texts.with("theme-model-empty", [("name", name.into())]),
            Self::TooManyTriangles => texts.with(
                "theme-too-many-triangles",
                [("name", name.into()), ("most", MOST_TRIANGLES.into())],
            ),
            Self::TooManyParts => texts.with(
                "theme-too-many-parts",
                [
                    ("name", name.into()),
                    ("objects", MOST_OBJECTS.into()),
                    ("vertices", MOST_VERTICES.into()),
                    ("materials", MOST_MATERIALS.into()),
                    ("textures", MOST_TEXTURES.into()),
                ],
            ),
            Self::InPart(part, fault) => format!("{name}: {}", fault.describe(part, texts)),
        }
    }
}

impl Fault for ThemeFault {
    fn describe(&self, texts: &Texts) -> String {
        match self {
            Self::NotAColour(text) => texts.with("theme-not-a-colour", [("text", text.into())]),
            Self::OutOfRange { value, least, most } => texts.with(
                "theme-out-of-range",
                [
                    ("value", format!("{value:?}").into()),
                    ("least", format!("{least:?}").into()),
                    ("most", format!("{most:?}").into()),
                ],
            ),
            Self::UnknownTheme(name) => {
                let ids = BUILT_IN.join(", ");
                texts.with(
                    "theme-unknown",
                    [("name", name.into()), ("ids", ids.into())],
                )
            }
            Self::CircleOfBases(name) => texts.with("theme-circle", [("name", name.into())]),
            Self::TooManyBases => texts.with("theme-too-many-bases", [("most", MOST_BASES.into())]),
            Self::Media(name, fault) => fault.describe(name, texts),
        }
    }
}

impl Fault for PackFault {
    fn describe(&self, texts: &Texts) -> String {
        match self {
            Self::NotAZip => texts.get("theme-pack-not-a-zip"),
            Self::NoTheme => texts.get("theme-pack-no-theme"),
            Self::TooLarge => texts.with(
                "theme-pack-too-large",
                [("most", MOST_PACKED_MEGABYTES.into())],
            ),
            Self::UnpacksTooLarge => texts.with(
                "theme-pack-unpacks-too-large",
                [("most", MOST_UNPACKED_MEGABYTES.into())],
            ),
            Self::TooManyEntries => texts.with(
                "theme-pack-too-many-entries",
                [("most", MOST_ENTRIES.into())],
            ),
            Self::Locked(name) => texts.with("theme-pack-locked", [("name", name.into())]),
            Self::Link(name) => texts.with("theme-pack-link", [("name", name.into())]),
            Self::Outside(name) => MediaFault::Outside.describe(name, texts),
            Self::UnknownBase(name) => {
                let ids = BUILT_IN.join(", ");
                texts.with(
                    "theme-pack-base",
                    [("name", name.into()), ("ids", ids.into())],
                )
            }
        }
    }
}
