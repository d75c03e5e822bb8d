//! Sets of walls as bitboards.

use std::ops::{BitAnd, BitOr};

use super::maze::Maze;
use crate::rules::{
    Direction::{self, Horizontal, Vertical},
    Wall,
    WallSize::{self, Long, Short},
    square::{Bits, STRIDE, squares},
};

/// For each kind of wall, the squares that name one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct WallSet(pub [Bits; 4]);

impl WallSet {
    /// What each of the four bitboards holds.
    pub const KINDS: [(WallSize, Direction); 4] = [
        (Long, Horizontal),
        (Long, Vertical),
        (Short, Horizontal),
        (Short, Vertical),
    ];

    /// The walls that would shut one of these edges, some of them off the board.
    #[inline(always)]
    pub fn over(Maze { north, east }: Maze) -> Self {
        Self([north | north >> 1, east | east >> STRIDE, north, east])
    }

    /// The walls that would lie along a side of one of these squares, some of them off the board.
    #[inline(always)]
    pub fn beside(squares: Bits) -> Self {
        Self::over(Maze {
            north: squares | squares >> STRIDE,
            east: squares | squares >> 1,
        })
    }

    #[inline]
    pub const fn kind_of(wall: Wall) -> usize {
        wall.size as usize * 2 + wall.direction as usize
    }

    #[inline]
    pub fn contains(&self, wall: Wall) -> bool {
        wall.square.is_in(self.0[Self::kind_of(wall)])
    }

    #[inline]
    pub fn remove(&mut self, wall: Wall) {
        self.0[Self::kind_of(wall)] &= !wall.square.bit();
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|set| set.count_ones() as usize).sum()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, set| all | set) == 0
    }

    /// The edges that the walls lie on.
    #[inline(always)]
    pub fn edges(self) -> Maze {
        let [long_across, long_along, across, along] = self.0;
        Maze {
            north: long_across | long_across << 1 | across,
            east: long_along | long_along << STRIDE | along,
        }
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Wall> {
        (self.0.into_iter().zip(Self::KINDS)).flat_map(|(set, (size, direction))| {
            squares(set).map(move |square| Wall {
                square,
                direction,
                size,
            })
        })
    }
}

impl BitAnd for WallSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind] & other.0[kind]))
    }
}

impl BitOr for WallSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind] | other.0[kind]))
    }
}
