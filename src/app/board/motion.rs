//! The way that a piece takes to its new spot, as a list of timed stretches.

use std::{collections::VecDeque, f32::consts::PI};

use bevy::prelude::*;

use super::{Layout, Pose, Spot};
use crate::{
    app::play::Change,
    files::theme::Cue,
    rules::{Figure, Leg, Move, Travel},
};

/// Squares a second.
const TOUR_SPEED: f32 = 9.0;

#[derive(Component)]
pub struct Motion {
    stretches: VecDeque<Stretch>,
    /// Into the first stretch.
    seconds: f32,
}

struct Stretch {
    way: Way,
    seconds: f32,
    /// Sounds as the stretch begins.
    cue: Option<Cue>,
}

enum Way {
    /// Starts and ends gently, and rises to `lift` on the way.
    Hop { from: Pose, to: Pose, lift: f32 },
    /// At an even speed.
    Track(Track),
}

/// One leg of a route, on the floor.
#[derive(Clone, Copy)]
pub(super) enum Track {
    Line(Vec2, Vec2),
    Arc { centre: Vec2, spoke: Vec2, sweep: f32 },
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
        Self::Arc { centre, spoke, sweep: -1.5 * PI * spoke.perp_dot(to - centre).signum() }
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
            Self::Arc { centre, spoke, sweep } => centre + Vec2::from_angle(sweep * share).rotate(spoke),
        }
    }
}

fn hop(from: Pose, to: Pose, lift: f32, seconds: f32, cue: Option<Cue>) -> Stretch {
    Stretch { way: Way::Hop { from, to, lift }, seconds, cue }
}

fn stay(pose: Pose, seconds: f32, cue: Option<Cue>) -> Stretch {
    hop(pose, pose, 0.0, seconds, cue)
}

impl Motion {
    /// The shortest way, in silence.
    pub fn glide(from: Pose, to: Pose) -> Self {
        Self::of([hop(from, to, (from.at.distance(to.at) * 0.15).min(0.8), 0.2, None)])
    }

    /// For a piece that `change` has sent to `spot`.
    pub fn after(change: &Change, spot: Spot, from: Pose, to: Pose, layout: &Layout) -> Self {
        let Change::Moved { mv, route, bonus } = change else { return Self::glide(from, to) };
        let tracks = || route.iter().map(|leg| Track::of(leg, layout));
        match (mv, spot) {
            (Move::Capture(..), Spot::Square(_)) => Self::of(tracks().enumerate().map(|(index, track)| Stretch {
                way: Way::Track(track),
                seconds: track.length() / TOUR_SPEED,
                cue: (index == 0).then_some(Cue::Loop),
            })),
            (Move::Capture(..), _) => {
                // It is struck when the two stones touch.
                let wait = (tracks().map(Track::length).sum::<f32>() - 0.6) / TOUR_SPEED;
                Self::of([stay(from, wait, None), hop(from, to, 1.8, 0.55, Some(Cue::Capture))])
            }
            (Move::Wall(_), _) => {
                let distance = from.at.distance(to.at);
                let flight = hop(from, to, (distance * 0.3).min(1.4), 0.15 + (distance * 0.06).min(0.3), None);
                Self::of([flight, stay(to, 0.0, Some(Cue::Wall))])
            }
            (Move::TakeWall(_) | Move::TakeFromHand(_), _) => Self::of([hop(from, to, 1.6, 0.6, Some(Cue::Horse))]),
            _ => {
                let mut start = from;
                Self::of(route.iter().enumerate().map(|(index, leg)| {
                    let end = Pose::on_floor(layout.square(leg.to));
                    let (lift, seconds, cue) =
                        if leg.travel == Travel::Jump { (1.4, 0.5, Cue::Jump) } else { (0.0, 0.24, Cue::Step) };
                    let cue = if index == 0 && *bonus == Some(Figure::Cannon) { Cue::Cannon } else { cue };
                    hop(std::mem::replace(&mut start, end), end, lift, seconds, Some(cue))
                }))
            }
        }
    }

    fn of(stretches: impl IntoIterator<Item = Stretch>) -> Self {
        Self { stretches: stretches.into_iter().collect(), seconds: 0.0 }
    }

    /// The pose after so much more time, or `None` at the end. `sound` is given each cue that is passed.
    pub fn advance(&mut self, seconds: f32, mut sound: impl FnMut(Cue)) -> Option<Pose> {
        self.seconds += seconds;
        loop {
            let stretch = self.stretches.front_mut()?;
            stretch.cue.take().map(&mut sound);
            if self.seconds < stretch.seconds {
                return Some(stretch.pose(self.seconds / stretch.seconds));
            }
            self.seconds -= stretch.seconds;
            self.stretches.pop_front();
        }
    }
}

impl Stretch {
    fn pose(&self, share: f32) -> Pose {
        match self.way {
            Way::Track(track) => Pose::on_floor(track.point(share)),
            Way::Hop { from, to, lift } => {
                let mut pose = from.lerp(to, EaseFunction::SmoothStep.sample_clamped(share));
                pose.at.z += lift * 4.0 * share * (1.0 - share);
                pose
            }
        }
    }
}
