//! Bursts of dust, smoke and sparks.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{Effect, EffectShapes};
use crate::{
    app::{
        art::pixels::colour,
        board::{Mark, marks::circle, playback::Playback},
    },
    theme::Rgb,
};

#[derive(Message, Clone, Copy)]
pub enum Burst {
    /// Round the floor that something has landed on.
    Dust(Rect),
    /// Kicked up at one point.
    Scuff(Vec2),
    /// From a muzzle, in a direction.
    Shot(Vec3, Vec2),
    /// Where a prop comes or goes.
    Puff(Vec3),
    /// Two things meet here.
    Hit(Vec3),
    Sparkle(Vec3),
}

impl Burst {
    /// Round a castle or a stone.
    pub fn dust_at(floor: Vec2) -> Self {
        Self::Dust(Rect::from_center_size(floor, Vec2::splat(0.55)))
    }
}

#[derive(Clone, Copy)]
enum Kind {
    Dust,
    Smoke,
    Spark,
    /// A ring that spreads over the floor.
    Shock,
}

/// It slows to a stop on its way from one point to the other.
#[derive(Component)]
pub struct Particle {
    kind: Kind,
    from: Vec3,
    travel: Vec3,
    radius: f32,
}

/// One of several particles: its share of the way round, and a number from 0 to 1 that varies it.
#[derive(Clone, Copy)]
struct Seed {
    outwards: Vec2,
    luck: f32,
}

pub fn spawn_particles(
    mut commands: Commands,
    mut bursts: MessageReader<Burst>,
    playback: Res<Playback>,
) {
    let strength = playback.theme.effects.strength;
    // `shape` gives a particle's start, travel and radius.
    let mut scatter =
        |kind, count: f32, seconds: f32, shape: &dyn Fn(Seed) -> (Vec3, Vec3, f32)| {
            let count = (count * strength.sqrt()).round();
            for index in (0..count as u8).map(f32::from) {
                // The golden ratio spreads them evenly with no pattern, and alike in every run.
                let luck = (index * 0.618 + 0.3).fract();
                let outwards = Vec2::from_angle(TAU * (index + luck / 2.0) / count);
                let (from, travel, radius) = shape(Seed { outwards, luck });
                let radius = radius * strength.sqrt();
                commands.spawn((
                    Particle {
                        kind,
                        from,
                        travel,
                        radius,
                    },
                    Effect::after(0.0, seconds * (0.75 + 0.5 * luck)),
                ));
            }
        };
    for &burst in bursts.read() {
        match burst {
            Burst::Dust(area) => {
                let count = 6.0 + 8.0 * area.half_size().element_sum();
                scatter(Kind::Dust, count, 0.42, &|Seed { outwards, luck }| {
                    let edge = area.center() + outwards * area.half_size();
                    let away = (outwards / area.half_size()).normalize() * (0.25 + 0.25 * luck);
                    (edge.extend(0.0), away.extend(0.0), 0.09 + 0.07 * luck)
                });
            }
            Burst::Scuff(at) => scatter(Kind::Dust, 3.0, 0.36, &|Seed { outwards, luck }| {
                (
                    at.extend(0.0),
                    (outwards * 0.22).extend(0.0),
                    0.08 + 0.06 * luck,
                )
            }),
            Burst::Shot(at, ahead) => {
                scatter(Kind::Smoke, 9.0, 0.8, &|Seed { outwards, luck }| {
                    let travel = ahead * (0.1 + 0.6 * luck) + outwards * 0.45;
                    (at, travel.extend(0.5 * luck), 0.3 - 0.13 * luck)
                });
                scatter(Kind::Spark, 7.0, 0.32, &|Seed { outwards, luck }| {
                    let travel = ahead * (0.4 + 0.7 * luck) + outwards * 0.6;
                    (at, travel.extend(0.4 * luck), 0.34 - 0.14 * luck)
                });
            }
            Burst::Puff(at) => scatter(Kind::Smoke, 6.0, 0.36, &|Seed { outwards, luck }| {
                (at, (outwards * 0.45).extend(0.3 * luck), 0.11 + 0.06 * luck)
            }),
            Burst::Hit(at) => {
                scatter(Kind::Shock, 1.0, 0.35, &|_| (at, Vec3::ZERO, 1.1));
                scatter(Kind::Spark, 8.0, 0.42, &|Seed { outwards, luck }| {
                    (
                        at,
                        (outwards * (0.6 + 0.6 * luck)).extend(0.4 * luck),
                        0.3 - 0.12 * luck,
                    )
                });
            }
            Burst::Sparkle(at) => scatter(Kind::Spark, 7.0, 0.7, &|Seed { outwards, luck }| {
                (
                    at,
                    (outwards * (0.5 + 0.5 * luck)).extend(0.6 * luck),
                    0.14 + 0.1 * luck,
                )
            }),
        }
    }
}

pub fn paint_particles(
    particles: Query<(&Particle, &Effect)>,
    playback: Res<Playback>,
    mut shapes: ResMut<EffectShapes>,
) {
    let colours = &playback.theme.effects;
    for (particle, effect) in &particles {
        let progress = effect.age / effect.lifetime;
        let spread = EaseFunction::CubicOut.sample_clamped(progress);
        let at = particle.from + particle.travel * spread;
        // It swells at once, and shrinks away.
        let radius = particle.radius * (0.5 + progress * 4.0).min(1.0) * (1.0 - progress.powi(3));
        match particle.kind {
            Kind::Dust => {
                let puff = cloud(at.truncate(), radius, colours.dust);
                shapes.floor.extend(puff);
            }
            Kind::Smoke => {
                let puff = cloud(Vec2::ZERO, radius, colours.smoke);
                shapes.air.extend(puff.map(|mark| (at, mark)));
            }
            Kind::Spark => {
                let turn = particle.travel.x * 5.0 + 2.0 * progress;
                let star = star(radius, turn, colours.sparks);
                shapes.air.extend(star.map(|mark| (at, mark)));
            }
            Kind::Shock => shapes.floor.push(Mark::Line {
                points: circle(at.truncate(), particle.radius * (0.25 + 0.75 * spread)),
                closed: true,
                width: 0.2 * (1.0 - progress),
                colour: colour(colours.sparks),
            }),
        }
    }
}

/// Its shaded side sets it off from a board of its own colour.
fn cloud(centre: Vec2, radius: f32, tone: Rgb) -> [Mark; 2] {
    let lit = centre + Vec2::new(-0.1, 0.12) * radius;
    [
        Mark::Fill(circle(centre, radius), colour(tone.darker(0.22))),
        Mark::Fill(circle(lit, radius * 0.82), colour(tone)),
    ]
}

/// Two crossed diamonds, over two larger and darker ones.
fn star(radius: f32, turn: f32, tone: Rgb) -> [Mark; 4] {
    let diamond = |turn: f32, radius: f32, fill: Color32| {
        let long = Vec2::from_angle(turn) * radius;
        let short = long.perp() * 0.3;
        Mark::Fill(vec![long, -short, -long, short], fill)
    };
    let (edge, core) = (colour(tone.darker(0.3)), colour(tone.lighter(0.25)));
    [
        diamond(turn, radius, edge),
        diamond(turn + FRAC_PI_2, radius, edge),
        diamond(turn, radius * 0.72, core),
        diamond(turn + FRAC_PI_2, radius * 0.72, core),
    ]
}
