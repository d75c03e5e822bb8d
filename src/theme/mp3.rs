//! Checks an MP3 file before it is decoded.
//!
//! The decoder allocates whatever length a tag claims, and searches an unknown file for the start
//! of any format.

/// The file from its first frame on.
pub fn frames(file: &[u8]) -> Option<&[u8]> {
    const HAS_FOOTER: u8 = 0x10;
    let mut rest = file;
    while let Some(&[b'I', b'D', b'3', _, _, flags, ref digits @ ..]) = rest.first_chunk::<10>() {
        let add = |length, digit: &u8| length << 7 | usize::from(digit & 0x7f);
        let framing = if flags & HAS_FOOTER == 0 { 10 } else { 20 };
        rest = rest.get(framing + digits.iter().fold(0, add)..)?;
    }
    // Some taggers pad past the length that they state.
    rest = &rest[rest.iter().position(|&byte| byte != 0)?..];
    let is_layer_three = matches!(rest, [0xff, 0xe2 | 0xe3 | 0xf2 | 0xf3 | 0xfa | 0xfb, ..]);
    is_layer_three.then_some(rest)
}
