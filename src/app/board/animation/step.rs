//! A castle or a stone steps to the next square.

use bevy::prelude::*;

use super::{PieceMoved, motion::Motion};
use crate::{
    app::{
        base::Awaited,
        board::{Castle, Pose, RestPose, Stone},
    },
    rules::{Move, Travel},
    theme::Cue,
};

const HEIGHT: f32 = 0.16;
const SECONDS: f32 = 0.22;
const SQUASH: f32 = 0.1;
const SQUASH_SECONDS: f32 = 0.12;

pub fn step(
    mut commands: Commands,
    mut moves: MessageReader<PieceMoved>,
    pieces: Query<(&Pose, &RestPose), Or<(With<Castle>, With<Stone>)>>,
) {
    for PieceMoved { piece, by } in moves.read() {
        if let (Move::Castle(_) | Move::Step(..), None) = (by.mv, by.bonus)
            && let [leg] = by.route[..]
            && leg.travel == Travel::Slide
            && let Ok((pose, rest)) = pieces.get(*piece)
        {
            let motion = Motion::new(*pose)
                .hop(rest.0, HEIGHT, SECONDS)
                .sound(Cue::Step)
                .arrive(Awaited::Move)
                .squash(SQUASH, SQUASH_SECONDS);
            commands.entity(*piece).insert(motion);
        }
    }
}
