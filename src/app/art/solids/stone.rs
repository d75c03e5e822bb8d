//! Surakarta's stones in 3D: polished pebbles.

use std::f32::consts::FRAC_PI_2;

use super::{
    Detail, STONE_HEIGHT, Solid, Substance,
    builder::{Builder, Ring},
    decoration::{PAINT, paint_badge, paint_smile},
};
use crate::{
    app::art::{Side, pebble::Pebble},
    theme::{PieceStyle, Theme},
};

/// The height at which a stone is widest.
const GIRDLE: f32 = 0.4 * STONE_HEIGHT;

/// The upper half's height at a share of the way from the centre to the outline.
pub(super) fn dome(reach: f32) -> f32 {
    GIRDLE + (STONE_HEIGHT - GIRDLE) * (1.0 - reach.powf(2.3)).max(0.0).sqrt()
}

pub fn stone(theme: &Theme, side: Side, detail: Detail) -> Solid {
    let (pebble, colour, style) = (Pebble::of(side), side.colour(theme), theme.style.pieces);

    let ring = |(reach, y): (f32, f32)| -> Ring {
        let outline = pebble.outline(detail.choose(24, 56));
        outline.map(|[x, z]| [x * reach, y, z * reach]).collect()
    };
    let quarter =
        |steps: u8| (0..=steps).map(move |step| FRAC_PI_2 * f32::from(step) / f32::from(steps));
    let underside = quarter(detail.choose(2, 5))
        .map(|angle| (0.7 + 0.3 * angle.sin(), GIRDLE * (1.0 - angle.cos())));
    let reaches = quarter(detail.choose(4, 12))
        .skip(1)
        .map(|angle| angle.cos().max(0.0));
    let rings: Vec<Ring> = underside
        .chain(reaches.map(|reach| (reach, dome(reach))))
        .map(ring)
        .collect();
    let substance = match style {
        PieceStyle::Classic | PieceStyle::Domed => Substance::Agate,
        PieceStyle::Toy | PieceStyle::Flat => Substance::Glaze,
    };
    let mut mesh = Builder::new(detail);
    mesh.made_of(substance, |mesh| mesh.loft(&rings, colour));
    let place = |point: [f32; 2], lift: f32| {
        let [x, z] = point.map(|along| 0.14 * along);
        [x, dome(pebble.reach([x, z])) + lift, z]
    };
    if style == PieceStyle::Toy {
        paint_smile(&mut mesh, colour, |point, layer| {
            place(point.map(|along| 1.3 * along), PAINT * layer)
        });
    } else {
        paint_badge(&mut mesh, theme, side, |point| place(point, PAINT));
    }
    mesh.finish(|[x, _, z], _| [0.5 + x, 0.5 + z])
}
