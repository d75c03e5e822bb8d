//! The way that a piece takes to its new spot, as a list of timed segments.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::{
    app::{
        board::{layout::Pose, track::Track},
        game::ShownMove,
    },
    files::theme::Cue,
};

/// A move has sent this entity to another spot.
#[derive(Message)]
pub struct PieceMoved {
    pub piece: Entity,
    pub by: ShownMove,
}

#[derive(Component)]
pub struct Motion {
    segments: VecDeque<Segment>,
    /// Into the first segment.
    seconds: f32,
}

pub struct Segment {
    path: Path,
    seconds: f32,
    /// Sounds as the segment begins.
    cue: Option<Cue>,
}

enum Path {
    Hop { from: Pose, to: Pose, height: f32 },
    Track(Track),
}

impl Segment {
    /// Starts and ends gently, and rises to `height` on the way.
    pub fn hop(from: Pose, to: Pose, height: f32, seconds: f32) -> Self {
        Self {
            path: Path::Hop { from, to, height },
            seconds,
            cue: None,
        }
    }

    pub fn wait(pose: Pose, seconds: f32) -> Self {
        Self::hop(pose, pose, 0.0, seconds)
    }

    /// At an even speed, in squares a second.
    pub fn along(track: Track, speed: f32) -> Self {
        Self {
            path: Path::Track(track),
            seconds: track.length() / speed,
            cue: None,
        }
    }

    pub fn with_sound(self, cue: Cue) -> Self {
        Self {
            cue: Some(cue),
            ..self
        }
    }

    fn pose(&self, progress: f32) -> Pose {
        match self.path {
            Path::Track(track) => Pose::on_floor(track.point(progress)),
            Path::Hop { from, to, height } => {
                let mut pose = from.lerp(to, EaseFunction::SmoothStep.sample_clamped(progress));
                // A parabola that peaks halfway.
                pose.at.z += height * 4.0 * progress * (1.0 - progress);
                pose
            }
        }
    }
}

impl Motion {
    pub fn new(segments: impl IntoIterator<Item = Segment>) -> Self {
        Self {
            segments: segments.into_iter().collect(),
            seconds: 0.0,
        }
    }

    /// In place of the first segment's own sound.
    pub fn starting_with_sound(mut self, cue: Cue) -> Self {
        if let Some(first) = self.segments.front_mut() {
            first.cue = Some(cue);
        }
        self
    }

    /// The pose after so much more time, or `None` at the end. `sound` gets each cue that is
    /// passed.
    pub fn advance(&mut self, seconds: f32, mut sound: impl FnMut(Cue)) -> Option<Pose> {
        self.seconds += seconds;
        loop {
            let segment = self.segments.front_mut()?;
            if let Some(cue) = segment.cue.take() {
                sound(cue);
            }
            if self.seconds < segment.seconds {
                return Some(segment.pose(self.seconds / segment.seconds));
            }
            self.seconds -= segment.seconds;
            self.segments.pop_front();
        }
    }
}
