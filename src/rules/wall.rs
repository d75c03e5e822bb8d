//! A wall and its place on the board.

use std::fmt;

use super::Square;

/// Which way a wall lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// `h`: between two ranks.
    Horizontal,
    /// `v`: between two files.
    Vertical,
}

impl Direction {
    /// Both directions.
    pub const BOTH: [Self; 2] = [Self::Horizontal, Self::Vertical];
}

/// How many edges a wall shuts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum WallSize {
    /// Two edges in line.
    Long,
    /// One edge.
    Short,
}

impl WallSize {
    /// Both sizes.
    pub const BOTH: [Self; 2] = [Self::Long, Self::Short];
}

/// A wall in a groove, such as `e3h` or `e3vs`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Wall {
    /// Of the squares that the wall touches, the one nearest `a1`.
    pub square: Square,
    /// Which way it lies.
    pub direction: Direction,
    /// Long or short.
    pub size: WallSize,
}

impl Wall {
    pub(crate) fn from_folded(text: &str) -> Option<Self> {
        let (square, rest) = Square::split_from(text)?;
        let (direction, size) = match rest {
            "h" => (Direction::Horizontal, WallSize::Long),
            "v" => (Direction::Vertical, WallSize::Long),
            "hs" => (Direction::Horizontal, WallSize::Short),
            "vs" => (Direction::Vertical, WallSize::Short),
            _ => return None,
        };
        Some(Self {
            square,
            direction,
            size,
        })
    }
}

impl fmt::Display for WallSize {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Long => "long",
            Self::Short => "short",
        })
    }
}

impl fmt::Display for Wall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let direction = if self.direction == Direction::Horizontal {
            "h"
        } else {
            "v"
        };
        let size = if self.size == WallSize::Short {
            "s"
        } else {
            ""
        };
        write!(f, "{}{direction}{size}", self.square)
    }
}

impl fmt::Debug for Wall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
