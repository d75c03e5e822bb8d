//! The horse, seen from its right.

use tiny_skia::{Path, Transform};

use super::{
    COAT, CREAM, IRON, MANE, Stride,
    gait::{Joint, Leg, Pose, headings},
    sketch::{Form, Sketch},
};
use crate::{
    app::art::{
        Side,
        castle::GOLD,
        shapes::{circle, path, polygon},
    },
    theme::{Rgb, Theme},
};

pub const SIZE: [f32; 2] = [1.68, 1.64];

const BODY: &str = "M-22 -19C-12 -19 -4 -15 8 -19C20 -21 27 -11 26 -2C25 9 16 13 4 13\
    C-6 14 -14 12 -22 11C-42 10 -42 -19 -22 -19Z";
const HEAD: &str = "M2 -14C8 -24 10 -42 24 -47C34 -50 40 -42 44 -37L51 -30\
    C56 -23 48 -16 42 -20Q36 -22 31 -25Q27 -17 25.5 -4L12 0Z";
const MUZZLE: &str = "M46.5 -34.5L51 -30C56 -23 48 -16 42 -20L39 -21.3Q40 -30 46.5 -34.5Z";
const EAR: &str = "M22 -44Q19 -52 23 -57Q29 -53 29 -46Z";
const CREST: &str = "M26 -48Q16 -54 8 -48L11 -46Q3 -45 0 -37L4 -37Q-3 -33 -4 -26L0 -27\
    Q-4 -22 -4 -16L12 -16Z";
const FORELOCK: &str = "M27 -49Q36 -53 40 -43Q32 -42 27 -49Z";
const BRIDLE: &str = "M45 -35.5Q39 -31 37.5 -22.5M39 -27Q22 -13 7 -19";
const TAIL: &str = "M-33 -14C-46 -21 -53 -10 -51 2Q-50 11 -55 18Q-49 19 -45 14Q-45 19 -47 22\
    C-35 16 -40 0 -38 -5L-33 -7Z";
const CLOTH: &str = "M-20 -20Q-7 -16.5 6 -20L7 3Q7 8 2 8H-16Q-21 8 -21 3Z";
const HEM: &str = "M5.5 -18L6 3Q6 7 2 7H-16Q-20 7 -20 3L-19.5 -18";

pub fn sketch(theme: &Theme, side: Side, stride: Stride) -> Sketch {
    let (pose, colour) = (Pose::of(stride), side.colour(theme));
    let mut sketch = Sketch::default();
    for each in &pose.far_legs {
        leg(&mut sketch, each, 0.28);
    }
    for each in &pose.near_legs {
        leg(&mut sketch, each, 0.06);
    }
    sketch.place = pose.tail;
    sketch.part(path(TAIL), MANE, Form::Soft);
    sketch.place = pose.neck;
    sketch.part(path(CREST), MANE, Form::Soft);
    sketch.part(path(EAR), COAT, Form::Soft);
    sketch.part(path(HEAD), COAT, Form::Soft);
    sketch.place = pose.body;
    sketch.part(path(BODY), COAT, Form::Soft);
    // Painted again with no outline, the neck and the thighs grow out of the body with no seam.
    sketch.place = Transform::identity();
    for each in &pose.near_legs {
        sketch.patch(limb(&each.limb), COAT);
    }
    sketch.place = pose.body;
    sketch.patch(path(BODY), COAT);
    sketch.place = pose.neck;
    head(&mut sketch, colour);
    sketch.place = pose.body;
    sketch.part(path(CLOTH), colour, Form::Soft);
    sketch.line(path(HEM), 2.0, GOLD);
    sketch.symbol(theme, side, [-7.0, -6.0], 8.5);
    sketch
}

fn head(sketch: &mut Sketch, bridle: Rgb) {
    sketch.patch(path(HEAD), COAT);
    sketch.patch(path(MUZZLE), CREAM);
    sketch.part(path(FORELOCK), MANE, Form::Soft);
    sketch.line(path(BRIDLE), 2.2, bridle);
    sketch.line(path("M43.5 -23.5Q46 -21.5 49 -22"), 1.0, MANE);
    for (centre, radius, colour) in [
        ([48.5, -28.0], 1.3, MANE),
        ([32.5, -37.0], 4.2, Rgb::WHITE),
        ([33.3, -37.0], 3.0, IRON.darker(0.5)),
        ([32.4, -38.1], 1.0, Rgb::WHITE),
    ] {
        sketch.patch(circle(centre, radius), colour);
    }
}

fn leg(sketch: &mut Sketch, leg: &Leg, shade: f32) {
    sketch.part(limb(&leg.limb), COAT.darker(shade), Form::Soft);
    sketch.part(limb(&leg.sock), CREAM.darker(shade), Form::Soft);
    sketch.part(limb(&leg.hoof), IRON, Form::Soft);
}

fn limb(joints: &[Joint]) -> Path {
    let edge = |sign: f32| -> Vec<[f32; 2]> {
        headings(joints)
            .map(|([x, y, radius], [right, down])| {
                [x + sign * radius * down, y - sign * radius * right]
            })
            .collect()
    };
    polygon(edge(1.0).into_iter().chain(edge(-1.0).into_iter().rev()))
}
