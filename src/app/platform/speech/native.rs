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
        let mut voices = tts.voices().ok()?;
        voices.retain(|voice| Language::from_tag(voice.language().as_str()) == Some(language));
        let preferred = preferred_ids(tts, language);
        let rank = |voice: &Voice| {
            preferred
                .iter()
                .position(|id| *id == voice.id())
                .unwrap_or(usize::MAX)
        };
        voices.into_iter().min_by_key(rank)
    }
}

#[cfg(windows)]
fn preferred_ids(tts: &Tts, _: Language) -> Vec<String> {
    Vec::from_iter(tts.voice().ok().flatten().map(|voice| voice.id()))
}

/// Returns the voice that the user has for the system's language, and then the one for this language.
#[cfg(target_os = "macos")]
fn preferred_ids(_: &Tts, language: Language) -> Vec<String> {
    use objc2_avf_audio::AVSpeechSynthesisVoice;
    use objc2_foundation::NSString;

    let tag = NSString::from_str(language.tag());
    // SAFETY: both calls only read the system's settings, and the first takes nil for the system's language.
    let id = |tag| unsafe {
        Some(
            AVSpeechSynthesisVoice::voiceWithLanguage(tag)?
                .identifier()
                .to_string(),
        )
    };
    [None, Some(&*tag)].into_iter().filter_map(id).collect()
}
