//! The game in its window.

mod art;
pub mod board;
mod console;
pub mod editor;
pub mod faults;
mod handicap;
pub mod input;
pub mod launch;
mod locale;
pub mod look;
mod pixels;
pub mod play;
pub mod preferences;
mod sound;
pub mod trace;
pub mod ui;
mod view2d;
mod view3d;
mod wake;
pub mod window;
mod wording;

use std::process::ExitCode;

use bevy::prelude::*;
use clap::Parser;

use crate::files::Folders;
use launch::{Launch, Options};

/// The one way through a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// Settings, theme and clocks catch up.
    Prepare,
    /// Menus and panels are drawn, and leave the board its rectangle.
    Menus,
    /// Pointer, keyboard, computer and lesson send requests.
    Ask,
    /// The `Rules` resource answers them.
    Referee,
    /// The entities follow the position.
    Follow,
    /// Their poses catch up.
    Animate,
    /// One of the views shows them.
    Draw,
    /// Files and the trace are written.
    Report,
}

/// Runs the `eyvan` program.
pub fn run() -> ExitCode {
    console::attach();
    let options = Options::parse();
    let launch = match Launch::new(options, Folders::locate()) {
        Ok(launch) => launch,
        Err(message) => {
            eprintln!("eyvan: {message}");
            return ExitCode::FAILURE;
        }
    };
    faults::explain_panics(&launch);
    match windowed(launch).run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(_) => ExitCode::FAILURE,
    }
}

/// The whole game.
pub fn windowed(launch: Launch) -> App {
    let mut app = App::new();
    window::open(&mut app, &launch);
    add_game(&mut app, launch);
    app.add_plugins((view3d::plugin, sound_plugin));
    app
}

/// The game with no window, renderer or sound. The caller begins and ends each pass of [`ui::Kit::ctx`].
pub fn headless(launch: Launch) -> App {
    let mut app = App::new();
    app.add_plugins(bevy::time::TimePlugin);
    add_game(&mut app, launch);
    app
}

fn add_game(app: &mut App, launch: Launch) {
    use Step::{Animate, Ask, Draw, Follow, Menus, Prepare, Referee, Report};
    app.configure_sets(Update, (Prepare, Menus, Ask, Referee, Follow, Animate, Draw, Report).chain());
    app.add_plugins((wake::plugin, preferences::plugin, look::plugin, play::plugin, board::plugin, input::plugin));
    app.add_plugins((editor::plugin, ui::plugin, view2d::plugin, trace::plugin));
    launch.install(app.world_mut());
}

fn sound_plugin(app: &mut App) {
    let speaker = sound::Speaker::new();
    let play_sounds = move |mut sounds: MessageReader<board::Sound>,
                            look: Res<look::Look>,
                            preferences: Res<preferences::Preferences>| {
        let settings = &preferences.settings;
        for board::Sound(cue) in sounds.read().filter(|_| !settings.muted && settings.volume > 0.0) {
            speaker.play(*cue, &look.theme, settings.volume);
        }
    };
    app.add_systems(Update, play_sounds.in_set(Step::Report));
}
