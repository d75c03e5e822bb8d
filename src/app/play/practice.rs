//! A lesson or puzzle on the board: the opponent's replies, and the memory of what is done.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{Mode, Request, Sitting};
use crate::{
    app::{
        Step,
        board::{Busy, Sound},
        preferences::Home,
        ui::Notices,
        wake::Waker,
    },
    files::{
        lessons::{Attempt, Exercise, Judgement},
        progress::Progress,
        theme::Cue,
    },
    rules::{History, Move},
};

const PAUSE: Duration = Duration::from_millis(450);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Achievements>().add_systems(Startup, load_progress);
    app.add_systems(Update, (send_reply, note_success).chain().in_set(Step::Ask));
}

#[derive(Resource, Default, Deref)]
pub struct Achievements(Progress);

#[derive(Debug)]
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
        Self { exercise, attempt: Attempt::new(exercise), finished: None, replies: VecDeque::new(), reply_due: None }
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

fn load_progress(mut achievements: ResMut<Achievements>, home: Res<Home>, mut notices: ResMut<Notices>) {
    let (progress, fault) = Progress::load(&home);
    achievements.0 = progress;
    fault.into_iter().for_each(|fault| notices.warn("notice-progress", fault));
}

fn send_reply(
    mut sitting: ResMut<Sitting>,
    (busy, time, waker): (Res<Busy>, Res<Time<Real>>, Res<Waker>),
    mut requests: MessageWriter<Request>,
) {
    let Mode::Practice(practice) = &mut sitting.mode else { return };
    if practice.is_replying()
        && !busy.0
        && waker.is_due(*practice.reply_due.get_or_insert(time.elapsed() + PAUSE), &time)
    {
        practice.reply_due = None;
        requests.write_batch(practice.replies.pop_front().map(Request::Reply));
    }
}

fn note_success(
    mut sitting: ResMut<Sitting>,
    mut achievements: ResMut<Achievements>,
    (busy, home, time, waker): (Res<Busy>, Res<Home>, Res<Time<Real>>, Res<Waker>),
    mut notices: ResMut<Notices>,
    mut sounds: MessageWriter<Sound>,
) {
    let Mode::Practice(practice) = &mut sitting.mode else { return };
    if practice.attempt.is_done() && !practice.is_replying() && practice.finished.is_none() && !busy.0 {
        practice.finished = Some(time.elapsed());
        notices.report("notice-progress", achievements.0.mark_done(&practice.exercise.id, &home));
        sounds.write(Sound(Cue::Win));
        waker.wake();
    }
}
