//! Turns the RON parser's errors into faults that name the line, the field and the offending text.

use ron::Error;
use ron::error::{Position, SpannedError};

use super::scan::Token;
use super::{MAX_DEPTH, field_path, significant};
use crate::files::{Cause, Excerpt, FileError, Texts, spelling};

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

impl From<RonFault> for Cause {
    fn from(fault: RonFault) -> Self {
        Self::Ron(fault)
    }
}

pub(super) fn explain(error: &SpannedError, source: &str) -> FileError {
    let end = offset_of(error.span.end, source);
    let read = significant(source).take_while(|token| token.offset < end).last();
    let next = significant(source).find(|token| token.offset + token.text.len() > end);
    let quote = |token: Option<Token>| Excerpt::from(token.map_or("", |token| token.text));
    let (fault, culprit) = match (name_fault(&error.code), expectation(&error.code)) {
        (Some(fault), _) => (fault, read),
        (_, Some(expected @ (Expected::NumberInRange | Expected::Escape))) => {
            (RonFault::Expected(expected, quote(read)), read)
        }
        (_, Some(expected)) if next.is_some() => (RonFault::Expected(expected, quote(next)), next),
        (_, Some(_)) => (RonFault::EndsEarly, read),
        (None, None) => (RonFault::BadValue(quote(read), error.code.to_string()), read),
    };
    let in_value = matches!(fault, RonFault::UnknownChoice(..) | RonFault::Expected(..) | RonFault::BadValue(..));
    let located = FileError::new(fault).at_line(culprit.map_or(error.span.end.line, |token| token.line));
    match field_path::at(source, end).filter(|_| in_value) {
        Some(field) => located.in_field(&field),
        None => located,
    }
}

fn name_fault(code: &Error) -> Option<RonFault> {
    Some(match code {
        Error::NoSuchStructField { expected, found, .. } => RonFault::UnknownField(found.as_str().into(), expected),
        Error::NoSuchEnumVariant { expected, found, .. } => RonFault::UnknownChoice(found.as_str().into(), expected),
        Error::DuplicateStructField { field, .. } => RonFault::RepeatedField(field),
        Error::MissingStructField { field, .. } => RonFault::MissingField(field),
        Error::ExpectedDifferentStructName { expected, found } => {
            RonFault::OtherType { expected, found: found.as_str().into() }
        }
        Error::ExceededRecursionLimit => RonFault::TooDeep,
        Error::Eof | Error::UnclosedBlockComment => RonFault::EndsEarly,
        _ => return None,
    })
}

fn expectation(code: &Error) -> Option<Expected> {
    Some(match code {
        Error::ExpectedArray => Expected::Sign('['),
        Error::ExpectedArrayEnd => Expected::Sign(']'),
        Error::ExpectedMap => Expected::Sign('{'),
        Error::ExpectedMapEnd => Expected::Sign('}'),
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) => Expected::Sign('('),
        Error::ExpectedStructLikeEnd | Error::ExpectedOptionEnd => Expected::Sign(')'),
        Error::ExpectedComma => Expected::Sign(','),
        Error::ExpectedMapColon => Expected::Sign(':'),
        Error::ExpectedString => Expected::Text,
        Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } => Expected::WholeNumber,
        Error::IntegerOutOfBounds => Expected::NumberInRange,
        Error::ExpectedFloat => Expected::Number,
        Error::ExpectedBoolean => Expected::TrueOrFalse,
        Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) => Expected::Name,
        Error::InvalidEscape(_) => Expected::Escape,
        Error::TrailingCharacters => Expected::Nothing,
        _ => return None,
    })
}

fn offset_of(position: Position, source: &str) -> usize {
    let line_start: usize = source.split_inclusive('\n').take(position.line - 1).map(str::len).sum();
    source[line_start..].char_indices().nth(position.col - 1).map_or(source.len(), |(at, _)| line_start + at)
}

impl RonFault {
    pub(in crate::files) fn describe(&self, texts: &Texts) -> String {
        match self {
            Self::TooDeep => texts.with("ron-too-deep", [("most", MAX_DEPTH.into())]),
            Self::OpenText(start) => texts.with("ron-open-text", [("start", start.into())]),
            Self::EndsEarly => texts.get("ron-ends-early"),
            Self::UnknownField(found, known) => {
                let advice = advice(found, known, texts);
                texts.with("ron-unknown-field", [("found", found.into()), ("advice", advice.into())])
            }
            Self::UnknownChoice(found, known) => {
                let advice = advice(found, known, texts);
                texts.with("ron-unknown-choice", [("found", found.into()), ("advice", advice.into())])
            }
            Self::RepeatedField(field) => texts.with("ron-repeated-field", [("field", (*field).into())]),
            Self::MissingField(field) => texts.with("ron-missing-field", [("field", (*field).into())]),
            Self::OtherType { expected, found } => {
                texts.with("ron-other-type", [("expected", (*expected).into()), ("found", found.into())])
            }
            Self::Expected(expected, found) => {
                let expected = expected.describe(texts);
                texts.with("ron-expected", [("expected", expected.into()), ("found", found.into())])
            }
            Self::BadValue(value, english) => {
                texts.with("ron-bad-value", [("value", value.into()), ("english", english.into())])
            }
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
