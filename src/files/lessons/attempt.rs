//! A learner's way through one exercise.

use std::iter;

use super::{Exercise, Step, Task, Translated};
use crate::engine::coach::Prover;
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
}

impl Attempt {
    pub fn new(exercise: &'static Exercise) -> Self {
        let mut attempt = Attempt {
            exercise,
            completed: 0,
            arrow: None,
        };
        attempt.aim_arrow(&exercise.start);
        attempt
    }

    /// The game at the start of the exercise.
    pub fn history(&self) -> History {
        self.exercise.start.clone()
    }

    /// What to do now, or the praise once it is done.
    pub fn prompt(&self) -> &'static Translated {
        let prompt = match &self.exercise.task {
            Task::Follow(_) => self.step().map(|step| &step.prompt),
            Task::Win { prompts, .. } => prompts.iter().rev().nth(self.completed),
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
            Task::Win { turns, .. } => self
                .prover()
                .settling_move(history.position(), self.turns_left(history, turns)),
        }
    }

    pub fn is_done(&self) -> bool {
        match &self.exercise.task {
            Task::Follow(steps) => self.completed == steps.len(),
            Task::Win { turns, .. } => self.completed == usize::from(*turns),
        }
    }

    /// Judges a move, legal or not, that the learner tries at the cursor of `before`.
    pub fn judge(&mut self, before: &History, mv: Move) -> Judgement {
        match self.exercise.task {
            _ if self.is_done() => Judgement::TryAgain,
            Task::Follow(_) => self.judge_step(before, mv),
            Task::Win { turns, .. } => self.judge_win(before, mv, turns),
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

    fn judge_win(&mut self, before: &History, mv: Move, turns: u8) -> Judgement {
        let (mut history, mut prover) = (before.clone(), self.prover());
        let is_legal = history.play(mv).is_ok();
        let left = self.turns_left(&history, turns);
        if !is_legal || !prover.wins_within(history.position(), left) {
            return Judgement::TryAgain;
        }
        let replies = iter::from_fn(|| {
            let reply = prover.stubborn_defence(history.position(), left)?;
            history.play(reply).ok().map(|_| reply)
        });
        let replies = replies.collect();
        self.completed = usize::from(if history.verdict().is_some() {
            turns
        } else {
            turns - left
        });
        Judgement::Accepted { replies }
    }

    fn step(&self) -> Option<&'static Step> {
        match &self.exercise.task {
            Task::Follow(steps) => steps.get(self.completed),
            Task::Win { .. } => None,
        }
    }

    fn prover(&self) -> Prover<'static> {
        Prover::new(self.exercise.start.game(), self.exercise.start.mover())
    }

    /// Counted from the game itself, so that a move taken back is not held against the learner.
    fn turns_left(&self, history: &History, turns: u8) -> u8 {
        let prover = self.prover();
        history.positions()[..=history.cursor()]
            .windows(2)
            .fold(turns, |left, pair| {
                prover.turns_left(&pair[0], &pair[1], left)
            })
    }
}
