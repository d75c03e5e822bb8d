//! Turns the bytes of a file, however an editor saved them, into text with plain line feeds.

use std::fs;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{UTF_8, WINDOWS_1254};

use super::{Cause, FileError};
use crate::text::with_line_feeds;

pub const MAX_BYTES: usize = 1 << 20;

/// The end-of-file mark that DOS tools append.
const CONTROL_Z: char = '\u{1a}';

pub fn read(path: &Path) -> Result<String, FileError> {
    read_up_to(path, MAX_BYTES)
}

/// Reads a text that may hold up to `limit` bytes.
pub fn read_up_to(path: &Path, limit: usize) -> Result<String, FileError> {
    decode_any_length(&read_bytes(path, limit)?).map_err(|error| error.in_file(path))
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
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(failed)?;
    if bytes.len() > limit {
        refused(Cause::TooLarge)
    } else {
        Ok(bytes)
    }
}

/// Decodes UTF-8, UTF-16 with a byte-order mark, or Windows-1254.
pub fn decode(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > MAX_BYTES {
        return Err(FileError::new(Cause::TooLarge));
    }
    decode_any_length(bytes)
}

pub fn decode_any_length(bytes: &[u8]) -> Result<String, FileError> {
    // A detector would take some short Turkish words for Russian or Chinese. A byte-order mark
    // overrides this choice.
    let encoding = if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1254
    };
    let (text, _, is_malformed) = encoding.decode(bytes);
    if is_malformed || text.contains('\0') {
        return Err(FileError::new(Cause::NotText));
    }
    Ok(with_line_feeds(text.trim_end_matches(CONTROL_Z)).into_owned())
}
