//! The cannon, seen from above.

use tiny_skia::Transform;

use super::{
    BRONZE, IRON, WOOD,
    sketch::{Form, Sketch},
};
use crate::{
    app::art::{
        Side,
        castle::GOLD,
        shapes::{circle, path, rounded_rectangle},
    },
    theme::Theme,
};

pub const SIZE: [f32; 2] = [1.12, 0.88];

const CARRIAGE: &str = "M12 -19Q16 -19 16 -15V15Q16 19 12 19H-18L-43 13Q-47 12 -47 8V-8\
    Q-47 -12 -43 -13L-18 -19Z";
const BARREL: &str = "M-12 -14L35 -10Q40 -10 42 -13V13Q40 10 35 10L-12 14C-29 14 -29 -14 -12 -14Z";
const AXLE: f32 = -2.0;
/// Each band's place along the barrel, and half its length and width.
const BANDS: [(f32, [f32; 2]); 3] = [
    (-10.0, [2.2, 15.0]),
    (17.0, [2.0, 12.8]),
    (43.5, [3.5, 14.0]),
];

pub fn sketch(theme: &Theme, side: Side) -> Sketch {
    let colour = side.colour(theme);
    let mut sketch = Sketch::default();
    sketch.place = Transform::from_translate(AXLE, 0.0);
    sketch.part(rounded_rectangle([4.0, 36.0], 3.0), GOLD, Form::Upright);
    for y in [-27.0, 27.0] {
        sketch.place = Transform::from_translate(AXLE, y);
        sketch.part(rounded_rectangle([22.0, 5.5], 4.0), WOOD, Form::Barrel);
        sketch.line(
            path("M-15 -5V5M-6 -5V5M6 -5V5M15 -5V5"),
            1.2,
            WOOD.darker(0.55),
        );
    }
    sketch.place = Transform::identity();
    sketch.part(path(CARRIAGE), colour, Form::Soft);
    sketch.symbol(theme, side, [-37.5, 0.0], 7.5);
    sketch.part(circle([-25.0, 0.0], 3.8), BRONZE, Form::Barrel);
    sketch.part(path(BARREL), BRONZE, Form::Barrel);
    sketch.patch(circle([-17.0, 0.0], 2.0), IRON);
    for (x, half) in BANDS {
        sketch.place = Transform::from_translate(x, 0.0);
        sketch.part(rounded_rectangle(half, 1.8), GOLD, Form::Barrel);
    }
    sketch.patch(
        path("M.6 -10A2.2 10 0 0 1 .6 10A2.2 10 0 0 1 .6 -10Z"),
        IRON,
    );
    sketch
}
