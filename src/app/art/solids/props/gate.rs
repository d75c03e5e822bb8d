//! The gate in 3D. It is the same from the front and from the back.

use super::{
    PAINT,
    forms::{ROUND, both_ways, brass_ball, cuboid, lathe, moved, plank},
};
use crate::{
    app::art::{
        Side,
        solids::{Substance, builder::Builder, decoration::paint_symbol, wall::masonry},
    },
    theme::{Rgb, Theme},
};

const SET_BACK: f32 = 12.0;
/// The right half of the opening, from the point down to the ground.
const ARCH: [[f32; 2]; 6] = [
    [0.0, 105.0],
    [8.0, 99.5],
    [20.0, 93.5],
    [28.2, 85.0],
    [31.0, 72.0],
    [31.0, 0.0],
];
/// The outer edge of the band round the opening.
const BAND: [[f32; 2]; 6] = [
    [0.0, 113.0],
    [11.0, 105.5],
    [23.5, 99.0],
    [33.0, 88.0],
    [36.0, 73.0],
    [36.0, 0.0],
];
/// Thinner than the towers, so that it hides little of the castle from above.
const HALF_DEPTH: f32 = 7.0;
const PANEL_TOP: f32 = 116.0;
const WALK: f32 = 119.0;
const MERLONS: [[f32; 2]; 2] = [[4.0, 13.0], [21.0, 30.0]];
/// From the middle of the gate to the middle of a tower.
const TOWER: f32 = 45.0;
const SHAFT: [f32; 2] = [10.5, 13.0];
const DOME: [(f32, f32); 6] = [
    (8.5, 102.0),
    (11.0, 107.0),
    (10.5, 112.0),
    (7.0, 117.0),
    (2.5, 120.0),
    (0.0, 124.0),
];

pub fn build(mesh: &mut Builder, theme: &Theme, side: Side) {
    mesh.placed(moved([0.0, 0.0, -SET_BACK]), |mesh| {
        both_ways(mesh, |mesh| {
            half_portal(mesh, theme.walls, side.colour(theme));
            mesh.placed(moved([TOWER, 0.0, 0.0]), |mesh| tower(mesh, theme, side));
        })
    });
}

fn half_portal(mesh: &mut Builder, stone: Rgb, trim: Rgb) {
    let (wall, proud) = (
        [-HALF_DEPTH, HALF_DEPTH],
        [-HALF_DEPTH - 2.0, HALF_DEPTH + 2.0],
    );
    for (&[inner, next_inner], &[outer, next_outer]) in
        ARCH.array_windows().zip(BAND.array_windows())
    {
        plank(
            mesh,
            &[inner, next_inner, next_outer, outer],
            proud,
            stone.lighter(0.3),
        );
        if next_outer[0] > outer[0] {
            plank(
                mesh,
                &[
                    outer,
                    next_outer,
                    [next_outer[0], PANEL_TOP],
                    [outer[0], PANEL_TOP],
                ],
                wall,
                trim.darker(0.15),
            );
        }
    }
    cuboid(
        mesh,
        [0.0, BAND[BAND.len() - 1][0]],
        [PANEL_TOP, WALK],
        wall,
        stone.darker(0.3),
    );
    for merlon in MERLONS {
        cuboid(mesh, merlon, [WALK, WALK + 6.0], wall, stone);
    }
}

fn tower(mesh: &mut Builder, theme: &Theme, side: Side) {
    let (stone, trim) = (theme.walls, side.colour(theme));
    for (reach, height, colour) in [
        (2.0, [0.0, 9.0], stone.darker(0.45)),
        (0.0, [9.0, 44.0], stone),
        (0.5, [44.0, 72.0], trim),
        (0.0, [72.0, 96.0], stone),
        (2.0, [96.0, 102.0], stone.darker(0.08)),
    ] {
        let [width, depth] = SHAFT.map(|half| [-half - reach, half + reach]);
        let substance = if colour == stone {
            masonry(theme)
        } else {
            Substance::Glaze
        };
        mesh.made_of(substance, |mesh| cuboid(mesh, width, height, depth, colour));
    }
    lathe(mesh, ROUND, &DOME, trim);
    brass_ball(mesh, [0.0, 124.0, 0.0], 2.6);
    both_ways(mesh, |mesh| {
        paint_symbol(mesh, theme, side, |[x, y]| {
            [9.0 * x, 58.0 - 11.0 * y, SHAFT[1] + 0.5 + PAINT]
        })
    });
}
