//! The `Rules` resource: it holds the game and validates every move.

use std::time::Duration;

use bevy::prelude::*;

use super::clock_history::ClockHistory;
use crate::{
    app::{art::Side, base::GameInfo},
    record::Record,
    rules::{
        ByPlayer, Eyvan, EyvanPosition, Figure, Game, History, Move, Player, Position, Refusal,
        Route, Ruleset, Surakarta, SurakartaPosition, Verdict,
    },
};

/// A move with all that its animation needs.
#[derive(Clone, Debug)]
pub struct ShownMove {
    pub mv: Move,
    pub route: Route,
    /// The figure that the move uses.
    pub bonus: Option<Figure>,
}

/// The rules and the position as their own game's types. Match on it without a wildcard, so that
/// the compiler finds the place for another game.
#[derive(Clone, Copy)]
pub enum GamePosition<'a> {
    Eyvan(&'a Eyvan, &'a EyvanPosition),
    Surakarta(&'a Surakarta, &'a SurakartaPosition),
}

#[derive(Resource)]
pub struct Rules {
    record: Record,
    clock_history: ClockHistory,
    revision: u64,
}

impl Default for Rules {
    fn default() -> Self {
        History::new(Ruleset::Eyvan(Eyvan::default())).into()
    }
}

impl From<History> for Rules {
    fn from(history: History) -> Self {
        Self {
            record: Record::new(history),
            clock_history: default(),
            revision: 0,
        }
    }
}

impl Rules {
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub(super) fn record_mut(&mut self) -> &mut Record {
        &mut self.record
    }

    pub fn history(&self) -> &History {
        &self.record.history
    }

    pub fn game(&self) -> &Ruleset {
        self.history().game()
    }

    pub fn info(&self) -> &'static GameInfo {
        GameInfo::of(self.game().kind())
    }

    pub fn position(&self) -> &Position {
        self.history().position()
    }

    pub fn game_position(&self) -> GamePosition<'_> {
        match (self.game(), self.position()) {
            (Ruleset::Eyvan(game), Position::Eyvan(position)) => {
                GamePosition::Eyvan(game, position)
            }
            (Ruleset::Surakarta(game), Position::Surakarta(position)) => {
                GamePosition::Surakarta(game, position)
            }
            (Ruleset::Eyvan(_) | Ruleset::Surakarta(_), _) => {
                unreachable!("a position goes with its own rules")
            }
        }
    }

    pub fn mover(&self) -> Player {
        self.history().mover()
    }

    /// The figure that the mover may use now.
    pub fn bonus(&self) -> Option<Figure> {
        match self.position() {
            _ if self.verdict().is_some() => None,
            Position::Eyvan(position) => position.bonus(),
            Position::Surakarta(_) => None,
        }
    }

    /// A resignation and the like belong to the end of the line only.
    pub fn verdict(&self) -> Option<Verdict> {
        let is_at_end = self.history().cursor() == self.history().moves().len();
        if is_at_end {
            self.record.verdict()
        } else {
            self.history().verdict()
        }
    }

    pub fn is_computer(&self, player: Player) -> bool {
        self.record.seats[player].computer.is_some()
    }

    pub fn has_person(&self) -> bool {
        Player::BOTH
            .into_iter()
            .any(|player| !self.is_computer(player))
    }

    /// Who resigns, and whom the helpers serve: never the computer that a person plays.
    pub fn person_or_mover(&self) -> Player {
        self.lone_person().unwrap_or(self.mover())
    }

    pub fn lone_person(&self) -> Option<Player> {
        self.record.lone_person()
    }

    pub fn sides(&self) -> ByPlayer<Side> {
        Side::of_players(&self.record)
    }

    /// Rises with every change of position, so that work on another thread can be told to be late.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The ply that undo leads to: the last one at which a person was to move.
    pub(super) fn undo_goal(&self) -> Option<usize> {
        if self.record.conclusion.is_some() {
            return None;
        }
        (0..self.history().cursor())
            .rev()
            .find(|&ply| self.undo_stops_at(ply))
    }

    pub(super) fn redo_goal(&self) -> Option<usize> {
        let end = self.history().moves().len();
        (self.history().cursor() + 1..=end).find(|&ply| ply == end || self.undo_stops_at(ply))
    }

    /// Between two computers, undo and redo stop at every move.
    fn undo_stops_at(&self, ply: usize) -> bool {
        let mover = self.game().mover(&self.history().positions()[ply]);
        self.lone_person().is_none_or(|person| person == mover)
    }

    pub(super) fn play(&mut self, mv: Move) -> Result<ShownMove, Refusal> {
        if self.verdict().is_some() {
            return Err(Refusal::GameOver);
        }
        let (mover, bonus) = (self.mover(), self.bonus());
        let route = self.record.history.play(mv)?;
        let turn_is_over = self.mover() != mover;
        if turn_is_over && let Some(clock) = &mut self.record.clock {
            clock.left[mover] += clock.increment;
        }
        self.clock_history.note(&self.record);
        self.revision += 1;
        Ok(ShownMove { mv, route, bonus })
    }

    pub(super) fn replace(&mut self, record: Record) {
        self.record = record;
        self.clock_history = default();
        self.clock_history.note(&self.record);
        self.revision += 1;
    }

    /// Returns the move, if the cursor goes one move on.
    pub(super) fn seek(&mut self, ply: usize) -> Option<ShownMove> {
        let shown = if ply == self.history().cursor() + 1 {
            self.next_move()
        } else {
            None
        };
        self.record.history.seek(ply);
        self.revision += 1;
        shown
    }

    fn next_move(&self) -> Option<ShownMove> {
        let mv = *self.history().moves().get(self.history().cursor())?;
        Some(ShownMove {
            mv,
            route: self.history().check(mv).ok()?,
            bonus: self.bonus(),
        })
    }

    /// Sets the clocks for an undo or redo to that ply.
    pub(super) fn retrace_clocks(&mut self, ply: usize) {
        if let Some(clock) = &mut self.record.clock {
            clock.left = self
                .clock_history
                .retraced(self.record.history.cursor(), ply, clock.left);
        }
    }

    /// Lets play go on after a resignation, as it may on the study board.
    pub(super) fn forget_conclusion(&mut self) {
        self.record.conclusion = None;
    }

    /// Takes the match back from the study board.
    pub(super) fn restore(&mut self, record: Record) {
        self.record = record;
        self.revision += 1;
    }

    /// If the position changes, [`Self::arrive`] has to follow.
    pub(super) fn show_line(&mut self, moves: &[Move], ply: usize) {
        replay(&mut self.record.history, moves);
        self.record.history.seek(ply);
    }

    /// Notes a new position, and returns the move that led to it.
    pub(super) fn arrive(&mut self) -> Option<ShownMove> {
        let ply = self.history().cursor();
        self.record.history.undo();
        self.seek(ply)
    }

    pub(super) fn take_back_to(&mut self, ply: usize) {
        self.seek(ply);
        self.record.history.drop_undone();
    }

    pub(super) fn conclude(&mut self, verdict: Verdict) {
        self.record.history.drop_undone();
        self.record.conclusion = Some(verdict);
        self.revision += 1;
    }

    /// Returns the time on the mover's clock.
    pub(super) fn time_left(&self) -> Option<Duration> {
        Some(self.record.clock?.left[self.mover()])
    }

    pub(super) fn set_time_left(&mut self, left: Duration) {
        let mover = self.mover();
        if let Some(clock) = &mut self.record.clock {
            clock.left[mover] = left;
        }
    }
}

/// Makes these legal moves the whole line, and plays only those that differ.
pub(super) fn replay(history: &mut History, moves: &[Move]) {
    let pairs = history.moves().iter().zip(moves);
    let shared = pairs.take_while(|(old, new)| old == new).count();
    history.seek(shared);
    history.drop_undone();
    for &mv in &moves[shared..] {
        history.play(mv).expect("a tree holds only legal moves");
    }
}
