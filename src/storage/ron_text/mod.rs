//! Reads and writes RON, the notation of themes, rules, lessons and settings.

mod change;
mod explain;
mod fault;
mod find_field;
mod habits;
mod scan;
mod stop;

use std::path::Path;

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Cause, FileError, disk, text_file};
use scan::{Kind, Token};

pub use change::{value_of, with_field};
pub use fault::RonFault;

/// How deep brackets may nest. Parsing recurses, so this is what protects the stack.
pub const MAX_DEPTH: usize = 32;

fn options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::UNWRAP_VARIANT_NEWTYPES | Extensions::IMPLICIT_SOME)
}

/// Reads a value, forgiving a word processor's quotes, dashes and spaces.
///
/// A misspelt field is caught only if `T` has `#[serde(deny_unknown_fields)]`.
pub fn parse<T: DeserializeOwned>(source: &str) -> Result<T, FileError> {
    if source.len() > text_file::MAX_BYTES {
        return Err(FileError::new(Cause::TooLarge));
    }
    let plain = scan::plain(source)?;
    if significant(&plain).next().is_none() {
        return Err(FileError::new(Cause::Empty));
    }
    stop::read(&plain)
        .map_err(|stop| explain::explain(&stop, &plain, |text| stop::read::<T>(text).err()))
}

/// One field to a line, with the type's name in front.
pub fn write<T: Serialize>(value: &T) -> String {
    write_with(PrettyConfig::new(), value) + "\n"
}

pub fn write_on_one_line<T: Serialize>(value: &T) -> String {
    write_with(PrettyConfig::new().compact_structs(true), value)
}

/// Writes one line with no spaces and no names of types, for files of many values.
pub fn write_compactly<T: Serialize>(value: &T) -> String {
    options()
        .to_string(value)
        .expect("our types all have a RON form")
}

fn write_with<T: Serialize>(layout: PrettyConfig, value: &T) -> String {
    let layout = layout
        .struct_names(true)
        .compact_arrays(true)
        .new_line("\n");
    options()
        .to_string_pretty(value, layout)
        .expect("our types all have a RON form")
}

pub fn has_extension(path: &Path) -> bool {
    disk::has_extension(path, &["ron"])
}

/// The name in front of the outermost value, such as `Theme`.
pub fn type_name(source: &str) -> Option<&str> {
    let mut tokens = value_tokens(source);
    let name = tokens.next().filter(|token| token.kind == Kind::Word)?;
    (tokens.next()?.text == "(").then_some(name.text)
}

/// The word that the value begins with, whatever follows it, and its line.
pub fn first_word(source: &str) -> Option<(&str, usize)> {
    value_tokens(source)
        .next()
        .filter(|token| token.kind == Kind::Word)
        .map(|token| (token.text, token.line))
}

/// The tokens after any attributes, such as `#![enable(implicit_some)]`.
fn value_tokens(source: &str) -> impl Iterator<Item = Token<'_>> {
    let mut tokens = significant(source).peekable();
    while tokens.next_if(|token| token.text == "#").is_some() {
        tokens.find(|token| token.text == "]");
    }
    tokens
}

/// The line on which a field is first set, for a fault that is found after parsing.
///
/// A nested field is named by its path, such as `light.colour`.
pub fn line_of_field(source: &str, path: &str) -> Option<usize> {
    find_field::find(&scan::plain(source).ok()?, path).map(|(line, _)| line)
}

/// The bare word or number that a field is first set to.
pub fn word_in_field(source: &str, path: &str) -> Option<String> {
    let plain = scan::plain(source).ok()?;
    let (_, after_name) = find_field::find(&plain, path)?;
    let value = significant(after_name).nth(1)?;
    (value.kind == Kind::Word).then(|| value.text.to_owned())
}

fn significant(source: &str) -> impl Iterator<Item = Token<'_>> {
    scan::tokens(source).filter(|token| !matches!(token.kind, Kind::Space | Kind::Comment))
}
