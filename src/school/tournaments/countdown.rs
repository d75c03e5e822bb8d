//! A round's countdown. It goes by the time of day, so it runs on while the program is closed.

use std::ops::RangeInclusive;
use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Countdown {
    minutes: u8,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum State {
    Ready,
    Running { until: DateTime<Utc> },
    Paused { seconds: u32 },
}

impl Default for Countdown {
    /// Two rounds fit into a lesson of 40 minutes.
    fn default() -> Self {
        Self {
            minutes: 15,
            state: State::Ready,
        }
    }
}

impl Countdown {
    pub const MINUTES: RangeInclusive<u8> = 1..=90;

    pub fn minutes(self) -> u8 {
        self.minutes
    }

    pub fn set_minutes(&mut self, minutes: u8) {
        self.minutes = minutes;
        self.reset();
    }

    pub fn is_ready(self) -> bool {
        self.state == State::Ready
    }

    pub fn is_running(self) -> bool {
        matches!(self.state, State::Running { .. })
    }

    /// Never more than the whole, even if the computer's clock is put back.
    pub fn left(self, now: DateTime<Utc>) -> Duration {
        let whole = Duration::from_mins(self.minutes.into());
        whole.min(match self.state {
            State::Ready => whole,
            State::Running { until } => (until - now).to_std().unwrap_or_default(),
            State::Paused { seconds } => Duration::from_secs(seconds.into()),
        })
    }

    /// Rounded up, so that 0 shows only when the time is over.
    pub fn seconds_left(self, now: DateTime<Utc>) -> u32 {
        self.left(now).as_secs_f64().ceil() as u32
    }

    pub fn start(&mut self, now: DateTime<Utc>) {
        let until = now + TimeDelta::seconds(self.seconds_left(now).into());
        self.state = State::Running { until };
    }

    pub fn pause(&mut self, now: DateTime<Utc>) {
        let seconds = self.seconds_left(now);
        self.state = State::Paused { seconds };
    }

    pub fn reset(&mut self) {
        self.state = State::Ready;
    }
}
