//! The window's close button, and the system's signals to quit.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{prelude::*, window::WindowCloseRequested};

use crate::app::{
    base::{AppSystems, Dialog, Waker},
    game::Request,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Signalled>().add_systems(Startup, catch_signals);
    app.add_systems(
        Update,
        (quit_on_signal, close.run_if(on_message::<WindowCloseRequested>)).in_set(AppSystems::Input),
    );
}

/// Whether Ctrl+C, SIGTERM or SIGHUP has come.
#[derive(Resource, Default)]
struct Signalled(Arc<AtomicBool>);

/// Bevy's own handler would not wake the window.
fn catch_signals(signalled: Res<Signalled>, waker: Res<Waker>) {
    let (signalled, waker) = (signalled.0.clone(), waker.clone());
    let handler = move || {
        // A second signal is for a game that did not answer the first.
        if signalled.swap(true, Ordering::Relaxed) {
            std::process::exit(1);
        }
        waker.wake();
    };
    // Without a handler, the signal still ends the game, at the cost of a few seconds on a clock.
    ctrlc::set_handler(handler).ok();
}

fn quit_on_signal(signalled: Res<Signalled>, mut exits: MessageWriter<AppExit>) {
    if signalled.0.load(Ordering::Relaxed) {
        exits.write(AppExit::Success);
    }
}

/// Closing once more answers the question that closing has raised.
fn close(dialog: Res<State<Dialog>>, mut requests: MessageWriter<Request>) {
    requests.write(if *dialog == Dialog::Leave { Request::Quit.discarding_work() } else { Request::Quit });
}
