//! A lesson or puzzle on the board: the opponent's replies, and the memory of what is done.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{Request, announcements::CoachCalled};
use crate::{
    app::base::{Animating, AppSystems, Players, Redraw, Waker},
    learn::{Attempt, Exercise, Judgement},
    players::{Change, Stumble},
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
        (note_stumbles, note_success)
            .chain()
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
    /// For another try at a mistake, which counts for nothing.
    pub place: Option<Place>,
    /// The ply at which a wrong move was made, until it is taken back.
    refuted_at: Option<usize>,
    is_miss_unnoted: bool,
    replies: VecDeque<Move>,
    reply_due: Option<Duration>,
}

/// Among the mistakes of one game.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub index: usize,
    pub count: usize,
}

impl Practice {
    pub(super) fn new(attempt: Attempt, place: Option<Place>) -> Self {
        Self {
            exercise: attempt.exercise(),
            attempt,
            place,
            refuted_at: None,
            is_miss_unnoted: false,
            finished: None,
            replies: VecDeque::new(),
            reply_due: None,
        }
    }

    pub fn is_replying(&self) -> bool {
        !self.replies.is_empty()
    }

    pub fn is_refuted(&self) -> bool {
        self.refuted_at.is_some()
    }

    pub(super) fn awaits_move(&self) -> bool {
        !self.attempt.is_done() && !self.is_replying() && !self.is_refuted()
    }

    /// Returns the ply to go back to.
    pub(super) fn try_again(&mut self) -> Option<usize> {
        (self.replies, self.reply_due) = default();
        self.refuted_at.take()
    }

    pub(super) fn judge(&mut self, before: &History, mv: Move) -> Judgement {
        let judgement = self.attempt.judge(before, mv);
        match &judgement {
            Judgement::Accepted { replies } => self.replies.extend(replies),
            Judgement::Refuted { line } => {
                self.replies.extend(line);
                (self.refuted_at, self.is_miss_unnoted) = (Some(before.cursor()), true);
            }
            Judgement::TryAgain | Judgement::Refused => {}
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

/// At once, so that leaving the puzzle does not undo it.
fn note_stumbles(
    mut practice: ResMut<Practice>,
    mut calls: MessageReader<CoachCalled>,
    mut players: ResMut<Players>,
) {
    let is_hinted = calls.read().any(|call| matches!(call, CoachCalled::Hint));
    let stumble = match std::mem::take(&mut practice.is_miss_unnoted) {
        _ if is_hinted => Stumble::Hint,
        true => Stumble::WrongMove,
        false => return,
    };
    if practice.exercise.puzzle().is_some() {
        players.change_present(Change::Stumble(practice.exercise, stumble));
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
        if practice.place.is_none() {
            players.change_present(Change::Solve(practice.exercise));
        }
        solved.write(ExerciseSolved);
        redraw.request();
    }
}
