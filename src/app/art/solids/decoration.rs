//! What is painted on the pieces in 3D: a side's symbol, or a smile.

use std::f32::consts::TAU;

use bevy::math::Vec2;
use tiny_skia::Pixmap;

use super::{
    Substance,
    builder::{Builder, Point},
};
use crate::{
    app::art::{
        Side,
        canvas::Canvas,
        material::{channels, cover},
        shapes::symbol_rungs,
    },
    theme::{Rgb, Theme},
};

/// How far paint lies above the surface that it is on, so that the two do not flicker.
pub const PAINT: f32 = 0.006;

/// `place` takes a point of the symbol, with y down, to the surface. A theme's own symbol takes
/// ours away.
pub fn paint_symbol(
    mesh: &mut Builder,
    theme: &Theme,
    side: Side,
    place: impl Fn([f32; 2]) -> Point,
) {
    if theme.images.symbols[side as usize].is_some() {
        return;
    }
    for &[[outer, inner], [next_outer, next_inner]] in symbol_rungs(side).array_windows() {
        mesh.face(
            [outer, inner, next_inner, next_outer].map(&place),
            side.ink(theme),
        );
    }
}

/// As [`paint_symbol`]; `place` is also told which coat of paint the point belongs to.
pub fn paint_smile(mesh: &mut Builder, skin: Rgb, place: impl Fn([f32; 2], f32) -> Point) {
    let dark = skin.darker(0.8);
    let mut disc = |[x, y]: [f32; 2], radius: f32, tenths: std::ops::Range<u8>, layer, colour| {
        let angles = tenths.map(|tenth| -TAU * f32::from(tenth) / 10.0);
        mesh.face(
            angles.map(|angle| place([x + radius * angle.cos(), y + radius * angle.sin()], layer)),
            colour,
        );
    };
    for x in [-0.55, 0.55] {
        disc([x, -0.5], 0.45, 0..10, 1.0, Rgb::WHITE);
        disc([x * 0.9, -0.45], 0.24, 0..10, 1.5, dark);
    }
    disc([0.0, 0.3], 0.55, 5..11, 1.5, dark);
}

/// The same for a castle or a stone, which shows a theme's own symbol on a disc.
pub fn paint_badge(
    mesh: &mut Builder,
    theme: &Theme,
    side: Side,
    place: impl Fn([f32; 2]) -> Point,
) {
    const CORNERS: u8 = 16;
    const RADIUS: f32 = 1.25;
    if theme.images.symbols[side as usize].is_none() {
        return paint_symbol(mesh, theme, side, place);
    }
    let rim = |corner: u8| Vec2::from_angle(-TAU * f32::from(corner) / f32::from(CORNERS));
    mesh.made_of(Substance::Pictured, |mesh| {
        for corner in 0..CORNERS {
            let slice = [Vec2::ZERO, rim(corner), rim(corner + 1)].map(|point| {
                let uv = (0.5 + point / 2.0).clamp(Vec2::ZERO, Vec2::ONE);
                mesh.pin(place((point * RADIUS).into()), uv.into())
            });
            mesh.face(slice, Rgb::WHITE);
        }
    });
}

/// The picture on that disc.
pub fn symbol_picture(theme: &Theme, side: Side) -> Option<Pixmap> {
    let picture = theme.images.symbols[side as usize].as_ref()?;
    let mut canvas = Canvas::square(2.0, 128);
    let (pixel, ground) = (
        canvas.pixels_per_unit().recip(),
        channels(side.colour(theme)),
    );
    canvas.shade(|point| (cover(picture, point, [1.0; 2], pixel, ground), 1.0));
    Some(canvas.into_pixmap())
}
