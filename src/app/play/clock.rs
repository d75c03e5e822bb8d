//! Runs the mover's clock.

use std::time::Duration;

use bevy::prelude::*;

use super::{Request, Rules, Sitting};
use crate::{
    app::{Step, launch::Posing, wake::Waker},
    rules::Player,
};

/// A crash costs a clock no more than this.
const SAVE_EVERY_SECONDS: u64 = 10;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Running>();
    app.add_systems(Update, (charge_time.in_set(Step::Prepare), start_or_stop.in_set(Step::Report)));
}

/// Whose clock ran as the last frame ended. The window may have slept for long since.
#[derive(Resource, Default)]
struct Running(Option<Player>);

fn charge_time(
    running: Res<Running>,
    time: Res<Time<Real>>,
    mut rules: ResMut<Rules>,
    mut sitting: ResMut<Sitting>,
    mut requests: MessageWriter<Request>,
) {
    let (Some(player), Some(clock)) = (running.0, rules.clock_mut()) else { return };
    let before = clock.left[player];
    let left = before.saturating_sub(time.delta());
    clock.left[player] = left;
    sitting.unsaved |=
        sitting.file.is_some() && before.as_secs() / SAVE_EVERY_SECONDS != left.as_secs() / SAVE_EVERY_SECONDS;
    if left.is_zero() {
        requests.write(Request::TimeUp(player));
    }
}

fn start_or_stop(
    mut running: ResMut<Running>,
    (rules, sitting, posing): (Res<Rules>, Res<Sitting>, Option<Res<Posing>>),
    waker: Res<Waker>,
) {
    let clock = rules.record().clock.filter(|_| sitting.is_under_way(&rules) && posing.is_none());
    running.0 = clock.map(|_| rules.mover());
    if let Some(clock) = clock {
        let until_next_second = clock.left[rules.mover()].subsec_millis() + 1;
        waker.wake_in(Duration::from_millis(until_next_second.into()));
    }
}
