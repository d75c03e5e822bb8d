//! Turns the RON parser's errors into faults that name the line, the field and the offending text.

use ron::Error;
use ron::error::{Position, SpannedError};

use super::scan::Token;
use super::{MAX_DEPTH, field_path, significant};
use crate::files::language::say;
use crate::files::{Cause, Excerpt, FileError, Language, spelling};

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
    pub(in crate::files) fn describe(&self, language: Language) -> String {
        match self {
            Self::TooDeep => say!(
                language,
                "brackets are nested more than {MAX_DEPTH} deep",
                "parantezler {MAX_DEPTH} kattan fazla iç içe",
            ),
            Self::OpenText(start) => {
                say!(language, "the text {start} has no closing quote", "{start} metninin kapanış tırnağı yok")
            }
            Self::EndsEarly => say!(
                language,
                "the file ends too early; is a closing bracket missing?",
                "dosya erken bitiyor; bir kapanış parantezi mi eksik?",
            ),
            Self::UnknownField(found, known) => {
                let advice = advice(found, known, language);
                say!(language, "unknown field {found}; {advice}", "{found} diye bir alan yok; {advice}")
            }
            Self::UnknownChoice(found, known) => {
                let advice = advice(found, known, language);
                say!(language, "unknown name {found}; {advice}", "{found} diye bir seçenek yok; {advice}")
            }
            Self::RepeatedField(field) => {
                say!(language, "field `{field}` is given twice", "`{field}` alanı iki kez verilmiş")
            }
            Self::MissingField(field) => say!(language, "field `{field}` is missing", "`{field}` alanı eksik"),
            Self::OtherType { expected, found } => {
                say!(language, "expected `{expected}(…)`, found {found}", "`{expected}(…)` beklenirken {found} bulundu")
            }
            Self::Expected(expected, found) => {
                let expected = expected.describe(language);
                say!(language, "expected {expected}, found {found}", "{expected} beklenirken {found} bulundu")
            }
            Self::BadValue(value, reason) => {
                say!(language, "bad value at {value}: {reason}", "{value} buraya uygun bir değer değil")
            }
        }
    }
}

impl Expected {
    fn describe(self, language: Language) -> String {
        match self {
            Self::Sign(sign) => format!("`{sign}`"),
            Self::Text => say!(language, "text in double quotes", "çift tırnak içinde bir metin"),
            Self::WholeNumber => say!(language, "a whole number", "bir tam sayı"),
            Self::NumberInRange => {
                say!(language, "a number within the field's range", "alanın sınırları içinde bir sayı")
            }
            Self::Number => say!(language, "a number such as 1.5", "1.5 gibi bir sayı"),
            Self::TrueOrFalse => say!(language, "`true` or `false`", "`true` ya da `false`"),
            Self::Name => say!(language, "a name without quotes", "tırnaksız bir ad"),
            Self::Escape => say!(language, "`\\\\` for each backslash", "her ters eğik çizgi için `\\\\`"),
            Self::Nothing => say!(language, "the end of the file", "dosyanın sonu"),
        }
    }
}

/// The name that was probably meant, or else all that there are.
fn advice(found: &Excerpt, known: Names, language: Language) -> String {
    match spelling::closest(found.as_str(), known) {
        Some(name) => say!(language, "did you mean `{name}`?", "doğrusu `{name}` olabilir"),
        None => {
            let names = known.join(", ");
            say!(language, "the choices are {names}", "geçerli adlar: {names}")
        }
    }
}
