//! Moves each piece's pose: along its motion, with the pointer, or back to rest.

use bevy::prelude::*;

use super::{Busy, Kinds, Piece, Pose, Rest, Sound, Spot, motion::Motion};
use crate::app::{Step, input::Grip, preferences::Preferences, ui::Kit};

/// The first frame after a sleep is long, and would swallow the start of a motion.
const FIRST_STEP: f32 = 1.0 / 60.0;
const LONGEST_STEP: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (carry_or_put_back, advance_motions).chain().in_set(Step::Animate));
}

fn carry_or_put_back(
    mut commands: Commands,
    mut pieces: Query<(Entity, Kinds, &Spot, &Rest, &mut Pose), Without<Motion>>,
    grip: Res<Grip>,
) {
    for (entity, kinds, spot, rest, mut pose) in &mut pieces {
        match grip.carried.filter(|carried| (carried.piece, carried.spot) == (Piece::from(kinds), *spot)) {
            Some(carried) => *pose = carried.pose,
            None if *pose != rest.0 => _ = commands.entity(entity).insert(Motion::glide(*pose, rest.0)),
            None => {}
        }
    }
}

fn advance_motions(
    mut commands: Commands,
    mut pieces: Query<(Entity, &mut Motion, &Spot, &Rest, &mut Pose)>,
    (time, preferences, kit): (Res<Time<Real>>, Res<Preferences>, Res<Kit>),
    mut busy: ResMut<Busy>,
    mut sounds: MessageWriter<Sound>,
) {
    let elapsed = if busy.0 { time.delta_secs().min(LONGEST_STEP) } else { FIRST_STEP };
    let seconds = if preferences.settings.reduced_motion { f32::MAX } else { elapsed * kit.theme.animation_speed };
    busy.0 = false;
    for (entity, mut motion, spot, rest, mut pose) in &mut pieces {
        let moving = motion.advance(seconds, |cue| _ = sounds.write(Sound(cue)));
        *pose = moving.unwrap_or(rest.0);
        match moving {
            Some(_) => busy.0 = true,
            None if *spot == Spot::Gone => commands.entity(entity).despawn(),
            None => _ = commands.entity(entity).remove::<Motion>(),
        }
        kit.ctx.request_repaint();
    }
}
