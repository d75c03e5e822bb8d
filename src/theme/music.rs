//! Music, which stays encoded and is decoded as it plays.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};

use super::MediaFault;
use super::contain::contain;
use super::media::{Media, Named, SoundDecoder, checked_sound, sound_decoder};

#[derive(Clone, PartialEq)]
pub struct Music {
    bytes: Arc<[u8]>,
    channels: ChannelCount,
    rate: SampleRate,
}

impl Media for Music {
    const EXAMPLE_NAME: &str = "music.ogg";

    fn load(named: &mut Named) -> Result<Self, MediaFault> {
        let bytes = checked_sound(named.read()?).ok_or(MediaFault::NotASound)?;
        let begin = || {
            let mut decoder = sound_decoder(bytes.clone())?;
            let (channels, rate) = (decoder.channels(), decoder.sample_rate());
            decoder.next().map(|_| (channels, rate))
        };
        let (channels, rate) = contain(begin).flatten().ok_or(MediaFault::NotASound)?;
        Ok(Self {
            bytes,
            channels,
            rate,
        })
    }
}

impl Music {
    /// Repeats without end.
    pub fn source(&self) -> impl Source + Send + use<> {
        Playing {
            music: self.clone(),
            decoder: None,
        }
    }
}

impl fmt::Debug for Music {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Music({} bytes)", self.bytes.len())
    }
}

/// The library's own loop would keep every sample, or end at the first fault in the file.
struct Playing {
    music: Music,
    decoder: Option<SoundDecoder>,
}

impl Playing {
    fn decode(&mut self) -> Option<f32> {
        contain(|| self.decoder.as_mut()?.next()).flatten()
    }
}

impl Iterator for Playing {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let sample = self.decode().or_else(|| {
            self.decoder = contain(|| sound_decoder(self.music.bytes.clone())).flatten();
            self.decode()
        })?;
        Some(if sample.is_nan() {
            0.0
        } else {
            sample.clamp(-1.0, 1.0)
        })
    }
}

impl Source for Playing {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.music.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.music.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
