//! Files that take a while to make are written in the background, with their progress in a notice.

use bevy::prelude::*;

use crate::{
    app::base::{AppSystems, Job, JobControl, Notices, Waker},
    storage::FileError,
};

/// The fault inside a success is that of something which was left out.
type Saved = Result<Option<FileError>, FileError>;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SlowSaves>()
        .add_systems(Update, follow.in_set(AppSystems::Listen));
}

#[derive(Resource, Default)]
pub struct SlowSaves(Vec<Option<Job<Saved>>>);

impl SlowSaves {
    pub fn start(
        &mut self,
        waker: &Waker,
        work: impl FnOnce(&JobControl) -> Saved + Send + 'static,
    ) {
        self.0.push(Some(Job::with_progress(waker, work)));
    }
}

fn follow(mut saves: ResMut<SlowSaves>, mut notices: ResMut<Notices>) {
    for saved in saves.0.iter_mut().filter_map(Job::finish) {
        notices.clear("notice-saving");
        notices.confirm("notice-saved", saved.clone().map(drop));
        notices.report("notice-left-out", saved.ok().flatten().map_or(Ok(()), Err));
    }
    saves.0.retain(Option::is_some);
    if let Some(Some(job)) = saves.0.first() {
        notices.show_progress("notice-saving", job.progress());
    }
}
