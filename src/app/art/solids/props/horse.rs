//! The horse in 3D. Its parts are laid out as on the sprite, with y down, and then stood up.

use tiny_skia::Transform;

use super::{
    PAINT,
    forms::{ball, both_ways, moved, tube},
};
use crate::{
    app::art::{
        Side, Stride,
        castle::GOLD,
        props::{
            COAT, CREAM, IRON, MANE,
            gait::{GROUND, Joint, Pose},
        },
        solids::{
            Substance,
            builder::{Builder, Point},
            decoration::paint_symbol,
        },
    },
    theme::{Rgb, Theme},
};

/// The height of the body's axis, and its radius under the cloth.
const SPINE: f32 = -3.0;
const GIRTH: f32 = 15.5;
const BODY: [Joint; 8] = [
    [-39.0, SPINE, 4.0],
    [-36.0, SPINE, 10.5],
    [-30.0, SPINE, 14.5],
    [-22.0, SPINE, GIRTH],
    [9.0, SPINE, GIRTH],
    [17.0, SPINE, 14.5],
    [23.0, SPINE, 10.5],
    [26.0, SPINE, 4.0],
];
const NECK: [Joint; 4] = [
    [11.0, -5.0, 13.0],
    [17.0, -21.0, 11.0],
    [22.0, -33.0, 9.0],
    [27.0, -42.0, 7.0],
];
const HEAD: [Joint; 5] = [
    [20.5, -44.0, 3.0],
    [23.0, -42.5, 8.0],
    [29.0, -38.5, 11.0],
    [35.0, -34.5, 10.0],
    [42.0, -29.5, 7.8],
];
const NOSEBAND: [Joint; 2] = [[40.0, -31.0, 9.0], [42.5, -29.2, 8.5]];
const MUZZLE: [Joint; 4] = [
    [42.0, -29.5, 7.8],
    [47.0, -26.0, 8.0],
    [50.5, -23.5, 6.2],
    [52.0, -22.4, 3.0],
];
const EAR: [Joint; 3] = [[25.0, -45.0, 2.6], [24.0, -52.0, 3.2], [23.5, -59.0, 0.4]];
const CREST: [Joint; 6] = [
    [3.0, -15.0, 3.0],
    [6.0, -26.0, 6.0],
    [12.0, -39.0, 6.5],
    [20.0, -47.0, 6.0],
    [30.0, -49.0, 4.5],
    [38.0, -44.0, 1.0],
];
const TAIL: [Joint; 6] = [
    [-33.0, -10.0, 2.5],
    [-41.0, -12.0, 4.0],
    [-46.5, -5.0, 6.2],
    [-47.0, 5.0, 6.6],
    [-47.0, 14.0, 4.2],
    [-51.0, 22.0, 0.5],
];
/// From the middle of the body to the middle of a leg.
const STANCE: f32 = 8.5;
/// The cloth's middle along the body, and half its length.
const CLOTH: [f32; 2] = [-8.0, 13.0];
/// A cut across the cloth's near half, as heights above the spine and distances from it.
const DRAPE: [[f32; 2]; 5] = [
    [-9.0, 19.5],
    [-6.0, 19.2],
    [10.0, 16.0],
    [15.5, 8.0],
    [17.5, 0.0],
];
const HEM: f32 = 2.2;

pub fn build(mesh: &mut Builder, theme: &Theme, side: Side, stride: Stride) {
    let (pose, colour) = (Pose::of(stride), side.colour(theme));
    // Standing up turns the horse over, so its near side is at -z until then.
    for (legs, z) in [(&pose.far_legs, STANCE), (&pose.near_legs, -STANCE)] {
        mesh.placed(
            |point| stood(Transform::identity())(moved([0.0, 0.0, z])(point)),
            |mesh| {
                for leg in legs {
                    tube(mesh, &leg.limb, 0.85, COAT);
                    tube(mesh, &leg.sock, 0.85, CREAM);
                    tube(mesh, &leg.hoof, 0.85, IRON);
                }
            },
        );
    }
    mesh.placed(stood(pose.tail), |mesh| tube(mesh, &TAIL, 0.85, MANE));
    mesh.placed(stood(pose.neck), |mesh| head(mesh, colour));
    mesh.placed(stood(pose.body), |mesh| {
        tube(mesh, &BODY, 0.95, COAT);
        mesh.placed(
            |[x, y, z]| [CLOTH[0] + x, SPINE - y, -z],
            |mesh| both_ways(mesh, |mesh| half_cloth(mesh, theme, side)),
        );
    });
}

/// Poses a point of the sprite's plane, and turns it about the x axis so that y is up.
fn stood(pose: Transform) -> impl Fn(Point) -> Point {
    move |[x, y, z]| {
        let mut point = tiny_skia::Point::from_xy(x, y);
        pose.map_point(&mut point);
        [point.x, GROUND - point.y, -z]
    }
}

fn head(mesh: &mut Builder, bridle: Rgb) {
    const BREADTH: f32 = 0.85;
    tube(mesh, &NECK, BREADTH, COAT);
    tube(mesh, &HEAD, BREADTH, COAT);
    tube(mesh, &NOSEBAND, BREADTH, bridle);
    tube(mesh, &MUZZLE, BREADTH, CREAM);
    tube(mesh, &CREST, 0.6, MANE);
    for sign in [-1.0, 1.0] {
        mesh.placed(
            |[x, y, z]| [x, y, z + sign * (5.0 + 0.25 * (EAR[0][1] - y))],
            |mesh| tube(mesh, &EAR, 0.8, COAT),
        );
        ball(mesh, [33.5, -39.5, sign * 6.4], 3.8, Rgb::WHITE);
        ball(mesh, [34.2, -40.0, sign * 8.1], 2.6, IRON.darker(0.5));
    }
}

/// With y up from the spine, and x from the cloth's middle.
fn half_cloth(mesh: &mut Builder, theme: &Theme, side: Side) {
    let (outer, inner) = (CLOTH[1], CLOTH[1] - HEM);
    for (row, &[[y, z], [next_y, next_z]]) in DRAPE.array_windows().enumerate() {
        let field = if row == 0 { GOLD } else { side.colour(theme) };
        for (from, to, colour) in [
            (-outer, -inner, GOLD),
            (-inner, inner, field),
            (inner, outer, GOLD),
        ] {
            let corners = [
                [from, y, z],
                [to, y, z],
                [to, next_y, next_z],
                [from, next_y, next_z],
            ];
            let substance = if colour == GOLD {
                Substance::Metal
            } else {
                Substance::Cloth
            };
            mesh.made_of(substance, |mesh| mesh.face(corners, colour));
        }
        // The lining shows from beyond the other flank and from the ends.
        let lining = [
            [outer, y, z],
            [-outer, y, z],
            [-outer, next_y, next_z],
            [outer, next_y, next_z],
        ];
        mesh.face(
            lining.map(|[x, y, z]| [x, y - PAINT, (z - PAINT).max(0.0)]),
            MANE,
        );
    }
    let [_, [low, far], [high, near], ..] = DRAPE;
    paint_symbol(mesh, theme, side, |[x, y]| {
        let share = 0.5 - 0.47 * y;
        [
            8.5 * x,
            low + share * (high - low),
            far + share * (near - far) + PAINT,
        ]
    });
}
