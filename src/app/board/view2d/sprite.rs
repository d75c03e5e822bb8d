//! Which picture shows a piece, and how its pose bends that picture.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::{math::Affine2, prelude::*};
use tiny_skia::Pixmap;

use crate::{
    app::{
        art::{self, Prop, Side},
        board::{Piece, Pose},
    },
    players::keepsake::Outfit,
    rules::{ByPlayer, Direction, GameKind},
    theme::Theme,
};

/// From the middle of a standing picture down to its foot, in squares.
const FOOT: f32 = 0.38;
/// How far the top of something that is seen from above shifts for each radian of lean.
const SHIFT_A_RADIAN: f32 = 0.22;
/// A horse that runs up or down the screen is tilted by this much at most, in radians.
const HORSES_TILT: f32 = 0.4;

/// A wall is painted in either direction, so that both are lit alike.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Look(Piece, Direction);

impl Look {
    pub fn of(piece: Piece, pose: &Pose) -> Self {
        let is_upright = matches!(piece, Piece::Wall(_)) && pose.turn > FRAC_PI_2 / 2.0;
        let direction = if is_upright {
            Direction::Vertical
        } else {
            Direction::Horizontal
        };
        Self(piece.in_pose(pose), direction)
    }

    pub fn paint(
        self,
        theme: &Theme,
        sides: ByPlayer<Side>,
        outfits: ByPlayer<Outfit>,
        resolution: f32,
    ) -> Pixmap {
        let dressed = |kind, player| {
            art::dressed_token(kind, theme, sides[player], outfits[player], resolution)
        };
        let sprite = match self.0 {
            Piece::Castle(player) => dressed(GameKind::Eyvan, player),
            Piece::Stone(player) => dressed(GameKind::Surakarta, player),
            Piece::Wall(size) => art::wall(theme, size, self.1, resolution),
            Piece::Prop(prop) => art::prop(theme, prop, resolution),
        };
        sprite.pixmap
    }

    /// In squares from the picture's middle, with y down.
    pub fn bend(self, pose: &Pose, is_flipped: bool) -> Affine2 {
        let lean = pose.lean * Vec2::new(1.0, -1.0) * if is_flipped { -1.0 } else { 1.0 };
        let turn = match self.1 {
            Direction::Vertical => pose.turn - FRAC_PI_2,
            Direction::Horizontal if is_flipped && self.0.has_heading() => pose.turn + PI,
            Direction::Horizontal => pose.turn,
        };
        if matches!(
            self.0,
            Piece::Stone(_) | Piece::Wall(_) | Piece::Prop(Prop::Cannon(_))
        ) {
            let axis = Mat2::from_angle(lean.to_angle());
            let narrowed = Mat2::from_diagonal(Vec2::new(lean.length().cos(), 1.0));
            let shape =
                axis * narrowed * axis.transpose() * Mat2::from_angle(-turn) * pose.bulge().sqrt();
            return Affine2::from_mat2_translation(shape, lean * SHIFT_A_RADIAN);
        }
        // A castle's twirl cannot be shown.
        let turn = if self.0.has_heading() { turn } else { 0.0 };
        let mirror = if turn.cos() < -0.01 { -1.0 } else { 1.0 };
        let tilt = lean.x - HORSES_TILT * turn.sin() * mirror;
        let size = Vec2::new(pose.bulge() * mirror, pose.stretch * (1.0 - 0.3 * lean.y));
        let foot = Vec2::Y * foot(self.0);
        Affine2::from_scale_angle_translation(size, tilt, foot) * Affine2::from_translation(-foot)
    }
}

/// How far below its middle a piece's picture touches the floor.
pub fn foot(piece: Piece) -> f32 {
    match piece {
        Piece::Castle(_) | Piece::Prop(Prop::Horse(..) | Prop::Gate(_)) => FOOT,
        Piece::Stone(_) | Piece::Wall(_) | Piece::Prop(Prop::Cannon(_) | Prop::Flag(_)) => 0.0,
    }
}
