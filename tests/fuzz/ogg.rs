//! Makes damaged Ogg files that get past their checksums, and so reach the decoder.

pub const TONE: &[u8] = include_bytes!("../themes/samples/tone.ogg");

/// Sets right the checksum of every whole page.
pub fn resealed(file: &[u8]) -> Vec<u8> {
    let mut file = file.to_vec();
    let mut rest = &mut file[..];
    while let [b'O', b'g', b'g', b'S', ..] = rest
        && let Some(lengths) = rest
            .get(26)
            .and_then(|&segments| rest.get(27..27 + usize::from(segments)))
        && let length = 27
            + lengths
                .iter()
                .map(|&length| 1 + usize::from(length))
                .sum::<usize>()
        && let Some(page) = rest.split_off_mut(..length)
    {
        page[22..26].fill(0);
        let mut sum = 0_u32;
        for bit in page
            .iter()
            .flat_map(|byte| (0..8).rev().map(move |place| byte >> place & 1))
        {
            sum = if sum >> 31 == u32::from(bit) {
                sum << 1
            } else {
                (sum << 1) ^ 0x04c1_1db7
            };
        }
        page[22..26].copy_from_slice(&sum.to_le_bytes());
    }
    file
}

/// The tone with `patch` written over what follows `mark`.
#[cfg(target_os = "linux")]
pub fn tone_with(mark: &[u8], patch: &[u8]) -> Vec<u8> {
    let mut file = TONE.to_vec();
    let start = file
        .windows(mark.len())
        .position(|bytes| bytes == mark)
        .unwrap()
        + mark.len();
    file[start..][..patch.len()].copy_from_slice(patch);
    resealed(&file)
}
