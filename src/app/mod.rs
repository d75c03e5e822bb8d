//! The game in its window. Each module imports only from those declared above it.

// A system names every parameter that it uses.
#![allow(clippy::too_many_arguments, clippy::type_complexity)]

pub mod base;

mod art;

pub mod widgets;

pub mod platform;

pub mod table;

pub mod board;

mod rulebook;
mod settings;

pub mod games;

mod table_screen;

mod players;

mod learn;
mod study;

mod play;

pub mod editor;

pub mod lock;
mod menu;

pub mod school;
mod shell;

mod restart;

pub mod launch;
pub mod trace;

use std::process::ExitCode;

use bevy::{prelude::*, state::app::StatesPlugin, time::TimePlugin};
use clap::Parser;

use crate::{learn::exercises, school::class_list::workbook, storage::Folders};
use base::UserFolders;
use launch::{Launch, Options};
use platform::{console, faults, memory, sound, speech, window};

/// Runs the `eyvan` program.
pub fn run() -> ExitCode {
    workbook::serve();
    console::attach();
    let options = Options::parse();
    let launch = match Launch::new(options, Folders::locate()) {
        Ok(launch) => launch,
        Err(message) => {
            eprintln!("eyvan: {message}");
            return ExitCode::FAILURE;
        }
    };
    faults::explain_panics(&launch.platform());
    match windowed(launch).run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(_) => ExitCode::FAILURE,
    }
}

/// The whole game.
pub fn windowed(launch: Launch) -> App {
    memory::release_when_freed();
    std::thread::spawn(warm_up);
    let mut app = App::new();
    window::open(&mut app, &launch.platform());
    if launch.options.trace {
        app.add_systems(Last, trace::print_lines);
    }
    add_game(&mut app, launch);
    app.add_plugins((
        board::view3d::plugin,
        memory::plugin,
        restart::plugin,
        sound::speaker_plugin,
        speech::voice_plugin,
    ));
    app
}

/// Does on another core, while the graphics driver loads, what the first frame would wait for.
fn warm_up() {
    // The first shader compiles the regular expressions that all of them are read with.
    Shader::from_wgsl("", "");
    exercises();
}

/// The game with no window, renderer or sound. The caller begins and ends each of egui's passes.
pub fn headless(launch: Launch) -> App {
    let mut app = App::new();
    app.add_plugins((TimePlugin, StatesPlugin));
    add_game(&mut app, launch);
    app
}

fn add_game(app: &mut App, launch: Launch) {
    app.insert_resource(UserFolders(launch.platform().folders));
    app.add_plugins((
        base::plugin,
        widgets::plugin,
        platform::plugin,
        table::plugin,
        board::plugin,
    ));
    app.add_plugins((
        lock::plugin,
        rulebook::plugin,
        settings::plugin,
        games::plugin,
        table_screen::plugin,
        players::plugin,
        learn::plugin,
        study::plugin,
        play::plugin,
        editor::plugin,
        menu::plugin,
        shell::plugin,
    ));
    app.add_plugins(school::plugin);
    if launch.options.trace {
        app.add_plugins(trace::plugin);
    }
    launch.install(app);
}
