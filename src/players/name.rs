//! The name of a player, a class or a tournament, as typed or pasted.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::storage::Fault;
use crate::text::{Language, Texts, is_invisible, turkish_lowercase};

/// A name has at most so many characters.
const LONGEST: usize = 100;

/// On one line, with single spaces, and neither empty nor too long.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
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
            .map(|word| word.trim_matches(is_invisible))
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
        self.0.to_lowercase() == other.to_lowercase()
            || turkish_lowercase(&self.0) == turkish_lowercase(other)
    }
}

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::new(&text).map_err(|fault| fault.describe(Language::English.texts()))
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.0
    }
}

/// Cuts a surname to its initial, as in `Ayşe Y. (2)`.
pub fn short_name(label: &str) -> String {
    let mut words = Vec::from_iter(label.split(' ').map(String::from));
    if let Some(surname) = words
        .iter_mut()
        .skip(1)
        .rfind(|word| word.starts_with(char::is_alphabetic))
    {
        *surname = String::from_iter(surname.chars().take(1)) + ".";
    }
    words.join(" ")
}

/// Numbers the namesakes, so that the second Ali is `Ali (2)`.
pub fn tell_apart<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::new();
    let label = |name: &str| {
        let numbered = (2..).map(|number: u32| format!("{name} ({number})"));
        let mut labels = [name.to_owned()].into_iter().chain(numbered);
        let free = labels.find(|label| taken.insert(label.clone()));
        free.expect("there are more numbers than names")
    };
    names.map(label).collect()
}

impl Fault for NameFault {
    fn describe(&self, texts: &Texts) -> String {
        match self {
            Self::Empty => texts.get("name-empty"),
            Self::TooLong => texts.with("name-too-long", [("most", LONGEST.into())]),
            Self::Shared => texts.get("name-shared"),
        }
    }
}
