//! A screen says in each frame what it would have read aloud, and what is new of that is spoken.

use std::sync::{Mutex, MutexGuard};

use bevy::prelude::*;

use super::Gui;
use crate::app::base::{AppSystems, Dialog, Players, Preferences, Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Speech>()
        .add_systems(Update, read_aloud.in_set(AppSystems::RequestRedraw));
}

#[derive(Message)]
pub enum Speech {
    /// In place of whatever is being said.
    Say {
        sentences: Vec<String>,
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
    aside: Option<String>,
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
        self.narration().aside = Some(sentence);
    }

    /// It speaks once, even for a player who has reading aloud switched off.
    pub fn say_again(&self) {
        self.narration().is_asked_for = true;
    }
}

#[derive(Default)]
struct Memory {
    last_frame: Vec<String>,
    /// The last that there was to say on this screen.
    latest: Vec<String>,
    was_on: bool,
}

fn read_aloud(
    mut gui: ResMut<Gui>,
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
        aside,
    } = std::mem::take(&mut *gui.narration());
    let is_on = players.reads_aloud() && !preferences.settings.muted;
    gui.reads_aloud = is_on;
    // What was drawn in this frame may belong to the screen that has just gone.
    if screens.read().count() + dialogs.read().count() > 0 || (memory.was_on && !is_on) {
        *memory = default();
        speech.write(Speech::Stop);
        gui.narration().aside = aside;
        return;
    }
    let is_new = aside.is_some() || sentences.iter().any(|one| !memory.last_frame.contains(one));
    if sentences.is_empty() && aside.is_some() {
        memory.latest.clear();
    }
    if !sentences.is_empty() {
        memory.latest.clone_from(&sentences);
    }
    let spoken = Vec::from_iter(aside.into_iter().chain(memory.latest.clone()));
    if !spoken.is_empty() && (is_asked_for || (is_on && (is_new || !memory.was_on))) {
        speech.write(Speech::Say {
            sentences: spoken,
            is_asked_for,
        });
    }
    memory.last_frame = sentences;
    memory.was_on = is_on;
}
