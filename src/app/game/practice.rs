//! A lesson or puzzle on the board: the opponent's replies, and the memory of what is done.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::request::Request;
use crate::{
    app::base::{Animating, AppSystems, Notices, Redraw, Stored, UserFolders, Waker, keep_saved},
    files::{
        FileError, Folders,
        lessons::{Attempt, Exercise, Judgement},
        progress::Progress,
    },
    rules::{History, Move},
};

const PAUSE_BEFORE_REPLY: Duration = Duration::from_millis(450);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(keep_saved::<LearnerProgress>)
        .add_message::<ExerciseSolved>();
    app.add_systems(Startup, load_progress);
    app.add_systems(
        Update,
        send_reply
            .in_set(AppSystems::Input)
            .run_if(resource_exists::<Practice>),
    );
    app.add_systems(
        Update,
        note_success
            .in_set(AppSystems::Mark)
            .run_if(resource_exists::<Practice>),
    );
}

#[derive(Resource, Deref)]
pub struct LearnerProgress {
    #[deref]
    progress: Progress,
    folders: Folders,
    has_changed: bool,
}

impl Stored for LearnerProgress {
    const FAILURE_KEY: &'static str = "notice-progress";

    fn has_unsaved_changes(&self) -> bool {
        self.has_changed
    }

    fn save(&mut self) -> Result<(), FileError> {
        self.progress.save(&self.folders)?;
        self.has_changed = false;
        Ok(())
    }
}

impl Drop for LearnerProgress {
    fn drop(&mut self) {
        self.save_last();
    }
}

#[derive(Message)]
pub struct ExerciseSolved;

/// It exists in `TableMode::Practice`.
#[derive(Resource, Debug)]
pub struct Practice {
    pub exercise: &'static Exercise,
    pub attempt: Attempt,
    /// When the last move had been shown, and the success was noted.
    pub finished: Option<Duration>,
    replies: VecDeque<Move>,
    reply_due: Option<Duration>,
}

impl Practice {
    pub(super) fn new(exercise: &'static Exercise) -> Self {
        Self {
            exercise,
            attempt: Attempt::new(exercise),
            finished: None,
            replies: VecDeque::new(),
            reply_due: None,
        }
    }

    pub fn is_replying(&self) -> bool {
        !self.replies.is_empty()
    }

    pub(super) fn judge(&mut self, before: &History, mv: Move) -> Judgement {
        let judgement = self.attempt.judge(before, mv);
        if let Judgement::Accepted { replies } = &judgement {
            self.replies.extend(replies);
        }
        judgement
    }
}

fn load_progress(mut commands: Commands, folders: Res<UserFolders>, mut notices: ResMut<Notices>) {
    let (progress, fault) = Progress::load(&folders);
    commands.insert_resource(LearnerProgress {
        progress,
        folders: folders.0.clone(),
        has_changed: false,
    });
    if let Some(fault) = fault {
        notices.warn("notice-progress", fault);
    }
}

fn send_reply(
    mut practice: ResMut<Practice>,
    animating: Res<Animating>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut requests: MessageWriter<Request>,
) {
    if !practice.is_replying() || animating.0 {
        return;
    }
    let due = *practice
        .reply_due
        .get_or_insert(time.elapsed() + PAUSE_BEFORE_REPLY);
    if waker.is_due(due, &time)
        && let Some(reply) = practice.replies.pop_front()
    {
        practice.reply_due = None;
        requests.write(Request::Reply(reply));
    }
}

fn note_success(
    mut practice: ResMut<Practice>,
    mut learner: ResMut<LearnerProgress>,
    animating: Res<Animating>,
    folders: Res<UserFolders>,
    time: Res<Time<Real>>,
    mut solved: MessageWriter<ExerciseSolved>,
    mut redraw: ResMut<Redraw>,
) {
    if practice.attempt.is_done()
        && !practice.is_replying()
        && practice.finished.is_none()
        && !animating.0
    {
        practice.finished = Some(time.elapsed());
        learner.has_changed = learner
            .progress
            .mark_done(&practice.exercise.id, &folders)
            .is_err();
        solved.write(ExerciseSolved);
        redraw.request();
    }
}
