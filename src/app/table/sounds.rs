//! The sound of a solved exercise. Those of a move or a refusal belong to its animation.

use bevy::prelude::*;

use super::{TableMode, practice::ExerciseSolved};
use crate::{
    app::{
        base::AppSystems,
        platform::sound::{PlaySound, expect_sounds},
    },
    theme::Cue,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        play_fanfare
            .run_if(on_message::<ExerciseSolved>)
            .in_set(AppSystems::Listen),
    );
    let is_playing = in_state(TableMode::Match).or_else(in_state(TableMode::Practice));
    app.add_systems(
        Update,
        expect_sounds.in_set(AppSystems::Listen).run_if(is_playing),
    );
}

fn play_fanfare(mut sounds: MessageWriter<PlaySound>) {
    sounds.write(PlaySound(Cue::Win));
}
