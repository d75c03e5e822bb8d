//! Changes one value in RON that somebody has typed, and leaves every other character as it is.
//!
//! The text must be sound. A path is dotted, and a number in it is a place in a tuple.

use std::ops::Range;

use super::scan::{self, Kind, Token};
use super::{significant, value_tokens};

const INDENT: &str = "    ";

/// The text of the value at a path.
pub fn value_of<'a>(source: &'a str, path: &str) -> Option<&'a str> {
    let tokens: Vec<Token> = value_tokens(source).collect();
    let value = path.split('.').try_fold(&tokens[..], item)?;
    Some(&source[span(value)?])
}

/// Sets a value. A field that is absent is added, in its commented-out line if it has one.
pub fn with_field(source: &str, path: &str, value: &str) -> String {
    let tokens: Vec<Token> = value_tokens(source).collect();
    let (mut outer, mut rest) = (&tokens[..], path);
    while !rest.is_empty() {
        let (name, deeper) = rest.split_once('.').unwrap_or((rest, ""));
        match item(outer, name) {
            Some(inner) => (outer, rest) = (inner, deeper),
            None if bracketed(outer).is_none() => break,
            None => return with_new_field(source, outer, name, &nested(deeper, value)),
        }
    }
    replaced(source, span(outer).unwrap_or(0..0), &nested(rest, value))
}

/// `(a: (b: value))` for the path `a.b`.
fn nested(path: &str, value: &str) -> String {
    let names = path.rsplit('.').filter(|name| !name.is_empty());
    names.fold(value.into(), |inner, name| format!("({name}: {inner})"))
}

fn with_new_field(source: &str, outer: &[Token], name: &str, value: &str) -> String {
    let tokens = bracketed(outer).unwrap_or(outer);
    let [open, .., close] = tokens else {
        return source.into();
    };
    let last = tokens[tokens.len() - 2];
    let comma_after = |token: Token| match token.text {
        "(" | "," => "",
        _ => ",",
    };
    for (before, comment) in comments(source, tokens) {
        let code = comment.text.trim_start_matches('/').trim_start();
        if let Some(old) = commented_value(code, name).filter(|_| !value.contains(": ")) {
            let line = replaced(code, old, value);
            let text = replaced(source, comment.offset..comment.end(), &line);
            // Between a name and its value, the comment is in no place for a field.
            if before.offset == last.offset || comma_after(before).is_empty() {
                return replaced(&text, before.end()..before.end(), comma_after(before));
            }
        }
    }
    let gap = &source[last.end()..close.offset];
    let (at, field) = match gap.rsplit_once('\n') {
        Some((lines, margin)) if margin.trim().is_empty() => {
            let first = Some(tokens[1]).filter(|first| first.line > open.line && tokens.len() > 2);
            let indent = first.map_or(format!("{margin}{INDENT}"), |it| indent_at(source, it));
            (lines.len(), format!("\n{indent}{name}: {value},"))
        }
        _ if last.offset == open.offset => (0, format!("{name}: {value}")),
        _ => (0, format!(" {name}: {value}")),
    };
    let text = replaced(source, last.end() + at..last.end() + at, &field);
    replaced(&text, last.end()..last.end(), comma_after(last))
}

/// The comments directly within a pair of brackets, each with the token before it.
fn comments<'a>(source: &'a str, tokens: &[Token<'a>]) -> Vec<(Token<'a>, Token<'a>)> {
    let (mut found, mut depth) = (Vec::new(), 0);
    for pair in tokens.windows(2) {
        depth += depth_change(&pair[0]);
        let start = pair[0].end();
        let between = scan::tokens(&source[start..pair[1].offset]);
        for comment in between.filter(|token| depth == 1 && token.text.starts_with("//")) {
            let offset = start + comment.offset;
            found.push((pair[0], Token { offset, ..comment }));
        }
    }
    found
}

/// Where the value stands, if this is `name: value,` and no more.
fn commented_value(code: &str, name: &str) -> Option<Range<usize>> {
    let tokens: Vec<Token> = significant(code).collect();
    let [key, colon, value @ .., comma] = &tokens[..] else {
        return None;
    };
    let is_one_value =
        value.len() == 1 || bracketed(value).is_some_and(|it| it.len() == value.len());
    let is_field = [key.text, colon.text, comma.text] == [name, ":", ","];
    span(value).filter(|_| is_field && is_one_value)
}

/// The tokens of a struct's field, or of a tuple's item.
fn item<'t, 'a>(outer: &'t [Token<'a>], name: &str) -> Option<&'t [Token<'a>]> {
    let tokens = bracketed(outer)?;
    let mut depth = 0;
    let mut items = tokens[1..tokens.len() - 1].split(|token| {
        depth += depth_change(token);
        depth == 0 && token.text == ","
    });
    match name.parse() {
        Ok(place) => items.nth(place),
        Err(_) => items.find_map(|item| match item {
            [key, colon, value @ ..] if key.text == name && colon.text == ":" => Some(value),
            _ => None,
        }),
    }
}

/// A value from its opening bracket to the one that closes it.
fn bracketed<'t, 'a>(value: &'t [Token<'a>]) -> Option<&'t [Token<'a>]> {
    match value {
        [name, rest @ ..] if name.kind == Kind::Word => bracketed(rest),
        [open, ..] if depth_change(open) == 1 => {
            let mut depth = 0;
            let close = value.iter().position(|token| {
                depth += depth_change(token);
                depth == 0
            })?;
            Some(&value[..=close])
        }
        _ => None,
    }
}

fn depth_change(token: &Token) -> i32 {
    match token.text {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}

fn span(tokens: &[Token]) -> Option<Range<usize>> {
    Some(tokens.first()?.offset..tokens.last()?.end())
}

fn indent_at(source: &str, token: Token) -> String {
    let line = source[..token.offset].rsplit('\n').next().unwrap_or("");
    line.chars().take_while(|c| c.is_whitespace()).collect()
}

fn replaced(source: &str, range: Range<usize>, new: &str) -> String {
    [&source[..range.start], new, &source[range.end..]].concat()
}
