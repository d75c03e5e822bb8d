//! The game in its window. Each module imports only from those declared above it.

// A system names every parameter that it uses.
#![allow(clippy::too_many_arguments, clippy::type_complexity)]

pub mod base;

mod art;
pub mod sound;
mod speech;

pub mod game;
pub mod school;

pub mod widgets;

pub mod board;
pub mod exchange;

pub mod editor;
pub mod graphics;

mod input;
mod view2d;
mod view3d;

mod screens;

mod console;
pub mod launch;
mod memory;

pub mod faults;
pub mod trace;
pub mod window;

use std::process::ExitCode;

use bevy::{prelude::*, state::app::StatesPlugin, time::TimePlugin};
use clap::Parser;

use crate::storage::Folders;
use launch::{Launch, Options};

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
    memory::release_when_freed();
    let mut app = App::new();
    window::open(&mut app, &launch);
    if launch.options.trace {
        app.add_systems(Last, trace::print_lines);
    }
    add_game(&mut app, launch);
    app.add_plugins((view3d::plugin, sound::speaker_plugin, speech::voice_plugin));
    app
}

/// The game with no window, renderer or sound. The caller begins and ends each of egui's passes.
pub fn headless(launch: Launch) -> App {
    let mut app = App::new();
    app.add_plugins((TimePlugin, StatesPlugin));
    add_game(&mut app, launch);
    app
}

fn add_game(app: &mut App, launch: Launch) {
    app.add_plugins((
        base::plugin,
        sound::plugin,
        speech::plugin,
        game::plugin,
        school::plugin,
        widgets::plugin,
        board::plugin,
        exchange::plugin,
    ));
    app.add_plugins((
        editor::plugin,
        graphics::slow_plugin,
        input::plugin,
        view2d::plugin,
        screens::plugin,
    ));
    if launch.options.trace {
        app.add_plugins(trace::plugin);
    }
    launch.install(app);
}
