//! How a board has ended.

use super::Points;
use crate::rules::{Outcome, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardResult {
    Played(Outcome),
    /// It holds whoever came, and so has won.
    Forfeit(Option<Player>),
}

impl BoardResult {
    /// As files and commands write them. `*` is a game without a result.
    pub const TEXTS: [(&str, Option<Self>); 7] = [
        ("1-0", Some(Self::Played(Outcome::Win(Player::One)))),
        ("0-1", Some(Self::Played(Outcome::Win(Player::Two)))),
        ("1/2-1/2", Some(Self::Played(Outcome::Draw))),
        ("+-", Some(Self::Forfeit(Some(Player::One)))),
        ("-+", Some(Self::Forfeit(Some(Player::Two)))),
        ("0-0", Some(Self::Forfeit(None))),
        ("*", None),
    ];

    pub fn read(text: &str) -> Option<Option<Self>> {
        Some(Self::TEXTS.iter().find(|(known, _)| *known == text)?.1)
    }

    pub fn write(result: Option<Self>) -> &'static str {
        let found = Self::TEXTS.iter().find(|(_, known)| *known == result);
        found.expect("every result is listed").0
    }

    /// `None` where no game was played.
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Played(outcome) => Some(outcome),
            Self::Forfeit(_) => None,
        }
    }

    pub fn points(self, seat: Player) -> Points {
        match self {
            Self::Played(Outcome::Draw) => Points::DRAW,
            Self::Played(Outcome::Win(winner)) | Self::Forfeit(Some(winner)) if winner == seat => {
                Points::WIN
            }
            _ => Points::ZERO,
        }
    }

    /// Both seats' signs, as in `1 : 0`.
    pub fn score(self) -> String {
        Player::BOTH.map(|seat| self.sign(seat)).join(" : ")
    }

    /// What a list shows for one seat: the points, or `+` and `−` for a forfeit.
    pub fn sign(self, seat: Player) -> String {
        match self {
            Self::Played(_) => self.points(seat).with_fraction(),
            Self::Forfeit(winner) if winner == Some(seat) => "+".into(),
            Self::Forfeit(_) => "−".into(),
        }
    }
}

impl From<Outcome> for BoardResult {
    fn from(outcome: Outcome) -> Self {
        Self::Played(outcome)
    }
}
