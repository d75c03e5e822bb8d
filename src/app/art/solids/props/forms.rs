//! The closed forms that the props are put together from.

use bevy::math::{Vec2, Vec3};

use crate::{
    app::art::{
        castle::GOLD,
        props::gait::{Joint, headings},
        solids::{
            Detail, Substance,
            builder::{Builder, Point, Ring, moulding, polygon},
        },
    },
    theme::Rgb,
};

/// The fewest sides that are shaded as one curve.
pub const ROUND: u8 = 10;
/// In fine detail, of turned corners and of a plank's edges.
const ROUNDING: f32 = 2.0;
const BEVEL: f32 = 0.7;

/// Turned round the y axis. The profile is radii and heights, from the foot upwards.
pub fn lathe(mesh: &mut Builder, coarse_sides: u8, profile: &[(f32, f32)], colour: Rgb) {
    let is_an_end = |index: usize| index == 0 || index == profile.len() - 1;
    let corner = |(index, &(radius, y)): (usize, &(f32, f32))| {
        [radius, y, if is_an_end(index) { 0.0 } else { ROUNDING }]
    };
    let corners: Vec<_> = profile.iter().enumerate().map(corner).collect();
    let sides = coarse_sides * mesh.detail.choose(1, 3);
    let ring = |(radius, y)| polygon(sides, radius, y);
    let rings: Vec<Ring> = moulding(mesh.detail, &corners)
        .into_iter()
        .map(ring)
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

pub fn brass_ball(mesh: &mut Builder, centre: Point, radius: f32) {
    mesh.made_of(Substance::Metal, |mesh| ball(mesh, centre, radius, GOLD));
}

/// A loft with both ends closed.
fn closed(mesh: &mut Builder, rings: &[Ring], colour: Rgb) {
    mesh.face(rings[0].iter().copied(), colour);
    mesh.block(rings, colour, colour);
}

/// A limb in the plane z = 0, whose depth is `breadth` times its width.
pub fn tube(mesh: &mut Builder, joints: &[Joint], breadth: f32, colour: Rgb) {
    let sides = mesh.detail.choose(ROUND, 2 * ROUND);
    // A leg has few joints, and would fold into itself at a smoothed knee.
    let is_smoothed = mesh.detail == Detail::Fine && joints.len() > 4;
    let joints = &if is_smoothed {
        smoothed(&smoothed(joints))
    } else {
        joints.to_vec()
    };
    let ring = |([x, y, radius], [right, up]): (Joint, [f32; 2])| {
        let corners = polygon(sides, radius, 0.0).into_iter();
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

/// Cuts the corners, and keeps the ends.
fn smoothed(joints: &[Joint]) -> Vec<Joint> {
    let cuts = joints.array_windows().flat_map(|&[from, to]| {
        [0.2, 0.8].map(|share| Vec3::from(from).lerp(to.into(), share).into())
    });
    joints
        .first()
        .copied()
        .into_iter()
        .chain(cuts)
        .chain(joints.last().copied())
        .collect()
}

/// A convex outline, anticlockwise as seen from +z, that reaches from one z to a greater one.
pub fn plank(mesh: &mut Builder, outline: &[[f32; 2]], depth: [f32; 2], colour: Rgb) {
    let middle = outline.iter().copied().map(Vec2::from).sum::<Vec2>() / outline.len() as f32;
    let ring = |&(inset, z): &(f32, f32)| -> Ring {
        let corners = outline
            .iter()
            .rev()
            .map(|&corner| Vec2::from(corner).move_towards(middle, inset));
        corners.map(|corner| corner.extend(z).into()).collect()
    };
    let [back, front] = depth;
    let bevelled = [
        (1.4 * BEVEL, back),
        (0.0, back + BEVEL),
        (0.0, front - BEVEL),
        (1.4 * BEVEL, front),
    ];
    let sharp = [(0.0, back), (0.0, front)];
    let profile: &[_] = mesh.detail.choose(&sharp, &bevelled);
    closed(mesh, &profile.iter().map(ring).collect::<Vec<_>>(), colour);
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
