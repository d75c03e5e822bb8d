//! The voices of Windows and macOS.

use tts::{Tts, Voice};

use crate::text::Language;

#[derive(Default)]
pub struct SystemVoice(Option<Tts>);

impl SystemVoice {
    pub fn speaks(&mut self, language: Language) -> bool {
        if self.0.is_none() {
            self.0 = Tts::default().ok();
        }
        self.voice(language).is_some()
    }

    pub fn say(&mut self, language: Language, volume: f32, sentences: &[String]) {
        let (Some(voice), Some(tts)) = (self.voice(language), &mut self.0) else {
            return;
        };
        let (least, most) = (tts.min_volume(), tts.max_volume());
        tts.set_voice(&voice).ok();
        tts.set_volume(least + volume * (most - least)).ok();
        for sentence in sentences {
            tts.speak(sentence, false).ok();
        }
    }

    pub fn stop(&mut self) {
        if let Some(tts) = &mut self.0 {
            tts.stop().ok();
        }
    }

    /// The user's own choice, if it speaks the language.
    fn voice(&self, language: Language) -> Option<Voice> {
        let tts = self.0.as_ref()?;
        let mut voices = tts
            .voice()
            .ok()
            .flatten()
            .into_iter()
            .chain(tts.voices().ok()?);
        voices.find(|voice| Language::from_tag(voice.language().as_str()) == Some(language))
    }
}
