//! The walls in 3D. The shader lays their stones.
//!
//! One that runs away from the camera shows only its top. So its faces lean out to show from above,
//! its foot lies in shade, and dark crenels set off its merlons.

use super::{
    Detail, GROOVE_DEPTH, Solid, Substance, WALL_HEIGHT,
    builder::{Builder, Point, Ring, moulding, rounded_rectangle},
};
use crate::{
    app::art::{WALL_THICKNESS, wall::merlons, wall_length},
    rules::WallSize,
    theme::{PieceStyle, Theme},
};

/// The height of one of the four courses. The merlons are the last.
const COURSE: f32 = WALL_HEIGHT / 4.0;
const WALK: f32 = WALL_HEIGHT - COURSE;
/// Up to here it is in the shade of its groove.
const FOOTING: f32 = 0.06;
/// How far each face leans out at its foot.
const BATTER: f32 = 0.022;
const BEVEL: f32 = 0.014;

/// It lies along x, and reaches down to the floor of its groove.
pub fn wall(theme: &Theme, size: WallSize, detail: Detail) -> Solid {
    let (colour, half_length) = (theme.walls, wall_length(size) / 2.0);
    let ring = |middle: f32, half: [f32; 2], y| {
        rounded_rectangle([middle, 0.0], half, BEVEL, detail.choose(0, 3), y)
    };
    let course = |(reach, y)| ring(0.0, [half_length, WALL_THICKNESS / 2.0 + reach], y);
    let merlons: Vec<[f32; 2]> = merlons(size).collect();
    let mut mesh = Builder::new(detail);

    mesh.made_of(masonry(theme), |mesh| {
        mesh.block(
            &[
                (BATTER + 0.005, -GROOVE_DEPTH),
                (BATTER, FOOTING),
                (0.0, WALK),
            ]
            .map(course),
            colour,
            colour.darker(0.36),
        );
        let shoulder = [
            [0.0, WALK, 0.0],
            [0.0, WALL_HEIGHT, BEVEL],
            [BEVEL * 2.0, WALL_HEIGHT, 0.0],
        ];
        let mut profile = moulding(detail, &shoulder);
        profile.pop();
        for &[from, to] in &merlons {
            let half = [(to - from) / 2.0, WALL_THICKNESS / 2.0];
            let at = |&(inset, y): &(f32, f32)| {
                ring((from + to) / 2.0, half.map(|side| side - inset), y)
            };
            mesh.block(
                &profile.iter().map(at).collect::<Vec<Ring>>(),
                colour,
                colour,
            );
        }
    });
    // Each merlon is one stone, and stands over a joint.
    let (first, pitch) = (
        (merlons[0][0] + merlons[0][1]) / 2.0,
        merlons[1][0] - merlons[0][0],
    );
    mesh.finish(|[x, y, _], _| [(x - first) / pitch, y / COURSE])
        .shaded(|[_, y, _]| if y < 0.0 { 0.15 } else { 1.0 })
}

pub fn masonry(theme: &Theme) -> Substance {
    match theme.style.pieces {
        PieceStyle::Flat => Substance::Glaze,
        PieceStyle::Classic | PieceStyle::Domed | PieceStyle::Toy => Substance::Masonry,
    }
}

/// Texture coordinates that lay stones of a wall's size on any upright face.
pub fn stones_at([x, y, z]: Point, normal: Point) -> [f32; 2] {
    let along = if normal[0].abs() > 0.8 { z } else { x };
    [along / (2.0 * COURSE), y / COURSE]
}
