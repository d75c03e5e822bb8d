//! Reads sentences aloud in the system's voice. Only a thread of its own ever waits for that.

#[cfg(any(windows, target_os = "macos"))]
mod native;
#[cfg(not(any(windows, target_os = "macos")))]
mod speech_dispatcher;
mod worker;

use std::{
    collections::HashSet,
    sync::{Arc, Mutex, MutexGuard},
};

use bevy::prelude::*;

use crate::{
    app::{
        base::{Notices, Preferences, ScreenshotMode, Waker},
        widgets::Speech,
    },
    text::Language,
};
use worker::{Order, Worker};

#[cfg(any(windows, target_os = "macos"))]
use native::SystemVoice;
#[cfg(not(any(windows, target_os = "macos")))]
use speech_dispatcher::SystemVoice;

/// Of the text that says what to install.
pub const NO_VOICE_KEY: &str = if cfg!(windows) {
    "no-voice-windows"
} else if cfg!(target_os = "macos") {
    "no-voice-macos"
} else {
    "no-voice-linux"
};

/// In characters. `spd-say` splits a very long line, and could take its second part for a command.
const LONGEST_SENTENCE: usize = 1000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MissingVoices>()
        .add_message::<LookForVoice>();
}

/// Without it, speech is asked for and never heard.
pub fn voice_plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        speak.run_if(not(resource_exists::<ScreenshotMode>)),
    );
}

/// Asks whether the system has a voice for a language. The answer goes into [`MissingVoices`].
#[derive(Message)]
pub struct LookForVoice(pub Language);

/// The languages for which the system was found to have no voice.
#[derive(Resource, Clone, Default)]
pub struct MissingVoices(Arc<Mutex<HashSet<Language>>>);

impl MissingVoices {
    pub fn contains(&self, language: Language) -> bool {
        self.languages().contains(&language)
    }

    fn languages(&self) -> MutexGuard<'_, HashSet<Language>> {
        self.0.lock().expect("nothing panics under this lock")
    }
}

#[derive(Default)]
struct VoiceState {
    /// Started when it is first needed.
    worker: Option<Worker>,

    owes_answer: bool,
}

fn speak(
    mut messages: MessageReader<Speech>,
    mut state: Local<VoiceState>,
    mut notices: ResMut<Notices>,
    missing: Res<MissingVoices>,
    preferences: Res<Preferences>,
    mut look_ups: MessageReader<LookForVoice>,
    waker: Res<Waker>,
) {
    let language = preferences.language();
    let mut orders = Vec::from_iter(
        look_ups
            .read()
            .map(|LookForVoice(language)| Order::LookFor(*language)),
    );
    for message in messages.read() {
        match message {
            Speech::Say {
                sentences,
                waits,
                is_asked_for,
            } => {
                state.owes_answer = *is_asked_for;
                orders.push(Order::Say {
                    language,
                    waits: *waits,
                    volume: preferences.settings.volume,
                    sentences: sentences.iter().map(|text| plain_text(text)).collect(),
                });
            }
            Speech::Stop if state.worker.is_some() => {
                // A child cannot dismiss it, so it goes with its screen.
                notices.clear(NO_VOICE_KEY);
                orders.push(Order::Stop)
            }
            Speech::Stop => {}
        }
    }
    for order in orders {
        let start = || Worker::start(missing.clone(), waker.clone());
        state.worker.get_or_insert_with(start).send(order);
    }
    if state.owes_answer && missing.contains(language) {
        state.owes_answer = false;
        notices.tell(NO_VOICE_KEY);
        waker.wake();
    }
}

/// On one line, and without what a synthesiser takes for a command: control characters, and the
/// double brackets of eSpeak and macOS.
fn plain_text(sentence: &str) -> String {
    let harmless = |letter| match letter {
        '[' => '(',
        ']' => ')',
        _ if char::is_control(letter) => ' ',
        _ => letter,
    };
    sentence
        .chars()
        .take(LONGEST_SENTENCE)
        .map(harmless)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_records_endless_name_is_cut_short() {
        let name = "ğ".repeat(8191) + " !-!QUIT";
        assert_eq!(plain_text(&name), "ğ".repeat(LONGEST_SENTENCE));
    }
}
