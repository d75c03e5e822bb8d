//! Follows which field each token of RON belongs to, as a dotted path such as `light.colour`.

use super::scan::{Kind, Token};
use super::{MAX_DEPTH, significant};

#[derive(Default)]
struct FieldPath<'a> {
    /// For each open bracket, the name of the field whose value is being read in it.
    levels: Vec<Option<Token<'a>>>,
    last_word: Option<Token<'a>>,
}

impl<'a> FieldPath<'a> {
    fn step(&mut self, token: Token<'a>) {
        match (token.text, self.levels.last_mut()) {
            (":", Some(field)) => *field = self.last_word,
            (",", Some(field)) => *field = None,
            ("(" | "[" | "{", _) => self.levels.push(None),
            (")" | "]" | "}", _) => _ = self.levels.pop(),
            _ => {}
        }
        self.last_word = (token.kind == Kind::Word).then_some(token);
    }

    fn names(&self) -> impl Iterator<Item = Token<'a>> {
        self.levels.iter().take(MAX_DEPTH).flatten().copied()
    }
}

/// Where a field is first set: its name, and the first token of its value.
pub(super) fn find<'a>(source: &'a str, dotted: &str) -> Option<(Token<'a>, Token<'a>)> {
    let (mut path, mut tokens) = (FieldPath::default(), significant(source));
    tokens.find(|&token| {
        path.step(token);
        token.text == ":" && path.names().map(|name| name.text).eq(dotted.split('.'))
    })?;
    Some((path.names().last()?, tokens.next()?))
}

/// The field whose value has begun, and not yet ended, at this offset.
pub(super) fn at(source: &str, offset: usize) -> Option<String> {
    let mut path = FieldPath::default();
    significant(source).take_while(|token| token.offset < offset).for_each(|token| path.step(token));
    let names: Vec<_> = path.names().map(|name| name.text).collect();
    (!names.is_empty()).then(|| names.join("."))
}
