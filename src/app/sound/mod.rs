//! The game's sounds.

mod cues;
mod device;
mod speaker;
mod synth;

use bevy::prelude::*;

use super::base::{ActiveTheme, AppSystems, Preferences};
use crate::files::theme::Cue;
use speaker::Speaker;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>();
}

/// Without it, sounds are asked for and never heard.
pub(super) fn speaker_plugin(app: &mut App) {
    app.init_resource::<Speaker>()
        .add_systems(Update, play_sounds.after(AppSystems::Draw));
}

#[derive(Message)]
pub struct PlaySound(pub Cue);

fn play_sounds(
    mut sounds: MessageReader<PlaySound>,
    speaker: Res<Speaker>,
    theme: Res<ActiveTheme>,
    preferences: Res<Preferences>,
) {
    let volume = if preferences.settings.muted {
        0.0
    } else {
        preferences.settings.volume
    };
    for PlaySound(cue) in sounds.read() {
        speaker.play(*cue, &theme, volume);
    }
}
