//! One round: its boards with their results, and who sits out.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::BoardResult;
use crate::rules::ByPlayer;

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
    pub result: Option<BoardResult>,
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
    /// The numbers of boards that have lost their players, so that the others keep theirs.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) vacant: Vec<usize>,
}

impl Round {
    pub fn has_results(&self) -> bool {
        self.boards.iter().any(|board| board.result.is_some())
    }

    /// Each board with its number, from 1.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, &Board)> {
        let numbers = (1..).filter(|number| !self.vacant.contains(number));
        numbers.zip(&self.boards)
    }

    /// The number of the first board that has no result.
    pub fn open_board(&self) -> Option<usize> {
        let open = self.numbered().find(|(_, board)| board.result.is_none());
        open.map(|(number, _)| number)
    }

    pub fn board_of(&self, entrant: Entrant) -> Option<(usize, &Board)> {
        self.numbered()
            .find(|(_, board)| board.seats.0.contains(&entrant))
    }

    pub(super) fn new(boards: Vec<Board>, byes: Vec<Entrant>) -> Self {
        Self {
            boards,
            byes,
            vacant: Vec::new(),
        }
    }

    pub fn entrants(&self) -> impl Iterator<Item = Entrant> {
        let seated = self.boards.iter().flat_map(|board| board.seats.0);
        seated.chain(self.byes.iter().copied())
    }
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
                result: BoardResult::read(result)?,
            })
        };
        read().ok_or("a board is two players' numbers and a result, such as \"3 17 1-0\"")
    }
}

impl From<Board> for String {
    fn from(Board { seats, result }: Board) -> Self {
        let [one, two] = seats.0;
        format!("{one} {two} {}", BoardResult::write(result))
    }
}
