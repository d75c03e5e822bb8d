//! The moves of both games. They share one type, so that records, search and input need no second
//! copy.

use std::fmt;

use super::{Square, Wall, WallSize};

/// One ply. It prints in canonical notation, and [`Game::parse_move`](super::Game::parse_move)
/// reads it.
///
/// ```
/// use eyvan::rules::{Direction, Move, Wall, WallSize};
///
/// let wall = Wall { square: "e3".parse()?, direction: Direction::Vertical, size: WallSize::Short };
/// assert_eq!(Move::Wall(wall).to_string(), "e3vs");
/// assert_eq!(Move::Capture("b2".parse()?, "e5".parse()?).to_string(), "b2xe5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Move {
    /// Eyvan: a step, jump or cannon ride that ends on this square.
    Castle(Square),
    /// Eyvan: place a wall.
    Wall(Wall),
    /// Eyvan: the horse takes a wall off the board.
    TakeWall(Wall),
    /// Eyvan: the horse takes a wall from the opponent's hand.
    TakeFromHand(WallSize),
    /// Eyvan: decline a bonus, or have no move.
    Pass,
    /// Surakarta: from a point to an empty neighbour.
    Step(Square, Square),
    /// Surakarta: from a point, round a loop, onto an opposing stone.
    Capture(Square, Square),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Castle(to) => write!(f, "{to}"),
            Self::Wall(wall) => write!(f, "{wall}"),
            Self::TakeWall(wall) => write!(f, "x{wall}"),
            Self::TakeFromHand(size) => write!(f, "x{size}"),
            Self::Pass => f.write_str("pass"),
            Self::Step(from, to) => write!(f, "{from}-{to}"),
            Self::Capture(from, to) => write!(f, "{from}x{to}"),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
