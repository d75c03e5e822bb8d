//! Splits RON into tokens, just finely enough to tell text and comments from structure.
//!
//! The parser has no tokens to offer, and cannot be taught a word processor's quotes, dashes and
//! spaces. It also reports a forgotten quote where the next one stands, and its limit on depth
//! counts its own calls, not brackets.

use std::iter;

use super::{MAX_DEPTH, RonFault};
use crate::storage::FileError;
use crate::text::{is_dash, is_double_quote, is_invisible, is_space, plain_word, with_line_feeds};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Space,
    Comment,
    /// A name or a number.
    Word,
    Text,
    RawText,
    /// Text that is still open where the file ends.
    OpenText,
    Sign,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub line: usize,
    pub offset: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }
}

pub(super) fn tokens(source: &str) -> impl Iterator<Item = Token<'_>> {
    let (mut offset, mut line) = (0, 1);
    iter::from_fn(move || {
        let (kind, length) = first_token(&source[offset..])?;
        let token = Token {
            kind,
            text: &source[offset..offset + length],
            line,
            offset,
        };
        offset += length;
        line += token.text.matches('\n').count();
        Some(token)
    })
}

/// The same RON, line for line, with only the quotes, dashes and spaces that the notation knows.
pub(super) fn plain(source: &str) -> Result<String, FileError> {
    let mut plain = String::with_capacity(source.len());
    let mut depth = 0_usize;
    // A forgotten quote pairs the later ones wrongly; the first text to span lines is where that
    // began.
    let mut first_spanning = None;
    let source = with_line_feeds(source);
    for token in tokens(&source) {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_DEPTH {
            return Err(FileError::new(RonFault::TooDeep).at_line(token.line));
        }
        match token.kind {
            Kind::Space => plain.extend(
                token
                    .text
                    .chars()
                    .filter(|&c| !is_invisible(c))
                    .map(plain_space),
            ),
            Kind::Word => plain.push_str(&plain_word(token.text)),
            Kind::Text => {
                first_spanning = first_spanning.or(token.text.contains('\n').then_some(token));
                push_with_straight_quotes(token.text, &mut plain);
            }
            Kind::OpenText => {
                let open = first_spanning.unwrap_or(token);
                let start = open.text.lines().next().unwrap_or_default();
                return Err(FileError::new(RonFault::OpenText(start.into())).at_line(open.line));
            }
            Kind::Comment | Kind::RawText | Kind::Sign => plain.push_str(token.text),
        }
    }
    Ok(plain)
}

fn plain_space(c: char) -> char {
    if c == '\n' { c } else { ' ' }
}

fn push_with_straight_quotes(quoted: &str, plain: &mut String) {
    let mut inner = quoted.chars();
    inner.next();
    inner.next_back();
    plain.push('"');
    let mut escaped = false;
    for c in inner {
        plain.push(if escaped && is_double_quote(c) {
            '"'
        } else {
            c
        });
        escaped = !escaped && c == '\\';
    }
    plain.push('"');
}

/// The kind and the length in bytes of the token that `rest` starts with.
fn first_token(rest: &str) -> Option<(Kind, usize)> {
    let first = rest.chars().next()?;
    let run_of = |belongs: fn(char) -> bool| rest.find(|c| !belongs(c)).unwrap_or(rest.len());
    Some(if is_space(first) {
        (Kind::Space, run_of(is_space))
    } else if rest.starts_with("//") {
        (Kind::Comment, run_of(|c| c != '\n'))
    } else if rest.starts_with("/*") {
        (Kind::Comment, block_comment_length(rest))
    } else if is_double_quote(first) {
        text_length(rest).map_or((Kind::OpenText, rest.len()), |length| (Kind::Text, length))
    } else if let Some(token) = raw_text(rest) {
        token
    } else if is_in_word(first) {
        (Kind::Word, run_of(is_in_word))
    } else {
        (Kind::Sign, first.len_utf8())
    })
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || is_dash(c) || matches!(c, '_' | '.' | '+')
}

/// Block comments nest.
fn block_comment_length(rest: &str) -> usize {
    let (mut depth, mut at) = (0, 0);
    while let Some(pair) = rest.as_bytes().get(at..at + 2) {
        match pair {
            b"/*" => (depth, at) = (depth + 1, at + 2),
            b"*/" if depth == 1 => return at + 2,
            b"*/" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    rest.len()
}

/// Text that opens with a straight quote may hold curly ones; any other ends at the next quote of
/// any shape.
fn text_length(rest: &str) -> Option<usize> {
    let straight = rest.starts_with('"');
    let mut chars = rest.char_indices().skip(1);
    while let Some((at, c)) = chars.next() {
        if c == '\\' {
            chars.next();
        } else if c == '"' || (!straight && is_double_quote(c)) {
            return Some(at + c.len_utf8());
        }
    }
    None
}

/// Text without escapes: `r"…"`, `r#"…"#` and so on.
fn raw_text(rest: &str) -> Option<(Kind, usize)> {
    let after_r = rest.strip_prefix('r')?;
    let quoted = after_r.trim_start_matches('#');
    let body = quoted.strip_prefix('"')?;
    let end = format!("\"{}", &after_r[..after_r.len() - quoted.len()]);
    Some(match body.find(&end) {
        Some(at) => (Kind::RawText, rest.len() - body.len() + at + end.len()),
        None => (Kind::OpenText, rest.len()),
    })
}
