//! Decoding the user's pictures and sounds, within limits that keep a small file from filling the
//! memory.

use std::fmt;
use std::io::Cursor;
use std::num::NonZero;
use std::path::Path;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};
use rodio::{Decoder, Source};

use super::contain::contain;
use super::{MediaFault, jpeg, ogg, wave};
use crate::storage::{Cause, text_file};

pub const MOST_MEGABYTES: usize = 20;
pub const MOST_MEGAPIXELS: u64 = 17;
pub const MOST_SECONDS: usize = 10;

/// Larger pictures are shrunk to this many pixels a side.
const KEPT_SIDE: u32 = 1536;
const MOST_DECODER_BYTES: u64 = 140 << 20;
const MOST_SAMPLE_RATE: u32 = 192_000;
const MOST_CHANNELS: u16 = 8;

/// Something that a theme names by its file.
pub trait Media: Sized {
    const EXAMPLE_NAME: &str;

    fn decode(bytes: Vec<u8>) -> Result<Self, MediaFault>;

    fn load(path: &Path) -> Result<Self, MediaFault> {
        let bytes =
            text_file::read_bytes(path, MOST_MEGABYTES << 20).map_err(|error| {
                match error.cause {
                    Cause::NotFound => MediaFault::Missing,
                    Cause::TooLarge => MediaFault::FileTooLarge,
                    _ => MediaFault::Unreadable,
                }
            })?;
        Self::decode(bytes)
    }
}

/// Pixels in rows from the top, with straight (not premultiplied) alpha. Never empty.
#[derive(PartialEq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

impl Media for Picture {
    const EXAMPLE_NAME: &str = "picture.png";

    fn decode(bytes: Vec<u8>) -> Result<Self, MediaFault> {
        let fault = |error| match error {
            ImageError::Limits(_) => MediaFault::TooManyPixels,
            _ => MediaFault::NotAPicture,
        };
        if jpeg::is_cut(&bytes) {
            return Err(MediaFault::NotAPicture);
        }
        let mut reader = ImageReader::new(Cursor::new(bytes))
            .with_guessed_format()
            .map_err(|_| MediaFault::NotAPicture)?;
        let mut limits = image::Limits::default();
        limits.max_alloc = Some(MOST_DECODER_BYTES);
        reader.limits(limits);

        let mut decoder = reader.into_decoder().map_err(fault)?;
        let (width, height) = decoder.dimensions();
        match u64::from(width) * u64::from(height) {
            0 => return Err(MediaFault::NotAPicture),
            pixels if pixels > MOST_MEGAPIXELS * 1_000_000 => {
                return Err(MediaFault::TooManyPixels);
            }
            _ => {}
        }
        let orientation = decoder.orientation().map_err(fault)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(fault)?;
        if width.max(height) > KEPT_SIDE {
            image = image.thumbnail(KEPT_SIDE, KEPT_SIDE);
        }
        image.apply_orientation(orientation);
        Ok(Self {
            width: image.width(),
            height: image.height(),
            rgba: image.into_rgba8().into_raw(),
        })
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Picture({}x{})", self.width, self.height)
    }
}

/// One channel of samples from -1 to 1.
#[derive(PartialEq)]
pub struct Sound {
    pub rate: NonZero<u32>,
    pub samples: Vec<f32>,
}

impl Media for Sound {
    const EXAMPLE_NAME: &str = "sound.wav";

    fn decode(bytes: Vec<u8>) -> Result<Self, MediaFault> {
        let checked = if wave::is_whole(&bytes) {
            Some(bytes)
        } else {
            ogg::made_safe(bytes)
        };
        let bytes = checked.ok_or(MediaFault::NotASound)?;
        contain(|| decode_to_mono(bytes)).unwrap_or(Err(MediaFault::NotASound))
    }
}

fn decode_to_mono(bytes: Vec<u8>) -> Result<Sound, MediaFault> {
    let decoder = Decoder::new(Cursor::new(bytes)).map_err(|_| MediaFault::NotASound)?;
    let (rate, channels) = (decoder.sample_rate(), decoder.channels().get());
    if rate.get() > MOST_SAMPLE_RATE || channels > MOST_CHANNELS {
        return Err(MediaFault::NotASound);
    }
    let most_frames = MOST_SECONDS * rate.get() as usize;
    let interleaved: Vec<f32> = decoder
        .take((most_frames + 1) * usize::from(channels))
        .collect();
    let average =
        |frame: &[f32]| (frame.iter().sum::<f32>() / f32::from(channels)).clamp(-1.0, 1.0);
    let samples: Vec<f32> = interleaved
        .chunks_exact(channels.into())
        .map(average)
        .collect();
    if samples.len() > most_frames {
        return Err(MediaFault::TooLong);
    }
    if samples.is_empty() || samples.iter().any(|sample| sample.is_nan()) {
        return Err(MediaFault::NotASound);
    }
    Ok(Sound { rate, samples })
}

impl fmt::Debug for Sound {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "Sound({} samples at {} Hz)",
            self.samples.len(),
            self.rate
        )
    }
}
