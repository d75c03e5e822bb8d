//! The gate, seen from the front. Its paths give the right half.

use tiny_skia::Transform;

use super::sketch::{Form, Sketch};
use crate::{
    app::art::{
        Side,
        castle::GOLD,
        shapes::{circle, mirrored, path, polygon},
    },
    theme::{PieceStyle, Rgb, Theme},
};

pub const SIZE: [f32; 2] = [1.48, 2.28];

const GLOW: Rgb = Rgb([255, 214, 120]);
const NIGHT: Rgb = Rgb([34, 30, 66]);
/// Between the castle and a glowing doorway.
const LEAST_CONTRAST: f32 = 1.7;

const PORTAL: &str = "M0 -94H6V-86H13V-94H25V-86H32V-94H43V34H0";
const PANEL: &str = "M0 -81H38V34H0";
const ARCH: &str = "M0 -64C12 -54 35 -48 35 -22V34H0";
const DOORWAY: &str = "M0 -57C10 -48 30 -43 30 -21V34H0";
const LIGHT: &str = "M0 -45C8 -38 23 -34 23 -17V34H0";
const STEP: &str = "M0 30H42V40H0";

/// From the middle of the gate to the middle of a tower.
const TOWER: f32 = 52.0;
const DOME: &str = "M-9 -76C-18 -90 -4 -93 0 -101C4 -93 18 -90 9 -76Z";
const WINDOW: &str = "M-3.5 -44V-54Q-3 -58 0 -60Q3 -58 3.5 -54V-44Z";
const MORTAR: &str = "M-10 -18H10M-10 -6H10M-10 6H10M-10 18H10M-3 -28V-18M4 -18V-6M-3 -6V6M4 6\
    V18M-3 18V29";

pub fn sketch(theme: &Theme, side: Side) -> Sketch {
    let (stone, colour) = (theme.walls, side.colour(theme));
    // The castle stands before the doorway, and a pale one would be lost in a glow.
    let (beyond, light) = if colour.contrast(GLOW) > LEAST_CONTRAST {
        (GLOW, GLOW.lighter(0.5))
    } else {
        (NIGHT, NIGHT.lighter(0.1))
    };
    let whole = |half| mirrored(&path(half));
    let mut sketch = Sketch::default();
    sketch.part(whole(PORTAL), stone, Form::Soft);
    sketch.part(whole(PANEL), colour, Form::Soft);
    sketch.part(whole(ARCH), stone, Form::Soft);
    sketch.part(whole(DOORWAY), beyond, Form::Soft);
    sketch.patch(whole(LIGHT), light);
    sketch.part(whole(STEP), stone.darker(0.12), Form::Soft);
    for sign in [-1.0, 1.0] {
        sketch.place = Transform::identity();
        sketch.symbol(theme, side, [sign * 25.0, -68.0], 9.0);
        sketch.place = Transform::from_translate(sign * TOWER, 0.0);
        tower(&mut sketch, theme, colour);
    }
    sketch
}

fn tower(sketch: &mut Sketch, theme: &Theme, trim: Rgb) {
    let stone = theme.walls;
    sketch.part(circle([0.0, -103.0], 2.6), GOLD, Form::Soft);
    sketch.part(path(DOME), trim, Form::Upright);
    for (half, [top, bottom], colour) in [
        (10.5, [-70.0, 32.0], stone),
        (13.0, [-76.0, -68.0], stone),
        (11.5, [-34.0, -29.0], trim),
        (13.0, [29.0, 40.0], stone.darker(0.12)),
    ] {
        let block = polygon([[-half, top], [half, top], [half, bottom], [-half, bottom]]);
        sketch.part(block, colour, Form::Upright);
    }
    sketch.patch(path(WINDOW), stone.darker(0.76));
    if theme.style.pieces != PieceStyle::Flat {
        sketch.line(path(MORTAR), 0.9, stone.darker(0.32));
    }
}
