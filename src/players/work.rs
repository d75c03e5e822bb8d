//! The work that a teacher has set, and how far a player has got with it.

use chrono::NaiveDateTime;
use serde::{Deserialize, Serialize};

use super::learning_path::{Challenge, Step};
use super::{Event, Fact, GameResult, Progress, Stumble};
use crate::engine::Level;
use crate::learn::exercises;
use crate::rules::GameKind;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Assignment {
    /// The id of a lesson or a puzzle.
    Exercise(String),
    /// One game, played to its end.
    Animal(GameKind, Level),
}

/// It counts what has happened since the assignment was set, until it is done.
#[derive(Clone, Debug, PartialEq)]
pub struct Effort {
    pub assignment: Assignment,
    pub done_at: Option<NaiveDateTime>,
    /// For a game it is 1 if there was a hint or an undo.
    pub hints: usize,
    pub wrong_moves: usize,
    pub result: Option<GameResult>,
}

impl Assignment {
    /// `None` for an exercise that this release does not have.
    pub fn step(&self) -> Option<(GameKind, Step)> {
        match self {
            Self::Exercise(id) => {
                let exercise = exercises().iter().find(|one| one.id == *id)?;
                Some((exercise.game, Step::Exercise(exercise)))
            }
            Self::Animal(kind, level) => Some((*kind, Step::Game(Challenge::Animal(*level)))),
        }
    }
}

impl Progress {
    /// In the order in which it is to be done.
    pub fn work(&self) -> &[Effort] {
        &self.work
    }

    pub fn next_assignment(&self) -> Option<(GameKind, Step)> {
        let mut left = self.work.iter().filter(|effort| effort.done_at.is_none());
        left.find_map(|effort| effort.assignment.step())
    }

    /// The fact has been added to the rest of the progress already.
    pub(super) fn follow_work(&mut self, fact: &Fact) {
        let about = match &fact.event {
            Event::Assigned(assignments) => {
                // What was set before, and still is, stays as far as it has got.
                let effort = |assignment: &Assignment| {
                    let known = self
                        .work
                        .iter()
                        .find(|effort| effort.assignment == *assignment);
                    known.cloned().unwrap_or(Effort {
                        assignment: assignment.clone(),
                        done_at: None,
                        hints: 0,
                        wrong_moves: 0,
                        result: None,
                    })
                };
                self.work = assignments.iter().map(effort).collect();
                return;
            }
            _ if self.work.is_empty() => return,
            Event::Solved(task) | Event::Stumbled(task, ..) => {
                Some(Assignment::Exercise(task.id.clone()))
            }
            Event::Ended(id, _) => self.game(*id).and_then(|game| {
                Some(Assignment::Animal(
                    game.entry.kind,
                    game.entry.opponent.level()?,
                ))
            }),
            _ => return,
        };
        let is_open = |effort: &&mut Effort| {
            effort.done_at.is_none() && Some(&effort.assignment) == about.as_ref()
        };
        for effort in self.work.iter_mut().filter(is_open) {
            match fact.event {
                Event::Stumbled(_, Stumble::Hint, _) => effort.hints += 1,
                Event::Stumbled(_, Stumble::WrongMove, _) => effort.wrong_moves += 1,
                Event::Ended(id, result) => {
                    (effort.done_at, effort.result) = (Some(fact.at), Some(result));
                    effort.hints = usize::from(self.games[&id].help.is_some());
                }
                _ => effort.done_at = Some(fact.at),
            }
        }
    }
}
