//! Moves each piece's pose: along its motion, with the pointer, or back to rest.

use bevy::prelude::*;

use super::motion::{Motion, Signal};
use crate::app::{
    base::{Animating, Awaited},
    board::{
        AnyPiece, Effect, Pose, RestPose, Selection, Spot, effects::Burst, playback::Playback,
    },
    platform::sound::PlaySound,
    table::{MoveRefused, PositionChanged},
};

const GLIDE_SECONDS: f32 = 0.2;
const GLIDE_HEIGHT_A_SQUARE: f32 = 0.15;
const HIGHEST_GLIDE: f32 = 0.8;

/// At a click, and before anything new is shown.
pub fn finish_animations(
    mut commands: Commands,
    mut changes: MessageReader<PositionChanged>,
    mut refusals: MessageReader<MoveRefused>,
    mut pieces: Query<(Entity, &Spot, &RestPose, &mut Pose), With<Motion>>,
    effects: Query<Entity, With<Effect>>,
    mut playback: ResMut<Playback>,
) {
    if changes.read().count() + refusals.read().count() == 0 && !playback.is_skipping {
        return;
    }
    playback.is_playing |= !pieces.is_empty();
    for (entity, spot, rest, mut pose) in &mut pieces {
        *pose = rest.0;
        end_motion(&mut commands, entity, spot);
    }
    for effect in &effects {
        commands.entity(effect).despawn();
    }
}

fn end_motion(commands: &mut Commands, entity: Entity, spot: &Spot) {
    if *spot == Spot::Gone {
        commands.entity(entity).despawn();
    } else {
        commands.entity(entity).remove::<Motion>();
    }
}

/// A piece that is out of place with no move to show, as after an undo or a drop, glides there.
pub fn drag_or_glide(
    mut commands: Commands,
    mut pieces: Query<(Entity, AnyPiece, &Spot, &RestPose, &mut Pose), Without<Motion>>,
    selection: Res<Selection>,
) {
    for (entity, kind, spot, rest, mut pose) in &mut pieces {
        if let Some(dragged) = selection.dragged
            && dragged.piece == kind.into()
            && dragged.spot == *spot
        {
            *pose = dragged.pose;
        } else if *pose != rest.0 {
            let height = (pose.at.distance(rest.0.at) * GLIDE_HEIGHT_A_SQUARE).min(HIGHEST_GLIDE);
            let glide = Motion::new(*pose).hop(rest.0, height, GLIDE_SECONDS);
            commands.entity(entity).insert(glide);
        }
    }
}

pub fn play_motions(
    mut commands: Commands,
    mut pieces: Query<(Entity, &mut Motion, &Spot, &RestPose, &mut Pose)>,
    mut playback: ResMut<Playback>,
    mut animating: ResMut<Animating>,
    mut awaited: ResMut<Awaited>,
    mut sounds: MessageWriter<PlaySound>,
    mut bursts: MessageWriter<Burst>,
) {
    let awaited_before = pieces.iter().find_map(|piece| piece.1.awaited());
    let mut cues = Vec::new();
    (animating.0, *awaited) = (false, Awaited::Nothing);
    for (entity, mut motion, spot, rest, mut pose) in &mut pieces {
        if playback.is_reduced {
            motion.leave_out_movement();
        }
        let pass_on = |signal| match signal {
            Signal::Sound(cue) if cues.contains(&cue) => {}
            Signal::Sound(cue) => cues.push(cue),
            Signal::Burst(burst) => _ = bursts.write(burst),
        };
        let on_the_way = motion.advance(
            playback.seconds,
            rest.0,
            awaited_before.unwrap_or_default(),
            pass_on,
        );
        *pose = on_the_way.unwrap_or(rest.0);
        *awaited = motion.awaited().unwrap_or(*awaited);
        animating.0 |= on_the_way.is_some();
        playback.is_playing = true;
        if on_the_way.is_none() {
            end_motion(&mut commands, entity, spot);
        }
    }
    sounds.write_batch(cues.into_iter().map(PlaySound));
}
