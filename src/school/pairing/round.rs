//! One round: its boards with their results, and who sits out.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::rules::{ByPlayer, Outcome, Player};

/// A player's number in a tournament, from 1, in the order of entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Entrant(std::num::NonZeroU16);

impl Entrant {
    pub fn at(index: usize) -> Self {
        Self(std::num::NonZeroU16::MIN.saturating_add(index as u16))
    }

    pub fn index(self) -> usize {
        usize::from(self.0.get()) - 1
    }

    pub fn read(text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Stored as `"3 17 1-0"`, so that the largest round robin fits in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board {
    pub seats: ByPlayer<Entrant>,
    pub result: Option<Outcome>,
}

impl Board {
    pub(super) fn new(seats: [Entrant; 2]) -> Self {
        Self {
            seats: ByPlayer(seats),
            result: None,
        }
    }
}

/// Whoever is in neither list was away.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Round {
    pub boards: Vec<Board>,
    /// A Swiss has one at most.
    pub byes: Vec<Entrant>,
}

impl Round {
    pub fn has_results(&self) -> bool {
        self.boards.iter().any(|board| board.result.is_some())
    }

    /// The index of the first board that has no result.
    pub fn open_board(&self) -> Option<usize> {
        self.boards.iter().position(|board| board.result.is_none())
    }

    pub fn entrants(&self) -> impl Iterator<Item = Entrant> {
        let seated = self.boards.iter().flat_map(|board| board.seats.0);
        seated.chain(self.byes.iter().copied())
    }
}

const RESULTS: [(&str, Option<Outcome>); 4] = [
    ("1-0", Some(Outcome::Win(Player::One))),
    ("0-1", Some(Outcome::Win(Player::Two))),
    ("1/2-1/2", Some(Outcome::Draw)),
    ("*", None),
];

pub fn result_text(result: Option<Outcome>) -> &'static str {
    let found = RESULTS.iter().find(|(_, known)| *known == result);
    found.expect("every result is listed").0
}

/// `*` is a game without a result.
pub fn read_result(text: &str) -> Option<Option<Outcome>> {
    Some(RESULTS.iter().find(|(known, _)| *known == text)?.1)
}

impl TryFrom<String> for Board {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let read = || {
            let [one, two, result] = text.split_whitespace().collect::<Vec<_>>()[..] else {
                return None;
            };
            Some(Self {
                seats: ByPlayer([Entrant::read(one)?, Entrant::read(two)?]),
                result: read_result(result)?,
            })
        };
        read().ok_or("a board is two players' numbers and a result, such as \"3 17 1-0\"")
    }
}

impl From<Board> for String {
    fn from(Board { seats, result }: Board) -> Self {
        let [one, two] = seats.0;
        format!("{one} {two} {}", result_text(result))
    }
}
