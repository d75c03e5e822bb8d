//! A learner's way through one exercise.

use std::iter;

use super::step::Step;
use super::{Exercise, Task, Translated, retry_exercise};
use crate::engine::coach::Retry;
use crate::engine::puzzle::{Judge, Puzzle};
use crate::rules::{History, Move, Square};

/// What to do with a move that the learner has tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// It is not the answer. Leave it unplayed.
    TryAgain,
    /// The lesson asked for this illegal move. Show the refusal; the lesson has gone on.
    Refused,
    /// Play the move, then the replies.
    Accepted { replies: Vec<Move> },
    /// It is not a puzzle's answer. Play it and then the line that shows why, and take both back.
    Refuted { line: Vec<Move> },
}

/// The move that a lesson points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub mv: Move,
    /// It is to be tried, and will be refused.
    pub is_trial: bool,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    exercise: &'static Exercise,
    /// The steps of a lesson, or the turns of a puzzle, that are behind the learner.
    completed: usize,
    arrow: Option<Arrow>,
    retry: Option<Retry>,
}

impl Attempt {
    pub fn new(exercise: &'static Exercise) -> Self {
        let mut attempt = Attempt {
            exercise,
            completed: 0,
            arrow: None,
            retry: None,
        };
        attempt.aim_arrow(&exercise.start);
        attempt
    }

    pub fn at_mistake(retry: Retry) -> Self {
        let exercise = retry_exercise(retry.start.game().kind());
        Self {
            retry: Some(retry),
            ..Self::new(exercise)
        }
    }

    pub fn exercise(&self) -> &'static Exercise {
        self.exercise
    }

    pub fn retry(&self) -> Option<&Retry> {
        self.retry.as_ref()
    }

    /// The game at the start of the exercise.
    pub fn history(&self) -> History {
        let own = self.retry().map(|retry| &retry.start);
        own.unwrap_or(&self.exercise.start).clone()
    }

    /// What to do now, or the praise once it is done.
    pub fn prompt(&self) -> &'static Translated {
        let prompt = match &self.exercise.task {
            Task::Follow(_) => self.step().map(|step| &step.prompt),
            Task::Solve { prompts, .. } => prompts.iter().rev().nth(self.completed),
            Task::Improve(prompt) => Some(prompt).filter(|_| !self.is_done()),
        };
        prompt.unwrap_or(&self.exercise.praise)
    }

    /// For the position after any reply.
    pub fn arrow(&self) -> Option<Arrow> {
        self.arrow
    }

    /// The piece that the prompt speaks of.
    pub fn ring(&self) -> Option<Square> {
        self.step()?.ring
    }

    /// Whether a lesson would turn this move down. A puzzle does not give that away.
    pub fn rules_out(&self, before: &History, mv: Move) -> bool {
        self.step().is_some_and(|step| !step.accepts(before, mv))
    }

    /// A right answer at the cursor of `history`.
    pub fn solution(&self, history: &History) -> Option<Move> {
        match self.exercise.task {
            _ if self.is_done() => None,
            Task::Follow(_) => self.arrow.map(|arrow| arrow.mv),
            Task::Solve { graded, .. } => Judge::new(history.game(), graded.puzzle).answer(history),
            Task::Improve(_) => Some(self.retry()?.correction.better),
        }
    }

    pub fn is_done(&self) -> bool {
        self.completed == self.length()
    }

    /// Judges a move, legal or not, that the learner tries at the cursor of `before`.
    pub fn judge(&mut self, before: &History, mv: Move) -> Judgement {
        match self.exercise.task {
            _ if self.is_done() => Judgement::TryAgain,
            Task::Follow(_) => self.judge_step(before, mv),
            Task::Solve { graded, .. } => self.judge_try(before, mv, graded.puzzle),
            Task::Improve(_) => self.judge_retry(before, mv),
        }
    }

    fn judge_step(&mut self, before: &History, mv: Move) -> Judgement {
        let Some(step) = self.step().filter(|step| step.accepts(before, mv)) else {
            return Judgement::TryAgain;
        };
        self.completed += 1;
        let mut history = before.clone();
        let judgement = if history.play(mv).is_ok() {
            let mut replies = Vec::from_iter(step.reply_in(&history, self.step()));
            replies.retain(|&reply| history.play(reply).is_ok());
            Judgement::Accepted { replies }
        } else {
            Judgement::Refused
        };
        self.aim_arrow(&history);
        judgement
    }

    fn aim_arrow(&mut self, history: &History) {
        self.arrow = self.step().and_then(|step| {
            Some(Arrow {
                mv: step.arrow_in(history)?,
                is_trial: step.refusal.is_some(),
            })
        });
    }

    fn judge_try(&mut self, before: &History, mv: Move, puzzle: Puzzle) -> Judgement {
        let (mut history, mut judge) = (before.clone(), Judge::new(before.game(), puzzle));
        if history.play(mv).is_err() {
            return Judgement::TryAgain;
        }
        if !judge.is_right(before, mv) {
            return Judgement::Refuted {
                line: judge.refutation(&history),
            };
        }
        let replies = iter::from_fn(|| {
            let reply = judge.reply(&history)?;
            history.play(reply).ok().map(|_| reply)
        });
        let replies = replies.collect();
        self.completed = if judge.is_solved(&history) {
            self.length()
        } else {
            (puzzle.turns - judge.turns_left(&history)).into()
        };
        Judgement::Accepted { replies }
    }

    fn judge_retry(&mut self, before: &History, mv: Move) -> Judgement {
        let Some(retry) = self.retry().filter(|_| before.check(mv).is_ok()) else {
            return Judgement::TryAgain;
        };
        if let Some(line) = retry.refutation(mv) {
            return Judgement::Refuted { line };
        }
        self.completed = 1;
        Judgement::Accepted {
            replies: Vec::new(),
        }
    }

    fn step(&self) -> Option<&'static Step> {
        match &self.exercise.task {
            Task::Follow(steps) => steps.get(self.completed),
            Task::Solve { .. } | Task::Improve(_) => None,
        }
    }

    fn length(&self) -> usize {
        match &self.exercise.task {
            Task::Follow(steps) => steps.len(),
            Task::Solve { prompts, .. } => prompts.len(),
            Task::Improve(_) => 1,
        }
    }
}
