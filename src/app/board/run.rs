//! How a stone gathers speed along its route.

use super::track::Course;

/// In squares and seconds.
const FIRST_SPEED: f32 = 3.0;
const ACCELERATION: f32 = 11.0;
const TOP_SPEED: f32 = 16.0;
const SECONDS_TO_TOP: f32 = (TOP_SPEED - FIRST_SPEED) / ACCELERATION;
const DISTANCE_TO_TOP: f32 = (FIRST_SPEED + TOP_SPEED) / 2.0 * SECONDS_TO_TOP;
/// Between the middles of two stones as they touch.
const TOUCHING_DISTANCE: f32 = 0.66;

/// It ends where the stone touches the one at the end of its course.
#[derive(Clone)]
pub struct Run(pub Course);

impl Run {
    pub fn length(&self) -> f32 {
        self.0.length() - TOUCHING_DISTANCE
    }

    pub fn seconds(&self) -> f32 {
        Self::seconds_to(self.length())
    }

    pub fn seconds_to(distance: f32) -> f32 {
        let gathering = distance.min(DISTANCE_TO_TOP);
        let speed = (FIRST_SPEED.powi(2) + 2.0 * ACCELERATION * gathering).sqrt();
        (speed - FIRST_SPEED) / ACCELERATION + (distance - gathering) / TOP_SPEED
    }

    /// As if nothing stopped it.
    pub fn distance_after(seconds: f32) -> f32 {
        let gathering = seconds.min(SECONDS_TO_TOP);
        (FIRST_SPEED + ACCELERATION * gathering / 2.0) * gathering
            + (seconds - gathering) * TOP_SPEED
    }
}
