//! The cannon in 3D.

use std::f32::consts::PI;

use super::{
    PAINT,
    forms::{ROUND, ball, both_ways, cuboid, lathe, moved, plank},
};
use crate::{
    app::art::{
        Side,
        castle::GOLD,
        props::{BRONZE, IRON, WOOD},
        solids::{Substance, builder::Builder, decoration::paint_symbol},
    },
    theme::{Rgb, Theme},
};

/// In degrees.
const ELEVATION: f32 = 25.0;
const PIVOT: [f32; 2] = [0.0, 36.0];
const BARREL_SIDES: u8 = 12;
const WHEEL_SIDES: u8 = 16;
const WHEEL_RADIUS: f32 = 21.0;
/// From the middle of the carriage to the middle of a wheel.
const TRACK: f32 = 24.0;
/// The top of the trail, from its end to the axle.
const TRAIL: [[f32; 2]; 2] = [[-47.0, 8.0], [-12.0, 22.0]];

pub fn build(mesh: &mut Builder, theme: &Theme, side: Side) {
    carriage(mesh, theme, side);
    let (sin, cos) = ELEVATION.to_radians().sin_cos();
    mesh.placed(
        |[x, y, z]| {
            [
                PIVOT[0] + y * cos + x * sin,
                PIVOT[1] + y * sin - x * cos,
                z,
            ]
        },
        |mesh| mesh.made_of(Substance::Metal, barrel),
    );
    mesh.placed(moved([0.0, WHEEL_RADIUS, 0.0]), |mesh| {
        both_ways(mesh, |mesh| {
            mesh.placed(
                |[x, y, z]| [x, -z, y + TRACK],
                |mesh| wheel(mesh, side.colour(theme)),
            )
        })
    });
}

fn carriage(mesh: &mut Builder, theme: &Theme, side: Side) {
    let (colour, [end, top]) = (side.colour(theme), TRAIL);
    let trail = [
        [end[0], 0.0],
        [-36.0, 0.0],
        [12.0, 13.0],
        [12.0, top[1]],
        top,
        end,
    ];
    plank(mesh, &trail, [-13.0, 13.0], colour);
    let cheek = [
        [-20.0, 12.0],
        [13.0, 14.0],
        [11.0, 34.0],
        [4.0, 39.0],
        [-6.0, 38.0],
        [-20.0, 22.0],
    ];
    for depth in [[-18.0, -12.0], [12.0, 18.0]] {
        plank(mesh, &cheek, depth, colour.darker(0.1));
    }
    let slope = (top[1] - end[1]) / (top[0] - end[0]);
    paint_symbol(mesh, theme, side, |[x, z]| {
        let along = 9.0 + 7.5 * x;
        [end[0] + along, end[1] + slope * along + PAINT, 7.5 * z]
    });
}

/// Along the y axis, with its pivot at the origin.
fn barrel(mesh: &mut Builder) {
    let tube = [
        (0.0, -24.0),
        (7.0, -22.5),
        (11.5, -18.0),
        (13.5, -11.0),
        (9.5, 40.0),
    ];
    let muzzle = [(9.5, 40.0), (12.5, 43.0), (12.5, 48.0), (8.0, 48.0)];
    lathe(mesh, BARREL_SIDES, &tube, BRONZE);
    lathe(mesh, BARREL_SIDES, &muzzle, GOLD);
    lathe(
        mesh,
        BARREL_SIDES,
        &[(8.0, 48.0), (7.0, 42.0), (0.0, 42.0)],
        IRON.darker(0.5),
    );
    for (radius, y) in [(13.0, -9.0), (11.0, 18.0)] {
        let band = [
            (radius, y - 3.0),
            (radius + 1.6, y - 1.5),
            (radius + 1.6, y + 1.5),
            (radius - 0.5, y + 3.0),
        ];
        lathe(mesh, BARREL_SIDES, &band, GOLD);
    }
    ball(mesh, [0.0, -26.0, 0.0], 4.0, GOLD);
}

/// Round the y axis, with its outer face up.
fn wheel(mesh: &mut Builder, paint: Rgb) {
    const SPOKE_PAIRS: u8 = 3;
    let inner = WHEEL_RADIUS - 5.5;
    let rim = [
        (inner, -3.5),
        (WHEEL_RADIUS, -3.5),
        (WHEEL_RADIUS, 3.5),
        (inner, 3.5),
        (inner, -3.5),
    ];
    lathe(mesh, WHEEL_SIDES, &rim, WOOD);
    mesh.made_of(Substance::Metal, |mesh| {
        let tyre = [
            (WHEEL_RADIUS, -2.0),
            (WHEEL_RADIUS + 0.3, -2.0),
            (WHEEL_RADIUS + 0.3, 2.0),
            (WHEEL_RADIUS, 2.0),
        ];
        lathe(mesh, WHEEL_SIDES, &tyre, GOLD);
        lathe(mesh, ROUND, &[(4.5, -12.0), (4.5, 5.0), (0.0, 7.0)], GOLD);
    });
    for pair in 0..SPOKE_PAIRS {
        let (sin, cos) = (PI * f32::from(pair) / f32::from(SPOKE_PAIRS)).sin_cos();
        mesh.placed(
            |[x, y, z]| [x * cos + z * sin, y, z * cos - x * sin],
            |mesh| {
                cuboid(
                    mesh,
                    [-inner - 1.0, inner + 1.0],
                    [-2.0, 2.0],
                    [-2.0, 2.0],
                    paint,
                )
            },
        );
    }
}
