//! What can be wrong with RON.

use super::MAX_DEPTH;
use crate::storage::{Excerpt, Fault, FileError};
use crate::text::{Texts, spelling};

type Names = &'static [&'static str];

#[derive(Clone, Debug, PartialEq)]
pub enum RonFault {
    TooDeep,
    OpenText(Excerpt),
    EndsEarly,
    UnknownField(Excerpt, Names),
    UnknownChoice(Excerpt, Names),
    RepeatedField(&'static str),
    MissingField(&'static str),
    OtherType {
        expected: &'static str,
        found: Excerpt,
    },
    Expected(Expected, Excerpt),
    /// `style.pieces: Toy` for `style: (pieces: Toy)`.
    DottedField {
        found: Excerpt,
        meant: Excerpt,
    },
    /// `0,75` for `0.75`.
    DecimalComma {
        found: Excerpt,
        meant: Excerpt,
    },
    /// With the reason that the value's own type gives, which is in English.
    BadValue(Excerpt, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Sign(char),
    Text,
    WholeNumber,
    NumberInRange,
    Number,
    TrueOrFalse,
    Name,
    Escape,
    Nothing,
}

impl RonFault {
    pub(super) fn at(self, line: usize, field: Option<String>) -> FileError {
        let error = FileError::new(self).at_line(line);
        match field {
            Some(field) => error.in_field(&field),
            None => error,
        }
    }
}

impl Expected {
    fn describe(self, texts: &Texts) -> String {
        match self {
            Self::Sign(sign) => format!("`{sign}`"),
            Self::Text => texts.get("ron-a-text"),
            Self::WholeNumber => texts.get("ron-a-whole-number"),
            Self::NumberInRange => texts.get("ron-a-number-in-range"),
            Self::Number => texts.get("ron-a-number"),
            Self::TrueOrFalse => texts.get("ron-true-or-false"),
            Self::Name => texts.get("ron-a-name"),
            Self::Escape => texts.get("ron-an-escape"),
            Self::Nothing => texts.get("ron-the-end"),
        }
    }
}

/// The name that was probably meant, or else all that there are.
fn advice(found: &Excerpt, known: Names, texts: &Texts) -> String {
    match spelling::closest(found.as_str(), known) {
        Some(name) => texts.with("ron-did-you-mean", [("name", name.into())]),
        None => {
            let names = known.join(", ");
            texts.with("ron-choices", [("names", names.into())])
        }
    }
}

impl Fault for RonFault {
    fn describe(&self, texts: &Texts) -> String {
        match self {
            Self::TooDeep => texts.with("ron-too-deep", [("most", MAX_DEPTH.into())]),
            Self::OpenText(start) => texts.with("ron-open-text", [("start", start.into())]),
            Self::EndsEarly => texts.get("ron-ends-early"),
            Self::UnknownField(found, known) => {
                let advice = advice(found, known, texts);
                texts.with(
                    "ron-unknown-field",
                    [("found", found.into()), ("advice", advice.into())],
                )
            }
            Self::UnknownChoice(found, known) => {
                let advice = advice(found, known, texts);
                texts.with(
                    "ron-unknown-choice",
                    [("found", found.into()), ("advice", advice.into())],
                )
            }
            Self::RepeatedField(field) => {
                texts.with("ron-repeated-field", [("field", (*field).into())])
            }
            Self::MissingField(field) => {
                texts.with("ron-missing-field", [("field", (*field).into())])
            }
            Self::OtherType { expected, found } => texts.with(
                "ron-other-type",
                [("expected", (*expected).into()), ("found", found.into())],
            ),
            Self::Expected(expected, found) => {
                let expected = expected.describe(texts);
                texts.with(
                    "ron-expected",
                    [("expected", expected.into()), ("found", found.into())],
                )
            }
            Self::DottedField { found, meant } => texts.with(
                "ron-dotted-field",
                [("found", found.into()), ("meant", meant.into())],
            ),
            Self::DecimalComma { found, meant } => texts.with(
                "ron-decimal-comma",
                [("found", found.into()), ("meant", meant.into())],
            ),
            Self::BadValue(value, english) => texts.with(
                "ron-bad-value",
                [("value", value.into()), ("english", english.into())],
            ),
        }
    }
}
