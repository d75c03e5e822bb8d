//! Where a piece is in board space, and how it is bent out of its shape.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use crate::app::art::Stride;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub at: Vec3,
    /// Anticlockwise from above. What is not turned lies along x, or faces that way.
    pub turn: f32,
    pub scale: f32,
    /// Of its height. Below 1 it is squashed, and wider.
    pub stretch: f32,
    /// The way that its top tilts, with the angle as its length.
    pub lean: Vec2,
    /// Only the horse has legs.
    pub stride: Stride,
}

impl Pose {
    pub fn on_floor(at: Vec2) -> Self {
        Self {
            at: at.extend(0.0),
            turn: 0.0,
            scale: 1.0,
            stretch: 1.0,
            lean: Vec2::ZERO,
            stride: Stride::Standing,
        }
    }

    /// The point of the floor under it.
    pub fn floor(self) -> Vec2 {
        self.at.truncate()
    }

    /// The direction to another pose along the floor, or zero.
    pub fn towards(self, other: Self) -> Vec2 {
        (other.floor() - self.floor()).normalize_or_zero()
    }

    /// How much its stretch widens it.
    pub fn bulge(self) -> f32 {
        self.stretch.max(0.4).powf(-0.35)
    }

    pub fn placed(self, floor: Vec2) -> Self {
        Self {
            at: floor.extend(self.at.z),
            ..self
        }
    }

    pub fn moved(self, by: Vec2) -> Self {
        self.placed(self.floor() + by)
    }

    pub fn raised(self, by: f32) -> Self {
        Self {
            at: self.at + Vec3::Z * by,
            ..self
        }
    }

    pub fn turned(self, turn: f32) -> Self {
        Self { turn, ..self }
    }

    pub fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    pub fn stretched(self, stretch: f32) -> Self {
        Self { stretch, ..self }
    }

    pub fn leaning(self, lean: Vec2) -> Self {
        Self { lean, ..self }
    }

    /// It turns the shorter way round.
    pub fn lerp(self, to: Self, share: f32) -> Self {
        let turn = (to.turn - self.turn + PI).rem_euclid(TAU) - PI;
        Self {
            at: self.at.lerp(to.at, share),
            turn: self.turn + turn * share,
            scale: self.scale.lerp(to.scale, share),
            stretch: self.stretch.lerp(to.stretch, share),
            lean: self.lean.lerp(to.lean, share),
            stride: to.stride,
        }
    }
}
