//! The languages that the game speaks.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::Texts;

macro_rules! languages {
    ($($name:ident: $tag:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Language {
            $(#[serde(alias = $tag)] $name,)*
        }

        impl Language {
            pub const ALL: [Self; Self::TAGS.len()] = [$(Self::$name),*];
            /// In the order of [`Self::ALL`].
            pub const TAGS: &[&str] = &[$($tag),*];
            const SOURCES: &[&str] = &[$(include_str!(concat!("../../assets/locales/", $tag, ".ftl"))),*];
        }
    };
}

// A new language is a row here, `assets/locales/<tag>.ftl`, and a field of that tag in each text of
// `assets/lessons`.
languages! {
    Turkish: "tr",
    English: "en",
}

impl Language {
    pub fn tag(self) -> &'static str {
        Self::TAGS[self as usize]
    }

    /// The language of a tag or a system's locale, such as `tr`, `tr-TR` or `tr_TR.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.', '@']).next()?;
        Self::ALL
            .into_iter()
            .find(|language| language.tag().eq_ignore_ascii_case(code))
    }

    pub fn texts(self) -> &'static Texts {
        static BUILT: [OnceLock<Texts>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        BUILT[self as usize].get_or_init(|| Texts::new(self, Self::SOURCES[self as usize]))
    }
}
