//! How each game was last set up on the new-game screen.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::engine::Level;
use crate::record::ProfileId;
use crate::rules::{ByPlayer, GameKind, Player};

pub const MINUTES: RangeInclusive<u8> = 1..=90;
/// An increment is in seconds.
pub const INCREMENTS: RangeInclusive<u8> = 0..=60;

/// The choices made before a game. Its players are the screen's two seats: who is P1 is settled
/// only at the start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GameSetup {
    #[serde(with = "level_numbers")]
    pub computers: ByPlayer<Option<Level>>,
    /// Against a person, the computer's strength follows their rating.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_even: bool,
    /// The player who sat opposite.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub partner: Option<ProfileId>,
    /// The first seat has the theme's second colour.
    pub colours_swapped: bool,
    /// A built-in id, or the name of a file in the user's rules folder. `None` is the default
    /// rules.
    pub rules: Option<String>,
    /// `None` leaves it to the lot.
    pub starter: Option<Player>,
    pub is_timed: bool,
    /// Within [`MINUTES`].
    pub minutes: u8,
    /// Within [`INCREMENTS`].
    pub increment: u8,
    /// Who plays with a handicap.
    pub stronger: Option<Player>,
    /// How many walls or stones that player gives up: at least 1. The most depends on the rules.
    pub odds: u8,
}

impl Default for GameSetup {
    fn default() -> Self {
        Self {
            computers: ByPlayer::default(),
            is_even: false,
            partner: None,
            colours_swapped: false,
            rules: None,
            starter: None,
            is_timed: false,
            minutes: 10,
            increment: 5,
            stronger: None,
            odds: 3,
        }
    }
}

impl GameSetup {
    pub fn bring_within_ranges(&mut self) {
        self.minutes = self.minutes.clamp(*MINUTES.start(), *MINUTES.end());
        self.increment = self.increment.clamp(*INCREMENTS.start(), *INCREMENTS.end());
        self.odds = self.odds.max(1);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setups {
    pub(super) eyvan: Option<GameSetup>,
    pub(super) surakarta: Option<GameSetup>,
}

impl Setups {
    /// Returns the last set-up within its ranges, or the usual one.
    pub fn get(&self, kind: GameKind) -> GameSetup {
        let last = match kind {
            GameKind::Eyvan => &self.eyvan,
            GameKind::Surakarta => &self.surakarta,
        };
        let mut setup = last.clone().unwrap_or_default();
        setup.bring_within_ranges();
        setup
    }

    pub(super) fn slot(&mut self, kind: GameKind) -> &mut Option<GameSetup> {
        match kind {
            GameKind::Eyvan => &mut self.eyvan,
            GameKind::Surakarta => &mut self.surakarta,
        }
    }
}

/// Levels are stored as their numbers, and read as the nearest level that exists.
mod level_numbers {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{ByPlayer, Level};

    type Levels = ByPlayer<Option<Level>>;

    pub fn serialize<S: Serializer>(levels: &Levels, serializer: S) -> Result<S::Ok, S::Error> {
        levels
            .0
            .map(|level| level.map(Level::number))
            .serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Levels, D::Error> {
        let numbers = <[Option<u8>; 2]>::deserialize(deserializer)?;
        Ok(ByPlayer(numbers.map(|number| {
            Level::new(number?.clamp(1, Level::MAX.number()))
        })))
    }
}
