//! Builds a mesh from flat faces, then smooths it wherever they meet at a shallow angle.

use std::{
    collections::HashMap,
    f32::consts::{FRAC_PI_2, TAU},
};

use bevy::math::Vec2;

use super::{Detail, Solid, Substance};
use crate::theme::Rgb;

/// Faces whose normals have a greater dot product than this, about 39 degrees apart, are shaded as
/// one curve.
const SMOOTH: f32 = 0.78;

pub type Point = [f32; 3];
/// A closed line round the y axis, clockwise as seen from above.
pub type Ring = Vec<Point>;

struct Face {
    corners: Vec<Point>,
    /// Its length is twice the face's area, so that large faces count for more in smoothing.
    normal: Point,
    colour: Rgb,
    substance: Substance,
}

pub struct Builder {
    pub detail: Detail,
    substance: Substance,
    faces: Vec<Face>,
    /// Texture coordinates that are set by hand, by their corners.
    pinned: HashMap<[i32; 3], [f32; 2]>,
}

impl Builder {
    pub fn new(detail: Detail) -> Self {
        Self {
            detail,
            substance: Substance::Glaze,
            faces: Vec::new(),
            pinned: HashMap::new(),
        }
    }

    pub fn made_of(&mut self, substance: Substance, build: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.substance, substance);
        build(self);
        self.substance = outer;
    }

    /// A convex face, anticlockwise as seen from outside. Repeated corners are dropped.
    pub fn face(&mut self, corners: impl IntoIterator<Item = Point>, colour: Rgb) {
        let mut corners: Vec<Point> = corners.into_iter().collect();
        corners.dedup_by_key(|corner| key(*corner));
        if corners.first().copied().map(key) == corners.last().copied().map(key) {
            corners.pop();
        }
        if corners.len() >= 3 {
            let spans = corners[1..]
                .windows(2)
                .map(|pair| cross(minus(pair[0], corners[0]), minus(pair[1], corners[0])));
            self.faces.push(Face {
                normal: spans.fold([0.0; 3], plus),
                corners,
                colour,
                substance: self.substance,
            });
        }
    }

    /// Joins each ring to the next. The outside is that of a vase whose rings go from its foot
    /// upwards.
    pub fn loft(&mut self, rings: &[Ring], colour: Rgb) {
        for [lower, upper] in rings.array_windows() {
            for here in 0..lower.len() {
                let next = (here + 1) % lower.len();
                self.face([lower[here], upper[here], upper[next], lower[next]], colour);
            }
        }
    }

    /// Gives a corner its texture coordinates. It must not be moved afterwards.
    pub fn pin(&mut self, corner: Point, uv: [f32; 2]) -> Point {
        self.pinned.insert(key(corner), uv);
        corner
    }

    /// Closes a ring with a face that looks up.
    pub fn cap(&mut self, ring: &Ring, colour: Rgb) {
        self.face(ring.iter().rev().copied(), colour);
    }

    /// A loft with a cap on its last ring.
    pub fn block(&mut self, rings: &[Ring], sides: Rgb, top: Rgb) {
        self.loft(rings, sides);
        self.cap(&rings[rings.len() - 1], top);
    }

    /// Adds what `build` makes, with every corner moved by `place`, which must not mirror.
    pub fn placed(&mut self, place: impl Fn(Point) -> Point, build: impl FnOnce(&mut Self)) {
        let first = self.faces.len();
        build(self);
        for face in self.faces.split_off(first) {
            self.made_of(face.substance, |mesh| {
                mesh.face(face.corners.into_iter().map(&place), face.colour)
            });
        }
    }

    /// `uv_of` is given each vertex's position and normal.
    pub fn finish(self, uv_of: impl Fn(Point, Point) -> [f32; 2]) -> Solid {
        let mut meeting: HashMap<_, Vec<Point>> = HashMap::new();
        for face in &self.faces {
            for &corner in &face.corners {
                meeting.entry(key(corner)).or_default().push(face.normal);
            }
        }
        let (mut solid, mut known) = (Solid::default(), HashMap::new());
        for face in &self.faces {
            let mut index_of = |corner: Point| {
                let alike = meeting[&key(corner)]
                    .iter()
                    .filter(|&&other| dot(unit(other), unit(face.normal)) > SMOOTH);
                let normal = unit(alike.copied().fold([0.0; 3], plus));
                *known
                    .entry((key(corner), key(normal), face.colour, face.substance))
                    .or_insert_with(|| {
                        let [r, g, b] = face.colour.linear();
                        solid.positions.push(corner);
                        solid.normals.push(normal);
                        let pinned = self.pinned.get(&key(corner)).copied();
                        solid
                            .uvs
                            .push(pinned.unwrap_or_else(|| uv_of(corner, normal)));
                        solid.colours.push([r, g, b, 1.0]);
                        solid.substances.push(face.substance);
                        solid.positions.len() as u32 - 1
                    })
            };
            let indices: Vec<u32> = face
                .corners
                .iter()
                .map(|&corner| index_of(corner))
                .collect();
            solid.indices.extend(
                indices[1..]
                    .windows(2)
                    .flat_map(|pair| [indices[0], pair[0], pair[1]]),
            );
        }
        solid
    }
}

/// A regular polygon whose flat sides face the axes, `reach` from its centre.
pub fn polygon(sides: u8, reach: f32, y: f32) -> Ring {
    let step = TAU / f32::from(sides);
    let radius = reach / (step / 2.0).cos();
    let corners = (0..sides).map(|corner| ((f32::from(corner) + 0.5) * step).sin_cos());
    corners
        .map(|(sin, cos)| [radius * cos, y, radius * sin])
        .collect()
}

pub fn rectangle([x, z]: [f32; 2], [half_x, half_z]: [f32; 2], y: f32) -> Ring {
    [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]]
        .map(|[right, near]| [x + right * half_x, y, z + near * half_z])
        .into()
}

/// Each corner is cut into so many `steps`.
pub fn rounded_rectangle(centre: [f32; 2], half: [f32; 2], radius: f32, steps: u8, y: f32) -> Ring {
    if steps == 0 {
        return rectangle(centre, half, y);
    }
    let centres = (0_u8..).zip(rectangle(centre, half.map(|side| side - radius), y));
    let arcs = centres.flat_map(|(quarter, [x, y, z])| {
        let angles = (0..=steps)
            .map(move |step| FRAC_PI_2 * (f32::from(quarter) + f32::from(step) / f32::from(steps)));
        angles.map(move |angle| [x + radius * angle.cos(), y, z + radius * angle.sin()])
    });
    arcs.collect()
}

/// A profile through these corners. In fine detail each is rounded off by its third number.
pub fn moulding(detail: Detail, corners: &[[f32; 3]]) -> Vec<(f32, f32)> {
    const STEPS: u8 = 4;
    let point = |index: usize| Vec2::from_slice(&corners[index]);
    let mut profile = Vec::new();
    for (index, &[.., rounding]) in corners.iter().enumerate() {
        let corner = point(index);
        if detail == Detail::Coarse || rounding == 0.0 {
            profile.push(corner.into());
            continue;
        }
        let [from, to] = [index - 1, index + 1].map(point).map(|neighbour| {
            corner.move_towards(neighbour, rounding.min(corner.distance(neighbour) / 2.0))
        });
        let shares = (0..=STEPS).map(|step| f32::from(step) / f32::from(STEPS));
        let curve =
            shares.map(|share| from.lerp(corner, share).lerp(corner.lerp(to, share), share));
        profile.extend(curve.map(<(f32, f32)>::from));
    }
    profile
}

fn key(point: Point) -> [i32; 3] {
    point.map(|along| (along * 8192.0).round() as i32)
}

fn plus(a: Point, b: Point) -> Point {
    [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
}

fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

fn dot(a: Point, b: Point) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn cross(a: Point, b: Point) -> Point {
    [
        a[1] * b[2] - a[2] * b[1],
        a[2] * b[0] - a[0] * b[2],
        a[0] * b[1] - a[1] * b[0],
    ]
}

fn unit(vector: Point) -> Point {
    let length = dot(vector, vector).sqrt();
    vector.map(|along| along / length)
}
