//! Checks an Ogg Vorbis file before it is decoded.
//!
//! The decoder has no limits to set: it allocates whatever the headers ask for, so a hundred bytes
//! could exhaust the memory and end the program. It also plays a cut or damaged file without a
//! word.

use std::sync::LazyLock;

/// The numbers in all codebooks together. Encoders use far fewer.
const MOST_CODEBOOK_NUMBERS: u64 = 1 << 21;

const PAGE_HEADER_BYTES: usize = 27;
const CHECKSUM: std::ops::Range<usize> = 22..26;
const FIRST_PAGE: u8 = 2;
const LAST_PAGE: u8 = 4;

/// How the three header packets begin: the format, the tags and the codebooks.
const SIGNATURES: [&[u8; 7]; 3] = [b"\x01vorbis", b"\x03vorbis", b"\x05vorbis"];
const TAGS: usize = 1;

/// The file's one stream, if it is whole and modest. Its tags are blanked, since they hold lengths
/// too.
pub fn made_safe(mut file: Vec<u8>) -> Option<Vec<u8>> {
    let (mut packets, mut end) = (Packets::default(), 0);
    while end < file.len() {
        let (header, rest) = file[end..].split_first_chunk::<PAGE_HEADER_BYTES>()?;
        let [b'O', b'g', b'g', b'S', _, flags, .., segments] = *header else {
            return None;
        };
        let lengths = rest.get(..segments.into())?.to_vec();
        let body_start = PAGE_HEADER_BYTES + lengths.len();
        let page_length = body_start + lengths.iter().copied().map(usize::from).sum::<usize>();
        let page = file.get_mut(end..end + page_length)?;
        if (flags & FIRST_PAGE != 0) != (end == 0) || page[CHECKSUM] != checksum(page) {
            return None;
        }
        let mut body = &mut page[body_start..];
        for length in lengths {
            packets.add(body.split_off_mut(..length.into())?)?;
        }
        let sum = checksum(page);
        page[CHECKSUM].copy_from_slice(&sum);
        end += page_length;
        if flags & LAST_PAGE != 0 {
            file.truncate(end);
        }
    }
    let [.., setup] = &packets.headers;
    let is_vorbis = packets
        .headers
        .iter()
        .zip(SIGNATURES)
        .all(|(header, signature)| header.starts_with(signature));
    (is_vorbis && codebooks_are_modest(&setup[SIGNATURES[2].len()..]).is_some()).then_some(file)
}

/// Joins segments into packets, and keeps the headers.
#[derive(Default)]
struct Packets {
    headers: [Vec<u8>; SIGNATURES.len()],
    complete: usize,
    is_within_one: bool,
}

impl Packets {
    fn add(&mut self, segment: &mut [u8]) -> Option<()> {
        if self.complete == TAGS {
            let kept = if self.is_within_one {
                0
            } else {
                SIGNATURES[TAGS].len()
            };
            segment.get_mut(kept..)?.fill(0);
        }
        match self.headers.get_mut(self.complete) {
            Some(header) => header.extend_from_slice(segment),
            // An odd first byte marks one more header, which the decoder would read unchecked.
            None if !self.is_within_one && segment.first().is_some_and(|byte| byte % 2 == 1) => {
                return None;
            }
            None => {}
        }
        self.is_within_one = segment.len() == usize::from(u8::MAX);
        self.complete += usize::from(!self.is_within_one);
        Some(())
    }
}

fn checksum(page: &[u8]) -> [u8; 4] {
    // Music is long enough for a table to matter.
    static OF_BYTE: LazyLock<[u32; 256]> = LazyLock::new(|| {
        let shift = |sum: u32, _| (sum << 1) ^ ((sum >> 31) * 0x04c1_1db7);
        std::array::from_fn(|byte| (0..8).fold((byte as u32) << 24, shift))
    });
    let table = &*OF_BYTE;
    let bytes = page[..CHECKSUM.start]
        .iter()
        .chain(&[0; 4])
        .chain(&page[CHECKSUM.end..]);
    bytes
        .fold(0, |sum: u32, &byte| {
            sum << 8 ^ table[usize::from((sum >> 24) as u8 ^ byte)]
        })
        .to_le_bytes()
}

/// Steps over the codebooks, counting what they would unpack to.
fn codebooks_are_modest(setup: &[u8]) -> Option<()> {
    let (mut bits, mut numbers) = (
        Bits {
            bytes: setup,
            at: 0,
        },
        0,
    );
    for _ in 0..=bits.read(8)? {
        let (_mark, dimensions, entries) = (bits.read(24)?, bits.read(16)?, bits.read(24)?);
        numbers += entries * dimensions;
        if dimensions == 0 || numbers > MOST_CODEBOOK_NUMBERS {
            return None;
        }
        skip_code_lengths(&mut bits, entries)?;
        let fits = |values: &u64| {
            values
                .checked_pow(dimensions as u32)
                .is_some_and(|power| power <= entries)
        };
        let values = match bits.read(4)? {
            0 => continue,
            1 => (1..).take_while(fits).count() as u64,
            _ => entries * dimensions,
        };
        let (_least, _step, width, _in_sequence) = (
            bits.read(32)?,
            bits.read(32)?,
            bits.read(4)? + 1,
            bits.read(1)?,
        );
        bits.at += values * width;
    }
    Some(())
}

fn skip_code_lengths(bits: &mut Bits, entries: u64) -> Option<()> {
    const LENGTH_BITS: u64 = 5;
    let is_ordered = bits.read(1)? == 1;
    if is_ordered {
        bits.at += LENGTH_BITS;
        let mut left = entries;
        while left > 0 {
            left = left.checked_sub(bits.read(u64::from(left.ilog2()) + 1)?)?;
        }
    } else {
        let is_sparse = bits.read(1)? == 1;
        for _ in 0..entries {
            if !is_sparse || bits.read(1)? == 1 {
                bits.at += LENGTH_BITS;
            }
        }
    }
    Some(())
}

/// Reads numbers that are packed lowest bit first.
struct Bits<'a> {
    bytes: &'a [u8],
    at: u64,
}

impl Bits<'_> {
    fn read(&mut self, width: u64) -> Option<u64> {
        let bit = |at: u64| {
            Some(u64::from(
                self.bytes.get((at / 8) as usize)? >> (at % 8) & 1,
            ))
        };
        let number = (0..width)
            .map(|place| Some(bit(self.at + place)? << place))
            .sum();
        self.at += width;
        number
    }
}
