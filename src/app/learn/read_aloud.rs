//! The bubble that switches reading aloud on: on the menu, and in the path's first lesson.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;

use crate::{
    app::{
        art::Icon,
        base::{AppSystems, Notices, Players},
        platform::speech::{LookForVoice, MissingVoices, NO_VOICE_KEY},
        table::{CurrentGame, GameStarted},
        widgets::Gui,
    },
    learn::{Exercise, exercises},
    players::Helper,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        look_for_voice
            .run_if(on_message::<GameStarted>)
            .in_set(AppSystems::Listen),
    );
}

pub fn is_first_lesson(lesson: &Exercise) -> bool {
    exercises()
        .iter()
        .find(|one| one.game == lesson.game)
        .is_some_and(|first| first.id == lesson.id)
}

fn look_for_voice(game: CurrentGame, gui: Res<Gui>, mut look_ups: MessageWriter<LookForVoice>) {
    if game
        .practice()
        .is_some_and(|practice| is_first_lesson(practice.exercise))
    {
        look_ups.write(LookForVoice(gui.texts.language()));
    }
}

#[derive(SystemParam)]
pub struct ReadAloud<'w> {
    missing: Res<'w, MissingVoices>,
    notices: ResMut<'w, Notices>,
    look_ups: MessageWriter<'w, LookForVoice>,
}

impl ReadAloud<'_> {
    /// With a `width` it has words. Without a voice it is never lit, and a press says what to install.
    pub fn show(&mut self, ui: &mut Ui, gui: &Gui, players: &mut Players, width: Option<f32>) {
        let (is_missing, is_on) = (
            self.missing.contains(gui.texts.language()),
            players.reads_aloud(),
        );
        let (key, icon) = match (is_missing, is_on) {
            (true, _) => ("no-voice", Icon::NoSpeech),
            (false, false) if width.is_some() => ("offer-read-aloud", Icon::Speech),
            (false, _) => ("read-aloud", Icon::Speech),
        };
        let button = gui.named_button("read-aloud", gui.texts.get(key));
        let button = match width {
            Some(width) => button.beside(icon).width(width),
            None => button.icon_only(icon),
        };
        if !button.lit(is_on && !is_missing).show(ui) {
            return;
        }
        if is_missing {
            self.notices.tell(NO_VOICE_KEY);
            self.look_ups.write(LookForVoice(gui.texts.language()));
        } else {
            players.switch(Helper::ReadAloud, !is_on);
            if !is_on {
                gui.say_again();
            }
        }
    }
}
