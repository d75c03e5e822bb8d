//! The shade round a piece's foot, and the shadow that it throws where there is no shadow map.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::app::board::{Mark, Piece, Pose};

const SPOKES: u8 = 16;
/// In linear light: under the foot, just beside it, and in the thrown shadow.
const UNDER: f32 = 0.85;
const BESIDE: f32 = 0.36;
const THROWN: f32 = 0.48;
/// How far the shade reaches from the foot.
const REACH: f32 = 0.17;

/// `slant` is where the shadow of a point falls for each square of its height.
pub fn contact_shadow(piece: Piece, pose: &Pose, slant: Vec2) -> Mark {
    let bulk = piece.bulk();
    let (lift, along) = (pose.at.z.max(0.0), Vec2::from_angle(pose.turn));
    let shade = |opacity: f32| Color32::BLACK.gamma_multiply(opacity / (1.0 + 1.5 * lift));
    let thrown = slant * bulk.height * pose.scale;
    let spoke = |index: u8| {
        let local = Vec2::from_angle(TAU * (f32::from(index) + 0.5) / f32::from(SPOKES));
        let (out, centre) = (along.rotate(local), pose.floor() + slant * lift);
        let foot = centre
            + (along * bulk.half_length.copysign(local.x) + out * bulk.radius * 0.94) * pose.scale;
        // Only the side away from the lamp is drawn out.
        let share = (0.35 + 1.6 * out.dot(thrown.normalize_or_zero())).clamp(0.0, 1.0);
        let tip = foot + thrown * share;
        let darkness = BESIDE.lerp(THROWN, share * thrown.length().ceil().min(1.0));
        vec![
            (centre, shade(UNDER)),
            (foot, shade(UNDER)),
            (foot + out * 0.05 * pose.scale, shade(darkness)),
            (
                foot.lerp(tip, 0.75) + out * 0.07 * pose.scale,
                shade(0.8 * darkness),
            ),
            (tip + out * REACH * pose.scale, Color32::TRANSPARENT),
        ]
    };
    Mark::Blend((0..=SPOKES).map(spoke).collect())
}
