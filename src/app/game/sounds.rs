//! The sounds that answer announcements. Those of a move belong to its animation.

use bevy::prelude::*;

use super::{announcements::MoveRefused, practice::ExerciseSolved};
use crate::{
    app::{base::AppSystems, sound::PlaySound},
    files::theme::Cue,
};

pub(super) fn plugin(app: &mut App) {
    let sounds = (
        sound_for::<MoveRefused>(Cue::Refusal),
        sound_for::<ExerciseSolved>(Cue::Win),
    );
    app.add_systems(Update, sounds.in_set(AppSystems::Listen));
}

fn sound_for<M: Message>(cue: Cue) -> impl FnMut(MessageReader<M>, MessageWriter<PlaySound>) {
    move |mut messages, mut sounds| {
        if messages.read().count() > 0 {
            sounds.write(PlaySound(cue));
        }
    }
}
