//! The game's sounds.

mod cues;
mod device;
mod speaker;
mod synth;

use bevy::prelude::*;

use crate::{
    app::base::{ActiveTheme, AppSystems, Preferences, ScreenshotMode},
    theme::Cue,
};
use speaker::Speaker;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>()
        .add_message::<SoundsExpected>();
}

/// Without it, sounds are asked for and never heard.
pub fn speaker_plugin(app: &mut App) {
    app.init_resource::<Speaker>().add_systems(
        Update,
        (
            (hold_device_open, play_music).run_if(not(resource_exists::<ScreenshotMode>)),
            play_sounds,
        )
            .chain()
            .after(AppSystems::Draw),
    );
}

#[derive(Message)]
pub struct PlaySound(pub Cue);

/// Sent in every frame in which a sound may come at any moment, so that the device stays open.
#[derive(Message)]
pub struct SoundsExpected;

pub fn expect_sounds(mut expected: MessageWriter<SoundsExpected>) {
    expected.write(SoundsExpected);
}

fn hold_device_open(
    mut speaker: ResMut<Speaker>,
    mut expected: MessageReader<SoundsExpected>,
    preferences: Res<Preferences>,
) {
    let is_playing = expected.read().last().is_some();
    speaker.hold_open(is_playing && volume(&preferences) > 0.0);
}

fn volume(preferences: &Preferences) -> f32 {
    if preferences.settings.muted {
        0.0
    } else {
        preferences.settings.volume
    }
}

fn play_music(
    mut speaker: ResMut<Speaker>,
    theme: Res<ActiveTheme>,
    preferences: Res<Preferences>,
) {
    let settings = &preferences.settings;
    let music = theme.sounds.music.as_ref().filter(|_| !settings.muted);
    speaker.set_music(music, settings.music_volume);
}

fn play_sounds(
    mut sounds: MessageReader<PlaySound>,
    speaker: Res<Speaker>,
    theme: Res<ActiveTheme>,
    preferences: Res<Preferences>,
) {
    for PlaySound(cue) in sounds.read() {
        speaker.play(*cue, &theme, volume(&preferences));
    }
}
