//! A lesson or puzzle on the board: the opponent's replies, and the moment of success.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{Request, Table, TableMode, state::WayBack};
use crate::{
    app::base::{Animating, AppSystems, Redraw, Waker},
    learn::{Attempt, Drill, Exercise, Judgement},
    rules::{History, Move},
};

const PAUSE_BEFORE_REPLY: Duration = Duration::from_millis(450);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ExerciseSolved>();
    app.add_systems(
        Update,
        send_reply
            .in_set(AppSystems::Input)
            .run_if(in_state(TableMode::Practice)),
    );
    app.add_systems(
        Update,
        note_success
            .in_set(AppSystems::Mark)
            .run_if(in_state(TableMode::Practice)),
    );
}

#[derive(Message)]
pub struct ExerciseSolved;

pub struct Practice {
    pub exercise: &'static Exercise,
    pub attempt: Attempt,
    /// When the last move had been shown, and the success was noted.
    pub finished: Option<Duration>,
    /// Only another try at a mistake has one.
    pub place: Option<Place>,
    pub is_unaided: bool,
    /// The ply at which a wrong move was made, until it is taken back.
    refuted_at: Option<usize>,
    pub(super) way_back: Option<Box<WayBack>>,
    replies: VecDeque<Move>,
    reply_due: Option<Duration>,
}

/// Says which of a game's mistakes is being tried again.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub index: usize,
    pub count: usize,
}

impl Practice {
    pub(super) fn new(attempt: Attempt, place: Option<Place>) -> Self {
        Self {
            exercise: attempt.exercise(),
            replies: attempt
                .drill()
                .map(Drill::moves_so_far)
                .unwrap_or_default()
                .into(),
            attempt,
            place,
            is_unaided: false,
            refuted_at: None,
            way_back: None,
            finished: None,
            reply_due: None,
        }
    }

    pub fn is_replying(&self) -> bool {
        !self.replies.is_empty()
    }

    pub fn is_refuted(&self) -> bool {
        self.refuted_at.is_some()
    }

    /// Whether it is a built-in puzzle that has been solved, or missed and refuted.
    pub fn is_puzzle_over(&self) -> bool {
        let is_missed = self.is_refuted() && !self.is_replying();
        self.exercise.puzzle().is_some() && (self.finished.is_some() || is_missed)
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
                self.refuted_at = Some(before.cursor());
            }
            Judgement::TryAgain | Judgement::AlsoGood | Judgement::Refused => {}
        }
        judgement
    }
}

fn send_reply(
    mut table: ResMut<Table>,
    animating: Res<Animating>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut requests: MessageWriter<Request>,
) {
    let Some(practice) = table
        .practice_mut()
        .filter(|one| one.is_replying() && !animating.0)
    else {
        return;
    };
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
    mut table: ResMut<Table>,

    animating: Res<Animating>,
    time: Res<Time<Real>>,
    mut solved: MessageWriter<ExerciseSolved>,
    mut redraw: ResMut<Redraw>,
) {
    if let Some(practice) = table.practice_mut()
        && practice.attempt.is_done()
        && !practice.is_replying()
        && practice.finished.is_none()
        && !animating.0
    {
        practice.finished = Some(time.elapsed());

        solved.write(ExerciseSolved);
        redraw.request();
    }
}
