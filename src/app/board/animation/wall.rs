//! A wall flies from its rack to above its groove, and drops. Its neighbours feel it.

use bevy::prelude::*;

use super::{PieceMoved, motion::Motion};
use crate::{
    app::{
        base::Awaited,
        board::{Layout, Pose, RestPose, Spot, Wall, effects::Burst},
        table::Rules,
    },
    rules::Move,
    theme::Cue,
};

const DROP_HEIGHT: f32 = 1.1;
const DROP_SECONDS: f32 = 0.11;
/// A longer flight is slower, up to a limit.
const SECONDS_A_SQUARE: f32 = 0.04;
const SHORTEST_FLIGHT_SECONDS: f32 = 0.14;
const LONGEST_FLIGHT_SECONDS: f32 = 0.36;
const SQUASH: f32 = 0.35;
const SQUASH_SECONDS: f32 = 0.24;
/// What stands this near to a landing wall hops.
const TREMOR_REACH: f32 = 1.2;
const TREMOR_HEIGHT: f32 = 0.14;
const TREMOR_SECONDS: f32 = 0.18;

pub fn place_wall(
    mut commands: Commands,
    mut moves: MessageReader<PieceMoved>,
    walls: Query<(&Pose, &RestPose), With<Wall>>,
    pieces: Query<(Entity, &Spot, &RestPose)>,
    rules: Res<Rules>,
) {
    for PieceMoved { piece, by } in moves.read() {
        if let Move::Wall(wall) = by.mv
            && let Ok((pose, rest)) = walls.get(*piece)
        {
            let dropped = drop_onto(*pose, rest.0);
            let footprint = Layout::of(rules.game()).footprint(wall);
            for (neighbour, spot, rest) in &pieces {
                let is_near = footprint.inflate(TREMOR_REACH).contains(rest.0.floor());
                if is_near && neighbour != *piece && !matches!(spot, Spot::Tray(..)) {
                    let tremor = Motion::new(rest.0).wait(dropped.seconds()).hop(
                        rest.0,
                        TREMOR_HEIGHT,
                        TREMOR_SECONDS,
                    );
                    commands.entity(neighbour).insert(tremor);
                }
            }
            let landed = dropped
                .sound(Cue::Wall)
                .burst(Burst::Dust(footprint))
                .arrive(Awaited::Move)
                .squash(SQUASH, SQUASH_SECONDS);
            commands.entity(*piece).insert(landed);
        }
    }
}

pub fn drop_onto(from: Pose, to: Pose) -> Motion {
    let seconds = (SHORTEST_FLIGHT_SECONDS + from.at.distance(to.at) * SECONDS_A_SQUARE)
        .min(LONGEST_FLIGHT_SECONDS);
    Motion::new(from)
        .to(to.raised(DROP_HEIGHT), seconds, EaseFunction::CubicOut)
        .to(to, DROP_SECONDS, EaseFunction::QuadraticIn)
}
