//! What ties a record to the facts about it in its players' logs.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Record;
use super::tags::Tag;
use crate::storage::checksum;

/// Names one game for good. It is written as 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(u64);

/// A board of a tournament. Only the tournament knows what the text means.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TournamentBoard(pub String);

impl GameId {
    pub fn random() -> Self {
        Self(rand::random())
    }
}

impl TournamentBoard {
    /// The game that is played there on wood has the same id on every computer.
    pub fn wooden_game(&self) -> GameId {
        GameId(checksum(self.0.bytes()))
    }
}

impl Record {
    /// Returns the game's id. A game that was saved before there were ids goes by its checksum.
    pub fn id_or_checksum(&self) -> GameId {
        self.id.unwrap_or_else(|| GameId(self.checksum(None)))
    }

    /// Returns the record as it may leave the games folder: a copy is not the game itself.
    pub fn copy(&self) -> Self {
        Self {
            id: None,
            ..self.clone()
        }
    }

    /// The id with a checksum, so that a record that was edited by hand loses its id.
    pub(super) fn sealed_id(&self) -> Option<String> {
        Some(format!("{} {:016x}", self.id?, self.checksum(self.id)))
    }

    /// Takes the id from a tag's value, if the record is still as it was saved.
    pub(super) fn unseal_id(&mut self, sealed: &str) {
        self.id = sealed
            .split_once(' ')
            .and_then(|(id, _)| id.to_owned().try_into().ok());
        if self.sealed_id().as_deref() != Some(sealed) {
            self.id = None;
        }
    }

    /// It covers all that decides the credit.
    fn checksum(&self, id: Option<GameId>) -> u64 {
        use Tag::{Date, Game, Id, Level, Position, Result, Strength, Time};
        let tags = self.known_tags().into_iter().filter_map(|(tag, value)| {
            let decides = matches!(
                tag,
                Game | Position | Result | Date | Time | Id(_) | Level(_) | Strength(_)
            );
            decides.then(|| format!("{tag} {value}"))
        });
        let moves = self.history.moves()[..self.history.cursor()]
            .iter()
            .map(ToString::to_string);
        let words = Vec::from_iter(id.map(String::from).into_iter().chain(tags).chain(moves));
        checksum(words.join(" ").bytes())
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl TryFrom<String> for GameId {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}
