//! Music, which stays encoded and is decoded as it plays.

use rodio::Source;

use super::MediaFault;
use super::media::Media;

#[derive(Debug, PartialEq)]
pub struct Music;

impl Media for Music {
    const EXAMPLE_NAME: &str = "music.ogg";

    fn decode(_: Vec<u8>) -> Result<Self, MediaFault> {
        Err(MediaFault::NotASound)
    }
}

impl Music {
    /// Repeats without end.
    pub fn source(&self) -> impl Source + Send + use<> {
        rodio::source::Empty::new()
    }
}
