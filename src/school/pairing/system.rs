//! The ways to pair a tournament, and their limits.

use serde::{Deserialize, Serialize};

use super::Points;

pub const MOST_PLAYERS: usize = 256;
/// It bounds the work of making sure that the later rounds can be paired.
const MOST_SWISS_ROUNDS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum System {
    Swiss,
    RoundRobin,
    Knockout,
}

impl System {
    pub const ALL: [Self; 3] = [Self::Swiss, Self::RoundRobin, Self::Knockout];

    /// On the command line, and the key of its name.
    pub fn id(self) -> &'static str {
        match self {
            Self::Swiss => "swiss",
            Self::RoundRobin => "round-robin",
            Self::Knockout => "knockout",
        }
    }

    /// A match for two, and a round robin as long as that takes no more than five rounds.
    pub fn suggested(players: usize) -> Self {
        match players {
            ..=2 => Self::Knockout,
            3..=6 => Self::RoundRobin,
            _ => Self::Swiss,
        }
    }

    pub fn fewest_players(self) -> usize {
        match self {
            Self::Swiss => 3,
            Self::RoundRobin | Self::Knockout => 2,
        }
    }

    /// In a knockout a round is a stage, however many games its ties take.
    pub fn most_rounds(self, players: usize) -> usize {
        let all_play_all = players.next_multiple_of(2).saturating_sub(1);
        match self {
            Self::Swiss => all_play_all.min(MOST_SWISS_ROUNDS),
            Self::RoundRobin => all_play_all,
            Self::Knockout => halvings(players),
        }
    }

    /// For a Swiss, enough to leave at most one player with a full score.
    pub fn suggested_rounds(self, players: usize) -> usize {
        match self {
            Self::Swiss => halvings(players).max(3).min(self.most_rounds(players)),
            Self::RoundRobin | Self::Knockout => self.most_rounds(players),
        }
    }

    pub fn bye_points(self) -> Points {
        match self {
            Self::Swiss => Points::WIN,
            Self::RoundRobin | Self::Knockout => Points::ZERO,
        }
    }
}

fn halvings(players: usize) -> usize {
    players.next_power_of_two().ilog2() as usize
}
