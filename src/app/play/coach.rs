//! Hints and reviews, worked out in the background.

use std::sync::{
    Arc,
    atomic::{AtomicU8, Ordering},
};

use bevy::prelude::*;

use super::{Rules, Sitting};
use crate::{
    app::{
        Step,
        trace::Trace,
        wake::{Job, Waker},
    },
    engine::coach::{self, Hint, Mistake, Review},
    rules::Move,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Coach>().add_systems(Update, collect_answers.in_set(Step::Follow));
}

#[derive(Resource, Default)]
pub struct Coach {
    pub hint: Option<Hint>,
    hint_job: Option<Job<Option<Hint>>>,
    hinted_revision: u64,
    pub review: Option<Review>,
    review_job: Option<Job<Option<Review>>>,
    percent: Arc<AtomicU8>,
    /// The sitting and the line that the review is about.
    reviewed: (u64, Vec<Move>),
}

impl Coach {
    pub fn ask_for_hint(&mut self, rules: &Rules, sitting: &Sitting, waker: &Waker) {
        let history = rules.history().clone();
        let attempt = sitting.practice().map(|practice| practice.attempt.clone());
        self.hinted_revision = rules.revision();
        self.hint_job = Some(Job::spawn(waker, move |stop| match attempt {
            Some(attempt) => {
                let best = attempt.solution(&history).filter(|&mv| history.check(mv).is_ok())?;
                Some(Hint { best, reason: coach::explain(&history, best) })
            }
            None => coach::hint(&history, stop),
        }));
    }

    pub fn is_finding_hint(&self) -> bool {
        self.hint_job.is_some()
    }

    pub fn ask_for_review(&mut self, rules: &Rules, sitting: &Sitting, waker: &Waker) {
        if self.review.is_some() || self.review_job.is_some() {
            return;
        }
        self.reviewed = (sitting.serial, rules.history().moves().to_vec());
        self.percent = Arc::default();
        let (history, percent, wake) = (rules.history().clone(), self.percent.clone(), waker.clone());
        self.review_job = Some(Job::spawn(waker, move |stop| {
            coach::review(&history, stop, &mut |share| {
                // Each frame drawn is time that the review loses on a small machine.
                let coarse = (share * 20.0) as u8 * 5;
                if percent.swap(coarse, Ordering::Relaxed) != coarse {
                    wake.wake();
                }
            })
        }));
    }

    /// From 0 to 1, while a review is being worked out.
    pub fn review_progress(&self) -> Option<f32> {
        self.review_job.as_ref().map(|_| f32::from(self.percent.load(Ordering::Relaxed)) / 100.0)
    }

    /// The mistake that was made with the move at this index.
    pub fn mistake_at(&self, ply: usize) -> Option<&Mistake> {
        self.review.as_ref()?.mistakes.iter().find(|mistake| mistake.ply == ply)
    }
}

fn collect_answers(
    mut coach: ResMut<Coach>,
    (rules, mut sitting, waker): (Res<Rules>, ResMut<Sitting>, Res<Waker>),
    mut trace: ResMut<Trace>,
) {
    if coach.hinted_revision != rules.revision() {
        (coach.hint, coach.hint_job) = (None, None);
        if sitting.is_analysis && sitting.awaits_person(&rules) {
            coach.ask_for_hint(&rules, &sitting, &waker);
        }
    }
    if coach.reviewed.0 != sitting.serial || coach.reviewed.1 != rules.history().moves() {
        (coach.review, coach.review_job) = (None, None);
    }
    if let Some(Some(hint)) = Job::finish(&mut coach.hint_job) {
        trace.say("hint", hint.best);
        (coach.hint, sitting.remark) = (Some(hint), None);
    }
    if let Some(Some(review)) = Job::finish(&mut coach.review_job) {
        trace.say("reviewed", review.mistakes.len());
        coach.review = Some(review);
    }
}
