//! Paths: from SVG path text, a few regular figures, and the sides' symbols.

use std::f32::consts::{PI, TAU};

use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{Path, PathBuilder, Transform};

use super::Side;

/// The inner radius of the Seljuk star, which is two squares laid across each other.
pub const SELJUK: f32 = 0.7654;

pub fn path(svg: &str) -> Path {
    let mut builder = PathBuilder::new();
    for segment in SimplifyingPathParser::from(svg) {
        match segment.expect("our path text is well formed") {
            SimplePathSegment::MoveTo { x, y } => builder.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => builder.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                builder.quad_to(x1 as f32, y1 as f32, x as f32, y as f32)
            }
            SimplePathSegment::CurveTo {
                x1,
                y1,
                x2,
                y2,
                x,
                y,
            } => {
                builder.cubic_to(
                    x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32,
                );
            }
            SimplePathSegment::ClosePath => builder.close(),
        }
    }
    finish(builder)
}

fn finish(builder: PathBuilder) -> Path {
    builder
        .finish()
        .expect("our paths are finite and not empty")
}

pub fn circle([x, y]: [f32; 2], radius: f32) -> Path {
    let mut builder = PathBuilder::new();
    builder.push_circle(x, y, radius);
    finish(builder)
}

/// Centred on the origin.
pub fn rounded_rectangle([x, y]: [f32; 2], radius: f32) -> Path {
    let (across, down) = (x - radius, y - radius);
    let arc = format!("A{radius} {radius} 0 0 1");
    let (left, top, back, up) = (-x, -y, -across, -down);
    path(&format!(
        "M{back} {top}H{across}{arc} {x} {up}V{down}{arc} {across} {y}H{back}{arc} {left} {down}V{up}{arc} {back} {top}Z"
    ))
}

pub fn polygon(points: impl IntoIterator<Item = [f32; 2]>) -> Path {
    let mut builder = PathBuilder::new();
    for [x, y] in points {
        if builder.is_empty() {
            builder.move_to(x, y)
        } else {
            builder.line_to(x, y)
        }
    }
    builder.close();
    finish(builder)
}

/// A star of radius 1 with a point straight up.
pub fn star(points: u8, inner_radius: f32) -> Path {
    polygon(star_corners(points, inner_radius))
}

fn star_corners(points: u8, inner_radius: f32) -> impl Iterator<Item = [f32; 2]> {
    (0..2 * points).map(move |corner| {
        let (sin, cos) = (PI * f32::from(corner) / f32::from(points)).sin_cos();
        let radius = if corner % 2 == 0 { 1.0 } else { inner_radius };
        [radius * sin, -radius * cos]
    })
}

/// Copies of `motif` as one path, which draws much faster than one at a time.
pub fn repeated(motif: &Path, places: impl IntoIterator<Item = Transform>) -> Path {
    let mut builder = PathBuilder::new();
    for copy in places
        .into_iter()
        .filter_map(|place| motif.clone().transform(place))
    {
        builder.push_path(&copy);
    }
    finish(builder)
}

/// `half` and its mirror image in the y axis. A line from the axis back to it makes one outline.
pub fn mirrored(half: &Path) -> Path {
    repeated(half, [1.0, -1.0].map(|x| Transform::from_scale(x, 1.0)))
}

/// `count` equal turns about the origin.
pub fn turns(count: u8) -> impl Iterator<Item = Transform> {
    (0..count).map(move |turn| Transform::from_rotate(360.0 * f32::from(turn) / f32::from(count)))
}

/// A side's symbol, of radius about 1, as a ladder that a mesh can fill. Each rung is an outer
/// point, clockwise with y down, and an inner one.
pub fn symbol_rungs(side: Side) -> Vec<[[f32; 2]; 2]> {
    const STEPS: u8 = 14;
    match side {
        Side::First => {
            let corners = star_corners(5, 0.48).chain([[0.0, -1.0]]);
            corners
                .map(|[x, y]| [[1.08 * x, 1.08 * y + 0.08], [0.0, 0.08]])
                .collect()
        }
        Side::Second => {
            // The horns lie on both circles; the inner one is moved towards them.
            let (radius, horn, shift) = (0.95, 0.85_f32, 0.5);
            let (horn_x, horn_y) = (radius * horn.cos() - shift, radius * horn.sin());
            let arc = |centre: f32, radius: f32, start: f32, share: f32| {
                let (sin, cos) = (start + (TAU - 2.0 * start) * share).sin_cos();
                [centre + radius * cos + 0.1, radius * sin]
            };
            let shares = (0..=STEPS).map(|step| f32::from(step) / f32::from(STEPS));
            let inner = |share| arc(shift, horn_x.hypot(horn_y), horn_y.atan2(horn_x), share);
            shares
                .map(|share| [arc(0.0, radius, horn, share), inner(share)])
                .collect()
        }
    }
}

pub fn symbol(side: Side) -> Path {
    match side {
        Side::First => polygon(symbol_rungs(side).into_iter().map(|[outer, _]| outer)),
        Side::Second => path("M.727 .714A.95 .95 0 1 1 .727 -.714A.725 .725 0 1 0 .727 .714Z"),
    }
}
