//! A stone runs round the loops, and knocks the captured one off the board and into its dish.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    PieceMoved,
    motion::{Motion, arc},
};
use crate::{
    app::{
        base::Awaited,
        board::{
            Layout, Pose, RestPose, Spot, Stone,
            camera::{Shot, Subject},
            effects::{Burst, Trail},
            run::Run,
            track::Course,
        },
        table::Rules,
    },
    rules::Move,
    theme::Cue,
};

const WIND_UP: f32 = 0.2;
const WIND_UP_SECONDS: f32 = 0.2;
/// In radians. It leans as much as the course turns within this distance either way.
const MOST_LEAN: f32 = 0.7;
const LEAN_REACH: f32 = 0.7;
/// A loop that comes sooner than this after the last sound makes none of its own.
const SOUND_SECONDS: f32 = 0.6;
const HIT_HEIGHT: f32 = 0.15;
const BRAKING_SECONDS: f32 = 0.16;

const PUSH_SPEED: f32 = 13.0;
const PUSH_HEIGHT: f32 = 0.75;
/// The pushed stone bounces this far inside the board's edge.
const BOUNCE_INSET: f32 = 0.25;
const BOUNCE_HEIGHT: f32 = 1.7;
const BOUNCE_SECONDS: f32 = 0.55;

pub fn circle_tour(
    mut commands: Commands,
    mut moves: MessageReader<PieceMoved>,
    stones: Query<(&Stone, &Spot, &Pose, &RestPose)>,
    mut shots: MessageWriter<Shot>,
    rules: Res<Rules>,
) {
    let moved: Vec<_> = moves
        .read()
        .filter(|moved| matches!(moved.by.mv, Move::Capture(..)))
        .filter_map(|moved| Some((moved, stones.get(moved.piece).ok()?)))
        .collect();
    let on_board = |is_on_board| {
        moved
            .iter()
            .find(|(_, stone)| matches!(stone.1, Spot::Square(_)) == is_on_board)
    };
    let (Some(&(runner, (stone, _, pose, rest))), Some(&(victim, (_, _, struck, dish)))) =
        (on_board(true), on_board(false))
    else {
        return;
    };
    let layout = Layout::of(rules.game());
    let run = Run(Course::of(&runner.by.route, &layout));
    let ahead = run.0.heading(run.0.length());

    let running = run_round(*pose, &run);
    let hit_at = running.seconds();
    shots.write(Shot {
        subject: Subject::Tour(runner.piece),
        seconds: hit_at + BRAKING_SECONDS,
    });
    let contact = running.end().lerp(*struck, 0.5).raised(HIT_HEIGHT);
    let stopped = running
        .sound(Cue::Capture)
        .burst(Burst::Hit(contact.at))
        .to(rest.0, BRAKING_SECONDS, EaseFunction::CubicOut)
        .arrive(Awaited::Move)
        .wobble(ahead * 0.5, 0.4);
    commands.entity(runner.piece).insert(stopped);
    let waiting = Motion::new(*struck).wait(hit_at);
    let knocked = knock_off(waiting, ahead, dish.0, &layout);
    commands.entity(victim.piece).insert(knocked);
    let delay = hit_at - run.seconds();
    commands.spawn(Trail::bundle(run, rules.sides()[stone.0], delay));
}

/// It draws back, and runs until it touches the stone at the end.
pub fn run_round(pose: Pose, run: &Run) -> Motion {
    let (home, ahead) = (Pose::on_floor(run.0.point(0.0)), run.0.heading(0.0));
    let drawn_back = home.moved(ahead * -WIND_UP).leaning(ahead * -0.4);
    let mut motion = Motion::from_home(pose, home)
        .to(drawn_back, WIND_UP_SECONDS, EaseFunction::CubicOut)
        .to(home, WIND_UP_SECONDS / 4.0, EaseFunction::Linear);
    let mut sounds = vec![0.0];
    for mouth in run.0.loops().map(Run::seconds_to) {
        if mouth > sounds[sounds.len() - 1] + SOUND_SECONDS {
            sounds.push(mouth);
        }
    }
    sounds.push(run.seconds());
    for &[from, to] in sounds.array_windows() {
        let course = run.0.clone();
        motion = motion.sound(Cue::Loop).along(to - from, move |share| {
            let distance = Run::distance_after(from.lerp(to, share));
            let [before, after] = [-LEAN_REACH, LEAN_REACH]
                .map(|offset| course.heading((distance + offset).clamp(0.0, course.length())));
            Pose::on_floor(course.point(distance))
                .leaning((after - before).clamp_length_max(MOST_LEAN))
        });
    }
    motion
}

/// It spins straight on to the frame, and bounces from there into the dish.
fn knock_off(motion: Motion, ahead: Vec2, dish: Pose, layout: &Layout) -> Motion {
    let from = motion.end();
    let distance = layout.half.x - BOUNCE_INSET - from.floor().dot(ahead);
    let edge = from.moved(ahead * distance);
    motion
        .along(distance / PUSH_SPEED, move |share| {
            from.lerp(edge, share)
                .raised(PUSH_HEIGHT * arc(share))
                .turned(TAU * share)
        })
        .burst(Burst::Scuff(edge.floor()))
        .along(BOUNCE_SECONDS, move |share| {
            edge.lerp(dish, share)
                .raised(BOUNCE_HEIGHT * arc(share))
                .turned(TAU * share)
        })
        .sound(Cue::Step)
        .squash(0.3, 0.2)
}
