//! Ties a game on screen to its board in a tournament, by a tag in its record.

use super::Tournament;
use crate::record::{Record, Seat};
use crate::rules::{ByPlayer, History};
use crate::school::pairing::Entrant;

const TAG: &str = "TournamentBoard";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    tournament: u32,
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

    pub fn of(record: &Record) -> Option<Self> {
        let (_, value) = record.other_tags.iter().find(|(name, _)| name == TAG)?;
        let [tournament, round, one, two] = value.split(' ').collect::<Vec<_>>()[..] else {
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

    /// The tag's value.
    pub fn text(self) -> String {
        let [one, two] = self.seats.0;
        format!("{} {} {one} {two}", self.tournament, self.round + 1)
    }

    pub fn new_game(self, tournament: &Tournament) -> Record {
        let labels = tournament.labels();
        let mut record = Record::new(History::new(tournament.rules()));
        record.seats = ByPlayer(self.seats.0.map(|entrant| Seat {
            name: labels[entrant.index()].clone(),
            profile: tournament.players[entrant.index()].profile,
            ..Seat::default()
        }));
        record.other_tags.push((TAG.into(), self.text()));
        record
    }
}
