//! The line or arc on the floor that one leg of a route follows.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::layout::Layout;
use crate::rules::{Leg, Travel};

const THREE_QUARTER_TURN: f32 = 1.5 * PI;

#[derive(Clone, Copy)]
pub enum Track {
    Line(Vec2, Vec2),
    Arc {
        centre: Vec2,
        spoke: Vec2,
        sweep: f32,
    },
}

impl Track {
    pub fn of(leg: &Leg, layout: &Layout) -> Self {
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

    pub fn length(self) -> f32 {
        match self {
            Self::Line(from, to) => from.distance(to),
            Self::Arc { spoke, sweep, .. } => spoke.length() * sweep.abs(),
        }
    }

    pub fn point(self, share: f32) -> Vec2 {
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
