//! Runs a clock while its player may move, and only then.

use std::time::Duration;

use bevy::prelude::*;

use super::{CurrentGame, Request, Rules, opponent::Opponent};
use crate::app::base::{Animating, AppSystems, ScreenshotMode, Waker};

/// A running clock wakes the window every second, so a longer gap between frames is not the player's
/// time. On Windows the system's clock runs on while the computer sleeps.
const LONGEST_FRAME: Duration = Duration::from_secs(2);
/// After a gap this long, the players are no longer at the board.
const SLEEP: Duration = Duration::from_secs(30);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PersonsClock>();
    app.add_systems(
        Update,
        (pause_after_sleep, charge_person)
            .chain()
            .in_set(AppSystems::Prepare),
    );
    app.add_systems(
        Update,
        charge_computer
            .after(AppSystems::Input)
            .before(AppSystems::Referee),
    );
    app.add_systems(
        Update,
        start_or_stop
            .after(AppSystems::Animate)
            .run_if(not(resource_exists::<ScreenshotMode>)),
    );
}

#[derive(Resource, Default)]
struct PersonsClock {
    /// It was running as the last frame ended. The window may have slept for long since.
    is_running: bool,
    /// The revision of the last position whose pieces have all arrived. A piece that is picked up
    /// and dropped moves again, but must not stop the clock.
    shown_revision: u64,
}

fn pause_after_sleep(
    clock: Res<PersonsClock>,
    opponent: Res<Opponent>,
    time: Res<Time<Real>>,
    mut requests: MessageWriter<Request>,
) {
    if time.delta() >= SLEEP && (clock.is_running || opponent.time_left().is_some()) {
        requests.write(Request::Pause(true));
    }
}

fn charge_person(
    clock: Res<PersonsClock>,
    time: Res<Time<Real>>,
    mut rules: ResMut<Rules>,
    mut requests: MessageWriter<Request>,
) {
    if clock.is_running
        && let Some(left) = rules.time_left()
    {
        set_time_left(
            &mut rules,
            left.saturating_sub(time.delta().min(LONGEST_FRAME)),
            &mut requests,
        );
    }
}

/// It pays for its search alone, and not for its pause or for slow frames.
fn charge_computer(
    opponent: Res<Opponent>,
    time: Res<Time<Real>>,
    mut rules: ResMut<Rules>,
    mut requests: MessageWriter<Request>,
) {
    if let Some((left, shown)) = opponent.time_left().zip(rules.time_left()) {
        let least = shown.saturating_sub(time.delta().min(LONGEST_FRAME));
        set_time_left(&mut rules, left.max(least), &mut requests);
    }
}

fn set_time_left(rules: &mut Rules, left: Duration, requests: &mut MessageWriter<Request>) {
    rules.set_time_left(left);
    if left.is_zero() {
        requests.write(Request::TimeUp(rules.mover()));
    }
}

fn start_or_stop(
    mut clock: ResMut<PersonsClock>,
    game: CurrentGame,
    animating: Res<Animating>,
    waker: Res<Waker>,
) {
    if !animating.0 {
        clock.shown_revision = game.rules.revision();
    }
    let may_move = game.is_under_way() && clock.shown_revision == game.rules.revision();
    clock.is_running = may_move && game.awaits_person() && game.rules.time_left().is_some();
    if may_move && let Some(left) = game.rules.time_left() {
        let until_next_second = left.subsec_millis() + 1;
        waker.wake_in(Duration::from_millis(until_next_second.into()));
    }
}
