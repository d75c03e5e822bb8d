//! A lesson or puzzle on the board: the opponent's replies, and the memory of what is done.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::request::Request;
use crate::{
    app::base::{Animating, AppSystems, Players, Redraw, Waker},
    files::{
        lessons::{Attempt, Exercise, Judgement},
        profiles::Change,
    },
    rules::{History, Move},
};

const PAUSE_BEFORE_REPLY: Duration = Duration::from_millis(450);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ExerciseSolved>();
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
    mut players: ResMut<Players>,
    animating: Res<Animating>,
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
        players.change_present(Change::Solve(&practice.exercise.id));
        solved.write(ExerciseSolved);
        redraw.request();
    }
}
