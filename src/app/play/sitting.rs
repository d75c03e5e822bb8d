//! What the people at the board are doing with the game.

use bevy::prelude::*;

use super::{Practice, Rules};
use crate::{
    files::store::GameFile,
    rules::{ByPlayer, Game, Move, Outcome, Player, Refusal},
};

#[derive(Default, Debug)]
pub enum Mode {
    #[default]
    Idle,
    Match,
    /// `resume` is the ply at which a match was left, if the review began in one.
    Review {
        resume: Option<usize>,
    },
    Practice(Practice),
    Editor,
}

/// Something to tell the players until the next change.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Refused(Move, Refusal),
    TryAgain,
    NotYours,
    DrawDeclined,
}

#[derive(Resource, Default)]
pub struct Sitting {
    pub mode: Mode,
    pub remark: Option<Remark>,
    pub paused: bool,
    /// Every position gets a hint without being asked.
    pub(super) is_analysis: bool,
    /// Another screen or a dialog hides the board, so clocks and computer wait.
    pub(in crate::app) away: bool,
    /// Rises whenever a game, an exercise or the editor is put on the board.
    pub(in crate::app) serial: u64,
    /// The earlier games of a series of rematches, as seen from today's seats.
    pub(super) earlier: Vec<Outcome>,
    pub(super) file: Option<GameFile>,
    pub(super) unsaved: bool,
    pub(super) saving_fails: bool,
    /// Rematches have made P1 of the person who began as P2.
    pub(in crate::app) seats_changed: bool,
}

impl Sitting {
    pub fn is_idle(&self) -> bool {
        matches!(self.mode, Mode::Idle)
    }

    pub fn is_match(&self) -> bool {
        matches!(self.mode, Mode::Match)
    }

    pub fn is_review(&self) -> bool {
        matches!(self.mode, Mode::Review { .. })
    }

    pub fn is_editor(&self) -> bool {
        matches!(self.mode, Mode::Editor)
    }

    pub fn practice(&self) -> Option<&Practice> {
        match &self.mode {
            Mode::Practice(practice) => Some(practice),
            _ => None,
        }
    }

    /// Whether clocks run and the computer may move.
    pub fn is_under_way(&self, rules: &Rules) -> bool {
        self.is_match() && !self.paused && !self.away && rules.verdict().is_none()
    }

    /// Whether a person may move now.
    pub fn awaits_person(&self, rules: &Rules) -> bool {
        match &self.mode {
            Mode::Match => !self.paused && rules.verdict().is_none() && !rules.is_computer(rules.mover()),
            Mode::Practice(practice) => !practice.attempt.is_done() && !practice.is_replying(),
            Mode::Idle | Mode::Review { .. } | Mode::Editor => false,
        }
    }

    pub fn person_awaits_computer(&self, rules: &Rules) -> bool {
        self.is_under_way(rules) && rules.lone_person() == Some(rules.mover().opponent())
    }

    /// The ply that undo leads to: the last one at which a person was to move.
    pub fn undo_goal(&self, rules: &Rules) -> Option<usize> {
        let can_undo = self.is_match() && rules.record().conclusion.is_none();
        (0..rules.history().cursor()).rev().find(|&ply| is_stop(rules, ply)).filter(|_| can_undo)
    }

    pub fn redo_goal(&self, rules: &Rules) -> Option<usize> {
        let end = rules.history().moves().len();
        (rules.history().cursor() + 1..=end).find(|&ply| ply == end || is_stop(rules, ply)).filter(|_| self.is_match())
    }

    /// Each seat's wins and the draws of the series, this game included. `None` before any has ended.
    pub fn score(&self, rules: &Rules) -> Option<(ByPlayer<usize>, usize)> {
        let outcomes: Vec<_> = self.earlier.iter().copied().chain(rules.verdict().map(|end| end.outcome)).collect();
        let count = |outcome| outcomes.iter().filter(|&&other| other == outcome).count();
        let score = (ByPlayer::from_fn(|player| count(Outcome::Win(player))), count(Outcome::Draw));
        (self.is_match() && !outcomes.is_empty()).then_some(score)
    }
}

/// Between two computers, undo and redo stop at every move.
fn is_stop(rules: &Rules, ply: usize) -> bool {
    let mover: Player = rules.game().mover(&rules.history().positions()[ply]);
    rules.lone_person().is_none_or(|person| person == mover)
}
