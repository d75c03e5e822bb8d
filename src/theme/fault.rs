//! What can be wrong with a theme beyond its notation.

use super::BUILT_IN;
use super::media::{MOST_MEGABYTES, MOST_MEGAPIXELS, MOST_SECONDS};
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MediaFault {
    Missing,
    Unreadable,
    FileTooLarge,
    NotAPicture,
    TooManyPixels,
    NotASound,
    TooLong,
}

impl MediaFault {
    fn describe(self, name: &Excerpt, texts: &Texts) -> String {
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
