//! Holds move numbers against whose turn it is, which is all that shows a lost move or a second
//! game among walls.

use super::RecordFault;
use super::tokens::Number;
use crate::rules::Player;

/// What a move number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// A turn of each player, this one's first.
    Rounds(Player),
    /// One player's turn, with its bonuses.
    Turns,
    /// Every move, a bonus too.
    Plies,
}

impl Style {
    /// The style that this program writes.
    pub(super) const USUAL: Self = Self::Rounds(Player::One);
}

/// The number that is due as a game goes on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Count {
    style: Style,
    pub number: u32,
    pub mover: Player,
}

impl Count {
    pub(super) fn new(style: Style, mover: Player) -> Self {
        Self {
            style,
            number: 1,
            mover,
        }
    }

    /// Counts a move, after which `mover` is to move.
    pub(super) fn advance(&mut self, mover: Player) {
        let rises = match self.style {
            Style::Rounds(opener) => mover != self.mover && mover == opener,
            Style::Turns => mover != self.mover,
            Style::Plies => true,
        };
        self.number = self.number.saturating_add(rises.into());
        self.mover = mover;
    }
}

/// Checks the numbers of a record in one style.
#[derive(Clone)]
pub(super) struct Numbering {
    count: Count,
    /// A set-up position may come from the middle of a game, so its first number can be any.
    is_set_up: bool,
    has_moves: bool,
    first: Option<u32>,
    last: Option<u32>,
}

impl Numbering {
    pub(super) fn new(style: Style, mover: Player, is_set_up: bool) -> Self {
        Self {
            count: Count::new(style, mover),
            is_set_up,
            has_moves: false,
            first: None,
            last: None,
        }
    }

    /// The number of the next move.
    pub(super) fn due(&self) -> u32 {
        self.count.number
    }

    pub(super) fn has_begun(&self) -> bool {
        self.has_moves || self.first.is_some()
    }

    /// Whether this is a number that a game would open with, after the opening.
    pub(super) fn starts_again(&self, found: Number) -> bool {
        self.has_moves && !found.has_dots && (found.value == 1 || Some(found.value) == self.first)
    }

    /// `following` gives the next number in the text.
    pub(super) fn check(
        &mut self,
        found: Number,
        following: impl FnOnce() -> Option<u32>,
    ) -> Result<(), RecordFault> {
        if self.is_set_up && self.first.is_none() {
            self.count.number = found.value;
        }
        let due = self.due();
        let is_reply =
            matches!(self.count.style, Style::Rounds(opener) if opener != self.count.mover);
        if found.value > due {
            return Err(if is_reply && found.value - 1 == due {
                RecordFault::MoveMissing { turn: due }
            } else {
                RecordFault::WrongNumber {
                    found: found.value,
                    expected: due,
                }
            });
        }
        if found.value == due && found.has_dots && !is_reply {
            return Err(RecordFault::MoveMissing { turn: due });
        }
        // Some write a round's number before both its moves. At the opening, only the next number
        // tells that from a second game.
        let is_repeated = || {
            self.last == Some(due)
                && (!self.starts_again(found) || following() == due.checked_add(1))
        };
        if found.value < due || is_reply && self.has_moves && !found.has_dots && !is_repeated() {
            return Err(RecordFault::LateNumber {
                found: found.value,
                reached: due,
            });
        }
        self.first.get_or_insert(due);
        self.last = Some(due);
        Ok(())
    }

    /// Where moves are numbered singly, each must be. Otherwise rounds that lack a move would pass
    /// for that style.
    pub(super) fn check_move(&self, word: &str) -> Result<(), RecordFault> {
        if matches!(self.count.style, Style::Rounds(_)) || self.last == Some(self.due()) {
            return Ok(());
        }
        match (self.first, self.last) {
            // `1. a 2. b c` is far more likely to be two rounds than three single moves.
            (Some(first), Some(last)) if last - first == 1 => {
                Err(RecordFault::MoveMissing { turn: first })
            }
            _ => Err(RecordFault::Unnumbered(word.into())),
        }
    }

    /// Counts a move, after which `mover` is to move.
    pub(super) fn advance(&mut self, mover: Player) {
        self.count.advance(mover);
        self.has_moves = true;
    }
}
