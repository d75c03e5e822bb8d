//! The words for a tournament, and for what it refuses.

use super::Tournament;
use crate::school::pairing::{Crosstable, FEWEST_PLAYERS, MOST_PLAYERS, Refusal};
use crate::storage::{Fault, FileError};
use crate::text::Texts;

impl From<Refusal> for FileError {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal)
    }
}

impl Texts {
    /// For the round with this index.
    pub fn round_of(&self, round: usize, table: &Crosstable) -> String {
        let (number, total) = (round + 1, table.total_rounds());
        self.with(
            "round-of",
            [("number", number.into()), ("total", total.into())],
        )
    }

    pub fn standings_title(&self, table: &Crosstable) -> String {
        let begun = table.begun_rounds();
        let number = [("number", begun.len().into())];
        match begun.last() {
            _ if table.is_over() => self.get("standings-final"),
            None => self.get("standings"),
            Some(last) if last.open_board().is_some() => self.with("standings-during", number),
            Some(_) => self.with("standings-after", number),
        }
    }

    pub fn tournament_summary(&self, tournament: &Tournament) -> String {
        let table = &tournament.table;
        self.with(
            "tournament-summary",
            [
                ("system", self.get(table.system().id()).into()),
                ("players", table.entrants().len().into()),
                ("rounds", table.total_rounds().into()),
            ],
        )
    }
}

impl Fault for Refusal {
    fn describe(&self, texts: &Texts) -> String {
        match *self {
            Refusal::TooFewPlayers(count) => texts.with(
                "tournament-too-few",
                [("count", count.into()), ("least", FEWEST_PLAYERS.into())],
            ),
            Refusal::TooManyPlayers(count) => texts.with(
                "tournament-too-many",
                [("count", count.into()), ("most", MOST_PLAYERS.into())],
            ),
            Refusal::Rounds {
                players,
                least,
                most,
            } if least == most => texts.with(
                "tournament-exact-rounds",
                [("players", players.into()), ("most", most.into())],
            ),
            Refusal::Rounds {
                players,
                least,
                most,
            } => texts.with(
                "tournament-rounds-range",
                [
                    ("players", players.into()),
                    ("least", least.into()),
                    ("most", most.into()),
                ],
            ),
            Refusal::NotPairedYet => texts.get("tournament-not-paired"),
            Refusal::NoSuchBoard { boards } => {
                texts.with("tournament-no-such-board", [("boards", boards.into())])
            }
            Refusal::ResultMissing { round, board } => texts.with(
                "tournament-result-missing",
                [("round", round.into()), ("board", board.into())],
            ),
            Refusal::RoundHasBegun => texts.get("tournament-round-begun"),
            Refusal::TooFewPresent => texts.get("tournament-too-few-present"),
            Refusal::NoPairing => texts.get("tournament-no-pairing"),
            Refusal::IsNotOver => texts.get("tournament-is-not-over"),
            Refusal::HasResult => texts.get("tournament-has-result"),
            Refusal::IsOver => texts.get("tournament-is-over"),
            Refusal::OtherTournament => texts.get("tournament-replaced"),
            Self::PairingChanged => texts.get("tournament-pairing-changed"),
            Refusal::UnsoundRound(round) => {
                texts.with("tournament-unsound-round", [("round", round.into())])
            }
            Refusal::UnsoundPlayers => texts.get("tournament-unsound-players"),
        }
    }
}
