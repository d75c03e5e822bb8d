//! The components of the `Castle`, `Wall` and `Stone` entities.

use bevy::prelude::*;

use super::layout::{Layout, Pose};
use crate::rules::{self, Player, Square, WallSize};

#[derive(Component)]
pub struct Castle(pub Player);

#[derive(Component)]
pub struct Wall(pub WallSize);

#[derive(Component)]
pub struct Stone(pub Player);

/// Queries whichever of the three an entity is.
pub type AnyPiece = AnyOf<(&'static Castle, &'static Wall, &'static Stone)>;

/// What a piece looks like. Pieces that look the same are interchangeable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Castle(Player),
    Wall(WallSize),
    Stone(Player),
}

impl From<(Option<&Castle>, Option<&Wall>, Option<&Stone>)> for Piece {
    fn from(kinds: (Option<&Castle>, Option<&Wall>, Option<&Stone>)) -> Self {
        match kinds {
            (Some(castle), ..) => Self::Castle(castle.0),
            (_, Some(wall), _) => Self::Wall(wall.0),
            (.., Some(stone)) => Self::Stone(stone.0),
            (None, None, None) => unreachable!("the query matches one of the three"),
        }
    }
}

/// Where the position has a piece.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Square(Square),
    Groove(rules::Wall),
    /// In this player's rack or dish, counted from the first put there.
    Tray(Player, u8),
    /// Out of the game. The entity lasts until it has flown away.
    Gone,
}

/// The pose that a piece has when it stands still on its spot.
#[derive(Component, Clone, Copy)]
pub struct RestPose(pub Pose);

/// A piece that the position has, and where.
pub struct Placement {
    pub piece: Piece,
    pub spot: Spot,
    pub pose: Pose,
}

impl Placement {
    pub fn on_square(piece: Piece, square: Square, layout: &Layout) -> Self {
        Self {
            piece,
            spot: Spot::Square(square),
            pose: Pose::on_floor(layout.square(square)),
        }
    }
}
