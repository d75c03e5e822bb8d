//! The components of the `Castle`, `Wall`, `Stone` and `Prop` entities.

use art::Prop::{Cannon, Flag, Gate, Horse};
use bevy::prelude::*;

use super::{Layout, Pose};
use crate::{
    app::art::{self, solids},
    rules::{self, Player, Square, WallSize},
};

#[derive(Component)]
pub struct Castle(pub Player);

#[derive(Component)]
pub struct Wall(pub WallSize);

#[derive(Component)]
pub struct Stone(pub Player);

/// It stands on the board only to show a bonus or a win.
#[derive(Component)]
pub struct Prop(pub art::Prop);

/// Queries whichever of the four an entity is.
pub type AnyPiece = AnyOf<(
    &'static Castle,
    &'static Wall,
    &'static Stone,
    &'static Prop,
)>;

type Kinds<'a> = (
    Option<&'a Castle>,
    Option<&'a Wall>,
    Option<&'a Stone>,
    Option<&'a Prop>,
);

/// What a piece looks like. Pieces that look the same are interchangeable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Castle(Player),
    Wall(WallSize),
    Stone(Player),
    Prop(art::Prop),
}

impl From<Kinds<'_>> for Piece {
    fn from(kinds: Kinds) -> Self {
        match kinds {
            (Some(castle), ..) => Self::Castle(castle.0),
            (_, Some(wall), ..) => Self::Wall(wall.0),
            (.., Some(stone), _) => Self::Stone(stone.0),
            (.., Some(prop)) => Self::Prop(prop.0),
            (None, None, None, None) => unreachable!("the query matches one of the four"),
        }
    }
}

/// The room that a piece takes: a straight middle along its x with round ends, and its height.
pub struct Bulk {
    pub half_length: f32,
    pub radius: f32,
    pub height: f32,
}

impl Piece {
    /// The horse looks different in each stride.
    pub fn in_pose(self, pose: &Pose) -> Self {
        match self {
            Self::Prop(art::Prop::Horse(side, _)) => {
                Self::Prop(art::Prop::Horse(side, pose.stride))
            }
            _ => self,
        }
    }

    pub fn bulk(self) -> Bulk {
        let (half_length, radius, height) = match self {
            Self::Castle(_) => (0.0, 0.36, solids::CASTLE_HEIGHT),
            Self::Stone(_) => (0.0, 0.33, solids::STONE_HEIGHT),
            Self::Wall(size) => (
                art::wall_length(size) / 2.0 - 0.11,
                0.125,
                solids::WALL_HEIGHT,
            ),
            Self::Prop(Cannon(_)) => (0.15, 0.26, 0.55),
            Self::Prop(Horse(..)) => (0.22, 0.16, 0.9),
            Self::Prop(Gate(_)) => (0.4, 0.16, 1.2),
            Self::Prop(Flag(_)) => (0.0, 0.05, 0.7),
        };
        Bulk {
            half_length,
            radius,
            height,
        }
    }

    /// Whether it points somewhere on the board. The others show their front to the viewer.
    pub fn has_heading(self) -> bool {
        use art::Prop::{Cannon, Flag, Horse};
        matches!(self, Self::Prop(Cannon(_) | Horse(..) | Flag(_)))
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
