//! Castles and stones in 3D, coloured vertex by vertex.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::{
    CASTLE_HEIGHT, Solid,
    builder::{Builder, Point, Ring, polygon, rectangle},
};
use crate::{
    app::art::{Side, castle::GOLD, shapes::symbol_rungs, stone::Pebble},
    theme::{PieceStyle, Rgb, Theme},
};

/// How far paint lies above the surface that it is on, so that the two do not flicker.
pub const PAINT: f32 = 0.006;

const ROUND: u8 = 16;
const SHAFT: f32 = 0.235;
const PARAPET: [f32; 2] = [0.235, 0.315];
const PARAPET_TOP: f32 = CASTLE_HEIGHT - 0.13;
const DECK: f32 = PARAPET_TOP - 0.05;
const STONE_HEIGHT: f32 = 0.3;

pub fn castle(theme: &Theme, side: Side) -> Solid {
    let (colour, style) = (side.colour(theme), theme.style.pieces);
    let (sides, scale) = match side {
        Side::First => (ROUND, 1.0),
        Side::Second => (4, 0.92),
    };
    let rings = |profile: &[(f32, f32)]| -> Vec<Ring> {
        profile
            .iter()
            .map(|&(reach, y)| polygon(sides, reach * scale, y))
            .collect()
    };
    let [inner, outer] = PARAPET;
    let mut mesh = Builder::default();
    mesh.loft(
        &rings(&[
            (0.335, 0.0),
            (0.335, 0.07),
            (0.305, 0.1),
            (0.275, 0.1),
            (SHAFT, 0.17),
        ]),
        colour.darker(0.12),
    );
    mesh.loft(&rings(&[(SHAFT, 0.17), (SHAFT, 0.62)]), colour.darker(0.08));
    mesh.loft(&rings(&[(SHAFT, 0.62), (outer, 0.7)]), colour.darker(0.25));
    mesh.loft(
        &rings(&[(outer, 0.7), (outer, PARAPET_TOP), (inner, PARAPET_TOP)]),
        colour.lighter(0.06),
    );
    mesh.block(
        &rings(&[(inner, PARAPET_TOP), (inner, DECK)]),
        colour.darker(0.3),
        colour.darker(0.22),
    );
    battlements(&mut mesh, side, scale, colour);
    match (style, side) {
        (PieceStyle::Domed, Side::First) => {
            let dome = [
                (0.17, DECK),
                (0.22, 0.95),
                (0.205, 1.04),
                (0.14, 1.12),
                (0.05, 1.19),
                (0.0, 1.28),
            ];
            mesh.loft(&rings(&dome), GOLD);
        }
        (PieceStyle::Domed, Side::Second) => mesh.loft(&rings(&[(0.225, DECK), (0.0, 1.3)]), GOLD),
        _ => paint_symbol(&mut mesh, theme, side, |[x, z]| {
            [0.17 * x, DECK + PAINT, 0.17 * z]
        }),
    }
    for quarter in 0..4_u8 {
        let place = |[x, y]: [f32; 2], lift| {
            on_shaft(
                side,
                SHAFT * scale + lift,
                quarter,
                [0.145 * x, 0.38 - 0.145 * y],
            )
        };
        if style == PieceStyle::Toy && quarter % 2 == 0 {
            paint_smile(&mut mesh, colour, |point, layer| {
                place(point, 2.0 * PAINT * layer)
            });
        } else {
            paint_symbol(&mut mesh, theme, side, |point| place(point, 2.5 * PAINT));
        }
    }
    untextured(mesh)
}

/// A point that is `x` along one of the shaft's four faces, wrapped round it if it is round.
fn on_shaft(side: Side, reach: f32, quarter: u8, [x, y]: [f32; 2]) -> Point {
    let (x, z) = match side {
        Side::First => (reach * (x / reach).sin(), reach * (x / reach).cos()),
        Side::Second => (x, reach),
    };
    let (sin, cos) = (FRAC_PI_2 * f32::from(quarter)).sin_cos();
    [x * cos + z * sin, y, z * cos - x * sin]
}

fn battlements(mesh: &mut Builder, side: Side, scale: f32, colour: Rgb) {
    let [inner, outer] = PARAPET.map(|reach| reach * scale);
    let footprints: Vec<Ring> = match side {
        Side::First => {
            let (inside, outside) = (polygon(ROUND, inner, 0.0), polygon(ROUND, outer, 0.0));
            let starts = (0..outside.len()).step_by(2);
            starts
                .map(|at| vec![outside[at], outside[at + 1], inside[at + 1], inside[at]])
                .collect()
        }
        Side::Second => {
            let (corner, middle) = (0.07, (outer - inner) / 2.0);
            let corners = polygon(4, outer - corner, 0.0)
                .into_iter()
                .map(|[x, _, z]| rectangle([x, z], [corner; 2], 0.0));
            let between = [-1.0, 1.0]
                .into_iter()
                .map(|sign| sign * (outer - middle))
                .flat_map(|at| {
                    [
                        rectangle([at, 0.0], [middle, 0.06], 0.0),
                        rectangle([0.0, at], [0.06, middle], 0.0),
                    ]
                });
            corners.chain(between).collect()
        }
    };
    for footprint in footprints {
        let at_height = |y| footprint.iter().map(|&[x, _, z]| [x, y, z]).collect();
        mesh.block(
            &[at_height(PARAPET_TOP), at_height(CASTLE_HEIGHT)],
            colour.lighter(0.06),
            colour.lighter(0.22),
        );
    }
}

/// `place` takes a point of the symbol, with y down, to the surface.
pub fn paint_symbol(
    mesh: &mut Builder,
    theme: &Theme,
    side: Side,
    place: impl Fn([f32; 2]) -> Point,
) {
    for &[[outer, inner], [next_outer, next_inner]] in symbol_rungs(side).array_windows() {
        mesh.face(
            [outer, inner, next_inner, next_outer].map(&place),
            side.ink(theme),
        );
    }
}

/// As [`paint_symbol`]; `place` is also told which coat of paint the point belongs to.
fn paint_smile(mesh: &mut Builder, skin: Rgb, place: impl Fn([f32; 2], f32) -> Point) {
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

pub fn stone(theme: &Theme, side: Side) -> Solid {
    let (pebble, colour) = (Pebble::of(side), side.colour(theme));
    // The upper half's height at a share of the way from the centre to the outline.
    let dome = |reach: f32| STONE_HEIGHT * (0.42 + 0.58 * (1.0 - reach.powf(2.6)).sqrt());
    let ring = |reach: f32, y| {
        pebble
            .outline(24)
            .map(|[x, z]| [x * reach, y, z * reach])
            .collect()
    };
    let underside = [ring(0.74, 0.0), ring(0.94, 0.05)];
    let rings: Vec<Ring> = underside
        .into_iter()
        .chain([1.0, 0.95, 0.8, 0.5, 0.0].map(|reach| ring(reach, dome(reach))))
        .collect();
    let mut mesh = Builder::default();
    mesh.loft(&rings, colour);
    let place = |point: [f32; 2], lift: f32| {
        let [x, z] = point.map(|along| 0.15 * along);
        [x, dome(pebble.reach([x, z])) + lift, z]
    };
    if theme.style.pieces == PieceStyle::Toy {
        paint_smile(&mut mesh, colour, |point, layer| {
            place(point.map(|along| 1.2 * along), PAINT * layer)
        });
    } else {
        paint_symbol(&mut mesh, theme, side, |point| place(point, PAINT));
    }
    untextured(mesh)
}

pub fn untextured(mesh: Builder) -> Solid {
    mesh.finish(|_, _| [0.5; 2])
}
