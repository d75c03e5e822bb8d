//! Reads lines from a source that may send anything, in bounded memory.

use std::io::{BufRead, Read};
use std::iter;

const LONGEST_LINE: usize = 1 << 20;

/// The lines of `input`, or for a line that cannot be read as text, the cause. A broken source has
/// simply ended.
pub fn lines(mut input: impl BufRead) -> impl Iterator<Item = Result<String, String>> {
    iter::from_fn(move || {
        let mut bytes = Vec::new();
        let length = input
            .by_ref()
            .take(LONGEST_LINE as u64 + 1)
            .read_until(b'\n', &mut bytes)
            .ok()?;
        if length > LONGEST_LINE && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n').ok()?;
            return Some(Err("the line is longer than 1 MiB".to_owned()));
        }
        (length > 0).then(|| decode(&bytes))
    })
}

fn decode(bytes: &[u8]) -> Result<String, String> {
    let text = str::from_utf8(bytes).map_err(|_| "the line is not UTF-8 text")?;
    Ok(text.trim_start_matches('\u{feff}').trim().to_owned())
}
