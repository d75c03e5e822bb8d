//! The lines and arcs on the floor that a route follows.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::Layout;
use crate::rules::{Leg, Travel};

const THREE_QUARTER_TURN: f32 = 1.5 * PI;

/// An arc is drawn as this many straight lines.
const ARC_STEPS: u8 = 36;

/// A whole route.
#[derive(Clone)]
pub struct Course(Vec<Track>);

impl Course {
    pub fn of(route: &[Leg], layout: &Layout) -> Self {
        Self(route.iter().map(|leg| Track::of(leg, layout)).collect())
    }

    pub fn length(&self) -> f32 {
        self.0.iter().map(|track| track.length()).sum()
    }

    /// It stops at either end.
    pub fn point(&self, mut distance: f32) -> Vec2 {
        for track in &self.0 {
            if distance < track.length() {
                return track.point(distance.max(0.0) / track.length());
            }
            distance -= track.length();
        }
        self.0.last().map_or(Vec2::ZERO, |track| track.point(1.0))
    }

    pub fn heading(&self, distance: f32) -> Vec2 {
        const NEAR: f32 = 0.01;
        (self.point(distance + NEAR) - self.point(distance - NEAR)).normalize_or_zero()
    }

    /// The distance to the mouth of each loop.
    pub fn loops(&self) -> impl Iterator<Item = f32> {
        let starts = self.0.iter().scan(0.0, |start, &track| {
            Some((std::mem::replace(start, *start + track.length()), track))
        });
        starts.filter_map(|(start, track)| matches!(track, Track::Arc { .. }).then_some(start))
    }

    pub fn polyline(&self) -> Vec<Vec2> {
        let rest = self.0.iter().flat_map(|track| {
            let steps = match track {
                Track::Line(..) => 1,
                Track::Arc { .. } => ARC_STEPS,
            };
            (1..=steps).map(move |step| track.point(f32::from(step) / f32::from(steps)))
        });
        let start = self.0.first().map(|track| track.point(0.0));
        start.into_iter().chain(rest).collect()
    }
}

#[derive(Clone, Copy)]
enum Track {
    Line(Vec2, Vec2),
    Arc {
        centre: Vec2,
        spoke: Vec2,
        sweep: f32,
    },
}

impl Track {
    fn of(leg: &Leg, layout: &Layout) -> Self {
        let (from, to) = (layout.square(leg.from), layout.square(leg.to));
        if leg.travel != Travel::Loop {
            return Self::Line(from, to);
        }
        // A loop goes the long way round the corner point between its two mouths.
        let centre = from.abs().max(to.abs()) * from.signum();
        let spoke = from - centre;
        Self::Arc {
            centre,
            spoke,
            sweep: -THREE_QUARTER_TURN * spoke.perp_dot(to - centre).signum(),
        }
    }

    fn length(self) -> f32 {
        match self {
            Self::Line(from, to) => from.distance(to),
            Self::Arc { spoke, sweep, .. } => spoke.length() * sweep.abs(),
        }
    }

    fn point(self, share: f32) -> Vec2 {
        match self {
            Self::Line(from, to) => from.lerp(to, share),
            Self::Arc {
                centre,
                spoke,
                sweep,
            } => centre + Vec2::from_angle(sweep * share).rotate(spoke),
        }
    }
}
