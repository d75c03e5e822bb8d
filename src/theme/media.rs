//! Decoding the user's pictures and sounds, within limits that keep a small file from filling the
//! memory.

use std::fmt;
use std::io::Cursor;
use std::num::NonZero;
use std::sync::Arc;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};
use rodio::{Decoder, Source};

use super::contain::contain;
use super::location::Location;
use super::{MediaFault, jpeg, mp3, ogg, wave};
use crate::storage::Cause;

pub const MOST_MEGABYTES: usize = 20;
pub const MOST_SECONDS: usize = 10;

pub const MOST_MEGAPIXELS: u64 = 40;

/// Larger pictures are shrunk to this many pixels a side.
const KEPT_SIDE: u32 = 1536;
const PHOTO_SIDE: u32 = 2048;
const PANORAMA_SIDE: u32 = 4096;
const MOST_DECODER_BYTES: u64 = 160 << 20;
const MOST_SAMPLE_RATE: u32 = 192_000;
const MOST_CHANNELS: u16 = 8;

/// Something that a theme names by its file.
pub trait Media: Sized {
    const EXAMPLE_NAME: &str;

    fn load(named: &mut Named) -> Result<Self, MediaFault>;
}

/// A file that a field names, and what reading it has led to.
#[derive(Clone)]
pub struct Named {
    /// A dotted path, such as `images.castles.1`.
    pub field: String,
    pub file: Location,
    /// The files that this one names in turn, each with its name there.
    pub neighbours: Vec<(String, Location)>,
    /// The names of those that are missing, this one too.
    pub lacks: Vec<String>,
}

impl Named {
    pub fn new(field: &str, file: Location) -> Self {
        Self {
            field: field.to_owned(),
            file,
            neighbours: Vec::new(),
            lacks: Vec::new(),
        }
    }

    pub fn files(&self) -> impl Iterator<Item = &Location> {
        let neighbours = self.neighbours.iter().map(|(_, file)| file);
        [&self.file].into_iter().chain(neighbours)
    }

    pub fn read(&self) -> Result<Vec<u8>, MediaFault> {
        read(&self.file)
    }

    pub fn read_neighbour(&mut self, name: &str) -> Result<Vec<u8>, MediaFault> {
        let file = self.file.beside(name);
        let file = file.ok_or_else(|| MediaFault::Outside.of_part(name))?;
        let bytes = read(&file);
        self.neighbours.push((name.to_owned(), file));
        if bytes == Err(MediaFault::Missing) {
            self.lacks.push(name.to_owned());
            return bytes;
        }
        bytes.map_err(|fault| fault.of_part(name))
    }
}

fn read(file: &Location) -> Result<Vec<u8>, MediaFault> {
    file.read(MOST_MEGABYTES << 20)
        .map_err(|error| match error.cause {
            Cause::NotFound => MediaFault::Missing,
            Cause::TooLarge => MediaFault::FileTooLarge,
            _ => MediaFault::Unreadable,
        })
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

    fn load(named: &mut Named) -> Result<Self, MediaFault> {
        let side = match named.field.as_str() {
            "images.panorama" => PANORAMA_SIDE,
            "images.background_photo" | "images.backdrop_photo" => PHOTO_SIDE,
            _ => KEPT_SIDE,
        };
        Self::decode(named.read()?, side)
    }
}

impl Picture {
    pub(super) fn decode(bytes: Vec<u8>, kept_side: u32) -> Result<Self, MediaFault> {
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
            pixels
                if pixels > MOST_MEGAPIXELS * 1_000_000
                    || decoder.total_bytes() > MOST_DECODER_BYTES =>
            {
                return Err(MediaFault::TooManyPixels);
            }
            _ => {}
        }
        let orientation = decoder.orientation().map_err(fault)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(fault)?;
        if width.max(height) > kept_side {
            image = image.thumbnail(kept_side, kept_side);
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

    fn load(named: &mut Named) -> Result<Self, MediaFault> {
        let bytes = checked_sound(named.read()?).ok_or(MediaFault::NotASound)?;
        contain(|| decode_to_mono(bytes)).unwrap_or(Err(MediaFault::NotASound))
    }
}

pub type SoundDecoder = Decoder<Cursor<Arc<[u8]>>>;

/// As much of a sound file as the decoder may safely see.
pub fn checked_sound(bytes: Vec<u8>) -> Option<Arc<[u8]>> {
    if wave::is_whole(&bytes) {
        Some(bytes.into())
    } else if let Some(frames) = mp3::frames(&bytes) {
        Some(frames.into())
    } else {
        ogg::made_safe(bytes).map(Arc::from)
    }
}

/// It may panic, and so may the decoder.
pub fn sound_decoder(checked: Arc<[u8]>) -> Option<SoundDecoder> {
    let decoder = Decoder::new(Cursor::new(checked)).ok()?;
    let (rate, channels) = (decoder.sample_rate().get(), decoder.channels().get());
    (rate <= MOST_SAMPLE_RATE && channels <= MOST_CHANNELS).then_some(decoder)
}

fn decode_to_mono(checked: Arc<[u8]>) -> Result<Sound, MediaFault> {
    let decoder = sound_decoder(checked).ok_or(MediaFault::NotASound)?;
    let (rate, channels) = (decoder.sample_rate(), decoder.channels().get());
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
