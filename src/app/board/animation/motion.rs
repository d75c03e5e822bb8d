//! What a piece does on the way to its spot: timed movements, with sounds and bursts between them.

use std::{collections::VecDeque, f32::consts::TAU};

use bevy::prelude::*;

use crate::{
    app::{
        base::Awaited,
        board::{Pose, effects::Burst},
        table::ShownMove,
    },
    theme::Cue,
};

/// How long a piece takes to get back from where it was dragged.
const RETURN_SECONDS: f32 = 0.14;

/// A move has sent this entity to another spot, or brought it on.
#[derive(Message)]
pub struct PieceMoved {
    pub piece: Entity,
    pub by: ShownMove,
}

/// Each method adds a step, which starts from where the last one ended.
#[derive(Component)]
pub struct Motion {
    steps: VecDeque<Step>,
    /// Into the first step.
    elapsed: f32,
    end: Pose,
}

enum Step {
    /// For so many seconds. The function is given the share of them that has passed.
    Move(f32, Box<dyn Fn(f32) -> Pose + Send + Sync>),
    Signal(Signal),
    Arrive(Awaited),
    /// In this pose, until every other piece has arrived.
    AwaitArrival(Pose),
    /// At rest, for so many seconds. Reduced motion keeps it.
    Hold(f32),
}

#[derive(Clone, Copy)]
pub enum Signal {
    Sound(Cue),
    Burst(Burst),
}

impl Motion {
    pub fn new(start: Pose) -> Self {
        Self {
            steps: VecDeque::new(),
            elapsed: 0.0,
            end: start,
        }
    }

    /// A piece that was dragged first goes back to `home`, so that its whole move is seen.
    pub fn from_home(pose: Pose, home: Pose) -> Self {
        if pose == home {
            Self::new(pose)
        } else {
            Self::new(pose).to(home, RETURN_SECONDS, EaseFunction::SmoothStep)
        }
    }

    /// Of the steps so far.
    pub fn seconds(&self) -> f32 {
        let seconds = |step: &Step| match *step {
            Step::Move(seconds, _) | Step::Hold(seconds) => seconds,
            Step::Signal(_) | Step::Arrive(_) | Step::AwaitArrival(_) => 0.0,
        };
        self.steps.iter().map(seconds).sum()
    }

    pub fn end(&self) -> Pose {
        self.end
    }

    fn then(mut self, step: Step) -> Self {
        self.steps.push_back(step);
        self
    }

    pub fn along(
        mut self,
        seconds: f32,
        path: impl Fn(f32) -> Pose + Send + Sync + 'static,
    ) -> Self {
        self.end = path(1.0);
        self.then(Step::Move(seconds, Box::new(path)))
    }

    pub fn to(self, to: Pose, seconds: f32, ease: EaseFunction) -> Self {
        let from = self.end;
        self.along(seconds, move |share| {
            from.lerp(to, ease.sample_clamped(share))
        })
    }

    /// Starts and ends gently, and rises by `height` on the way.
    pub fn hop(self, to: Pose, height: f32, seconds: f32) -> Self {
        let from = self.end;
        self.along(seconds, move |share| {
            from.lerp(to, EaseFunction::SmoothStep.sample_clamped(share))
                .raised(height * arc(share))
        })
    }

    /// As a thrown thing flies: twirling, stretched while it is fast, leaning forth and back.
    pub fn leap(self, to: Pose, height: f32, seconds: f32) -> Self {
        let (from, ahead) = (self.end, self.end.towards(to));
        self.along(seconds, move |share| {
            from.lerp(to, share)
                .raised(height * arc(share))
                .turned(TAU * share)
                .stretched(1.25 - 0.3 * arc(share))
                .leaning(ahead * 0.35 * (TAU * share).sin())
        })
    }

    /// Squashed by `depth` at once, it springs back into shape.
    pub fn squash(self, depth: f32, seconds: f32) -> Self {
        let pose = self.end;
        self.along(seconds, move |share| {
            pose.stretched(1.0 - depth * (TAU * 1.25 * share).cos() * fading(share))
        })
    }

    /// It rocks, first towards `lean`, and comes to rest.
    pub fn wobble(self, lean: Vec2, seconds: f32) -> Self {
        let pose = self.end;
        self.along(seconds, move |share| {
            pose.leaning(lean * (TAU * 2.5 * share).sin() * fading(share))
        })
    }

    pub fn wait(self, seconds: f32) -> Self {
        let pose = self.end;
        self.along(seconds, move |_| pose)
    }

    pub fn sound(self, cue: Cue) -> Self {
        self.then(Step::Signal(Signal::Sound(cue)))
    }

    pub fn burst(self, burst: Burst) -> Self {
        self.then(Step::Signal(Signal::Burst(burst)))
    }

    /// Words and marks wait for this point.
    pub fn arrive(self, awaited: Awaited) -> Self {
        self.then(Step::Arrive(awaited))
    }

    pub fn await_arrival(self) -> Self {
        let pose = self.end;
        self.then(Step::AwaitArrival(pose))
    }

    pub fn hold(self, seconds: f32) -> Self {
        self.then(Step::Hold(seconds))
    }

    pub fn leave_out_movement(&mut self) {
        self.steps
            .retain(|step| matches!(step, Step::Signal(Signal::Sound(_)) | Step::Hold(_)));
    }

    pub fn awaited(&self) -> Option<Awaited> {
        self.steps.iter().find_map(|step| match *step {
            Step::Arrive(awaited) => Some(awaited),
            _ => None,
        })
    }

    /// The pose after so much more time, or `None` at the end. `signal` gets each that is passed.
    pub fn advance(
        &mut self,
        seconds: f32,
        rest: Pose,
        awaited: Awaited,
        mut signal: impl FnMut(Signal),
    ) -> Option<Pose> {
        self.elapsed += seconds;
        loop {
            match *self.steps.front()? {
                Step::Move(seconds, ref path) if self.elapsed < seconds => {
                    return Some(path(self.elapsed / seconds));
                }
                Step::Hold(seconds) if self.elapsed < seconds => return Some(rest),
                Step::Move(seconds, _) | Step::Hold(seconds) => self.elapsed -= seconds,
                Step::AwaitArrival(pose) if awaited.is_something() => {
                    self.elapsed = 0.0;
                    return Some(pose);
                }
                Step::Signal(passed) => signal(passed),
                Step::AwaitArrival(_) | Step::Arrive(_) => {}
            }
            self.steps.pop_front();
        }
    }
}

/// A parabola that is 1 halfway.
pub fn arc(share: f32) -> f32 {
    4.0 * share * (1.0 - share)
}

fn fading(share: f32) -> f32 {
    (1.0 - share).powi(2)
}
