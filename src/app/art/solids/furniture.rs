//! The board and the trays in 3D. Their 2D pictures are their textures.

use super::{
    GROOVE_DEPTH, Solid, TABLE_LEVEL,
    builder::{Builder, Ring, rectangle, rounded_rectangle},
};
use crate::{
    app::art::{FRAME, FRAME_CORNER, HALF_SQUARE, MOAT, half_size, slab::TRAY_RIM, spot, squares},
    rules::Ruleset,
    theme::Rgb,
};

const BEVEL: f32 = 0.035;
/// Little light reaches the side of a groove.
const SHADED: Rgb = Rgb([190; 3]);

pub fn board(rules: &Ruleset) -> Solid {
    let half = half_size(rules);
    let mut mesh = Builder::default();
    rim(&mut mesh, half, FRAME, [0.0, -GROOVE_DEPTH]);
    match rules {
        Ruleset::Eyvan(_) => {
            for square in squares(rules) {
                raise(&mut mesh, spot(rules, square), [HALF_SQUARE; 2]);
            }
        }
        Ruleset::Surakarta(_) => raise(
            &mut mesh,
            [0.0; 2],
            half.map(|side| side - FRAME - MOAT / 2.0),
        ),
    }
    textured(mesh, half)
}

/// It stands on the table, and its floor is level with the squares.
pub fn tray(size: [f32; 2]) -> Solid {
    let half = size.map(|side| side / 2.0);
    let mut mesh = Builder::default();
    rim(&mut mesh, half, TRAY_RIM, [0.07, 0.0]);
    textured(mesh, half)
}

/// A frame from the table up to `top`, round a sunken `floor`.
fn rim(mesh: &mut Builder, half: [f32; 2], width: f32, [top, floor]: [f32; 2]) {
    let ring = |inset: f32, y| -> Ring {
        rounded_rectangle(
            half.map(|side| side - inset),
            (FRAME_CORNER - inset).max(0.1),
            y,
        )
    };
    let profile = [
        (0.0, TABLE_LEVEL),
        (0.0, top - 0.025),
        (0.025, top),
        (width, top),
        (width, floor),
    ];
    mesh.block(
        &profile.map(|(inset, y)| ring(inset, y)),
        Rgb::WHITE,
        Rgb::WHITE,
    );
}

/// A bevelled block from the floor of the grooves up to the playing surface.
fn raise(mesh: &mut Builder, centre: [f32; 2], half: [f32; 2]) {
    let ring = |inset: f32, y| rectangle(centre, half.map(|side| side - inset), y);
    let shoulder = ring(0.012, -BEVEL);
    mesh.loft(&[ring(0.012, -GROOVE_DEPTH), shoulder.clone()], SHADED);
    mesh.block(
        &[shoulder, ring(0.012 + BEVEL, 0.0)],
        Rgb::WHITE,
        Rgb::WHITE,
    );
}

fn textured(mesh: Builder, half: [f32; 2]) -> Solid {
    // A side takes its colour from a little way in, clear of the edge that the picture has drawn
    // there.
    let inward = |along: f32, normal: f32, half: f32| 0.5 + 0.5 * (along - 0.035 * normal) / half;
    mesh.finish(|[x, _, z], normal| [inward(x, normal[0], half[0]), inward(z, normal[2], half[1])])
}
