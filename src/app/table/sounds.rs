//! The sound of a solved exercise. Those of a move or a refusal belong to its animation.

use bevy::prelude::*;

use super::practice::ExerciseSolved;
use crate::{
    app::{base::AppSystems, platform::sound::PlaySound},
    theme::Cue,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        play_fanfare
            .run_if(on_message::<ExerciseSolved>)
            .in_set(AppSystems::Listen),
    );
}

fn play_fanfare(mut sounds: MessageWriter<PlaySound>) {
    sounds.write(PlaySound(Cue::Win));
}
