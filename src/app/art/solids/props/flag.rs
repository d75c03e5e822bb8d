//! The flag in 3D.

use super::{
    PAINT,
    forms::{ROUND, brass_ball, lathe},
};
use crate::{
    app::art::{
        Side,
        props::WOOD,
        solids::{
            Substance,
            builder::{Builder, Point, Ring},
            decoration::paint_symbol,
        },
    },
    theme::Theme,
};

const POLE: f32 = 70.0;
const LENGTH: f32 = 55.0;
/// Where the two tails part.
const FORK: f32 = 40.0;
/// The height of the banner's middle line.
const MIDDLE: f32 = 46.0;
const HALF_HEIGHT: f32 = 22.0;
const HALF_THICKNESS: f32 = 0.9;
const STRIPS: u8 = 22;
/// The wave is straightest here, so that the symbol lies close to the cloth.
const SYMBOL_AT: f32 = 20.0;
/// Taller than it is wide, since the camera looks down on it.
const SYMBOL_RADII: [f32; 2] = [13.0, 17.0];

pub fn build(mesh: &mut Builder, theme: &Theme, side: Side) {
    lathe(mesh, ROUND, &[(0.0, 0.0), (2.2, 0.0), (1.9, POLE)], WOOD);
    brass_ball(mesh, [0.0, POLE + 2.0, 0.0], 4.4);
    mesh.placed(waving, |mesh| {
        // The upper tail, then the same turned over.
        for sign in [1.0, -1.0] {
            let rings: Vec<Ring> = (0..=STRIPS).map(|strip| section(strip, sign)).collect();
            mesh.made_of(Substance::Cloth, |mesh| {
                mesh.loft(&rings, side.colour(theme))
            });
            paint_symbol(mesh, theme, side, |[x, y]| {
                [
                    SYMBOL_AT + sign * SYMBOL_RADII[0] * x,
                    -SYMBOL_RADII[1] * y,
                    sign * (HALF_THICKNESS + 2.0 * PAINT),
                ]
            });
        }
    });
}

/// A cut across half of the flat banner.
fn section(strip: u8, sign: f32) -> Ring {
    let x = LENGTH * f32::from(strip) / f32::from(STRIPS);
    let inner = HALF_HEIGHT * ((x - FORK) / (LENGTH - FORK)).max(0.0);
    [
        (inner, 1.0),
        (HALF_HEIGHT, 1.0),
        (HALF_HEIGHT, -1.0),
        (inner, -1.0),
    ]
    .map(|(y, face)| [x, sign * y, sign * face * HALF_THICKNESS])
    .into()
}

fn waving([x, y, z]: Point) -> Point {
    const AMPLITUDE: f32 = 3.0;
    const RADIANS_PER_HUNDREDTH: f32 = 0.115;
    let wave = |x: f32| AMPLITUDE * (RADIANS_PER_HUNDREDTH * (x - SYMBOL_AT)).sin();
    [x, MIDDLE + y, z + wave(x) - wave(0.0)]
}
