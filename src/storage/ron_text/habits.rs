//! Recognises habits from other notations, for which the parser's own error names the wrong cause.

use ron::Error;

use super::fault::Expected;
use super::scan::{Kind, Token};
use super::stop::{Reparse, Stop, field_of};
use super::{RonFault, significant};
use crate::storage::FileError;

pub(super) fn recognise(stop: &Stop, source: &str, reparse: Reparse) -> Option<FileError> {
    let word = significant(source).find(|token| token.end() > stop.offset)?;
    match stop.code {
        Error::SuggestRawIdentifier(_) => {
            decimal_comma(word, source, reparse).or_else(|| name_with_signs(word, source, reparse))
        }
        // The parser takes the digits before the point as the whole value.
        Error::ExpectedComma if word.offset < stop.offset && word.text.parse::<f64>().is_ok() => {
            let fault = RonFault::Expected(Expected::WholeNumber, word.text.into());
            Some(fault.at(word.line, field_of(word, source, reparse)))
        }
        _ => None,
    }
}

/// `0,75`, where the parser takes `75` for the next field's name.
fn decimal_comma(fraction: Token, source: &str, reparse: Reparse) -> Option<FileError> {
    let before: Vec<Token> = significant(&source[..fraction.offset]).collect();
    let [.., whole, Token { text: ",", .. }] = before[..] else {
        return None;
    };
    let meant = format!("{}.{}", whole.text, fraction.text);
    if whole.line != fraction.line || meant.parse::<f64>().is_err() {
        return None;
    }
    let found = source[whole.offset..fraction.end()].into();
    let mended = format!("{}{meant}", &source[..whole.offset]);
    let takes_fractions = reparse(&mended)?.offset == mended.len();
    let fault = if takes_fractions {
        RonFault::DecimalComma {
            found,
            meant: meant.into(),
        }
    } else {
        RonFault::Expected(Expected::WholeNumber, found)
    };
    Some(fault.at(whole.line, field_of(whole, source, reparse)))
}

/// `style.pieces` or `animation-speed`. Marked with `r#`, it passes for a name, and the parser
/// lists the right ones.
fn name_with_signs(name: Token, source: &str, reparse: Reparse) -> Option<FileError> {
    if !name.text.starts_with(char::is_alphabetic) {
        return None;
    }
    let stop = reparse(&format!("{}r#{}", &source[..name.offset], name.text))?;
    match stop.code {
        Error::NoSuchStructField { expected, .. } => {
            let fault = match name.text.split_once('.') {
                Some((outer, inner)) if expected.contains(&outer) && !inner.is_empty() => {
                    let meant = nested(name.text, &source[name.end()..]);
                    RonFault::DottedField {
                        found: name.text.into(),
                        meant: meant.into(),
                    }
                }
                _ => RonFault::UnknownField(name.text.into(), expected),
            };
            Some(fault.at(name.line, None))
        }
        Error::NoSuchEnumVariant { expected, .. } => {
            Some(RonFault::UnknownChoice(name.text.into(), expected).at(name.line, stop.field))
        }
        _ => None,
    }
}

/// A dotted field as RON writes it, with the value that follows if that is a single word or text.
fn nested(dotted: &str, after_name: &str) -> String {
    let tokens: Vec<Token> = significant(after_name).take(3).collect();
    let value = match tokens[..] {
        [
            Token {
                text: ":" | "=", ..
            },
            value,
            next,
        ] if value.kind != Kind::Sign && next.text != "(" => value.text,
        _ => "…",
    };
    format!(
        "{}: {value}{}",
        dotted.replace('.', ": ("),
        ")".repeat(dotted.matches('.').count())
    )
}
