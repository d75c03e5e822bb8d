//! Turns the bytes of a file, however an editor saved them, into text with plain line feeds.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1254};

use super::{Cause, FileError};

pub const MAX_BYTES: usize = 1 << 20;

/// The end-of-file mark that DOS tools append.
const CONTROL_Z: char = '\u{1a}';

pub fn read(path: &Path) -> Result<String, FileError> {
    decode(&read_bytes(path, MAX_BYTES)?).map_err(|error| error.in_file(path))
}

/// Reads an ordinary file, or fails with [`Cause::TooLarge`] if it holds more than `limit` bytes.
pub fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let failed = |error| FileError::from_io(&error, path);
    let refused = |cause| Err(FileError::new(cause).in_file(path));
    // Ask before opening: opening a pipe waits for a writer, and a device may never end.
    let metadata = fs::metadata(path).map_err(failed)?;
    if !metadata.is_file() {
        return refused(Cause::NotAFile);
    }
    if metadata.len() > limit as u64 {
        return refused(Cause::TooLarge);
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
    File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes)).map_err(failed)?;
    if bytes.len() > limit { refused(Cause::TooLarge) } else { Ok(bytes) }
}

/// Decodes UTF-8, UTF-16 or Windows-1254, with or without a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > MAX_BYTES {
        return Err(FileError::new(Cause::TooLarge));
    }
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
    let body = &bytes[mark_length..];
    let decoded = if encoding == UTF_8 {
        Some(decode_narrow(body))
    } else {
        encoding.decode_without_bom_handling_and_without_replacement(body)
    };
    decoded
        .filter(|text| !text.contains('\0'))
        .map(|text| with_line_feeds(text.trim_end_matches(CONTROL_Z)).into_owned())
        .ok_or(FileError::new(Cause::NotText))
}

/// Our formats are mostly ASCII, so in UTF-16 every other byte is mostly zero.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let zeros_from = |start| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros_from(0), zeros_from(1)) {
        (even, odd) if odd > bytes.len() / 8 && odd > even => UTF_16LE,
        (even, _) if even > bytes.len() / 8 => UTF_16BE,
        _ => UTF_8,
    }
}

/// Decides line by line, since a file that two editors have touched can hold both encodings.
fn decode_narrow(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let lines = bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let decoded = lines.map(|line| match str::from_utf8(line) {
        Ok(text) => text.into(),
        Err(_) => WINDOWS_1254.decode_without_bom_handling(line).0,
    });
    decoded.collect::<String>().into()
}

/// Ends every line with a single line feed.
pub(super) fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text.into() }
}

/// Marks of no width, which chat programs and word processors leave behind.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}'
    )
}

pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

/// A word or a short value with plain dashes, nothing invisible in it and no space around it.
pub(super) fn plain_word(word: &str) -> String {
    let visible = word.trim_matches(is_space).chars().filter(|&c| !is_invisible(c));
    visible.map(|c| if is_dash(c) { '-' } else { c }).collect()
}

pub(super) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

pub(super) fn is_double_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '‟' | '″' | '«' | '»')
}
