//! The line that a stone draws on its tour, with a comet's tail at its head.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{Effect, EffectShapes};
use crate::{
    app::{
        art::{Side, pixels::colour},
        board::{Mark, playback::Playback, run::Run, track::Course},
    },
    theme::Rgb,
};

const WIDTH: f32 = 0.17;
/// The line is laid in parts of this length, so that a frame changes only the last one.
const PART: f32 = 1.0;
const POINTS_A_PART: u8 = 6;
const TAIL_SECONDS: f32 = 0.26;
const TAIL_RADIUS: f32 = 0.42;
const TAIL_POINTS: u8 = 24;
/// After the hit, the line is drawn in from its start.
const LINGERING_SECONDS: f32 = 0.45;

#[derive(Component)]
pub struct Trail {
    run: Run,
    side: Side,
}

impl Trail {
    /// For a stone that sets off after `delay` seconds.
    pub fn bundle(run: Run, side: Side, delay: f32) -> impl Bundle {
        let effect = Effect::after(delay, run.seconds() + LINGERING_SECONDS);
        (Self { run, side }, effect)
    }
}

pub fn paint_trails(
    trails: Query<(&Trail, &Effect)>,
    playback: Res<Playback>,
    mut shapes: ResMut<EffectShapes>,
) {
    let strength = playback.theme.effects.strength.sqrt();
    for (Trail { run, side }, effect) in trails.iter().filter(|trail| trail.1.age > 0.0) {
        let (course, own) = (&run.0, side.colour(&playback.theme));
        let reached = |seconds: f32| Run::distance_after(seconds.max(0.0)).min(course.length());
        let head = reached(effect.age);
        let lingered = (effect.age - run.seconds()).max(0.0) / LINGERING_SECONDS;
        let end = course.length() * lingered.powi(2);
        let parts = (end / PART) as u8..(head / PART).ceil() as u8;
        for (width, tone) in [(1.6, own.lighter(0.75)), (1.0, own.lighter(0.12))] {
            shapes.floor.extend(parts.clone().map(|part| {
                let start = f32::from(part) * PART;
                // Parts overlap, so that no seam shows.
                let span = [start.max(end), (start + PART + 0.04).min(head)];
                Mark::Line {
                    points: spread(span, POINTS_A_PART)
                        .map(|(_, at)| course.point(at))
                        .collect(),
                    closed: false,
                    width: WIDTH * width * strength,
                    colour: colour(tone),
                }
            }));
        }
        let span = [reached(effect.age - TAIL_SECONDS), head];
        if span[0] < head {
            shapes
                .floor
                .push(tail(course, span, TAIL_RADIUS * strength, own));
        }
    }
}

/// White in its middle and the stone's colour at its edges, and widest at the stone.
fn tail(course: &Course, span: [f32; 2], radius: f32, own: Rgb) -> Mark {
    let row = |(share, distance): (f32, f32)| {
        let across = course.heading(distance).perp() * radius * (0.2 + 0.8 * share);
        let [edge, core] = [own.lighter(0.08), own.lighter(0.8)]
            .map(|tone| colour(tone).gamma_multiply((2.0 * share).min(1.0)));
        let clear = Color32::TRANSPARENT;
        [
            (-1.0, clear),
            (-0.7, edge),
            (0.0, core),
            (0.7, edge),
            (1.0, clear),
        ]
        .map(|(aside, tone)| (course.point(distance) + across * aside, tone))
        .into()
    };
    Mark::Blend(spread(span, TAIL_POINTS).map(row).collect())
}

/// Evenly spaced distances, each after its share of the span.
fn spread([from, to]: [f32; 2], steps: u8) -> impl Iterator<Item = (f32, f32)> {
    let shares = (0..=steps).map(move |step| f32::from(step) / f32::from(steps));
    shares.map(move |share| (share, from.lerp(to, share)))
}
