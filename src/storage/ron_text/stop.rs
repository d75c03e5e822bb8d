//! Runs the RON parser, and notes where it stops at an error and in which field.

use ron::error::{Position, SpannedError};
use serde::de::DeserializeOwned;
use serde_path_to_error::{Path, Segment};

use super::options;
use super::scan::Token;

pub(super) struct Stop {
    pub code: ron::Error,
    /// How many bytes the parser had read.
    pub offset: usize,
    pub line: usize,
    /// A dotted path, such as `light.colour`.
    pub field: Option<String>,
}

/// Parses some text as the type that a file was read as, to see where the parser stops in it.
pub(super) type Reparse = fn(&str) -> Option<Stop>;

pub(super) fn read<T: DeserializeOwned>(source: &str) -> Result<T, Stop> {
    let stop = |SpannedError { code, span }, field| Stop {
        code,
        offset: offset_of(span.end, source),
        line: span.end.line,
        field,
    };
    let mut parser = ron::Deserializer::from_str_with_options(source, &options())
        .map_err(|error| stop(error, None))?;
    match serde_path_to_error::deserialize(&mut parser) {
        Ok(value) => parser
            .end()
            .map(|()| value)
            .map_err(|code| stop(parser.span_error(code), None)),
        Err(error) => {
            let field = dotted(error.path());
            Err(stop(parser.span_error(error.into_inner()), field))
        }
    }
}

/// The field that a token belongs to: the one in which the parser stops if the text ends just
/// before it.
pub(super) fn field_of(token: Token, source: &str, reparse: Reparse) -> Option<String> {
    reparse(&source[..token.offset])?.field
}

/// The fields' names alone, without places in lists or names of variants.
fn dotted(path: &Path) -> Option<String> {
    let fields = path
        .iter()
        .filter(|segment| matches!(segment, Segment::Map { .. }));
    let names: Vec<String> = fields.map(Segment::to_string).collect();
    (!names.is_empty()).then(|| names.join("."))
}

fn offset_of(position: Position, source: &str) -> usize {
    let line_start: usize = source
        .split_inclusive('\n')
        .take(position.line - 1)
        .map(str::len)
        .sum();
    source[line_start..]
        .char_indices()
        .nth(position.col - 1)
        .map_or(source.len(), |(at, _)| line_start + at)
}
