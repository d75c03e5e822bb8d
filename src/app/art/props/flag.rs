//! The flag, standing on the origin.

use super::{
    WOOD,
    sketch::{Form, Sketch},
};
use crate::{
    app::art::{
        Side,
        castle::GOLD,
        shapes::{circle, path},
    },
    theme::Theme,
};

pub const SIZE: [f32; 2] = [1.32, 1.72];

const POLE: &str = "M-2 -70H2V-1Q0 1 -2 -1Z";
const BANNER: &str = "M2 -66C14 -72 24 -69 33 -65Q45 -60 57 -64Q52 -54 43 -48Q50 -41 56 -33\
    Q44 -28 33 -33C24 -37 14 -39 2 -33Z";
const FOLD: &str = "M33 -65Q37 -63.3 41 -62.7Q38 -47 41 -30.9Q37 -31.3 33 -33Q35 -49 33 -65Z";

pub fn sketch(theme: &Theme, side: Side) -> Sketch {
    let colour = side.colour(theme);
    let mut sketch = Sketch::default();
    sketch.part(path(BANNER), colour, Form::Upright);
    sketch.patch(path(FOLD), colour.darker(0.2));
    sketch.symbol(theme, side, [19.0, -52.5], 11.5);
    sketch.part(path(POLE), WOOD.lighter(0.15), Form::Upright);
    sketch.part(circle([0.0, -73.0], 4.4), GOLD, Form::Soft);
    sketch
}
