//! The few kinds of mark that every portrait is made of, so that the pictures look like one family.

use tiny_skia::{Path, Transform};

use super::DARK;
use crate::{
    app::art::{
        canvas::{Canvas, gradient, solid, tint},
        shapes::{circle, mirrored, path, repeated},
    },
    theme::Rgb,
};

/// Half of it is hidden under the shape.
const OUTLINE: f32 = 2.8;

pub enum Layer {
    /// Outlined and shaded.
    Shape(Rgb, &'static str),
    /// Flat colour with no outline.
    Patch(Rgb, &'static str),
    /// A patch with an opacity.
    Wash(Rgb, f32, &'static str),
    /// With its width.
    Line(Rgb, f32, &'static str),
    /// A half-transparent disc, with its centre and radius.
    Spot(Rgb, [f32; 2], f32),
    /// The colour of the iris, the centre and the radius.
    Eye(Rgb, [f32; 2], f32),
    /// Symmetrical layers, given by their right halves, turned about the origin by each angle.
    Fan(&'static [f32], &'static [Layer]),
}

impl Layer {
    pub(super) fn paint(&self, canvas: &mut Canvas, lean: f32) {
        let turn = Transform::from_rotate(lean);
        let whole = |part: Path| repeated(&mirrored(&part), [turn]);
        match *self {
            Self::Shape(colour, svg) => paint_shape(canvas, &whole(path(svg)), colour),
            Self::Patch(colour, svg) => canvas.fill(&whole(path(svg)), solid(colour)),
            Self::Wash(colour, opacity, svg) => {
                canvas.fill(&whole(path(svg)), tint(colour, opacity))
            }
            Self::Line(colour, width, svg) => {
                canvas.stroke(&whole(path(svg)), width, solid(colour))
            }
            Self::Spot(colour, centre, radius) => {
                canvas.fill(&whole(circle(centre, radius)), tint(colour, 0.6))
            }
            // Eyes are not mirrored, so that both catch the light on the same side.
            Self::Eye(iris, [x, y], radius) => canvas.transformed(turn, |canvas| {
                for sign in [1.0, -1.0] {
                    canvas.at([sign * x, y], radius, |canvas| paint_eye(canvas, iris));
                }
            }),
            Self::Fan(angles, layers) => {
                for angle in angles {
                    for layer in layers {
                        layer.paint(canvas, lean + angle);
                    }
                }
            }
        }
    }
}

fn paint_shape(canvas: &mut Canvas, shape: &Path, colour: Rgb) {
    let bounds = shape.bounds();
    let tones = [
        (0.0, colour.lighter(0.2)),
        (0.5, colour),
        (1.0, colour.darker(0.1)),
    ];
    canvas.stroke(shape, OUTLINE, solid(colour.darker(0.5).mix(DARK, 0.45)));
    canvas.fill(
        shape,
        gradient([0.0, bounds.top()], [0.0, bounds.bottom()], &tones),
    );
}

fn paint_eye(canvas: &mut Canvas, iris: Rgb) {
    for (centre, radius, colour) in [
        ([0.0, 0.0], 1.0, DARK),
        ([0.0, 0.04], 0.84, iris),
        ([0.0, -0.04], 0.64, DARK),
        ([-0.3, -0.36], 0.31, Rgb::WHITE),
        ([0.32, 0.32], 0.13, Rgb::WHITE),
    ] {
        canvas.fill(&circle(centre, radius), solid(colour));
    }
}
