//! The board and the trays in 3D. Pictures of them from above are their textures.

use super::{
    Detail, GROOVE_DEPTH, Solid, Substance, TABLE_LEVEL,
    builder::{Builder, Ring, moulding, rounded_rectangle},
};
use crate::{
    app::art::{
        COORDINATE_INSET, FRAME, FRAME_CORNER, HALF_SQUARE, MOAT, half_size, material::ramp,
        slab::TRAY_RIM, spot, squares,
    },
    rules::Ruleset,
    theme::Rgb,
};

const BEVEL: f32 = 0.04;
const TRAY_RIM_HEIGHT: f32 = 0.1;

pub fn board(rules: &Ruleset, detail: Detail) -> Solid {
    let half = half_size(rules);
    let mut top = Builder::new(detail);
    let frame = [
        [0.03, 0.0, 0.0],
        [FRAME, 0.0, 0.03],
        [FRAME, -GROOVE_DEPTH, 0.0],
    ];
    let frame = rings(detail, half, &frame);
    top.loft(&frame, Rgb::WHITE);
    top.made_of(Substance::Cloth, |mesh| {
        mesh.cap(&frame[frame.len() - 1], Rgb::WHITE)
    });
    match rules {
        Ruleset::Eyvan(_) => {
            for square in squares(rules) {
                raise(&mut top, spot(rules, square), [HALF_SQUARE; 2]);
            }
        }
        Ruleset::Surakarta(_) => raise(
            &mut top,
            [0.0; 2],
            half.map(|side| side - FRAME - MOAT / 2.0),
        ),
    }
    let side = [
        [-0.06, TABLE_LEVEL, 0.0],
        [-0.06, -0.27, 0.04],
        [0.05, -0.19, 0.06],
        [-0.02, -0.11, 0.03],
        [-0.02, -0.04, 0.03],
        [0.03, 0.0, 0.0],
    ];
    // Little light reaches the side of a groove.
    let top =
        from_above(top, half).shaded(|[_, y, _]| 1.0 - 0.55 * ramp(-BEVEL / 2.0, -GROOVE_DEPTH, y));
    top.joined(sides(detail, half, &side, COORDINATE_INSET, 0.5))
}

/// It stands on the table, and its floor is level with the squares.
pub fn tray(size: [f32; 2], detail: Detail) -> Solid {
    let half = size.map(|side| side / 2.0);
    let mut floor = Builder::new(detail);
    let outline = rings(detail, half, &[[TRAY_RIM, 0.0, 0.0]]).remove(0);
    floor.made_of(Substance::Cloth, |mesh| mesh.cap(&outline, Rgb::WHITE));
    let rim = [
        [0.04, TABLE_LEVEL, 0.0],
        [0.0, -0.2, 0.1],
        [0.0, TRAY_RIM_HEIGHT, 0.04],
        [TRAY_RIM - 0.015, TRAY_RIM_HEIGHT, 0.04],
        [TRAY_RIM, 0.0, 0.0],
    ];
    from_above(floor, half).joined(sides(detail, half, &rim, TRAY_RIM / 2.0, 0.06))
}

/// A profile of insets and heights, run round a rectangle.
pub fn rings(detail: Detail, half: [f32; 2], profile: &[[f32; 3]]) -> Vec<Ring> {
    let ring = |(inset, y): (f32, f32)| {
        let (half, radius) = (
            half.map(|side| side - inset),
            (FRAME_CORNER - inset).max(0.1),
        );
        rounded_rectangle([0.0; 2], half, radius, detail.choose(3, 6), y)
    };
    moulding(detail, profile).into_iter().map(ring).collect()
}

/// Mouldings that take their grain from a plain band of the picture, which lies `inset` from its
/// edge. They darken towards the table.
fn sides(
    detail: Detail,
    half: [f32; 2],
    profile: &[[f32; 3]],
    inset: f32,
    band_a_height: f32,
) -> Solid {
    let mut mesh = Builder::new(detail);
    mesh.loft(&rings(detail, half, profile), Rgb::WHITE);
    let solid = mesh.finish(|[x, y, z], _| {
        let across = inset + band_a_height * (TABLE_LEVEL / 2.0 - y);
        along_band(half, [x, z], across)
    });
    solid.shaded(|[_, y, _]| 1.0 - 0.55 * ramp(-0.15, TABLE_LEVEL, y))
}

/// Texture coordinates that run along the picture's longer side, `inset` from it and clear of its
/// corners.
pub fn along_band(half: [f32; 2], [x, z]: [f32; 2], inset: f32) -> [f32; 2] {
    let along = 0.5 + 0.35 * (x + z) / (half[0] + half[1]);
    if half[0] >= half[1] {
        [along, 0.5 * inset / half[1]]
    } else {
        [0.5 * inset / half[0], along]
    }
}

/// A bevelled block from the floor of the grooves up to the playing surface.
fn raise(mesh: &mut Builder, centre: [f32; 2], half: [f32; 2]) {
    const CORNER: f32 = 0.07;
    let profile: &[(f32, f32)] = mesh.detail.choose(
        &[
            (0.012, -GROOVE_DEPTH),
            (0.012, -BEVEL),
            (0.012 + BEVEL, 0.0),
        ],
        &[
            (0.004, -GROOVE_DEPTH),
            (0.004, -BEVEL),
            (0.004 + 0.13 * BEVEL, -0.5 * BEVEL),
            (0.004 + 0.5 * BEVEL, -0.13 * BEVEL),
            (0.004 + BEVEL, 0.0),
        ],
    );
    let steps = mesh.detail.choose(0, 3);
    let ring = |&(inset, y): &(f32, f32)| {
        rounded_rectangle(
            centre,
            half.map(|side| side - inset),
            CORNER - inset,
            steps,
            y,
        )
    };
    mesh.block(
        &profile.iter().map(ring).collect::<Vec<Ring>>(),
        Rgb::WHITE,
        Rgb::WHITE,
    );
}

pub fn from_above(mesh: Builder, half: [f32; 2]) -> Solid {
    // A side takes its colour from a little way in, clear of the edge that the picture has drawn
    // there.
    let inward = |along: f32, normal: f32, half: f32| 0.5 + 0.5 * (along - 0.06 * normal) / half;
    mesh.finish(|[x, _, z], normal| [inward(x, normal[0], half[0]), inward(z, normal[2], half[1])])
}
