//! How the horse holds itself in each stride, for both the sprite and the solid.
//!
//! It is seen from its right, in hundredths of a unit with y down. Angles are in degrees.

use tiny_skia::{Point, Transform};

use super::Stride;

pub const GROUND: f32 = 38.0;

const HIP: [f32; 2] = [-24.0, 1.0];
const SHOULDER: [f32; 2] = [12.0, 1.0];
const NECK_ROOT: [f32; 2] = [13.0, -8.0];
const TAIL_ROOT: [f32; 2] = [-34.0, -11.0];
const THIGH: f32 = 20.0;
const SHIN: f32 = 17.0;

/// A place along a limb, and the limb's radius there.
pub type Joint = [f32; 3];

struct Angles {
    /// Clockwise, as are the neck and the tail.
    pitch: f32,
    neck: f32,
    tail: f32,
    /// From the ground to the lowest hoof.
    air: f32,
    /// The thigh and the shin, forwards from straight down: the far leg, then the near one.
    hind: [[f32; 2]; 2],
    fore: [[f32; 2]; 2],
}

impl Stride {
    fn angles(self) -> Angles {
        match self {
            Self::Standing => Angles {
                pitch: 0.0,
                neck: 0.0,
                tail: 0.0,
                air: 0.0,
                hind: [[8.0, 6.0], [-14.0, 0.0]],
                fore: [[-10.0, -6.0], [6.0, 3.0]],
            },
            Self::Gathered => Angles {
                pitch: -3.0,
                neck: 5.0,
                tail: 35.0,
                air: 9.0,
                hind: [[-6.0, 24.0], [14.0, 44.0]],
                fore: [[48.0, -48.0], [14.0, -52.0]],
            },
            Self::Pushing => Angles {
                pitch: -14.0,
                neck: 10.0,
                tail: 48.0,
                air: 0.0,
                hind: [[-8.0, -16.0], [-38.0, -28.0]],
                fore: [[58.0, -30.0], [88.0, 8.0]],
            },
            Self::Stretched => Angles {
                pitch: -2.0,
                neck: 17.0,
                tail: 68.0,
                air: 15.0,
                hind: [[-42.0, -60.0], [-62.0, -82.0]],
                fore: [[54.0, 52.0], [74.0, 84.0]],
            },
            Self::Landing => Angles {
                pitch: 10.0,
                neck: 2.0,
                tail: 76.0,
                air: 0.0,
                hind: [[-12.0, -62.0], [-42.0, -92.0]],
                fore: [[-6.0, -18.0], [28.0, 24.0]],
            },
        }
    }
}

/// Each transform takes a part of the standing horse to its place.
pub struct Pose {
    pub body: Transform,
    pub neck: Transform,
    pub tail: Transform,
    /// Hind, then fore.
    pub far_legs: [Leg; 2],
    pub near_legs: [Leg; 2],
}

pub struct Leg {
    /// From the body to the top of the sock.
    pub limb: [Joint; 4],
    pub sock: [Joint; 2],
    pub hoof: [Joint; 2],
}

impl Pose {
    pub fn of(stride: Stride) -> Self {
        let Angles {
            pitch,
            neck,
            tail,
            air,
            hind,
            fore,
        } = stride.angles();
        let legs = |body: Transform| {
            [0, 1].map(|flank| {
                [
                    Leg::new(body, HIP, 10.5, hind[flank]),
                    Leg::new(body, SHOULDER, 8.0, fore[flank]),
                ]
            })
        };
        let pitched = Transform::from_rotate(pitch);
        let soles = legs(pitched).into_iter().flatten().map(|leg| leg.lowest());
        let body = pitched.post_translate(0.0, GROUND - air - soles.fold(0.0, f32::max));
        let turned =
            |angle, [x, y]: [f32; 2]| body.pre_concat(Transform::from_rotate_at(angle, x, y));
        let [far_legs, near_legs] = legs(body);
        Self {
            body,
            neck: turned(neck, NECK_ROOT),
            tail: turned(tail, TAIL_ROOT),
            far_legs,
            near_legs,
        }
    }
}

impl Leg {
    /// The y of the hoof's lowest edge, however it is tilted.
    fn lowest(&self) -> f32 {
        let edges =
            headings(&self.hoof).map(|([_, y, radius], [right, _])| y + radius * right.abs());
        edges.fold(f32::MIN, f32::max)
    }

    fn new(body: Transform, [x, y]: [f32; 2], girth: f32, [thigh, shin]: [f32; 2]) -> Self {
        let mut root = Point::from_xy(x, y);
        body.map_point(&mut root);
        let along = |[x, y, _]: Joint, angle: f32, length: f32, radius: f32| {
            let (sin, cos) = angle.to_radians().sin_cos();
            [x + length * sin, y + length * cos, radius]
        };
        let top = [root.x, root.y, girth];
        let knee = along(top, thigh, THIGH, 4.6);
        let above_sole = |height: f32, radius| along(knee, shin, SHIN - height, radius);
        let (cuff, ankle) = (above_sole(10.0, 4.0), above_sole(5.0, 4.7));
        Self {
            limb: [
                top,
                along(top, thigh, 0.6 * THIGH, 0.72 * girth),
                knee,
                cuff,
            ],
            sock: [cuff, ankle],
            hoof: [ankle, above_sole(0.0, 5.8)],
        }
    }
}

/// Each joint with the direction of its limb there, as a unit vector.
pub fn headings(joints: &[Joint]) -> impl Iterator<Item = (Joint, [f32; 2])> {
    joints.iter().enumerate().map(|(index, &joint)| {
        let from = joints[index.saturating_sub(1)];
        let to = joints[(index + 1).min(joints.len() - 1)];
        let (x, y) = (to[0] - from[0], to[1] - from[1]);
        (joint, [x, y].map(|along| along / x.hypot(y)))
    })
}
