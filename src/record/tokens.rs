//! Splits a record into tags, move numbers, moves, comments and a result.

use super::notation::{looks_like_move, looks_like_play};
use super::tags::{StatedResult, is_gap};
use super::{MoveMark, RecordFault, evaluation, tags};
use crate::rules::Square;
use crate::storage::FileError;
use crate::storage::ron_text::MAX_DEPTH;
use crate::text::{is_dash, is_space, plain_word};

pub(super) enum Kind<'a> {
    Tag {
        name: String,
        value: String,
    },
    Number(Number),
    /// What should be a move.
    Word(String),
    /// A `!` or `$1` that stands apart from its move.
    Mark(MoveMark),
    Comment(&'a str),
    Result(StatedResult),
}

/// A move number.
#[derive(Clone, Copy)]
pub(super) struct Number {
    pub value: u32,
    /// Dots stand in for the round's first move, as in `1... f6`.
    pub has_dots: bool,
}

pub(super) struct Token<'a> {
    pub kind: Kind<'a>,
    /// As it was written.
    pub text: &'a str,
    pub line: usize,
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    rest: &'a str,
    line: usize,
    /// Whether only space has come since the line began.
    at_margin: bool,
    /// Whether the last token ended just here.
    touching: bool,
}

/// A token, if the text is one, and the text that follows.
type Step<'a> = Result<(Option<Kind<'a>>, &'a str), RecordFault>;

impl<'a> Tokens<'a> {
    pub(super) fn new(source: &'a str) -> Self {
        Self {
            rest: source,
            line: 1,
            at_margin: true,
            touching: false,
        }
    }

    pub(super) fn next(&mut self) -> Result<Option<Token<'a>>, FileError> {
        while let Some(first) = self.rest.chars().next() {
            let line = self.line;
            let (kind, rest) = self
                .step(first)
                .map_err(|fault| FileError::new(fault).at_line(line))?;
            let text = &self.rest[..self.rest.len() - rest.len()];
            self.rest = rest;
            self.line += text.matches('\n').count();
            self.at_margin = first == '\n' || (self.at_margin && is_space(first));
            self.touching = kind.is_some();
            if let Some(kind) = kind {
                return Ok(Some(Token { kind, text, line }));
            }
        }
        Ok(None)
    }

    fn step(&self, first: char) -> Step<'a> {
        let (text, after_first) = (self.rest, &self.rest[first.len_utf8()..]);
        if self.at_margin {
            if let Some(remark) = ["%", "#", "//", ";"]
                .iter()
                .find_map(|mark| text.strip_prefix(mark))
            {
                return Ok(comment_to_end_of_line(remark));
            }
            // The fence that chat programs put round a block of text.
            if let Some(fence) = text.strip_prefix("```") {
                let label = first_line(fence).trim_end();
                return Ok((
                    None,
                    if label.chars().all(char::is_alphabetic) {
                        &fence[label.len()..]
                    } else {
                        fence
                    },
                ));
            }
        }
        match first {
            // Two slashes may begin a comment, and what follows them must not pass for moves.
            '/' if after_first.starts_with('/') => Ok(word(text)),
            _ if is_separator(first) => Ok((None, after_first)),
            '[' => match tags::read(text) {
                Some((name, value, rest)) => Ok((Some(Kind::Tag { name, value }), rest)),
                None if is_all_play(first_line(text)) => {
                    Err(RecordFault::InBrackets(first_line(text).into()))
                }
                None => Err(RecordFault::MalformedTag(first_line(text).into())),
            },
            '{' => match after_first
                .find(['{', '}'])
                .map(|end| after_first.split_at(end))
            {
                Some((comment, rest)) if rest.starts_with('}') => {
                    Ok((Some(Kind::Comment(comment)), &rest[1..]))
                }
                // Running on to the next comment's end would swallow the moves in between.
                _ => Err(RecordFault::Unclosed(first_line(text).into())),
            },
            '(' => variation(text),
            ';' => semicolon(after_first, self.touching),
            _ => Ok(word(text)),
        }
    }
}

/// The next move number in the text.
pub(super) fn next_number(mut tokens: Tokens) -> Option<u32> {
    loop {
        if let Kind::Number(number) = tokens.next().ok()??.kind {
            return Some(number.value);
        }
    }
}

/// Whether text in brackets or a comment holds moves, with at most their numbers and a result
/// beside them.
pub(super) fn is_all_play(text: &str) -> bool {
    let bare = || words(text).map(|word| word.trim_matches(|c| "()[]{}%#/;".contains(c)));
    bare().any(looks_like_move)
        && bare().all(|word| {
            word.is_empty() || looks_like_play(word) || evaluation::split(word).is_some()
        })
}

fn is_separator(c: char) -> bool {
    is_space(c) || matches!(c, ',' | '.' | '…' | '`' | '/' | '|')
}

fn first_line(text: &str) -> &str {
    text.split('\n').next().unwrap_or(text)
}

fn comment_to_end_of_line(text: &str) -> (Option<Kind<'_>>, &str) {
    let comment = first_line(text);
    (Some(Kind::Comment(comment)), &text[comment.len()..])
}

pub(super) fn inside_brackets<'a>(token: &Token<'a>) -> Option<&'a str> {
    token.text.strip_prefix('(')?.strip_suffix(')')
}

/// Only a replay can tell whether text in round brackets is a side line. Until then it is a comment.
fn variation(text: &str) -> Step<'_> {
    let (mut depth, mut in_comment) = (0, false);
    for (at, c) in text.char_indices() {
        match c {
            '{' | '}' => in_comment = c == '{',
            _ if in_comment => {}
            '(' if depth == MAX_DEPTH => return Err(RecordFault::NestedTooDeep),
            '(' => depth += 1,
            ')' if depth == 1 => return Ok((Some(Kind::Comment(&text[..=at])), &text[at + 1..])),
            ')' => depth -= 1,
            _ => {}
        }
    }
    Err(RecordFault::Unclosed(first_line(text).into()))
}

/// In PGN a semicolon starts a comment, but people also write `d4; f6`. Neither may be mistaken for
/// the other.
fn semicolon(after: &str, touching: bool) -> Step<'_> {
    let after_gap = after.trim_start_matches(|c| is_gap(c) || c == ';');
    let first_clause = after_gap.split([';', '\n']).next().unwrap_or(after_gap);
    if touching && words(first_clause).next().is_some_and(looks_like_play) {
        return Ok((None, after_gap));
    }
    // Later clauses count too, or one mistyped move in `d4; f6; d5` would turn the rest into a
    // comment.
    let is_play = |clause| words(clause).next().is_some() && words(clause).all(looks_like_play);
    if first_line(after_gap).split(';').any(is_play) {
        return Err(RecordFault::Semicolon(first_line(after_gap).into()));
    }
    Ok(comment_to_end_of_line(after))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// A result, a move number, a move, a mark, or an evaluation.
fn word(text: &str) -> (Option<Kind<'_>>, &str) {
    if let Some(rest) = text.strip_prefix("0.5-0.5") {
        return (StatedResult::read("0.5-0.5").map(Kind::Result), rest);
    }
    if let Some((sign, rest)) = evaluation::split(text) {
        return (Some(Kind::Comment(sign)), rest);
    }
    let number = |value| {
        Kind::Number(Number {
            value,
            has_dots: has_dots(text),
        })
    };
    if let Some((value, rest)) = move_number(text) {
        return (Some(number(value)), rest);
    }
    let (word, rest) = spaced_pair(text).unwrap_or_else(|| split_word(text));
    let bare = word.trim_end_matches(['!', '?']);
    let is_glyph = bare
        .strip_prefix('$')
        .is_some_and(|code| code.parse::<u8>().is_ok());
    let kind = match (StatedResult::read(bare), bare.parse()) {
        _ if bare.is_empty() || is_glyph => MoveMark::read(&word)
            .map(Kind::Mark)
            .or(evaluation::of_glyph(bare).map(Kind::Comment)),
        (Some(score), _) => Some(Kind::Result(score)),
        (None, Ok(value)) => Some(number(value)),
        (None, Err(_)) => Some(Kind::Word(bare.to_owned())),
    };
    (kind, rest)
}

/// `12.`, `12)`, `12:` or `12-`, whatever follows. A number on its own is read as a word.
fn move_number(text: &str) -> Option<(u32, &str)> {
    let (digits, after) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let after_dash = || {
        after
            .strip_prefix(is_dash)
            .filter(|rest| rest.trim_start().starts_with(char::is_alphabetic))
    };
    Some((
        digits.parse().ok()?,
        after
            .strip_prefix(['.', '…', ')', ':'])
            .or_else(after_dash)?,
    ))
}

/// Whether several dots lie between the number that `text` starts with and a move. Before anything
/// else they may mean "and so on".
fn has_dots(text: &str) -> bool {
    let after = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = after.trim_start_matches(|c| is_space(c) || matches!(c, '.' | '…'));
    let between = &after[..after.len() - rest.len()];
    (between.contains("..") || between.contains('…'))
        && rest.starts_with(|c: char| c.is_alphabetic() || c == '{')
}

/// The first word, made plain, and the rest. It is never empty unless the text is.
fn split_word(text: &str) -> (String, &str) {
    let is_half = text.starts_with("1/2");
    let ends_word = |&(at, c): &(usize, char)| {
        c.is_whitespace()
            || matches!(c, ',' | '.' | '…' | '`' | '[' | '{' | '(' | ';' | '$' | '|')
            || c == '/' && !is_half && !text.starts_with('/')
            || evaluation::split(&text[at..]).is_some()
    };
    let end = text
        .char_indices()
        .skip(1)
        .find(ends_word)
        .map_or(text.len(), |(at, _)| at);
    (
        plain_word(&text[..end])
            .replace('×', "x")
            .replace("--", "-"),
        &text[end..],
    )
}

/// `b2 – b3`, `b2 x e5` or `1 - 0`, joined into one word.
fn spaced_pair(text: &str) -> Option<(String, &str)> {
    let (left, rest) = split_word(text);
    let rest = rest
        .trim_start_matches(is_gap)
        .strip_prefix(|c| is_dash(c) || matches!(c, 'x' | 'X' | '×'))?;
    let (right, rest) = split_word(rest.strip_prefix(is_gap)?.trim_start_matches(is_gap));
    let joined = plain_word(&text[..text.len() - rest.len()])
        .replace(is_gap, "")
        .replace('×', "x");
    let is_square = |word: &str| word.trim_end_matches(['!', '?']).parse::<Square>().is_ok();
    (is_square(&left) && is_square(&right) || StatedResult::read(&joined).is_some())
        .then_some((joined, rest))
}
