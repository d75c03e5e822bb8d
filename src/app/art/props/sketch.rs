//! A prop as a list of parts, so that one outline can go round them all in any piece style.

use tiny_skia::{Path, Transform};

use crate::{
    app::art::{
        Side,
        canvas::{Canvas, Ink, gradient, placement, solid},
        own_pictures::paint_symbol,
        shapes::{repeated, symbol},
    },
    theme::{PieceStyle, Rgb, Theme},
};

/// The widths of the strokes round the whole are the castle's.
const OUTLINE: f32 = 3.8;
const FLAT_OUTLINES: [(f32, Rgb); 2] = [(10.0, Rgb::WHITE), (5.5, Rgb::BLACK)];
/// The stroke between one part and another.
const SEAM: f32 = 2.0;

/// How light falls on a part.
#[derive(Clone, Copy)]
pub enum Form {
    /// Lit from the top.
    Soft,
    /// Lit from the left.
    Upright,
    /// A cylinder along x with its shine in the middle, which looks right however it is turned.
    Barrel,
}

#[derive(Clone, Copy)]
enum Mark {
    Part(Form),
    Patch,
    Line(f32),
    Symbol(Side, Transform),
}

/// From the back to the front.
#[derive(Default)]
pub struct Sketch {
    marks: Vec<(Mark, Path, Rgb)>,
    /// Applies to whatever is added next.
    pub place: Transform,
}

impl Sketch {
    /// Outlined and shaded.
    pub fn part(&mut self, shape: Path, colour: Rgb, form: Form) {
        self.add(Mark::Part(form), &shape, colour);
    }

    /// Paint on a part.
    pub fn patch(&mut self, shape: Path, colour: Rgb) {
        self.add(Mark::Patch, &shape, colour);
    }

    pub fn line(&mut self, line: Path, width: f32, colour: Rgb) {
        self.add(Mark::Line(width), &line, colour);
    }

    pub fn symbol(&mut self, theme: &Theme, side: Side, centre: [f32; 2], radius: f32) {
        let place = self.place.pre_concat(placement(centre, radius));
        self.add(Mark::Symbol(side, place), &symbol(side), side.ink(theme));
    }

    fn add(&mut self, mark: Mark, shape: &Path, colour: Rgb) {
        self.marks
            .push((mark, repeated(shape, [self.place]), colour));
    }

    pub fn paint(&self, canvas: &mut Canvas, theme: &Theme) {
        let is_flat = theme.style.pieces == PieceStyle::Flat;
        let parts = || {
            self.marks
                .iter()
                .filter(|(mark, ..)| matches!(mark, Mark::Part(_)))
        };
        if is_flat {
            for (width, colour) in FLAT_OUTLINES {
                parts().for_each(|(_, shape, _)| canvas.stroke(shape, width, solid(colour)));
            }
        } else {
            for (_, shape, colour) in parts() {
                canvas.stroke(shape, OUTLINE, solid(colour.darker(0.76)));
            }
        }
        for &(mark, ref shape, colour) in &self.marks {
            match mark {
                Mark::Part(_) if is_flat => {
                    canvas.stroke(shape, SEAM, solid(Rgb::BLACK));
                    canvas.fill(shape, solid(colour));
                }
                Mark::Part(form) => {
                    canvas.stroke(shape, SEAM, solid(colour.darker(0.62)));
                    canvas.fill(shape, form.lit(shape, colour));
                }
                Mark::Patch => canvas.fill(shape, solid(colour)),
                Mark::Symbol(side, place) => {
                    canvas.transformed(place, |canvas| paint_symbol(canvas, theme, side))
                }
                Mark::Line(width) => canvas.stroke(shape, width, solid(colour)),
            }
        }
    }
}

impl Form {
    fn lit(self, shape: &Path, colour: Rgb) -> Ink {
        let bounds = shape.bounds();
        let corner = [bounds.left(), bounds.top()];
        let (below, beside) = (
            [bounds.left(), bounds.bottom()],
            [bounds.right(), bounds.top()],
        );
        let fading = [
            (0.0, colour.lighter(0.22)),
            (0.45, colour),
            (1.0, colour.darker(0.18)),
        ];
        let shining = [
            (0.0, colour.darker(0.4)),
            (0.28, colour),
            (0.46, colour.lighter(0.55)),
            (0.66, colour),
            (1.0, colour.darker(0.45)),
        ];
        match self {
            Self::Soft => gradient(corner, below, &fading),
            Self::Upright => gradient(corner, beside, &fading),
            Self::Barrel => gradient(corner, below, &shining),
        }
    }
}
