//! The walls in 3D.
//!
//! One that runs away from the camera shows only its top, and may have no shadow. So its faces lean
//! out to show from above, a dark plinth outlines it, and dark crenels set off its merlons.

use super::{
    GROOVE_DEPTH, Solid, WALL_HEIGHT,
    builder::{Builder, rectangle},
    pieces::{PAINT, untextured},
};
use crate::{
    app::art::{WALL_THICKNESS, wall::merlons, wall_length},
    rules::WallSize,
    theme::{PieceStyle, Rgb, Theme},
};

const WALK: f32 = WALL_HEIGHT - 0.12;
const PLINTH_HEIGHT: f32 = 0.045;
/// How far the plinth stands out from each face. It just clears a castle on the next square.
const PLINTH_REACH: f32 = 0.065;
/// How far each face leans out at its foot.
const BATTER: f32 = 0.03;

/// It lies along x, and reaches down to the floor of its groove.
pub fn wall(theme: &Theme, size: WallSize) -> Solid {
    let (colour, half) = (theme.walls, [wall_length(size) / 2.0, WALL_THICKNESS / 2.0]);
    let face = colour.darker(0.04);
    let ring = |(reach, y)| rectangle([0.0; 2], [half[0], half[1] + reach], y);
    let foot = (BATTER, PLINTH_HEIGHT);
    let plinth = [(PLINTH_REACH, -GROOVE_DEPTH), (PLINTH_REACH, 0.03), foot];
    let mut mesh = Builder::default();
    mesh.loft(&plinth.map(ring), colour.darker(0.72));
    mesh.block(&[foot, (0.0, WALK)].map(ring), face, colour.darker(0.48));
    for [from, to] in merlons(size) {
        let rings = [WALK, WALL_HEIGHT]
            .map(|y| rectangle([(from + to) / 2.0, 0.0], [(to - from) / 2.0, half[1]], y));
        mesh.block(&rings, face, colour.lighter(0.15));
    }
    if theme.style.pieces != PieceStyle::Flat {
        paint_bricks(&mut mesh, size, colour.darker(0.15));
    }
    untextured(mesh)
}

/// Picks out every other brick of three courses, on both faces.
fn paint_bricks(mesh: &mut Builder, size: WallSize, colour: Rgb) {
    const COURSE: f32 = 0.1;
    const LOWEST: f32 = PLINTH_HEIGHT + 0.01;
    let surface =
        |y: f32| (WALL_THICKNESS + PAINT) / 2.0 + BATTER * (WALK - y) / (WALK - PLINTH_HEIGHT);
    let under_merlons: Vec<[f32; 2]> = merlons(size)
        .map(|[from, to]| [from + 0.02, to - 0.02])
        .collect();
    let between: Vec<[f32; 2]> = under_merlons
        .array_windows()
        .map(|[left, right]| [left[1], right[0]])
        .collect();
    for (bricks, y) in [
        (&between, LOWEST),
        (&under_merlons, LOWEST + COURSE),
        (&between, LOWEST + 2.0 * COURSE),
    ] {
        for (&[from, to], facing) in bricks
            .iter()
            .flat_map(|brick| [(brick, 1.0), (brick, -1.0)])
        {
            let corners = [
                [from, y],
                [to, y],
                [to, y + 0.85 * COURSE],
                [from, y + 0.85 * COURSE],
            ];
            mesh.face(
                corners.map(|[x, y]| [x * facing, y, facing * surface(y)]),
                colour,
            );
        }
    }
}
