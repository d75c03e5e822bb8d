//! The closed forms that the props are put together from.

use crate::{
    app::art::{
        props::gait::{Joint, headings},
        solids::builder::{Builder, Point, Ring, polygon},
    },
    theme::Rgb,
};

/// The fewest sides that are shaded as one curve.
pub const ROUND: u8 = 10;

/// Turned round the y axis. The profile is radii and heights, from the foot upwards.
pub fn lathe(mesh: &mut Builder, sides: u8, profile: &[(f32, f32)], colour: Rgb) {
    let rings: Vec<Ring> = profile
        .iter()
        .map(|&(radius, y)| polygon(sides, radius, y))
        .collect();
    mesh.loft(&rings, colour);
}

pub fn ball(mesh: &mut Builder, centre: Point, radius: f32, colour: Rgb) {
    let profile = [(0.0, -1.0), (0.7, -0.7), (1.0, 0.0), (0.7, 0.7), (0.0, 1.0)];
    mesh.placed(moved(centre), |mesh| {
        lathe(
            mesh,
            8,
            &profile.map(|(reach, y)| (radius * reach, radius * y)),
            colour,
        )
    });
}

/// A loft with both ends closed.
fn closed(mesh: &mut Builder, rings: &[Ring], colour: Rgb) {
    mesh.face(rings[0].iter().copied(), colour);
    mesh.block(rings, colour, colour);
}

/// A limb in the plane z = 0, whose depth is `breadth` times its width.
pub fn tube(mesh: &mut Builder, joints: &[Joint], breadth: f32, colour: Rgb) {
    let ring = |([x, y, radius], [right, up]): (Joint, [f32; 2])| {
        let corners = polygon(ROUND, radius, 0.0).into_iter();
        corners
            .map(|[out, _, z]| [x + out * up, y - out * right, z * breadth])
            .collect()
    };
    closed(
        mesh,
        &headings(joints).map(ring).collect::<Vec<Ring>>(),
        colour,
    );
}

/// A convex outline, anticlockwise as seen from +z, that reaches from one z to a greater one.
pub fn plank(mesh: &mut Builder, outline: &[[f32; 2]], depth: [f32; 2], colour: Rgb) {
    let ring = |z| outline.iter().rev().map(|&[x, y]| [x, y, z]).collect();
    closed(mesh, &depth.map(ring), colour);
}

pub fn cuboid(
    mesh: &mut Builder,
    [left, right]: [f32; 2],
    [foot, top]: [f32; 2],
    depth: [f32; 2],
    colour: Rgb,
) {
    plank(
        mesh,
        &[[left, foot], [right, foot], [right, top], [left, top]],
        depth,
        colour,
    );
}

pub fn moved(by: Point) -> impl Fn(Point) -> Point {
    move |[x, y, z]| [x + by[0], y + by[1], z + by[2]]
}

/// Builds a part as it is, and again turned half round the y axis.
pub fn both_ways(mesh: &mut Builder, build: impl Fn(&mut Builder)) {
    for sign in [1.0, -1.0] {
        mesh.placed(|[x, y, z]| [sign * x, y, sign * z], &build);
    }
}
