//! A castle jumps over the other one.

use bevy::prelude::*;

use super::motion::{Motion, PieceMoved, Segment};
use crate::{
    app::board::{
        layout::Pose,
        pieces::{Castle, RestPose},
    },
    files::theme::Cue,
    rules::{Leg, Travel},
};

const HEIGHT: f32 = 1.4;
const SECONDS: f32 = 0.5;

pub fn jump(
    mut commands: Commands,
    mut moves: MessageReader<PieceMoved>,
    castles: Query<(&Pose, &RestPose), With<Castle>>,
) {
    for PieceMoved { piece, by } in moves.read() {
        if by.bonus.is_none()
            && let [
                Leg {
                    travel: Travel::Jump,
                    ..
                },
            ] = by.route[..]
            && let Ok((pose, rest)) = castles.get(*piece)
        {
            commands
                .entity(*piece)
                .insert(Motion::new([segment(*pose, rest.0)]));
        }
    }
}

pub fn segment(from: Pose, to: Pose) -> Segment {
    Segment::hop(from, to, HEIGHT, SECONDS).with_sound(Cue::Jump)
}
