//! A refused piece bumps against what stops it, and that thing rocks.

use bevy::prelude::*;

use super::{circle_tour::run_round, motion::Motion, wall::drop_onto};
use crate::{
    app::{
        art::solids::WALL_HEIGHT,
        base::Awaited,
        board::{
            AnyPiece, Layout, Piece, Pose, Prop, RestPose, Spot, effects::Burst, game_board,
            run::Run, track::Course,
        },
        platform::sound::PlaySound,
        table::{MoveRefused, Rules},
    },
    rules::{Move, Refusal},
    theme::Cue,
};

/// How far a piece gets from its square: to a wall, to a piece, and where nothing is in the way.
const TO_A_WALL: f32 = 0.2;
const TO_A_PIECE: f32 = 0.42;
const TO_NOTHING: f32 = 0.25;
const RUN_UP: f32 = 0.16;
const RUN_UP_SECONDS: f32 = 0.12;
const LUNGE_SECONDS: f32 = 0.08;
const RETURN_SECONDS_A_SQUARE: f32 = 0.04;
const SHORTEST_RETURN_SECONDS: f32 = 0.18;
const ROCKING: f32 = 0.6;
const ROCKING_SECONDS: f32 = 0.55;

pub fn bump(
    mut commands: Commands,
    mut refusals: MessageReader<MoveRefused>,
    pieces: Query<(Entity, AnyPiece, &Spot, &Pose, &RestPose), Without<Prop>>,
    rules: Res<Rules>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let Some(MoveRefused { mv, refusal }) = refusals.read().last() else {
        return;
    };
    let (layout, board, mover) = (Layout::of(rules.game()), game_board(&rules), rules.mover());
    let find = |wanted: Option<Piece>, place: Spot| {
        let found = pieces.iter().find(|&(_, kind, spot, ..)| {
            *spot == place && wanted.is_none_or(|wanted| wanted == kind.into())
        });
        found.map(|(entity, _, _, pose, rest)| (entity, *pose, rest.0))
    };
    let on_its_way_to = |from, to| {
        let piece = find(Some(board.piece(mover)), Spot::Square(from))?;
        Some((piece, Pose::on_floor(layout.square(to))))
    };
    let attempt = match *mv {
        Move::Castle(to) => board.castle(mover).and_then(|from| on_its_way_to(from, to)),
        Move::Step(from, to) | Move::Capture(from, to) => on_its_way_to(from, to),
        Move::Wall(wall) => {
            let last = board.walls_in_hand(mover, wall.size).checked_sub(1);
            last.and_then(|index| find(Some(Piece::Wall(wall.size)), Spot::Tray(mover, index)))
                .map(|piece| (piece, layout.wall(wall)))
        }
        Move::TakeWall(_) | Move::TakeFromHand(_) | Move::Pass => None,
    };
    let Some(((entity, pose, home), goal)) = attempt else {
        sounds.write(PlaySound(Cue::Refusal));
        return;
    };

    let culprit = refusal.as_ref().and_then(culprit);
    let obstacle = culprit.and_then(|spot| find(None, spot));
    let bumped = match (mv, refusal, culprit) {
        (Move::Wall(_), ..) => drop_onto(pose, goal.raised(WALL_HEIGHT)),
        (_, Some(Refusal::Blocked { route, .. }), _) if !route.is_empty() => {
            run_round(pose, &Run(Course::of(route, &layout)))
        }
        (.., Some(Spot::Groove(_))) => lunge(pose, home, goal, TO_A_WALL),
        (.., Some(_)) => lunge(pose, home, goal, TO_A_PIECE),
        (.., None) => lunge(pose, home, goal, TO_NOTHING),
    };
    let contact = bumped.end();
    if let Some((other, _, rest)) = obstacle.filter(|obstacle| obstacle.0 != entity) {
        // A wall can only rock across its length.
        let away = match culprit {
            Some(Spot::Groove(_)) => {
                let across = Vec2::from_angle(rest.turn).perp();
                across * across.dot(home.towards(rest)).signum()
            }
            _ => contact.towards(rest).normalize_or(Vec2::X),
        };
        let rocking = Motion::new(rest)
            .wait(bumped.seconds())
            .wobble(away * ROCKING, ROCKING_SECONDS);
        commands.entity(other).insert(rocking);
    }
    let distance = contact.at.distance(home.at);
    let returned = bumped
        .sound(Cue::Refusal)
        .burst(Burst::Scuff(contact.floor()))
        .arrive(Awaited::Refusal)
        .hop(
            home,
            (distance / 2.0).min(1.0),
            SHORTEST_RETURN_SECONDS + distance * RETURN_SECONDS_A_SQUARE,
        )
        .wobble(Vec2::X * ROCKING / 2.0, ROCKING_SECONDS / 2.0);
    commands.entity(entity).insert(returned);
}

/// Where the thing is that a refusal blames.
fn culprit(refusal: &Refusal) -> Option<Spot> {
    match *refusal {
        Refusal::WallInTheWay(wall) | Refusal::Overlaps(wall) | Refusal::Crosses(wall) => {
            Some(Spot::Groove(wall))
        }
        Refusal::Occupied(square)
        | Refusal::NoJumpHere { over: square }
        | Refusal::ShutsIn(square)
        | Refusal::TakesLastStep(square)
        | Refusal::Blocked { by: square, .. } => Some(Spot::Square(square)),
        _ => None,
    }
}

fn lunge(pose: Pose, home: Pose, goal: Pose, reach: f32) -> Motion {
    let ahead = home.towards(goal);
    let back = home.moved(ahead * -RUN_UP).leaning(ahead * -0.2);
    let forth = home.moved(ahead * reach).leaning(ahead * 0.25);
    Motion::new(pose)
        .to(back, RUN_UP_SECONDS, EaseFunction::CubicOut)
        .to(forth, LUNGE_SECONDS, EaseFunction::QuadraticIn)
}
