//! A screen says in each frame what it would have read aloud, and what is new of that is spoken.
//! A screen reader, if there is one, speaks in place of the game's own voice.

use std::sync::{Mutex, MutexGuard};

use bevy::prelude::*;

use super::{Client, Gui, ScreenReader};
use crate::app::base::{AppSystems, Dialog, Players, Preferences, Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Speech>()
        .add_systems(Update, read_aloud.in_set(AppSystems::RequestRedraw));
}

#[derive(Message)]
pub enum Speech {
    Say {
        sentences: Vec<String>,
        /// After whatever is being said, and not in its place.
        waits: bool,
        /// By a press on the button, which must not seem to do nothing.
        is_asked_for: bool,
    },
    Stop,
}

#[derive(Default)]
pub struct Narration(Mutex<Frame>);

#[derive(Default)]
struct Frame {
    sentences: Vec<String>,
    is_asked_for: bool,
    asides: Vec<String>,
    is_answer: bool,
    is_by_keys: bool,
}

impl Gui {
    fn narration(&self) -> MutexGuard<'_, Frame> {
        self.narration.0.lock().expect("one thread draws")
    }

    /// A later call in the frame replaces this one, as a dialog covers its screen.
    pub fn narrate(&self, sentences: impl IntoIterator<Item = String>) {
        let sentences = sentences.into_iter().filter(|text| !text.is_empty());
        self.narration().sentences = sentences.collect();
    }

    /// Has this spoken once, before whatever the screen says.
    pub fn interject(&self, sentence: String) {
        self.narration().asides.push(sentence);
    }

    /// The same, but at once.
    pub fn answer(&self, sentence: String) {
        self.narration().is_answer = true;
        self.interject(sentence);
    }

    /// Says in each frame that the board is being played by keys.
    pub fn note_play_by_keys(&self) {
        self.narration().is_by_keys = true;
    }

    /// It speaks once, even for a player who has reading aloud switched off.
    pub fn say_again(&self) {
        self.narration().is_asked_for = true;
    }
}

#[derive(Default)]
pub(super) struct Memory {
    last_frame: Vec<String>,
    /// The last that there was to say on this screen.
    latest: Vec<String>,
    was_on: bool,
}

pub(super) fn read_aloud(
    mut gui: ResMut<Gui>,
    mut reader: ResMut<ScreenReader>,
    mut memory: Local<Memory>,
    mut screens: MessageReader<StateTransitionEvent<Screen>>,
    mut dialogs: MessageReader<StateTransitionEvent<Dialog>>,
    mut speech: MessageWriter<Speech>,
    players: Res<Players>,
    preferences: Res<Preferences>,
) {
    let Frame {
        sentences,
        is_asked_for,
        asides,
        is_answer,
        is_by_keys,
    } = std::mem::take(&mut *gui.narration());
    let has_voice = reader.client.is_some_and(|client| client != Client::Silent);
    let is_on = players.reads_aloud() && !preferences.settings.muted && !has_voice;
    let is_for_reader = has_voice || (gui.has_reader && !is_on && !is_asked_for);
    gui.reads_aloud = is_on;
    gui.describes = if is_on { is_by_keys } else { gui.has_reader };
    // What was drawn in this frame may belong to the screen that has just gone.
    if screens.read().count() + dialogs.read().count() > 0 || (memory.was_on && !is_on) {
        *memory = default();
        speech.write(Speech::Stop);
        gui.narration().asides = asides;
        return;
    }
    let is_new = |one: &&String| !memory.last_frame.contains(one) || (is_on && !memory.was_on);
    let news = Vec::from_iter(sentences.iter().filter(is_new).cloned());
    let has_news = !asides.is_empty() || !news.is_empty();
    if sentences.is_empty() && !asides.is_empty() && !gui.describes {
        memory.latest.clear();
    }
    if !sentences.is_empty() {
        memory.latest.clone_from(&sentences);
    }
    // Whoever follows the game by ear must miss nothing, and wants nothing twice.
    let is_running_commentary = gui.describes && !is_asked_for;
    let rest = match is_running_commentary || is_answer {
        true => news,
        false => memory.latest.clone(),
    };
    let spoken = [asides, rest].concat();
    if is_for_reader && (has_news || is_asked_for) {
        reader.announce(spoken);
    } else if !spoken.is_empty() && (is_asked_for || (is_on && has_news)) {
        speech.write(Speech::Say {
            sentences: spoken,
            waits: is_running_commentary && !is_answer,
            is_asked_for,
        });
    }
    memory.last_frame = sentences;
    memory.was_on = is_on;
}
