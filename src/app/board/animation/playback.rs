//! Moves each piece's pose: along its motion, with the pointer, or back to rest.

use bevy::prelude::*;

use super::motion::{Motion, Segment};
use crate::app::{
    base::{ActiveTheme, Animating, Preferences, Redraw},
    board::{
        layout::Pose,
        pieces::{AnyPiece, RestPose, Spot},
        selection::Selection,
    },
    sound::PlaySound,
};

/// In seconds. The first frame after a sleep is long, and would swallow the start of a motion.
const FIRST_FRAME: f32 = 1.0 / 60.0;
const LONGEST_FRAME: f32 = 0.25;

const GLIDE_SECONDS: f32 = 0.2;
const GLIDE_HEIGHT_A_SQUARE: f32 = 0.15;
const HIGHEST_GLIDE: f32 = 0.8;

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
            commands.entity(entity).insert(Motion::new([Segment::hop(
                *pose,
                rest.0,
                height,
                GLIDE_SECONDS,
            )]));
        }
    }
}

pub fn play_motions(
    mut commands: Commands,
    mut pieces: Query<(Entity, &mut Motion, &Spot, &RestPose, &mut Pose)>,
    time: Res<Time<Real>>,
    preferences: Res<Preferences>,
    theme: Res<ActiveTheme>,
    mut animating: ResMut<Animating>,
    mut redraw: ResMut<Redraw>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let elapsed = if animating.0 {
        time.delta_secs().min(LONGEST_FRAME)
    } else {
        FIRST_FRAME
    };
    let seconds = if preferences.settings.reduced_motion {
        f32::MAX
    } else {
        elapsed * theme.animation_speed
    };
    animating.0 = false;
    for (entity, mut motion, spot, rest, mut pose) in &mut pieces {
        let on_the_way = motion.advance(seconds, |cue| {
            sounds.write(PlaySound(cue));
        });
        *pose = on_the_way.unwrap_or(rest.0);
        if on_the_way.is_some() {
            animating.0 = true;
        } else if *spot == Spot::Gone {
            commands.entity(entity).despawn();
        } else {
            commands.entity(entity).remove::<Motion>();
        }
        redraw.request();
    }
}
