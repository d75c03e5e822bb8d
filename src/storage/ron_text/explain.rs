//! Turns the RON parser's errors into faults that name the line, the field and the offending text.

use ron::Error;

use super::fault::Expected;
use super::scan::Token;
use super::stop::{Reparse, Stop, field_of};
use super::{RonFault, habits, significant};
use crate::storage::{Excerpt, FileError};

pub(super) fn explain(stop: &Stop, source: &str, reparse: Reparse) -> FileError {
    if let Some(error) = habits::recognise(stop, source, reparse) {
        return error;
    }
    let read = significant(source)
        .take_while(|token| token.offset < stop.offset)
        .last();
    let next = significant(source).find(|token| token.end() > stop.offset);
    let quote = |token: Option<Token>| Excerpt::from(token.map_or("", |token| token.text));
    let (fault, culprit) = match (name_fault(&stop.code), expectation(&stop.code)) {
        (Some(fault), _) => (fault, read),
        (_, Some(expected @ (Expected::NumberInRange | Expected::Escape))) => {
            (RonFault::Expected(expected, quote(read)), read)
        }
        (_, Some(expected)) if next.is_some() => (RonFault::Expected(expected, quote(next)), next),
        (_, Some(_)) => (RonFault::EndsEarly, read),
        (None, None) => (RonFault::BadValue(quote(read), stop.code.to_string()), read),
    };
    let field = match (&fault, read) {
        // The parser has already left the field that lacks its comma.
        (RonFault::Expected(Expected::Sign(','), _), Some(read)) => field_of(read, source, reparse),
        (RonFault::UnknownChoice(..) | RonFault::Expected(..) | RonFault::BadValue(..), _) => {
            stop.field.clone()
        }
        _ => None,
    };
    fault.at(culprit.map_or(stop.line, |token| token.line), field)
}

fn name_fault(code: &Error) -> Option<RonFault> {
    Some(match code {
        Error::NoSuchStructField {
            expected, found, ..
        } => RonFault::UnknownField(found.as_str().into(), expected),
        Error::NoSuchEnumVariant {
            expected, found, ..
        } => RonFault::UnknownChoice(found.as_str().into(), expected),
        Error::DuplicateStructField { field, .. } => RonFault::RepeatedField(field),
        Error::MissingStructField { field, .. } => RonFault::MissingField(field),
        Error::ExpectedDifferentStructName { expected, found } => RonFault::OtherType {
            expected,
            found: found.as_str().into(),
        },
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
