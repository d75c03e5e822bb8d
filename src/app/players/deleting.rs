//! Deletes or erases players in the background, and shows how far that has got.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use bevy::prelude::*;

use crate::{
    app::base::{AppSystems, Notices, Players, Stored, Waker, keep_saved},
    storage::FileError,
};

const SHOWN_EVERY: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Deletions>()
        .add_plugins(keep_saved::<Deletions>);
    app.add_systems(Update, follow.in_set(AppSystems::Listen));
}

/// It is given a way to report the share that is done, and is run again after a failure.
type Deletion = Box<dyn FnMut(&dyn Fn(f32)) -> Result<(), FileError> + Send + Sync>;

#[derive(Resource, Default)]
pub struct Deletions {
    running: Vec<Run>,
    /// These wait for the next try.
    failed: Vec<Deletion>,
    /// It stays until every deletion has worked.
    fault: Option<FileError>,
}

struct Run {
    thread: JoinHandle<(Deletion, Result<(), FileError>)>,
    /// The bits of the share that is done.
    share: Arc<AtomicU32>,
}

impl Deletions {
    pub fn is_busy(&self) -> bool {
        !self.running.is_empty()
    }

    pub fn start(
        &mut self,
        mut deletion: impl FnMut(&dyn Fn(f32)) -> Result<(), FileError> + Send + Sync + 'static,
    ) {
        let share = Arc::new(AtomicU32::new(0));
        let shared = share.clone();
        let thread = thread::spawn(move || {
            let result = deletion(&|done| shared.store(done.to_bits(), Ordering::Relaxed));
            (Box::new(deletion) as Deletion, result)
        });
        self.running.push(Run { thread, share });
    }
}

impl Stored for Deletions {
    const FAILURE_KEY: Option<&'static str> = Some("notice-not-deleted");

    fn has_unsaved_changes(&self) -> bool {
        self.fault.is_some()
    }

    /// It only begins the next try, so the fault stands for now.
    fn save(&mut self) -> Result<(), FileError> {
        std::mem::take(&mut self.failed)
            .into_iter()
            .for_each(|deletion| self.start(deletion));
        self.fault.clone().map_or(Ok(()), Err)
    }
}

impl Drop for Deletions {
    /// Quitting waits, or the players would be back at the next start.
    fn drop(&mut self) {
        self.save_last();
        for run in self.running.drain(..) {
            run.thread.join().ok();
        }
    }
}

fn follow(
    mut deletions: ResMut<Deletions>,
    mut players: ResMut<Players>,
    mut notices: ResMut<Notices>,
    waker: Res<Waker>,
) {
    let Deletions {
        running,
        failed,
        fault,
    } = &mut *deletions;
    if running.is_empty() {
        return;
    }
    for run in running.extract_if(.., |run| run.thread.is_finished()) {
        if let (deletion, Err(cause)) = run.thread.join().expect("deleting does not panic") {
            failed.push(deletion);
            *fault = Some(cause);
        }
    }
    match running.first() {
        Some(run) if fault.is_none() => notices.show_progress(
            "notice-deleting",
            f32::from_bits(run.share.load(Ordering::Relaxed)),
        ),
        _ => notices.clear("notice-deleting"),
    }
    if !running.is_empty() {
        waker.wake_in(SHOWN_EVERY);
    } else if failed.is_empty() {
        *fault = None;
        players.finish_deleting();
    }
}
