//! The walls in 3D.
//!
//! One that runs away from the camera shows only its top, and may have no shadow. So a dark plinth
//! outlines it, and dark crenels set off its merlons.

use super::builder::{Builder, rectangle};
use super::pieces::{PAINT, untextured};
use super::{GROOVE_DEPTH, Solid, WALL_HEIGHT};
use crate::app::art::wall::merlons;
use crate::app::art::{WALL_THICKNESS, wall_length};
use crate::files::theme::{PieceStyle, Rgb, Theme};
use crate::rules::WallSize;

const WALK: f32 = WALL_HEIGHT - 0.12;
const PLINTH_HEIGHT: f32 = 0.07;
/// How far the plinth stands out from each face. It covers the squares' bevels and no more.
const PLINTH_REACH: f32 = 0.045;
/// The width of the dark edge round the top of a merlon.
const CHAMFER: f32 = 0.018;

/// It lies along x, and reaches down to the floor of its groove.
pub fn wall(theme: &Theme, size: WallSize) -> Solid {
    let (colour, half) = (theme.walls, [wall_length(size) / 2.0, WALL_THICKNESS / 2.0]);
    let (face, edge) = (colour.darker(0.04), colour.darker(0.66));
    let ring = |reach: f32, y| rectangle([0.0; 2], [half[0], half[1] + reach], y);
    let mut mesh = Builder::default();
    let plinth = [
        (PLINTH_REACH, -GROOVE_DEPTH),
        (PLINTH_REACH, 0.03),
        (0.0, PLINTH_HEIGHT),
    ];
    mesh.loft(&plinth.map(|(reach, y)| ring(reach, y)), edge);
    mesh.block(
        &[PLINTH_HEIGHT, WALK].map(|y| ring(0.0, y)),
        face,
        colour.darker(0.55),
    );
    for [from, to] in merlons(size) {
        let ring = |inset: f32, y| {
            let half = [(to - from) / 2.0, half[1]].map(|side| side - inset);
            rectangle([(from + to) / 2.0, 0.0], half, y)
        };
        let shoulder = ring(0.0, WALL_HEIGHT - CHAMFER);
        mesh.loft(&[ring(0.0, WALK), shoulder.clone()], face);
        mesh.block(
            &[shoulder, ring(CHAMFER, WALL_HEIGHT)],
            edge,
            colour.lighter(0.15),
        );
    }
    if theme.style.pieces != PieceStyle::Flat {
        paint_bricks(&mut mesh, size, colour.darker(0.15));
    }
    untextured(mesh)
}

/// Picks out every other brick of three courses, on both faces.
fn paint_bricks(mesh: &mut Builder, size: WallSize, colour: Rgb) {
    const COURSE: f32 = 0.09;
    const LOWEST: f32 = PLINTH_HEIGHT + 0.01;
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
                corners.map(|[x, y]| [x * facing, y, facing * (WALL_THICKNESS + PAINT) / 2.0]),
                colour,
            );
        }
    }
}
