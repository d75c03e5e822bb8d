//! A moment of a Surakarta game, and its text: `oooooo/oooooo/6/6/xxxxxx/xxxxxx 1 0`.

use std::fmt;

use super::{BOARD, SIDE, circuits::SLOTS_OF};
use crate::rules::{
    ByPlayer, NotationError, Player, SetupError, Square, fold,
    square::{Bits, squares},
};

/// A position of Surakarta.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SurakartaPosition {
    /// Six ranks of the common bitboard fit 64 bits, and the unused files keep shifts from
    /// wrapping.
    pub(crate) stones: ByPlayer<u64>,
    /// The same stones as slots of the circuits.
    pub(crate) slots: ByPlayer<u64>,
    pub(crate) mover: Player,
    pub(crate) quiet: u16,
}

impl SurakartaPosition {
    /// The stones that each player starts with.
    pub const FULL_SET: usize = 12;

    /// A set-up position.
    ///
    /// ```
    /// use eyvan::rules::{ByPlayer, Player, SurakartaPosition};
    ///
    /// let (own, other) = (["a1".parse()?, "b1".parse()?], ["f6".parse()?]);
    /// let position = SurakartaPosition::new(ByPlayer([&own, &other]), Player::Two)?;
    /// assert_eq!(position.to_string(), "5o/6/6/6/6/xx4 2 0");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A stone is off the board or on another, a player has more than 12, or neither has any.
    pub fn new(stones: ByPlayer<&[Square]>, mover: Player) -> Result<Self, SetupError> {
        let mut position = Self {
            stones: ByPlayer::default(),
            slots: ByPlayer::default(),
            mover,
            quiet: 0,
        };
        for player in Player::BOTH {
            if stones[player].len() > Self::FULL_SET {
                return Err(SetupError::TooManyStones(player));
            }
            for &point in stones[player] {
                if !point.is_in(BOARD.into()) {
                    return Err(SetupError::OffBoard(point));
                }
                if position.owner(point).is_some() {
                    return Err(SetupError::SharedSquare(point));
                }
                position.toggle(player, point);
            }
        }
        if position.stones == ByPlayer::default() {
            Err(SetupError::BothWon)
        } else {
            Ok(position)
        }
    }

    /// The points of a player's stones.
    pub fn stones(&self, player: Player) -> impl Iterator<Item = Square> + use<> {
        squares(self.stones[player].into())
    }

    /// Whose stone is on a point.
    pub fn owner(&self, point: Square) -> Option<Player> {
        Player::BOTH
            .into_iter()
            .find(|&player| point.is_in(Bits::from(self.stones[player])))
    }

    /// The moves since the last capture.
    pub fn quiet_moves(&self) -> u16 {
        self.quiet
    }

    /// Adds or removes a stone. Nothing else changes stones, so the slots stay in step.
    #[inline]
    pub(crate) fn toggle(&mut self, player: Player, point: Square) {
        self.stones[player] ^= 1 << point.index();
        self.slots[player] ^= SLOTS_OF[point.index()];
    }

    pub(super) fn from_text(text: &str) -> Result<Self, SetupError> {
        let folded = fold(text);
        let [board, mover, quiet] = folded.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(NotationError::new(
                text,
                "a position such as \"oooooo/oooooo/6/6/xxxxxx/xxxxxx 1 0\"",
            )
            .into());
        };
        if board.split('/').count() != usize::from(SIDE) {
            return Err(NotationError::new(board, "six ranks split by /").into());
        }
        let mut stones = ByPlayer::<Vec<Square>>::default();
        for (rank, row) in (0..SIDE).rev().zip(board.split('/')) {
            let owners = read_rank(row)
                .ok_or_else(|| NotationError::new(row, "a rank of six points (x, o, 1 to 6)"))?;
            for (file, owner) in (0..SIDE).zip(owners) {
                if let Some(player) = owner {
                    stones[player].push(Square::at(file, rank));
                }
            }
        }
        let mover = Player::from_number(mover)
            .ok_or_else(|| NotationError::new(mover, "a player, 1 or 2"))?;
        let quiet = quiet
            .parse()
            .map_err(|_| NotationError::new(quiet, "a number of moves"))?;
        Ok(Self {
            quiet,
            ..Self::new(ByPlayer::from_fn(|player| &stones[player][..]), mover)?
        })
    }
}

fn read_rank(row: &str) -> Option<Vec<Option<Player>>> {
    let mut owners = Vec::new();
    for letter in row.bytes().take(usize::from(SIDE) + 1) {
        match letter {
            b'x' => owners.push(Some(Player::One)),
            b'o' => owners.push(Some(Player::Two)),
            b'1'..=b'6' => owners.extend((b'0'..letter).map(|_| None)),
            _ => return None,
        }
    }
    (owners.len() == usize::from(SIDE)).then_some(owners)
}

impl fmt::Display for SurakartaPosition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for rank in (0..SIDE).rev() {
            let owners: Vec<_> = (0..SIDE)
                .map(|file| self.owner(Square::at(file, rank)))
                .collect();
            for run in owners.chunk_by(|a, b| a.is_none() && b.is_none()) {
                match run[0] {
                    Some(Player::One) => f.write_str("x")?,
                    Some(Player::Two) => f.write_str("o")?,
                    None => write!(f, "{}", run.len())?,
                }
            }
            f.write_str(if rank > 0 { "/" } else { " " })?;
        }
        write!(f, "{} {}", self.mover.number(), self.quiet)
    }
}

impl fmt::Debug for SurakartaPosition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
