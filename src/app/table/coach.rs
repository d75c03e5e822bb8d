//! Hints and reviews, worked out in the background.

use bevy::prelude::*;

use super::{
    CurrentGame, GameLeft, PositionChanged, Request, Study, StudyEdit, TableMode,
    announcements::CoachCalled,
};
use crate::{
    app::base::{AppSystems, Job, Players, Redraw, Waker},
    engine::coach::{self, Hint, Plan, Review, Thoroughness},
    rules::{ByPlayer, Move},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Coach>()
        .add_message::<HintFound>()
        .add_message::<ReviewFinished>();
    app.add_systems(
        Update,
        (forget_outdated, start_work, collect_answers)
            .chain()
            .in_set(AppSystems::Listen),
    );
    app.add_systems(OnExit(TableMode::Study), stop_review);
}

#[derive(Resource, Default)]
pub struct Coach {
    pub hint: Option<Hint>,
    /// In a puzzle, these come before the hint itself.
    pub clue: Option<Clue>,
    /// The player is stuck, so the Hint is lit for this move and costs nothing.
    pub offers_hint: bool,
    hint_job: Option<Job<Option<Hint>>>,
    /// The next hint keeps to the plan of that player's last one.
    plans: ByPlayer<Option<Plan>>,
    review_job: Option<Job<Option<Review>>>,
    is_deepening: bool,
    /// The line that the review is about.
    reviewed_moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    Idea,
    /// Only the piece or the place of this move is given away.
    Place(Move),
}

#[derive(Message)]
pub struct HintFound(pub Move);

#[derive(Message)]
pub struct ReviewFinished {
    pub mistakes: usize,
}

impl Coach {
    pub fn is_finding_hint(&self) -> bool {
        self.hint_job.is_some()
    }

    /// The move that the board points out now: a lesson's, or the hint.
    pub fn advice(&self, game: &CurrentGame) -> Option<Move> {
        let arrow = game
            .practice()
            .and_then(|practice| practice.attempt.arrow());
        let advice = arrow
            .map(|arrow| arrow.mv)
            .or(self.hint.as_ref().map(|hint| hint.best));
        advice.filter(|_| game.awaits_person())
    }

    /// Whether the hint's button is the thing to press.
    pub fn is_hint_next(&self, game: &CurrentGame, players: &Players) -> bool {
        self.hint.is_none()
            && !self.is_finding_hint()
            && game.awaits_person()
            && (self.offers_hint || game.is_guided(players))
    }

    /// Returns a share from 0 to 1, while a review is being worked out.
    pub fn review_progress(&self) -> Option<f32> {
        self.review_job.as_ref().map(Job::progress)
    }

    fn start_hint(&mut self, game: &CurrentGame, waker: &Waker) {
        let history = game.rules.history().clone();
        let attempt = game.practice().map(|practice| practice.attempt.clone());
        let (shown, plan) = (self.hint.clone(), self.plans[history.mover()].clone());
        self.hint_job = Some(Job::spawn(waker, move |stop| match attempt {
            _ if shown.is_some() => shown,
            Some(attempt) => {
                let best = attempt
                    .solution(&history)
                    .filter(|&mv| history.check(mv).is_ok())?;
                Some(Hint {
                    best,
                    reason: coach::explain(&history, best),
                    plan: None,
                    changes_plan: false,
                })
            }
            None => coach::hint(&history, plan.as_ref(), stop),
        }));
    }

    fn start_review(&mut self, study: &Study, waker: &Waker) {
        let thoroughness = if study.is_review_quick() {
            Thoroughness::Deep
        } else {
            Thoroughness::Quick
        };
        self.is_deepening = study.is_review_quick();
        // One core is left to the window.
        let threads = std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1);
        let history = study.record().history.clone();
        self.reviewed_moves = history.moves().to_vec();
        self.review_job = Some(Job::with_progress(waker, move |control| {
            coach::review(
                &history,
                thoroughness,
                threads,
                &control.stop,
                &mut |share| _ = control.report(share),
            )
        }));
    }
}

fn stop_review(mut coach: ResMut<Coach>) {
    (coach.review_job, coach.is_deepening) = (None, false);
}

fn forget_outdated(
    mut left: MessageReader<GameLeft>,
    mut changes: MessageReader<PositionChanged>,
    mut coach: ResMut<Coach>,
) {
    if left.read().count() > 0 {
        *coach = default();
    }
    let Some(change) = changes.read().last() else {
        return;
    };
    if !matches!(change, PositionChanged::Moved(_)) {
        coach.plans = default();
    }
    (coach.hint, coach.clue) = (None, None);
    coach.hint_job = None;
}

fn start_work(
    mut calls: MessageReader<CoachCalled>,
    mut reviews: MessageWriter<ReviewFinished>,
    mut coach: ResMut<Coach>,
    game: CurrentGame,
    waker: Res<Waker>,
) {
    for call in calls.read() {
        match (call, game.study()) {
            (CoachCalled::Hint, _) => coach.start_hint(&game, &waker),
            (CoachCalled::Review, Some(study)) => match study.verdicts() {
                Some(_) if study.is_review_quick() => {}
                Some(verdicts) => {
                    let mistakes = verdicts.mistakes.len();
                    reviews.write(ReviewFinished { mistakes });
                }
                None if coach.review_job.is_none() => coach.start_review(study, &waker),
                None => {}
            },
            (CoachCalled::Review, None) => {}
        }
    }
    // A quick review is deepened whenever it is open, unless it is undone or its line is changed.
    let quick = game.study().filter(|study| study.is_review_quick());
    if coach.is_deepening
        && quick.is_none_or(|study| study.record().history.moves() != coach.reviewed_moves)
    {
        (coach.review_job, coach.is_deepening) = (None, false);
    }
    if let Some(study) = quick
        && coach.review_job.is_none()
        && !coach.is_deepening
    {
        coach.start_review(study, &waker);
    }
}

fn collect_answers(
    mut coach: ResMut<Coach>,
    game: CurrentGame,
    mut hints: MessageWriter<HintFound>,
    mut reviews: MessageWriter<ReviewFinished>,
    mut requests: MessageWriter<Request>,
    mut redraw: ResMut<Redraw>,
) {
    if let Some(hint) = Job::finish(&mut coach.hint_job) {
        if let Some(hint) = &hint {
            coach.plans[game.rules.mover()].clone_from(&hint.plan);
            hints.write(HintFound(hint.best));
        }
        let is_stepped = game
            .practice()
            .is_some_and(|one| one.exercise.puzzle().is_some());
        (coach.clue, coach.hint) = match (hint, coach.clue) {
            (hint, _) if !is_stepped || coach.hint.is_some() => (None, hint),
            (Some(_), None) if game.rules.history().cursor() == 0 => (Some(Clue::Idea), None),
            (Some(hint), None | Some(Clue::Idea)) => (Some(Clue::Place(hint.best)), None),
            (hint, _) => (None, hint),
        };
        redraw.request();
    }
    if let Some(Some(review)) = Job::finish(&mut coach.review_job) {
        if review.thoroughness == Thoroughness::Deep {
            reviews.write(ReviewFinished {
                mistakes: review.mistakes.len(),
            });
        }
        let moves = coach.reviewed_moves.clone();
        requests.write(Request::EditStudy(StudyEdit::Reviewed(
            moves,
            review.into(),
        )));
        redraw.request();
    }
}
