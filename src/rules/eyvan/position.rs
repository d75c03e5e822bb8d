//! A moment of an Eyvan game.

use std::ops::{Index, IndexMut};

use super::maze::Maze;
use crate::rules::{ByPlayer, Direction, Player, Square, Wall, WallSize, square::Bits};

/// A picture on a square that gives a bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    /// Topçu: ride up to two squares.
    Cannon,
    /// At: take a wall.
    Horse,
}

/// The walls that a player has yet to place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hand {
    /// How many long ones.
    pub long: u8,
    /// How many short ones.
    pub short: u8,
}

impl Index<WallSize> for Hand {
    type Output = u8;

    #[inline]
    fn index(&self, size: WallSize) -> &u8 {
        match size {
            WallSize::Long => &self.long,
            WallSize::Short => &self.short,
        }
    }
}

impl IndexMut<WallSize> for Hand {
    #[inline]
    fn index_mut(&mut self, size: WallSize) -> &mut u8 {
        match size {
            WallSize::Long => &mut self.long,
            WallSize::Short => &mut self.short,
        }
    }
}

/// A position of Eyvan. [`Eyvan::walls`](super::Eyvan::walls) lists the walls on its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EyvanPosition {
    /// The edges that no wall shuts.
    pub(crate) open: Maze,
    /// The squares of the long walls. Any other shut edge has a short wall.
    pub(crate) long_horizontal: Bits,
    pub(crate) long_vertical: Bits,
    pub(crate) spent: ByPlayer<Bits>,
    pub(crate) castles: ByPlayer<Square>,
    pub(crate) hands: ByPlayer<Hand>,
    pub(crate) mover: Player,
    pub(crate) bonus: Option<Figure>,
}

impl EyvanPosition {
    /// Where a player's castle stands.
    #[inline]
    pub fn castle(&self, player: Player) -> Square {
        self.castles[player]
    }

    /// The walls that a player holds.
    #[inline]
    pub fn hand(&self, player: Player) -> Hand {
        self.hands[player]
    }

    /// The bonus that the mover must now take or decline.
    #[inline]
    pub fn bonus(&self) -> Option<Figure> {
        self.bonus
    }

    /// Whether a player has spent the figure on a square.
    pub fn has_spent(&self, player: Player, square: Square) -> bool {
        square.is_in(self.spent[player])
    }

    #[inline]
    pub(crate) fn put_wall(&mut self, wall: Wall) {
        self.open = self.open.without(Maze::under(wall));
        self.toggle_long(wall);
    }

    #[inline]
    pub(crate) fn lift_wall(&mut self, wall: Wall) {
        self.open = self.open.with(Maze::under(wall));
        self.toggle_long(wall);
    }

    #[inline]
    fn toggle_long(&mut self, wall: Wall) {
        match (wall.size, wall.direction) {
            (WallSize::Long, Direction::Horizontal) => self.long_horizontal ^= wall.square.bit(),
            (WallSize::Long, Direction::Vertical) => self.long_vertical ^= wall.square.bit(),
            (WallSize::Short, _) => {}
        }
    }
}
