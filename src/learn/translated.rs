//! A lesson's text in every language.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, Visitor};

use crate::text::Language;

/// Written with a field for each language's tag: `(tr: "…", en: "…")`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Translated([String; Language::ALL.len()]);

impl Translated {
    pub fn get(&self, language: Language) -> &str {
        &self.0[language as usize]
    }
}

// Not derived, so that the fields come from the table of languages.
impl<'de> Deserialize<'de> for Translated {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Translated", Language::TAGS, ByTag)
    }
}

struct ByTag;

impl<'de> Visitor<'de> for ByTag {
    type Value = Translated;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a text in each language")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Translated, A::Error> {
        let mut texts = Language::ALL.map(|_| None);
        while let Some(tag) = fields.next_key::<String>()? {
            let Some(index) = Language::TAGS.iter().position(|known| *known == tag) else {
                return Err(Error::unknown_field(&tag, Language::TAGS));
            };
            if texts[index].replace(fields.next_value()?).is_some() {
                return Err(Error::duplicate_field(Language::TAGS[index]));
            }
        }
        match texts.iter().position(Option::is_none) {
            Some(index) => Err(Error::missing_field(Language::TAGS[index])),
            None => Ok(Translated(texts.map(Option::unwrap_or_default))),
        }
    }
}
