//! Notices a JPEG file that is cut short. `image` never runs its decoder strictly, so that fills
//! the rest with grey.

/// Whether this is a JPEG that stops before its last scan ends.
pub fn is_cut(bytes: &[u8]) -> bool {
    const START: [u8; 2] = [0xff, 0xd8];
    const SCAN: [u8; 2] = [0xff, 0xda];
    const END: [u8; 2] = [0xff, 0xd9];
    if !bytes.starts_with(&START) {
        return false;
    }
    // Step over the segments before the first scan, since one may hold a thumbnail with an end of
    // its own.
    let mut rest = &bytes[START.len()..];
    while let [0xff, marker, high, low, ..] = *rest
        && [0xff, marker] != SCAN
        && marker != 0xff
    {
        rest = rest
            .get(2 + usize::from(u16::from_be_bytes([high, low]))..)
            .unwrap_or_default();
    }
    !rest.windows(2).any(|pair| pair == END)
}
