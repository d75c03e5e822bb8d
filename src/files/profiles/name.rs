//! A player's name, as typed or pasted.

use unicode_normalization::UnicodeNormalization;

use crate::files::{Texts, text};

/// In characters.
const LONGEST: usize = 100;

/// On one line, with single spaces, and neither empty nor too long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameFault {
    Empty,
    TooLong,
    /// Several players have it, so it picks none.
    Shared,
}

impl Name {
    pub fn new(typed: &str) -> Result<Self, NameFault> {
        let words: Vec<_> = typed
            .split(|c: char| c.is_whitespace() || c.is_control())
            .map(|word| word.trim_matches(text::is_invisible))
            .filter(|word| !word.is_empty())
            .collect();
        let name: String = words.join(" ").nfc().collect();
        match name.chars().count() {
            0 => Err(NameFault::Empty),
            1..=LONGEST => Ok(Self(name)),
            _ => Err(NameFault::TooLong),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether only letter case sets them apart, in English or in Turkish. Sıla is not Sila.
    pub fn is_like(&self, other: &str) -> bool {
        let turkish = |name: &str| name.replace('I', "ı").replace('İ', "i").to_lowercase();
        self.0.to_lowercase() == other.to_lowercase() || turkish(&self.0) == turkish(other)
    }
}

impl NameFault {
    pub fn describe(self, texts: &Texts) -> String {
        match self {
            Self::Empty => texts.get("name-empty"),
            Self::TooLong => texts.with("name-too-long", [("most", LONGEST.into())]),
            Self::Shared => texts.get("name-shared"),
        }
    }
}
