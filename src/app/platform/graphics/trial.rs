//! An adapter is on trial until it has shown its first frames. One that fails gives way to the
//! next: at once if the program can still start itself again, and otherwise at the next start.

use std::{
    env,
    process::Command,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::SystemTime,
};

use bevy::prelude::*;

use crate::{
    machine::{Machine, StartMark},
    storage::Folders,
};

/// What has failed since the user started the game, a name to a line. It ends the restarts even
/// where nothing can be stored.
const FAILED_VARIABLE: &str = "EYVAN_FAILED_GRAPHICS";

/// Shared with the panic handler.
#[derive(Resource, Clone)]
pub struct Trial(Arc<Mutex<Progress>>);

struct Progress {
    /// `None` in a run that stores nothing.
    folders: Option<Folders>,
    machine: Machine,
    mark: Option<StartMark>,
    /// The interface or adapter that was last started.
    name: Option<String>,
    is_over: bool,
    /// Whether this run or the one before it has met a failure.
    follows_failure: bool,
}

impl Progress {
    fn note_failure(&mut self, name: &str) {
        let note = |machine: &mut Machine| machine.note_failure(name, SystemTime::now());
        note(&mut self.machine);
        if let Some(folders) = &self.folders {
            Machine::update(folders, note).ok();
        }
    }
}

impl Trial {
    pub fn new(machine: Machine, folders: Option<Folders>) -> Self {
        Self(Arc::new(Mutex::new(Progress {
            folders,
            machine,
            mark: None,
            name: None,
            is_over: false,
            follows_failure: env::var_os(FAILED_VARIABLE).is_some(),
        })))
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Blames whatever the last start died in.
    pub(super) fn begin(&self) {
        let mut progress = self.progress();
        if let Some((mark, left)) = progress.folders.as_ref().and_then(StartMark::take) {
            progress.mark = Some(mark);
            if let Some(name) = left {
                progress.note_failure(&name);
                progress.follows_failure = true;
            }
        }
    }

    /// Before a driver is touched.
    pub(super) fn turn_to(&self, name: &str) {
        let mut progress = self.progress();
        progress.name = Some(name.into());
        if let Some(mark) = &progress.mark {
            mark.set(name);
        }
    }

    pub(super) fn has_failed_in_this_run(name: &str) -> bool {
        env::var(FAILED_VARIABLE).is_ok_and(|names| names.lines().any(|failed| failed == name))
    }

    pub(super) fn avoids(&self, name: &str) -> bool {
        self.progress().machine.avoids(name, SystemTime::now())
    }

    /// Returns whether something else had to give way to this adapter.
    pub(super) fn pass(&self, names: [&str; 2]) -> bool {
        self.end();
        let mut progress = self.progress();
        let forget = |machine: &mut Machine| names.map(|name| machine.forget_failures(name));
        let was_avoided = forget(&mut progress.machine).contains(&true);
        if was_avoided && let Some(folders) = &progress.folders {
            Machine::update(folders, |machine| _ = forget(machine)).ok();
        }
        progress.follows_failure && !was_avoided
    }

    /// Ends it with nothing blamed.
    pub fn end(&self) {
        let mut progress = self.progress();
        progress.mark = None;
        progress.is_over = true;
    }

    /// The interface, adapter and driver, as far as they are known.
    pub fn graphics(&self) -> Option<String> {
        self.progress().name.clone()
    }

    /// Blames the graphics in use. If they were on trial, returns the command that starts the game
    /// again without them.
    pub fn fail(&self) -> Option<Command> {
        let mut progress = self.progress();
        let name = progress.name.clone()?;
        progress.note_failure(&name);
        progress.mark = None;
        if progress.is_over {
            return None;
        }
        let earlier = env::var(FAILED_VARIABLE).unwrap_or_default();
        let mut again = Command::new(env::current_exe().ok()?);
        again
            .args(env::args_os().skip(1))
            .env(FAILED_VARIABLE, format!("{earlier}\n{name}"));
        Some(again)
    }
}
