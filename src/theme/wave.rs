//! Checks a WAV file before it is decoded.
//!
//! The decoder has no limits to set: it allocates whatever length a tag claims, and plays a cut
//! file without a word.

/// A program that writes to a pipe cannot know the length of the samples, and puts at least this.
const UNKNOWN_LENGTH: usize = 0x7fff_0000;

/// Whether this is a WAV file whose chunks fit inside it.
pub fn is_whole(bytes: &[u8]) -> bool {
    bytes.starts_with(b"RIFF")
        && bytes.get(8..12) == Some(b"WAVE")
        && chunks_fit(&bytes[12..], false)
}

fn chunks_fit(mut rest: &[u8], in_list: bool) -> bool {
    while let Some((&[a, b, c, d, length @ ..], after)) = rest.split_first_chunk::<8>() {
        let length = u32::from_le_bytes(length) as usize;
        let body = after.get(..length);
        let is_sound = match (&[a, b, c, d], body) {
            (b"data", _) if !in_list => return body.is_some() || length >= UNKNOWN_LENGTH,
            (b"LIST", Some(list)) if !in_list => {
                list.get(4..).is_some_and(|items| chunks_fit(items, true))
            }
            (_, body) => body.is_some(),
        };
        if !is_sound {
            return false;
        }
        rest = after.get(length.next_multiple_of(2)..).unwrap_or_default();
    }
    in_list
}
