//! Saves everything and starts the program again, where the graphics can come back in no other way.

use std::{env, ffi::OsString, panic::panic_any, path::PathBuf, process::Command, time::Duration};

use bevy::prelude::*;

use super::{
    base::{Saves, UserFolders},
    platform::{
        ExitCause, faults,
        graphics::{GraphicsFault, NeedsNewProcess},
    },
    table::Autosave,
};

/// It is set for the new program, to the file of the game on the table or else to nothing.
const VARIABLE: &str = "EYVAN_RESTARTED_WITH";
/// A device that is lost again this soon is at fault, and would otherwise restart the game for ever.
const SHORTEST_RUN: Duration = Duration::from_secs(30);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, restart.run_if(resource_exists::<NeedsNewProcess>));
}

/// Returns `None` for a program that the user has started, and otherwise the game to go on with, if any.
pub(super) fn game_to_resume() -> Option<Option<PathBuf>> {
    env::var_os(VARIABLE).map(|path| Some(PathBuf::from(path)).filter(|path| path.is_file()))
}

fn restart(world: &mut World) {
    let error = world.resource::<NeedsNewProcess>().0.clone();
    let game = world.resource::<Autosave>().path().map(OsString::from);
    let is_too_soon =
        game_to_resume().is_some() && world.resource::<Time<Real>>().elapsed() < SHORTEST_RUN;
    Saves::close_all(world);
    if !is_too_soon && let Ok(program) = env::current_exe() {
        ExitCause::Restart.log(Some(&error), world.resource::<UserFolders>());
        let mut again = Command::new(program);
        again
            .args(env::args_os().skip(1))
            .env(VARIABLE, game.unwrap_or_default());
        faults::hand_over_to(again);
    }
    panic_any(GraphicsFault::Failed(error));
}
