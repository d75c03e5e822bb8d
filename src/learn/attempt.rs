//! A learner's way through one exercise.

use std::iter;

use super::data::{DRILL, RETRY, own_exercise};
use super::step::Step;
use super::{Drill, Exercise, Judgement, Task, Translated};
use crate::engine::coach::Retry;
use crate::engine::puzzle::{Judge, Puzzle};
use crate::rules::{History, Move, Player, Square};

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
    own: Option<Own>,
}

/// What comes from the player's own game or study.
#[derive(Clone, Debug)]
enum Own {
    Retry(Retry),
    Drill(Drill),
}

impl Attempt {
    pub fn new(exercise: &'static Exercise) -> Self {
        let mut attempt = Attempt {
            exercise,
            completed: 0,
            arrow: None,
            own: None,
        };
        attempt.aim_arrow(&exercise.start);
        attempt
    }

    pub fn at_mistake(retry: Retry) -> Self {
        let exercise = own_exercise(RETRY, retry.start.game().kind());
        Self {
            own: Some(Own::Retry(retry)),
            ..Self::new(exercise)
        }
    }

    pub fn at_line(drill: Drill) -> Self {
        let exercise = own_exercise(DRILL, drill.start().game().kind());
        Self {
            own: Some(Own::Drill(drill)),
            ..Self::new(exercise)
        }
    }

    pub fn exercise(&self) -> &'static Exercise {
        self.exercise
    }

    pub fn retry(&self) -> Option<&Retry> {
        match &self.own {
            Some(Own::Retry(retry)) => Some(retry),
            _ => None,
        }
    }

    pub fn drill(&self) -> Option<&Drill> {
        match &self.own {
            Some(Own::Drill(drill)) => Some(drill),
            _ => None,
        }
    }

    /// Whose moves the learner makes.
    pub fn learner(&self) -> Player {
        self.drill()
            .map_or_else(|| self.history().mover(), Drill::side)
    }

    /// The game at the start of the exercise.
    pub fn history(&self) -> History {
        let own = self.retry().map(|retry| &retry.start);
        own.or(self.drill().map(Drill::start))
            .unwrap_or(&self.exercise.start)
            .clone()
    }

    /// What to do now, or the praise once it is done.
    pub fn prompt(&self) -> &'static Translated {
        let prompt = match &self.exercise.task {
            Task::Follow(_) => self.step().map(|step| &step.prompt),
            Task::Solve { prompts, .. } => prompts.iter().rev().nth(self.completed),
            Task::Own(prompt) => Some(prompt).filter(|_| !self.is_done()),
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
            Task::Own(_) => match self.own.as_ref()? {
                Own::Retry(retry) => Some(retry.correction.better),
                Own::Drill(drill) => drill.answer(),
            },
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
            Task::Own(_) if before.check(mv).is_err() => Judgement::TryAgain,
            Task::Own(_) => self.judge_own(mv),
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
            return match judge.is_slower(before, mv) {
                true => Judgement::AlsoGood,
                false => Judgement::Refuted {
                    line: judge.refutation(&history),
                },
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

    /// For a legal move.
    fn judge_own(&mut self, mv: Move) -> Judgement {
        let (judgement, is_done) = match &mut self.own {
            Some(Own::Retry(retry)) => match retry.refutation(mv) {
                Some(line) => (Judgement::Refuted { line }, false),
                None => (
                    Judgement::Accepted {
                        replies: Vec::new(),
                    },
                    true,
                ),
            },
            Some(Own::Drill(drill)) => (drill.judge(mv), drill.is_line_done()),
            None => (Judgement::TryAgain, false),
        };
        self.completed = is_done.into();
        judgement
    }

    /// A line of a study that needed a hint comes back.
    pub fn note_hint(&mut self) {
        if let Some(Own::Drill(drill)) = &mut self.own {
            drill.note_miss();
        }
    }

    fn step(&self) -> Option<&'static Step> {
        match &self.exercise.task {
            Task::Follow(steps) => steps.get(self.completed),
            Task::Solve { .. } | Task::Own(_) => None,
        }
    }

    fn length(&self) -> usize {
        match &self.exercise.task {
            Task::Follow(steps) => steps.len(),
            Task::Solve { prompts, .. } => prompts.len(),
            Task::Own(_) => 1,
        }
    }
}
