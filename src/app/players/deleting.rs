//! Deletes players in the background, and shows how far that has got.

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
    app::base::{AppSystems, Notices, Players, Redraw, Waker},
    players::Deletion,
    storage::FileError,
};

const SHOWN_EVERY: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Deletions>()
        .add_systems(Update, follow.in_set(AppSystems::Listen));
}

/// Each has its thread, and the bits of the share that is done.
#[derive(Resource, Default)]
pub struct Deletions(Vec<(JoinHandle<Result<(), FileError>>, Arc<AtomicU32>)>);

impl Deletions {
    pub fn start(&mut self, deletion: Deletion) {
        let share = Arc::new(AtomicU32::new(0));
        let shared = share.clone();
        let work = move || deletion.run(|done| shared.store(done.to_bits(), Ordering::Relaxed));
        self.0.push((thread::spawn(work), share));
    }
}

impl Drop for Deletions {
    /// Quitting waits, or the players would be back at the next start.
    fn drop(&mut self) {
        for (thread, _) in self.0.drain(..) {
            thread.join().ok();
        }
    }
}

fn follow(
    mut deletions: ResMut<Deletions>,
    mut players: ResMut<Players>,
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
    waker: Res<Waker>,
) {
    if deletions.0.is_empty() {
        return;
    }
    for (thread, _) in deletions
        .0
        .extract_if(.., |(thread, _)| thread.is_finished())
    {
        if let Err(fault) = thread.join().expect("deleting does not panic") {
            notices.warn("notice-not-deleted", fault);
        }
    }
    if let Some((_, share)) = deletions.0.first() {
        notices.show_progress(
            "notice-deleting",
            f32::from_bits(share.load(Ordering::Relaxed)),
        );
        waker.wake_in(SHOWN_EVERY);
    } else {
        players.end_deleting();
        notices.clear("notice-deleting");
        redraw.request();
    }
}
