//! The two languages in which a fault is put into words.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    #[serde(alias = "tr")]
    Turkish,
    #[serde(alias = "en")]
    English,
}

/// Formats the English or the Turkish text. The two stand side by side, so that neither can be forgotten.
macro_rules! say {
    ($language:expr, $english:literal, $turkish:literal $(,)?) => {
        match $language {
            $crate::files::Language::English => format!($english),
            $crate::files::Language::Turkish => format!($turkish),
        }
    };
}

pub(crate) use say;
