//! The two players, and a pair of values indexed by them.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A seat at the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Player {
    /// Moves first and sits at rank 1.
    One,
    /// Sits opposite.
    Two,
}

impl Player {
    /// Both players, in the order in which they move.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The other player.
    #[inline]
    pub const fn opponent(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// 1 or 2, as in position text.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    pub(crate) fn from_number(text: &str) -> Option<Self> {
        match text {
            "1" => Some(Self::One),
            "2" => Some(Self::Two),
            _ => None,
        }
    }
}

/// One value for each player.
///
/// ```
/// use eyvan::rules::{ByPlayer, Player};
///
/// let mut wins = ByPlayer([0, 0]);
/// wins[Player::One.opponent()] += 1;
/// assert_eq!(wins, ByPlayer([0, 1]));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ByPlayer<T>(pub [T; 2]);

impl<T> ByPlayer<T> {
    /// Builds the pair from a function of the player.
    #[inline]
    pub fn from_fn(value: impl FnMut(Player) -> T) -> Self {
        Self(Player::BOTH.map(value))
    }
}

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    #[inline]
    fn index(&self, player: Player) -> &T {
        &self.0[player as usize]
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    #[inline]
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self.0[player as usize]
    }
}
