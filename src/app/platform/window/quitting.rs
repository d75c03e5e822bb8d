//! The system's signals to quit.

use std::{
    sync::{Arc, OnceLock},
    time::{Duration, Instant},
};

use bevy::prelude::*;

use crate::app::{
    base::{AppSystems, UserFolders, Waker},
    platform::{ExitCause, ExitLog},
};

/// Logging out may send two signals at once. Only one that comes this much later ends a game that
/// has not answered the first.
const PATIENCE: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Signalled>()
        .add_systems(Startup, catch_signals);
    app.add_systems(Update, quit_on_signal.in_set(AppSystems::Input));
}

/// When Ctrl+C, SIGTERM or SIGHUP first came.
#[derive(Resource, Default)]
struct Signalled(Arc<OnceLock<Instant>>);

/// Bevy's own handler would not wake the window.
fn catch_signals(signalled: Res<Signalled>, folders: Res<UserFolders>, waker: Res<Waker>) {
    let (signalled, folders, waker) = (signalled.0.clone(), folders.0.clone(), waker.clone());
    let handler = move || {
        if signalled.get_or_init(Instant::now).elapsed() > PATIENCE {
            ExitCause::SecondSignal.log(None, &folders);
            std::process::exit(1);
        }
        waker.wake();
    };
    // Without a handler, the signal still ends the game, at the cost of a few seconds on a clock.
    ctrlc::set_handler(handler).ok();
}

fn quit_on_signal(
    signalled: Res<Signalled>,
    mut log: ResMut<ExitLog>,
    mut exits: MessageWriter<AppExit>,
) {
    if signalled.0.get().is_some() {
        log.asked = ExitCause::Signal;
        exits.write(AppExit::Success);
    }
}
