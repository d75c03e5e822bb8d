//! The horse gallops to the chosen wall, and carries it off on its back.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{PieceMoved, bonus::vanish, motion::Motion};
use crate::{
    app::{
        art::Stride,
        base::Awaited,
        board::{Layout, Pose, Prop, RestPose, Spot, Wall, effects::Burst},
        table::Rules,
    },
    rules::Move,
    theme::Cue,
};

/// One bound takes this long, and covers at most this many squares.
const BOUND_SECONDS: f32 = 0.3;
const LONGEST_BOUND: f32 = 2.6;
const BOUND_HEIGHT: f32 = 0.28;
/// So many bounds make one sound.
const BOUNDS_A_SOUND: u8 = 3;
const GALLOPING_SCALE: f32 = 1.55;
const REARING_SECONDS: f32 = 0.2;
const LOADING_SECONDS: f32 = 0.28;
const UNLOADING_SECONDS: f32 = 0.26;
/// Of the wall on its back.
const SADDLE_HEIGHT: f32 = 1.1;
const LOAD_SCALE: f32 = 0.6;
/// It stops this far short of a wall or a rack.
const REACH: f32 = 0.75;

pub fn fetch_wall(
    mut commands: Commands,
    mut moves: MessageReader<PieceMoved>,
    walls: Query<(&Spot, &Pose, &RestPose), With<Wall>>,
    props: Query<(Entity, &Spot, &Pose), With<Prop>>,
    rules: Res<Rules>,
) {
    for PieceMoved { piece, by } in moves.read() {
        if let Move::TakeWall(_) | Move::TakeFromHand(_) = by.mv
            && let Ok((spot, lying, rest)) = walls.get(*piece)
            && let Some((horse, _, standing)) = props.iter().find(|prop| *prop.1 == Spot::Gone)
        {
            // A wall that leaves the game is carried over the nearer side of the board.
            let side = Layout::of(rules.game()).half.x.copysign(lying.at.x);
            let goal = match spot {
                Spot::Gone => lying.placed(lying.floor().with_x(side)).scaled(0.0),
                _ => rest.0,
            };
            let start = facing(*standing, *lying).scaled(GALLOPING_SCALE);
            let at_wall = short_of(start, *lying);
            let loaded = facing(at_wall, goal);
            let at_goal = short_of(loaded, goal);

            let reared = start.leaning(start.towards(*lying) * -0.5);
            let setting_off =
                Motion::new(*standing).to(reared, REARING_SECONDS, EaseFunction::CubicOut);
            let arrived = gallop(setting_off, start, at_wall);

            let mut carried = Motion::new(*lying)
                .wait(arrived.seconds())
                .burst(Burst::Scuff(lying.floor()))
                .hop(on_back(loaded), 0.7, LOADING_SECONDS);
            for bound in bounds(loaded, at_goal) {
                carried = carried.along(BOUND_SECONDS, move |share| on_back(bound(share)));
            }
            let delivered = carried
                .hop(goal, 0.5, UNLOADING_SECONDS)
                .sound(Cue::Wall)
                .arrive(Awaited::Move)
                .squash(0.25, 0.2);
            commands.entity(*piece).insert(delivered);

            let turned = arrived.to(loaded, LOADING_SECONDS, EaseFunction::SmoothStep);
            let done = gallop(turned, loaded, at_goal).to(
                at_goal,
                UNLOADING_SECONDS,
                EaseFunction::Linear,
            );
            commands.entity(horse).insert(vanish(done));
        }
    }
}

fn facing(horse: Pose, goal: Pose) -> Pose {
    horse.turned(horse.towards(goal).to_angle())
}

fn short_of(horse: Pose, goal: Pose) -> Pose {
    horse.placed(goal.floor() - horse.towards(goal) * REACH)
}

fn on_back(horse: Pose) -> Pose {
    let wall = Pose::on_floor(horse.floor()).raised(horse.at.z + SADDLE_HEIGHT);
    // A wall looks the same when turned half round, so it never has to swing that far.
    wall.turned((horse.turn + PI / 4.0).rem_euclid(PI) - PI / 4.0)
        .scaled(LOAD_SCALE)
}

fn gallop(mut motion: Motion, from: Pose, to: Pose) -> Motion {
    for (count, bound) in (0_u8..).zip(bounds(from, to)) {
        if count.is_multiple_of(BOUNDS_A_SOUND) {
            motion = motion.sound(Cue::Horse);
        }
        motion = motion
            .burst(Burst::Scuff(bound(0.0).floor()))
            .along(BOUND_SECONDS, bound);
    }
    motion
}

/// The path of each bound of a gallop.
fn bounds(from: Pose, to: Pose) -> impl Iterator<Item = impl Fn(f32) -> Pose> {
    let count = (from.at.distance(to.at) / LONGEST_BOUND).ceil().max(1.0);
    (0..count as u8).map(move |index| {
        move |share: f32| {
            let strides = Stride::GALLOP;
            let stride = strides[(share * strides.len() as f32) as usize % strides.len()];
            let pose = from
                .lerp(to, (f32::from(index) + share) / count)
                .raised(BOUND_HEIGHT * (PI * share).sin().powi(2));
            Pose { stride, ..pose }
        }
    })
}
