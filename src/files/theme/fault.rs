//! What can be wrong with a theme beyond its notation, in both languages.

use super::BUILT_IN;
use super::media::{MOST_MEGABYTES, MOST_MEGAPIXELS, MOST_SECONDS};
use super::resolve::MOST_BASES;
use crate::files::language::say;
use crate::files::{Cause, Excerpt, Language};

pub enum ThemeFault {
    NotAColour(Excerpt),
    OutOfRange { value: f32, least: f32, most: f32 },
    UnknownTheme(Excerpt),
    CircleOfBases(Excerpt),
    TooManyBases,
    Media(Excerpt, MediaFault),
}

pub enum MediaFault {
    Missing,
    Unreadable,
    FileTooLarge,
    NotAPicture,
    TooManyPixels,
    NotASound,
    TooLong,
}

impl From<ThemeFault> for Cause {
    fn from(fault: ThemeFault) -> Self {
        Self::Worded { english: fault.describe(Language::English), turkish: fault.describe(Language::Turkish) }
    }
}

impl ThemeFault {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::NotAColour(text) => say!(
                language,
                "{text} is not a colour; write # and six hex digits, such as \"#1abc9c\"",
                "{text} bir renk değil; # ve altı onaltılık basamak yazın, örneğin \"#1abc9c\"",
            ),
            Self::OutOfRange { value, least, most } => say!(
                language,
                "{value:?} is out of range; it must be from {least:?} to {most:?}",
                "{value:?} sınırların dışında; {least:?} ile {most:?} arasında olmalı",
            ),
            Self::UnknownTheme(name) => {
                let ids = BUILT_IN.join(", ");
                say!(
                    language,
                    "{name} is neither a built-in theme ({ids}) nor a theme file that exists",
                    "{name} ne hazır bir tema ({ids}) ne de var olan bir tema dosyası",
                )
            }
            Self::CircleOfBases(name) => say!(
                language,
                "the bases form a circle: {name} leads back to this theme",
                "temel temalar döngü oluşturuyor: {name} yine bu temaya dayanıyor",
            ),
            Self::TooManyBases => say!(
                language,
                "the chain of bases is longer than {MOST_BASES} files",
                "temel tema zinciri {MOST_BASES} dosyadan uzun",
            ),
            Self::Media(name, fault) => format!("{name} {}", fault.describe(language)),
        }
    }
}

impl MediaFault {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Missing => say!(
                language,
                "is missing; a file is looked for beside the theme file",
                "bulunamadı; dosyalar tema dosyasının yanında aranır",
            ),
            Self::Unreadable => say!(language, "is not a file that can be read", "okunabilen bir dosya değil"),
            Self::FileTooLarge => say!(
                language,
                "is too large: the limit is {MOST_MEGABYTES} MiB",
                "çok büyük: sınır {MOST_MEGABYTES} MiB",
            ),
            Self::NotAPicture => {
                say!(language, "is corrupt, or is not a PNG or JPEG image", "bozuk ya da bir PNG veya JPEG resmi değil")
            }
            Self::TooManyPixels => say!(
                language,
                "is too large once decoded: the limit is {MOST_MEGAPIXELS} megapixels",
                "açıldığında çok büyük: sınır {MOST_MEGAPIXELS} megapiksel",
            ),
            Self::NotASound => say!(
                language,
                "is corrupt, or is not a WAV or Ogg Vorbis sound",
                "bozuk ya da bir WAV veya Ogg Vorbis sesi değil",
            ),
            Self::TooLong => {
                say!(
                    language,
                    "is too long: the limit is {MOST_SECONDS} seconds",
                    "çok uzun: sınır {MOST_SECONDS} saniye"
                )
            }
        }
    }
}
