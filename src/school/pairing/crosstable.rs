//! A tournament's rounds, and all that can be done to them. A refused change changes nothing.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::lot::Lot;
use super::meetings::Meetings;
use super::round_robin::{self, RoundRobin};
use super::swiss::Swiss;
use super::{
    Board, BoardResult, Bracket, Change, Entrant, MOST_PLAYERS, Points, Refusal, Round, Standing,
    System, TIE_LENGTHS, knockout, standings,
};
use crate::rules::{ByPlayer, Player};

/// Whether a player is paired in the next round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attendance {
    Present,
    /// Until they are back. A round robin keeps their games for them.
    Away,
    Left,
}

/// A class's index among those that play against each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Team(pub usize);

impl Team {
    /// `teams` goes by the entrants' indices.
    pub(super) fn is_shared(teams: &[Option<Self>], pair: [Entrant; 2]) -> bool {
        let [one, two] = pair.map(|entrant| teams.get(entrant.index()).copied().flatten());
        one.is_some() && one == two
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crosstable {
    pub(super) system: System,
    seed: u64,
    /// How often a round has been drawn again.
    pub(super) redraws: usize,
    /// Only a Swiss keeps to it.
    pub(super) planned_rounds: usize,
    pub(super) is_ended_early: bool,
    /// How many had entered when the first round was paired.
    pub(super) starters: usize,
    pub(super) attendance: Vec<Attendance>,
    /// By entrant, or empty if there are no teams.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) teams: Vec<Option<Team>>,
    /// A knockout's ties are the best of so many games. Without it they are one game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tie_length: Option<usize>,
    /// A knockout's first stage from top to bottom, once that is paired.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) lines: Vec<Option<Entrant>>,
    pub(super) rounds: Vec<Round>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) history: Vec<Change>,
}

impl Crosstable {
    /// Without `rounds`, it has the suggested number. A knockout is seeded in the order of entry.
    pub fn new(
        system: System,
        players: usize,
        rounds: Option<usize>,
        seed: u64,
    ) -> Result<Self, Refusal> {
        check_players(system, players)?;
        let table = Self {
            system,
            seed,
            redraws: 0,
            planned_rounds: rounds.unwrap_or(system.suggested_rounds(players)),
            is_ended_early: false,
            starters: players,
            attendance: vec![Attendance::Present; players],
            teams: Vec::new(),
            tie_length: None,
            lines: Vec::new(),
            rounds: Vec::new(),
            history: Vec::new(),
        };
        table.check_rounds(table.planned_rounds)?;
        Ok(table)
    }

    pub fn with_tie_length(self, games: usize) -> Result<Self, Refusal> {
        if self.system != System::Knockout || !TIE_LENGTHS.contains(&games) {
            return Err(Refusal::TieLength);
        }
        Ok(Self {
            tie_length: Some(games),
            ..self
        })
    }

    /// There is one for each entrant.
    pub fn with_teams(self, teams: Vec<Option<Team>>) -> Self {
        assert_eq!(teams.len(), self.attendance.len());
        Self { teams, ..self }
    }

    /// For one that was read from a file.
    pub fn check(&self) -> Result<(), Refusal> {
        let players = self.attendance.len();
        check_players(self.system, players)?;
        if self.starters > players || ![0, players].contains(&self.teams.len()) {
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
        if !TIE_LENGTHS.contains(&self.tie_length()) {
            return Err(Refusal::TieLength);
        }
        if self.system == System::Knockout && !self.rounds.is_empty() {
            let mut lined = Vec::from_iter(self.lines.iter().flatten().copied());
            let mut paired = Vec::from_iter(self.rounds[0].entrants());
            lined.sort();
            paired.sort();
            if lined != paired || self.bracket().is_none() {
                return Err(Refusal::UnsoundRound(self.rounds.len()));
            }
        }
        Ok(())
    }

    pub fn tie_length(&self) -> usize {
        self.tie_length.unwrap_or(1)
    }

    pub fn team(&self, entrant: Entrant) -> Option<Team> {
        self.teams.get(entrant.index()).copied().flatten()
    }

    /// `None` unless it is a knockout. Before the first round it is that of those who are here.
    pub fn bracket(&self) -> Option<Bracket> {
        (self.system == System::Knockout).then_some(())?;
        if self.rounds.is_empty() {
            return Bracket::new(&knockout::lines(&self.present()), self.tie_length(), &[]);
        }
        Bracket::new(&self.lines, self.tie_length(), &self.rounds)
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

    /// In a round robin it follows who comes and goes. In a knockout it counts the stages.
    pub fn total_rounds(&self) -> usize {
        match self.system {
            System::Knockout => self.bracket().map_or(1, |bracket| bracket.stages.len()),
            _ if self.is_ended_early => self.rounds.len(),
            System::Swiss => self.planned_rounds,
            System::RoundRobin => {
                self.rounds.len()
                    + round_robin::rounds_left(&self.meetings(&self.rounds), &self.staying())
            }
        }
    }

    pub fn is_ended_early(&self) -> bool {
        self.is_ended_early
    }

    pub fn is_over(&self) -> bool {
        let is_complete = self.check_results().is_ok() && !self.rounds.is_empty();
        is_complete
            && match self.bracket() {
                Some(bracket) => self.is_ended_early || bracket.champion().is_some(),
                None => self.rounds.len() >= self.total_rounds(),
            }
    }

    /// Those that count in the standings: a round does once it has a result.
    pub fn begun_rounds(&self) -> &[Round] {
        match self.rounds.split_last() {
            Some((last, earlier)) if !last.has_results() => earlier,
            _ => &self.rounds,
        }
    }

    pub fn standings(&self) -> Vec<Standing> {
        let mut rows =
            standings::standings(self.system, self.attendance.len(), self.begun_rounds());
        if let Some(bracket) = self.bracket() {
            standings::rank_by_bracket(&mut rows, &bracket, self.is_ended_early);
        }
        rows
    }

    pub fn possible_rounds(&self) -> RangeInclusive<usize> {
        let most = self.system.most_rounds(self.attendance.len());
        match self.system {
            System::Swiss => self.rounds.len().max(1)..=most,
            System::RoundRobin | System::Knockout => most..=most,
        }
    }

    pub fn plan_rounds(&mut self, rounds: usize) -> Result<(), Refusal> {
        self.check_rounds(rounds)?;
        self.note(Change::Rounds(self.planned_rounds, rounds));
        self.planned_rounds = rounds;
        Ok(())
    }

    /// A latecomer has no points for the rounds that are past.
    pub fn add_entrant(&mut self, team: Option<Team>) -> Result<Entrant, Refusal> {
        let entrant = Entrant::at(self.attendance.len());
        check_players(self.system, entrant.index() + 1)?;
        if !self.lines.is_empty() {
            return Err(Refusal::BracketIsSet);
        }
        self.attendance.push(Attendance::Present);
        if !self.teams.is_empty() {
            self.teams.push(team);
        }
        self.note(Change::Entered(entrant));
        Ok(entrant)
    }

    pub fn set_attendance(&mut self, entrant: Entrant, attendance: Attendance) {
        let before = std::mem::replace(&mut self.attendance[entrant.index()], attendance);
        if before != attendance {
            self.note(Change::Attendance(entrant, before, attendance));
        }
    }

    pub fn pair_next_round(&mut self) -> Result<(), Refusal> {
        self.pair()?;
        self.note(Change::Paired(self.rounds.len() - 1));
        Ok(())
    }

    fn pair(&mut self) -> Result<(), Refusal> {
        self.check_results()?;
        if self.is_over() {
            return Err(Refusal::IsOver);
        }
        let present = self.present();
        if present.len() < 2 && self.lines.is_empty() {
            return Err(Refusal::TooFewPresent);
        }
        let starters = if self.rounds.is_empty() {
            self.attendance.len()
        } else {
            self.starters
        };
        let round = match self.system {
            System::Swiss => self
                .swiss(&present, &self.scores(&self.rounds), &self.rounds)
                .pair(),
            System::RoundRobin => self.round_robin_round(&present, starters),
            System::Knockout => self.knockout_round(),
        };
        self.rounds.push(round.ok_or(Refusal::NoPairing)?);
        self.starters = starters;
        if self.system == System::Knockout && self.lines.is_empty() {
            self.lines = knockout::lines(&present);
        }
        Ok(())
    }

    pub(super) fn unpair(&mut self) -> Option<Round> {
        if self.rounds.len() == 1 {
            self.lines.clear();
        }
        self.rounds.pop()
    }

    /// If somebody has come or gone, it changes only the boards that it must. Otherwise it pairs by
    /// the results as they are now, and if that changes nothing, the lot is drawn anew.
    pub fn pair_again(&mut self) -> Result<(), Refusal> {
        let mut before = self.clone();
        let old = before.unpair().ok_or(Refusal::NotPairedYet)?;
        let mut after = before.clone();
        match self.adjusted_round() {
            Some(round) if round.boards.is_empty() => return Err(Refusal::TooFewPresent),
            Some(round) => after.rounds.push(round),
            None if self.system == System::Knockout => return Err(Refusal::BracketIsSet),
            None if old.has_results() => return Err(Refusal::RoundHasBegun),
            None => after.pair()?,
        }
        // A round robin's lot sets the order of all its rounds.
        let may_redraw = self.system == System::Swiss || before.rounds.is_empty();
        if may_redraw && after.rounds.last() == Some(&old) {
            after = before;
            after.redraws = after.redraws.wrapping_add(1);
            after.pair()?;
        }
        after.note(Change::PairedAgain(old, self.redraws));
        *self = after;
        Ok(())
    }

    /// Of these two in the round of this index.
    pub fn result(
        &self,
        round: usize,
        seats: ByPlayer<Entrant>,
    ) -> Result<Option<BoardResult>, Refusal> {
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
        result: Option<BoardResult>,
    ) -> Result<(), Refusal> {
        let board = self.find_board(round, seats)?;
        let after = Board { seats, result };
        let before = std::mem::replace(&mut self.rounds[round].boards[board], after);
        if self.system == System::Knockout && self.bracket().is_none() {
            self.rounds[round].boards[board] = before;
            return Err(Refusal::BracketIsSet);
        }
        if before != after {
            self.note(Change::Result(round, before, after));
        }
        Ok(())
    }

    /// A round that has no result yet is dropped.
    pub fn end_early(&mut self) -> Result<(), Refusal> {
        let begun = self.begun_rounds();
        if begun.is_empty() {
            return Err(Refusal::NotPairedYet);
        }
        check_results(begun)?;
        if !self.is_ended_early {
            let dropped = self.rounds.pop_if(|round| !round.has_results());
            self.is_ended_early = true;
            self.note(Change::Ended(dropped));
        }
        Ok(())
    }

    pub fn reopen(&mut self) {
        if std::mem::take(&mut self.is_ended_early) {
            self.note(Change::Reopened);
        }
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

    pub(super) fn present(&self) -> Vec<Entrant> {
        let is_present = |&entrant: &Entrant| self.attendance(entrant) == Attendance::Present;
        self.entrants().filter(is_present).collect()
    }

    fn staying(&self) -> Vec<Entrant> {
        let stays = |&entrant: &Entrant| self.attendance(entrant) != Attendance::Left;
        self.entrants().filter(stays).collect()
    }

    pub(super) fn lot(&self) -> Lot {
        Lot::new(self.seed).with(self.redraws)
    }

    pub(super) fn meetings(&self, rounds: &[Round]) -> Meetings {
        let meetings = Meetings::new(self.attendance.len(), rounds);
        match self.system {
            System::RoundRobin => meetings.counting_forfeits(rounds),
            System::Swiss | System::Knockout => meetings,
        }
    }

    /// By entrant, after these rounds.
    pub(super) fn scores(&self, rounds: &[Round]) -> Vec<Points> {
        let mut scores = vec![Points::ZERO; self.attendance.len()];
        for row in standings::standings(self.system, scores.len(), rounds) {
            scores[row.entrant.index()] = row.points;
        }
        scores
    }

    /// For the round that follows `earlier`.
    pub(super) fn swiss<'a>(
        &'a self,
        present: &'a [Entrant],
        scores: &'a [Points],
        earlier: &[Round],
    ) -> Swiss<'a> {
        let (round, lot) = (earlier.len(), Lot::new(self.seed));
        Swiss {
            present,
            scores,
            teams: &self.teams,
            meetings: self.meetings(earlier),
            round,
            rounds: self.planned_rounds,
            lot: lot.with(0),
            draw: lot.with(1).with(round).with(self.redraws),
        }
    }

    /// Whoever has left forfeits their games.
    fn knockout_round(&self) -> Option<Round> {
        let mut round = self.bracket()?.next_round()?;
        for board in &mut round.boards {
            let stays = |&seat: &Player| self.attendance(board.seats[seat]) != Attendance::Left;
            if !Player::BOTH.iter().all(stays) {
                board.result = Some(BoardResult::Forfeit(Player::BOTH.into_iter().find(stays)));
            }
        }
        Some(round)
    }

    fn round_robin_round(&self, present: &[Entrant], starters: usize) -> Option<Round> {
        let lot = self.lot();
        let mut order = Vec::from_iter(self.entrants());
        order[..starters].sort_by_key(|entrant| lot.with(entrant.index()).below(u32::MAX));
        let round_robin = RoundRobin {
            order: &order,
            staying: &self.staying(),
            present,
            meetings: self.meetings(&self.rounds),
            round: self.rounds.len(),
            lot,
        };
        round_robin.pair()
    }
}

fn check_players(system: System, count: usize) -> Result<(), Refusal> {
    let least = system.fewest_players();
    match count {
        _ if count < least => Err(Refusal::TooFewPlayers { count, least }),
        ..=MOST_PLAYERS => Ok(()),
        _ => Err(Refusal::TooManyPlayers(count)),
    }
}

fn check_results(rounds: &[Round]) -> Result<(), Refusal> {
    for (index, round) in rounds.iter().enumerate() {
        if let Some(board) = round.open_board() {
            return Err(Refusal::ResultMissing {
                round: index + 1,
                board,
            });
        }
    }
    Ok(())
}
