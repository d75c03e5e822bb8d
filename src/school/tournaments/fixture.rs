//! Ties a game on screen to its board in a tournament, by a tag in its record.

use super::Tournament;
use crate::record::{Record, Seat, TournamentBoard};
use crate::rules::{ByPlayer, History, Outcome};
use crate::school::pairing::{Entrant, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    /// The tournament's id.
    pub tournament: u32,
    /// The round's index.
    pub round: usize,
    pub seats: ByPlayer<Entrant>,
}

impl Fixture {
    pub fn new(tournament: &Tournament, round: usize, seats: ByPlayer<Entrant>) -> Self {
        Self {
            tournament: tournament.id,
            round,
            seats,
        }
    }

    pub fn of(board: &TournamentBoard) -> Option<Self> {
        let [tournament, round, one, two] = board.0.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Self {
            tournament: tournament.parse().ok()?,
            round: round.parse::<usize>().ok()?.checked_sub(1)?,
            seats: ByPlayer([Entrant::read(one)?, Entrant::read(two)?]),
        })
    }

    pub fn is_in(self, tournament: &Tournament) -> bool {
        self.tournament == tournament.id
    }

    /// Enters the game's result. One that the teacher has entered meanwhile stands.
    pub fn enter(self, outcome: Outcome, tournament: &mut Tournament) -> Result<(), Refusal> {
        match tournament.table.result(self.round, self.seats)? {
            Some(entered) if entered != outcome.into() => Err(Refusal::HasResult),
            _ => tournament
                .table
                .set_result(self.round, self.seats, Some(outcome.into())),
        }
    }

    pub fn board(self) -> TournamentBoard {
        let [one, two] = self.seats.0;
        TournamentBoard(format!(
            "{} {} {one} {two}",
            self.tournament,
            self.round + 1
        ))
    }

    pub fn new_game(self, tournament: &Tournament) -> Record {
        let labels = tournament.labels();
        let mut record = Record::new(History::new(tournament.rules()));
        record.seats = ByPlayer(self.seats.0.map(|entrant| Seat {
            name: labels[entrant.index()].clone(),
            profile: tournament.players[entrant.index()].profile,
            ..Seat::default()
        }));
        record.board = Some(self.board());
        record
    }
}
