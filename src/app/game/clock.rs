//! Runs the mover's clock.

use std::time::Duration;

use bevy::prelude::*;

use super::{current::CurrentGame, request::Request, rules::Rules};
use crate::{
    app::base::{AppSystems, ScreenshotMode, Waker},
    rules::Player,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RunningClock>();
    app.add_systems(Update, charge_time.in_set(AppSystems::Prepare));
    app.add_systems(Update, start_or_stop.after(AppSystems::Animate).run_if(not(resource_exists::<ScreenshotMode>)));
}

/// Whose clock ran as the last frame ended. The window may have slept for long since.
#[derive(Resource, Default)]
struct RunningClock(Option<Player>);

fn charge_time(
    running: Res<RunningClock>,
    time: Res<Time<Real>>,
    mut rules: ResMut<Rules>,
    mut requests: MessageWriter<Request>,
) {
    if let Some(player) = running.0
        && rules.charge(player, time.delta()) == Some(Duration::ZERO)
    {
        requests.write(Request::TimeUp(player));
    }
}

fn start_or_stop(mut running: ResMut<RunningClock>, game: CurrentGame, waker: Res<Waker>) {
    running.0 = None;
    if game.is_under_way()
        && let Some(clock) = game.rules.record().clock
    {
        let mover = game.rules.mover();
        running.0 = Some(mover);
        let until_next_second = clock.left[mover].subsec_millis() + 1;
        waker.wake_in(Duration::from_millis(until_next_second.into()));
    }
}
