//! A castle jumps over the other one, which ducks.

use bevy::prelude::*;

use super::{PieceMoved, motion::Motion};
use crate::{
    app::{
        base::Awaited,
        board::{
            Castle, Layout, Pose, RestPose,
            camera::{Shot, Subject},
            effects::Burst,
        },
        table::Rules,
    },
    rules::Travel,
    theme::Cue,
};

const CROUCH: f32 = 0.62;
const CROUCH_SECONDS: f32 = 0.22;
const HEIGHT: f32 = 2.3;
const FLIGHT_SECONDS: f32 = 0.66;
const LANDING_SQUASH: f32 = 0.42;
const LANDING_SECONDS: f32 = 0.36;
const DUCK: f32 = 0.55;
const DUCK_SECONDS: f32 = 0.14;

pub fn jump(
    mut commands: Commands,
    mut moves: MessageReader<PieceMoved>,
    castles: Query<(Entity, &Pose, &RestPose), With<Castle>>,
    mut shots: MessageWriter<Shot>,
    rules: Res<Rules>,
) {
    for PieceMoved { piece, by } in moves.read() {
        if let ([leg], None) = (&by.route[..], by.bonus)
            && leg.travel == Travel::Jump
            && let Ok((_, pose, rest)) = castles.get(*piece)
        {
            let home = Pose::on_floor(Layout::of(rules.game()).square(leg.from));
            let crouched = crouch(Motion::from_home(*pose, home), home.towards(rest.0));
            for (other, _, rest) in castles.iter().filter(|castle| castle.0 != *piece) {
                let motion = duck(rest.0, crouched.seconds(), FLIGHT_SECONDS);
                commands.entity(other).insert(motion);
            }
            let flying = crouched
                .sound(Cue::Jump)
                .burst(Burst::Scuff(home.floor()))
                .leap(rest.0, HEIGHT, FLIGHT_SECONDS);
            shots.write(lean_towards(home, &flying));
            commands.entity(*piece).insert(land(flying));
        }
    }
}

/// It leans away from where it is going.
pub fn crouch(motion: Motion, ahead: Vec2) -> Motion {
    let low = motion.end().stretched(CROUCH).leaning(ahead * -0.2);
    motion.to(low, CROUCH_SECONDS, EaseFunction::CubicOut)
}

/// The camera is back by the landing.
pub fn lean_towards(home: Pose, flight: &Motion) -> Shot {
    Shot {
        subject: Subject::Jump(home.floor().midpoint(flight.end().floor())),
        seconds: flight.seconds(),
    }
}

pub fn land(motion: Motion) -> Motion {
    let floor = motion.end().floor();
    motion
        .sound(Cue::Step)
        .burst(Burst::dust_at(floor))
        .arrive(Awaited::Move)
        .squash(LANDING_SQUASH, LANDING_SECONDS)
}

/// Under a flight that starts after `delay`.
pub fn duck(pose: Pose, delay: f32, flight_seconds: f32) -> Motion {
    Motion::new(pose)
        .wait(delay)
        .to(pose.stretched(DUCK), DUCK_SECONDS, EaseFunction::CubicOut)
        .wait(0.8 * flight_seconds - DUCK_SECONDS)
        .squash(1.0 - DUCK, LANDING_SECONDS)
}
