//! A wall flies from its rack to a groove, or is carried off by the horse.

use bevy::prelude::*;

use super::motion::{Motion, PieceMoved, Segment};
use crate::{
    app::board::{
        layout::Pose,
        pieces::{RestPose, Wall},
    },
    files::theme::Cue,
    rules::Move,
};

/// A longer flight is higher and slower, up to a limit.
const HEIGHT_A_SQUARE: f32 = 0.3;
const HIGHEST_FLIGHT: f32 = 1.4;
const SECONDS_A_SQUARE: f32 = 0.06;
const SHORTEST_FLIGHT_SECONDS: f32 = 0.15;
const LONGEST_FLIGHT_SECONDS: f32 = 0.45;

const CARRYING_HEIGHT: f32 = 1.6;
const CARRYING_SECONDS: f32 = 0.6;

pub fn place_wall(
    mut commands: Commands,
    mut moves: MessageReader<PieceMoved>,
    walls: Query<(&Pose, &RestPose), With<Wall>>,
) {
    for PieceMoved { piece, by } in moves.read() {
        if let Move::Wall(_) = by.mv
            && let Ok((pose, rest)) = walls.get(*piece)
        {
            let distance = pose.at.distance(rest.0.at);
            let height = (distance * HEIGHT_A_SQUARE).min(HIGHEST_FLIGHT);
            let seconds =
                (SHORTEST_FLIGHT_SECONDS + distance * SECONDS_A_SQUARE).min(LONGEST_FLIGHT_SECONDS);
            let landing = Segment::wait(rest.0, 0.0).with_sound(Cue::Wall);
            commands.entity(*piece).insert(Motion::new([
                Segment::hop(*pose, rest.0, height, seconds),
                landing,
            ]));
        }
    }
}

pub fn take_wall(
    mut commands: Commands,
    mut moves: MessageReader<PieceMoved>,
    walls: Query<(&Pose, &RestPose), With<Wall>>,
) {
    for PieceMoved { piece, by } in moves.read() {
        if let Move::TakeWall(_) | Move::TakeFromHand(_) = by.mv
            && let Ok((pose, rest)) = walls.get(*piece)
        {
            let flight = Segment::hop(*pose, rest.0, CARRYING_HEIGHT, CARRYING_SECONDS);
            commands
                .entity(*piece)
                .insert(Motion::new([flight.with_sound(Cue::Horse)]));
        }
    }
}
