//! The `Rules` resource: it holds the game and validates every move.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::art::Side,
    files::record::{Clock, Record},
    rules::{
        ByPlayer, Eyvan, EyvanPosition, Figure, Game, History, Move, Player, Position, Refusal, Route, Ruleset, Verdict,
    },
};

/// How the position last came to differ.
#[derive(Clone, Debug)]
pub enum Change {
    /// Another game took this one's place.
    Replaced,
    Moved {
        mv: Move,
        route: Route,
        bonus: Option<Figure>,
    },
    /// By undo, redo or review, or not at all.
    Shifted,
}

#[derive(Resource)]
pub struct Rules {
    record: Record,
    revision: u64,
    change: Change,
}

impl Default for Rules {
    fn default() -> Self {
        History::new(Ruleset::Eyvan(Eyvan::default())).into()
    }
}

impl From<History> for Rules {
    fn from(history: History) -> Self {
        Self { record: Record::new(history), revision: 1, change: Change::Replaced }
    }
}

impl Rules {
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn history(&self) -> &History {
        &self.record.history
    }

    pub fn game(&self) -> &Ruleset {
        self.history().game()
    }

    pub fn position(&self) -> &Position {
        self.history().position()
    }

    pub fn mover(&self) -> Player {
        self.history().mover()
    }

    /// The rules and the position, if the game is Eyvan.
    pub fn eyvan(&self) -> Option<(&Eyvan, &EyvanPosition)> {
        match (self.game(), self.position()) {
            (Ruleset::Eyvan(game), Position::Eyvan(position)) => Some((game, position)),
            _ => None,
        }
    }

    pub fn bonus(&self) -> Option<Figure> {
        self.eyvan()?.1.bonus().filter(|_| self.verdict().is_none())
    }

    /// A resignation and the like belong to the end of the line only.
    pub fn verdict(&self) -> Option<Verdict> {
        let at_end = self.history().cursor() == self.history().moves().len();
        self.history().verdict().or(self.record.conclusion.filter(|_| at_end))
    }

    pub fn is_computer(&self, player: Player) -> bool {
        self.record.seats[player].computer.is_some()
    }

    pub fn has_person(&self) -> bool {
        Player::BOTH.into_iter().any(|player| !self.is_computer(player))
    }

    /// Who gives up if the game is resigned now: never the computer that a person plays.
    pub fn resigner(&self) -> Player {
        self.lone_person().unwrap_or(self.mover())
    }

    /// The player who sits alone against the computer.
    pub fn lone_person(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| !self.is_computer(player) && self.is_computer(player.opponent()))
    }

    pub(in crate::app) fn sides(&self) -> ByPlayer<Side> {
        sides(&self.record)
    }

    /// Rises with every change, so that others can tell when their work is out of date.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn change(&self) -> &Change {
        &self.change
    }

    pub(super) fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        if self.verdict().is_some() {
            return Err(Refusal::GameOver);
        }
        let (mover, bonus) = (self.mover(), self.bonus());
        let route = self.record.history.play(mv)?;
        let turn_is_over = self.mover() != mover;
        if let Some(clock) = self.record.clock.as_mut().filter(|_| turn_is_over) {
            clock.left[mover] += clock.increment;
        }
        self.note(Change::Moved { mv, route, bonus });
        Ok(())
    }

    pub(super) fn replace(&mut self, record: Record) {
        self.record = record;
        self.note(Change::Replaced);
    }

    pub(super) fn seek(&mut self, ply: usize) {
        let history = &mut self.record.history;
        let next = history.moves().get(history.cursor()).copied().filter(|_| ply == history.cursor() + 1);
        let step = next.and_then(|mv| Some((mv, history.check(mv).ok()?)));
        let bonus = self.bonus();
        self.record.history.seek(ply);
        self.note(step.map_or(Change::Shifted, |(mv, route)| Change::Moved { mv, route, bonus }));
    }

    /// Undoes or redoes, and with each turn its increment. Time that has been spent stays spent.
    pub(super) fn retrace(&mut self, ply: usize) {
        let Record { history, clock, .. } = &mut self.record;
        let (cursor, mover) = (history.cursor(), |position| history.game().mover(position));
        let turns = history.positions()[ply.min(cursor)..=ply.max(cursor)]
            .windows(2)
            .filter(|pair| mover(&pair[0]) != mover(&pair[1]));
        if let Some(Clock { left, increment, .. }) = clock {
            for player in turns.map(|pair| mover(&pair[0])) {
                let least = left[player].min(Duration::from_secs(1));
                left[player] = if ply < cursor {
                    left[player].saturating_sub(*increment).max(least)
                } else {
                    left[player] + *increment
                };
            }
        }
        self.seek(ply);
    }

    pub(super) fn conclude(&mut self, verdict: Verdict) {
        self.record.history.drop_undone();
        self.record.conclusion = Some(verdict);
        self.note(Change::Shifted);
    }

    pub(super) fn clock_mut(&mut self) -> Option<&mut Clock> {
        self.record.clock.as_mut()
    }

    fn note(&mut self, change: Change) {
        self.revision += 1;
        self.change = change;
    }
}

pub(in crate::app) fn sides(record: &Record) -> ByPlayer<Side> {
    if record.colours_swapped { ByPlayer([Side::Second, Side::First]) } else { Side::USUAL }
}
