//! The `--lang` option.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::text::Language;

pub fn parser() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::ALL.map(Language::tag))
        .map(|tag| Language::from_tag(&tag).expect("only a language's tag is let through"))
}
