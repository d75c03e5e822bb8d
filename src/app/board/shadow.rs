//! The soft shadow that a piece throws on the floor, for the 2D view.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{Mark, Piece, Pose, pieces::Bulk};

const CORNERS: u8 = 16;
/// How far inside and outside of its outline a shadow fades, on the floor and a square above it.
const BLUR: f32 = 0.09;
const BLUR_A_SQUARE: f32 = 0.03;
/// For linear light, in which the window blends.
const OPACITY: f32 = 0.8;
const FADING_A_SQUARE: f32 = 0.1;

/// `offset` is how far the light pushes it from under the piece.
pub fn shadow(piece: Piece, pose: &Pose, offset: Vec2) -> Mark {
    let Bulk {
        half_length,
        radius,
        ..
    } = piece.bulk();
    let radius = radius + 0.03;
    let (height, along) = (pose.at.z.max(0.0), Vec2::from_angle(pose.turn));
    let blur = BLUR + BLUR_A_SQUARE * height;
    let dark = Color32::BLACK.gamma_multiply(OPACITY / (1.0 + FADING_A_SQUARE * height));
    let spoke = |corner: u8| {
        let out = Vec2::from_angle(TAU * (f32::from(corner) + 0.5) / f32::from(CORNERS));
        let end = Vec2::X * half_length.copysign(out.x);
        let place = |point: Vec2| pose.floor() + offset + along.rotate(point) * pose.scale;
        vec![
            (place(Vec2::ZERO), dark),
            (place(end + out * (radius - blur).max(0.0)), dark),
            (place(end + out * (radius + blur)), Color32::TRANSPARENT),
        ]
    };
    Mark::Blend((0..=CORNERS).map(spoke).collect())
}
