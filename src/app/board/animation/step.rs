//! A castle or a stone steps to the next square.

use bevy::prelude::*;

use super::motion::{Motion, PieceMoved, Segment};
use crate::{
    app::board::{
        layout::Pose,
        pieces::{Castle, RestPose, Stone},
    },
    files::theme::Cue,
    rules::{Leg, Move, Travel},
};

const SECONDS: f32 = 0.24;

pub fn step(
    mut commands: Commands,
    mut moves: MessageReader<PieceMoved>,
    pieces: Query<(&Pose, &RestPose), Or<(With<Castle>, With<Stone>)>>,
) {
    for PieceMoved { piece, by } in moves.read() {
        if let (Move::Castle(_) | Move::Step(..), None) = (by.mv, by.bonus)
            && let [
                Leg {
                    travel: Travel::Slide,
                    ..
                },
            ] = by.route[..]
            && let Ok((pose, rest)) = pieces.get(*piece)
        {
            commands
                .entity(*piece)
                .insert(Motion::new([segment(*pose, rest.0)]));
        }
    }
}

pub fn segment(from: Pose, to: Pose) -> Segment {
    Segment::hop(from, to, 0.0, SECONDS).with_sound(Cue::Step)
}
