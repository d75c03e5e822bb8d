//! The winning move: a castle gets its gate and raises a flag, or the stones that are left cheer.

use bevy::prelude::*;

use super::{PieceMoved, motion::Motion};
use crate::{
    app::{
        art,
        board::{
            Pose, Prop, RestPose, Spot, Stone,
            camera::{Shot, Subject},
            effects::Burst,
        },
        table::Rules,
    },
    rules::Outcome,
    theme::Cue,
};

const GATE_SECONDS: f32 = 0.5;
const GATE_DROP: f32 = 1.0;
/// The flag waits for the gate's thud, so that their sounds come one after the other.
const FLAG_DELAY: f32 = GATE_SECONDS + 0.1;
const FLAG_SECONDS: f32 = 0.5;
const WAVING_SECONDS: f32 = 0.6;
const CHEER_HEIGHT: f32 = 0.7;
const CHEER_SECONDS: f32 = 0.38;
/// The cheer starts when the last stone is well on its way, and runs across the board.
const CHEER_DELAY: f32 = 0.6;
const CHEER_SECONDS_A_SQUARE: f32 = 0.07;
/// The board is left in view this long before the result covers it.
const HOLD_SECONDS: f32 = 0.6;
/// The camera goes back as the result opens.
const RETURN_SECONDS: f32 = 0.6;

/// The gate comes down round the castle once that has arrived, so no way in leads through a tower.
pub fn enter_gate(
    mut commands: Commands,
    mut moves: MessageReader<PieceMoved>,
    props: Query<(&Prop, &Spot, &RestPose)>,
    motions: Query<&Motion>,
    mut shots: MessageWriter<Shot>,
) {
    for PieceMoved { piece, .. } in moves.read() {
        let Ok((prop, Spot::Square(_), &RestPose(rest))) = props.get(*piece) else {
            continue;
        };
        let waiting = Motion::new(rest.scaled(0.0)).await_arrival();
        let motion = match prop.0 {
            art::Prop::Gate(_) => {
                let arrival = motions.iter().map(Motion::seconds).fold(0.0, f32::max);
                shots.write(Shot {
                    subject: Subject::Gate(rest.floor()),
                    seconds: arrival
                        + FLAG_DELAY
                        + FLAG_SECONDS
                        + WAVING_SECONDS
                        + HOLD_SECONDS
                        + RETURN_SECONDS,
                });
                let above = rest.raised(GATE_DROP);
                let footprint = Rect::from_center_size(rest.floor(), Vec2::new(1.1, 0.6));
                waiting
                    .along(GATE_SECONDS / 2.0, move |share| {
                        above.scaled(rest.scale * EaseFunction::BackOut.sample_clamped(share))
                    })
                    .to(rest, GATE_SECONDS / 2.0, EaseFunction::QuadraticIn)
                    .sound(Cue::Wall)
                    .burst(Burst::Dust(footprint))
            }
            art::Prop::Flag(_) => rise(
                waiting.wait(FLAG_DELAY).sound(Cue::Jump),
                rest,
                FLAG_SECONDS,
            )
            .burst(Burst::Sparkle(rest.raised(1.0).at))
            .wobble(Vec2::X * 0.3, WAVING_SECONDS)
            .hold(HOLD_SECONDS),
            art::Prop::Cannon(_) | art::Prop::Horse(..) => continue,
        };
        commands.entity(*piece).insert(motion);
    }
}

/// Out of the floor.
fn rise(motion: Motion, pose: Pose, seconds: f32) -> Motion {
    motion.along(seconds, move |share| {
        let height = EaseFunction::BackOut.sample_clamped(share);
        pose.scaled(pose.scale * (0.6 + share).min(1.0))
            .stretched(height)
    })
}

pub fn cheer(
    mut commands: Commands,
    mut moves: MessageReader<PieceMoved>,
    mut stones: Query<(Entity, &Stone, &Spot, &RestPose, Option<&mut Motion>)>,
    rules: Res<Rules>,
) {
    let outcome = rules.history().verdict().map(|verdict| verdict.outcome);
    let (1.., Some(Outcome::Win(winner))) = (moves.read().count(), outcome) else {
        return;
    };
    for (entity, stone, spot, &RestPose(rest), motion) in &mut stones {
        if let Spot::Square(square) = spot
            && stone.0 == winner
        {
            let before = motion.map_or(Motion::new(rest), |mut motion| {
                std::mem::replace(&mut *motion, Motion::new(rest))
            });
            let cheering = before
                .await_arrival()
                .wait(CHEER_DELAY + f32::from(square.file()) * CHEER_SECONDS_A_SQUARE)
                .burst(Burst::Sparkle(rest.at))
                .hop(rest, CHEER_HEIGHT, CHEER_SECONDS)
                .hop(rest, CHEER_HEIGHT / 2.0, CHEER_SECONDS * 0.7)
                .squash(0.25, 0.2)
                .hold(HOLD_SECONDS);
            commands.entity(entity).insert(cheering);
        }
    }
}
