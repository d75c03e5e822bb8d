//! The cannon wheels in behind its castle, and shoots it to the chosen square.

use bevy::prelude::*;

use super::{PieceMoved, bonus::vanish, jump, motion::Motion};
use crate::{
    app::{
        board::{Castle, Layout, Pose, Prop, RestPose, Spot, camera::Shot, effects::Burst},
        table::Rules,
    },
    rules::{Figure, Travel},
    theme::Cue,
};

const AIMING_SECONDS: f32 = 0.38;
/// From the castle's middle back to the cannon's, and to the muzzle.
const CANNON_DISTANCE: f32 = 0.82;
const MUZZLE_DISTANCE: f32 = 0.3;
const MUZZLE_HEIGHT: f32 = 0.4;
/// The cannon may have to get past its castle.
const VAULT_HEIGHT: f32 = 1.1;
const RECOIL: f32 = 0.42;
const RECOIL_SECONDS: f32 = 0.12;
const HEIGHT: f32 = 2.4;
const FLIGHT_SECONDS: f32 = 0.68;

pub fn ride_cannon(
    mut commands: Commands,
    mut moves: MessageReader<PieceMoved>,
    castles: Query<(Entity, &Pose, &RestPose), With<Castle>>,
    props: Query<(Entity, &Spot, &Pose), With<Prop>>,
    mut shots: MessageWriter<Shot>,
    rules: Res<Rules>,
) {
    for PieceMoved { piece, by } in moves.read() {
        if let (Some(Figure::Cannon), Some(first)) = (by.bonus, by.route.first())
            && let Ok((_, pose, rest)) = castles.get(*piece)
        {
            let home = Pose::on_floor(Layout::of(rules.game()).square(first.from));
            let ahead = home.towards(rest.0);
            let ready = Motion::from_home(*pose, home);
            let waiting = AIMING_SECONDS - ready.seconds();
            let crouched = jump::crouch(ready.wait(waiting), ahead);
            let shot_at = crouched.seconds();
            for (cannon, _, pose) in props.iter().filter(|prop| *prop.1 == Spot::Gone) {
                commands
                    .entity(cannon)
                    .insert(fire(*pose, home, ahead, shot_at));
            }
            if by.route.iter().any(|leg| leg.travel == Travel::Jump) {
                for (other, _, rest) in castles.iter().filter(|castle| castle.0 != *piece) {
                    let motion = jump::duck(rest.0, shot_at, FLIGHT_SECONDS);
                    commands.entity(other).insert(motion);
                }
            }
            let flying = crouched.leap(rest.0, HEIGHT, FLIGHT_SECONDS);
            shots.write(jump::lean_towards(home, &flying));
            commands.entity(*piece).insert(jump::land(flying));
        }
    }
}

fn fire(pose: Pose, castle: Pose, ahead: Vec2, shot_at: f32) -> Motion {
    let aimed = castle
        .moved(ahead * -CANNON_DISTANCE)
        .turned(ahead.to_angle());
    let thrown_back = aimed.moved(ahead * -RECOIL).leaning(ahead * -0.45);
    let muzzle = castle.moved(ahead * -MUZZLE_DISTANCE).raised(MUZZLE_HEIGHT);
    let fired = Motion::new(pose)
        .hop(aimed, VAULT_HEIGHT, AIMING_SECONDS)
        .to(
            aimed.scaled(1.2),
            shot_at - AIMING_SECONDS,
            EaseFunction::QuadraticIn,
        )
        .sound(Cue::Cannon)
        .burst(Burst::Shot(muzzle.at, ahead))
        .to(thrown_back, RECOIL_SECONDS, EaseFunction::CubicOut)
        .to(
            aimed.moved(ahead * -RECOIL / 2.0),
            0.4,
            EaseFunction::BounceOut,
        )
        .wait(0.2);
    vanish(fired)
}
