//! A tournament's rounds, and all that can be done to them. A refused change changes nothing.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::lot::Lot;
use super::meetings::Meetings;
use super::round_robin::{self, RoundRobin};
use super::swiss::Swiss;
use super::{
    Entrant, FEWEST_PLAYERS, MOST_PLAYERS, Points, Refusal, Round, Standing, System, standings,
};
use crate::rules::{ByPlayer, Outcome};

/// Whether a player is paired in the next round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attendance {
    Present,
    /// Until they are back. A round robin keeps their games for them.
    Away,
    Left,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crosstable {
    system: System,
    seed: u64,
    /// How often a round has been drawn again.
    redraws: usize,
    /// A round robin takes as many as it needs instead.
    planned_rounds: usize,
    is_ended_early: bool,
    /// How many had entered when the first round was paired.
    starters: usize,
    attendance: Vec<Attendance>,
    rounds: Vec<Round>,
}

impl Crosstable {
    /// Without `rounds`, it has the suggested number.
    pub fn new(
        system: System,
        players: usize,
        rounds: Option<usize>,
        seed: u64,
    ) -> Result<Self, Refusal> {
        check_players(players)?;
        let mut table = Self {
            system,
            seed,
            redraws: 0,
            planned_rounds: 0,
            is_ended_early: false,
            starters: players,
            attendance: vec![Attendance::Present; players],
            rounds: Vec::new(),
        };
        table.plan_rounds(rounds.unwrap_or(system.suggested_rounds(players)))?;
        Ok(table)
    }

    /// For one that was read from a file.
    pub fn check(&self) -> Result<(), Refusal> {
        let players = self.attendance.len();
        check_players(players)?;
        if self.starters > players {
            return Err(Refusal::UnsoundPlayers);
        }
        if self.system == System::Swiss {
            self.check_rounds(self.planned_rounds)?;
        }
        for (index, round) in self.rounds.iter().enumerate() {
            let mut is_free = vec![true; players];
            let take = |one: Entrant| is_free.get_mut(one.index()).is_some_and(std::mem::take);
            if round.boards.is_empty() || !round.entrants().all(take) {
                return Err(Refusal::UnsoundRound(index + 1));
            }
        }
        Ok(())
    }

    pub fn system(&self) -> System {
        self.system
    }

    pub fn entrants(&self) -> impl ExactSizeIterator<Item = Entrant> + use<> {
        (0..self.attendance.len()).map(Entrant::at)
    }

    pub fn attendance(&self, entrant: Entrant) -> Attendance {
        self.attendance[entrant.index()]
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The index of the last round that has been paired.
    pub fn present_round(&self) -> Result<usize, Refusal> {
        self.rounds
            .len()
            .checked_sub(1)
            .ok_or(Refusal::NotPairedYet)
    }

    /// In a round robin it follows who comes and goes.
    pub fn total_rounds(&self) -> usize {
        match self.system {
            _ if self.is_ended_early => self.rounds.len(),
            System::Swiss => self.planned_rounds,
            System::RoundRobin => {
                self.rounds.len() + round_robin::rounds_left(&self.meetings(), &self.staying())
            }
        }
    }

    pub fn is_ended_early(&self) -> bool {
        self.is_ended_early
    }

    pub fn is_over(&self) -> bool {
        let is_complete = self.check_results().is_ok() && !self.rounds.is_empty();
        is_complete && self.rounds.len() >= self.total_rounds()
    }

    /// Those that count in the standings: a round does once it has a result.
    pub fn begun_rounds(&self) -> &[Round] {
        match self.rounds.split_last() {
            Some((last, earlier)) if !last.has_results() => earlier,
            _ => &self.rounds,
        }
    }

    pub fn standings(&self) -> Vec<Standing> {
        standings::standings(self.system, self.attendance.len(), self.begun_rounds())
    }

    /// Whether somebody has come or gone since the last round was paired, and before it began.
    pub fn is_pairing_outdated(&self) -> bool {
        let unbegun = self.rounds.last().filter(|round| !round.has_results());
        unbegun.is_some_and(|round| {
            let mut paired = Vec::from_iter(round.entrants());
            paired.sort();
            paired != self.present()
        })
    }

    pub fn possible_rounds(&self) -> RangeInclusive<usize> {
        let most = self.system.most_rounds(self.attendance.len());
        match self.system {
            System::Swiss => self.rounds.len().max(1)..=most,
            System::RoundRobin => most..=most,
        }
    }

    pub fn plan_rounds(&mut self, rounds: usize) -> Result<(), Refusal> {
        self.check_rounds(rounds)?;
        self.planned_rounds = rounds;
        Ok(())
    }

    /// A latecomer has no points for the rounds that are past.
    pub fn add_entrant(&mut self) -> Result<Entrant, Refusal> {
        let index = self.attendance.len();
        check_players(index + 1)?;
        self.attendance.push(Attendance::Present);
        Ok(Entrant::at(index))
    }

    pub fn set_attendance(&mut self, entrant: Entrant, attendance: Attendance) {
        self.attendance[entrant.index()] = attendance;
    }

    pub fn pair_next_round(&mut self) -> Result<(), Refusal> {
        self.check_results()?;
        if self.is_over() {
            return Err(Refusal::IsOver);
        }
        let present = self.present();
        if present.len() < 2 {
            return Err(Refusal::TooFewPresent);
        }
        let starters = if self.rounds.is_empty() {
            self.attendance.len()
        } else {
            self.starters
        };
        let round = match self.system {
            System::Swiss => self.swiss_round(&present),
            System::RoundRobin => self.round_robin_round(&present, starters),
        };
        self.rounds.push(round.ok_or(Refusal::NoPairing)?);
        self.starters = starters;
        Ok(())
    }

    /// For those who are present now, by the results as they are now. If that changes nothing, the
    /// lot is drawn anew.
    pub fn pair_again(&mut self) -> Result<(), Refusal> {
        let mut before = self.clone();
        let old = before.rounds.pop().ok_or(Refusal::NotPairedYet)?;
        if old.has_results() {
            return Err(Refusal::RoundHasBegun);
        }
        let mut after = before.clone();
        after.pair_next_round()?;
        // A round robin's lot sets the order of all its rounds.
        let may_redraw = self.system == System::Swiss || before.rounds.is_empty();
        if may_redraw && after.rounds.last() == Some(&old) {
            after = before;
            after.redraws = after.redraws.wrapping_add(1);
            after.pair_next_round()?;
        }
        *self = after;
        Ok(())
    }

    /// Of these two in the round of this index.
    pub fn result(
        &self,
        round: usize,
        seats: ByPlayer<Entrant>,
    ) -> Result<Option<Outcome>, Refusal> {
        let board = self.find_board(round, seats)?;
        Ok(self.rounds[round].boards[board].result)
    }

    fn find_board(&self, round: usize, seats: ByPlayer<Entrant>) -> Result<usize, Refusal> {
        let mut boards = self
            .rounds
            .get(round)
            .into_iter()
            .flat_map(|round| &round.boards);
        boards
            .position(|board| board.seats == seats)
            .ok_or(Refusal::PairingChanged)
    }

    /// Enters, corrects or clears the result of these two in the round of this index.
    pub fn set_result(
        &mut self,
        round: usize,
        seats: ByPlayer<Entrant>,
        result: Option<Outcome>,
    ) -> Result<(), Refusal> {
        let board = self.find_board(round, seats)?;
        self.rounds[round].boards[board].result = result;
        Ok(())
    }

    /// A round that has no result yet is dropped.
    pub fn end_early(&mut self) -> Result<(), Refusal> {
        let begun = self.begun_rounds();
        if begun.is_empty() {
            return Err(Refusal::NotPairedYet);
        }
        check_results(begun)?;
        self.rounds.truncate(begun.len());
        self.is_ended_early = true;
        Ok(())
    }

    pub fn reopen(&mut self) {
        self.is_ended_early = false;
    }

    fn check_rounds(&self, rounds: usize) -> Result<(), Refusal> {
        let (players, possible) = (self.attendance.len(), self.possible_rounds());
        if possible.contains(&rounds) {
            return Ok(());
        }
        let (least, most) = possible.into_inner();
        Err(Refusal::Rounds {
            players,
            least,
            most,
        })
    }

    fn check_results(&self) -> Result<(), Refusal> {
        check_results(&self.rounds)
    }

    fn present(&self) -> Vec<Entrant> {
        let is_present = |&entrant: &Entrant| self.attendance(entrant) == Attendance::Present;
        self.entrants().filter(is_present).collect()
    }

    fn staying(&self) -> Vec<Entrant> {
        let stays = |&entrant: &Entrant| self.attendance(entrant) != Attendance::Left;
        self.entrants().filter(stays).collect()
    }

    fn meetings(&self) -> Meetings {
        Meetings::new(self.attendance.len(), &self.rounds)
    }

    fn swiss_round(&self, present: &[Entrant]) -> Option<Round> {
        let mut scores = vec![Points::ZERO; self.attendance.len()];
        for row in self.standings() {
            scores[row.entrant.index()] = row.points;
        }
        let (round, lot) = (self.rounds.len(), Lot::new(self.seed));
        let swiss = Swiss {
            present,
            scores: &scores,
            meetings: self.meetings(),
            round,
            rounds: self.planned_rounds,
            lot: lot.with(0),
            draw: lot.with(1).with(round).with(self.redraws),
        };
        swiss.pair()
    }

    fn round_robin_round(&self, present: &[Entrant], starters: usize) -> Option<Round> {
        let lot = Lot::new(self.seed).with(self.redraws);
        let mut order = Vec::from_iter(self.entrants());
        order[..starters].sort_by_key(|entrant| lot.with(entrant.index()).below(u32::MAX));
        let round_robin = RoundRobin {
            order: &order,
            staying: &self.staying(),
            present,
            meetings: self.meetings(),
            round: self.rounds.len(),
            lot,
        };
        round_robin.pair()
    }
}

fn check_players(players: usize) -> Result<(), Refusal> {
    match players {
        ..FEWEST_PLAYERS => Err(Refusal::TooFewPlayers(players)),
        FEWEST_PLAYERS..=MOST_PLAYERS => Ok(()),
        _ => Err(Refusal::TooManyPlayers(players)),
    }
}

fn check_results(rounds: &[Round]) -> Result<(), Refusal> {
    for (index, round) in rounds.iter().enumerate() {
        if let Some(board) = round.open_board() {
            return Err(Refusal::ResultMissing {
                round: index + 1,
                board: board + 1,
            });
        }
    }
    Ok(())
}
