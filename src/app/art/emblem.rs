//! The figures of the Eyvan board: gate, cannon, horse and arrow. Each fills a box 100 wide round
//! the origin.

use tiny_skia::Transform;

use super::{
    Sprite,
    canvas::{Canvas, gradient, solid, tint},
    own_pictures::paint_picture,
    shapes::{circle, path, repeated, turns},
};
use crate::{
    paper::outlines::{ARROW, BARREL, CARRIAGE, GATE, HORSE},
    theme::{Rgb, Theme},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Emblem {
    Goal,
    Cannon,
    Horse,
    Arrow,
}

/// The middle of the gate's arch, where its owner's symbol goes.
pub const ARCH: [f32; 2] = [0.0, 21.0];

const MANE: &str = "M5 -31C23 -24 30 -2 26 28M15 -25L21 -30M22 -14L30 -18M26 -1L35 -3M27 13L37 13M-4 -3Q1 -8 0 -15";

impl Emblem {
    /// Cuts the figure into `ground`: it lies in shade, and its lower edge catches the light. The
    /// theme's picture is only laid on it.
    pub(super) fn engrave(self, canvas: &mut Canvas, theme: &Theme, colour: Rgb, ground: Rgb) {
        let picture = match self {
            Self::Goal => &theme.images.goal,
            Self::Cannon => &theme.images.cannon,
            Self::Horse => &theme.images.horse,
            Self::Arrow => &None,
        };
        if let Some(picture) = picture {
            return canvas.at([0.0; 2], 50.0, |canvas| paint_picture(canvas, picture));
        }
        let lip = if colour.contrast(Rgb::BLACK) < ground.contrast(Rgb::BLACK) {
            ground.lighter(0.55)
        } else {
            ground.darker(0.5)
        };
        canvas.at([1.3, 2.0], 1.0, |canvas| self.paint(canvas, lip, ground));
        self.paint(canvas, colour, ground);
    }

    fn paint(self, canvas: &mut Canvas, colour: Rgb, ground: Rgb) {
        match self {
            Self::Goal => canvas.fill(&path(GATE), solid(colour)),
            Self::Arrow => canvas.fill(&path(ARROW), solid(colour)),
            Self::Horse => {
                canvas.fill(&path(HORSE), solid(colour));
                canvas.stroke(&path(MANE), 2.2, solid(ground));
            }
            Self::Cannon => cannon(canvas, colour, ground),
        }
    }
}

fn cannon(canvas: &mut Canvas, colour: Rgb, ground: Rgb) {
    canvas.fill(&path(CARRIAGE), solid(colour));
    canvas.transformed(
        Transform::from_translate(3.0, -12.0).pre_rotate(-24.0),
        |canvas| {
            canvas.fill(&path(BARREL), solid(colour));
            canvas.stroke(&path("M-24 -13V13M21 -10V10M37 -9V9"), 2.0, solid(ground));
            canvas.stroke(&path("M-30 -14Q-29 -22 -36 -25"), 2.6, solid(colour));
        },
    );
    canvas.at([-3.0, 18.0], 1.0, |canvas| {
        canvas.fill(&circle([0.0; 2], 26.0), solid(ground));
        canvas.stroke(&circle([0.0; 2], 20.0), 6.0, solid(colour));
        canvas.stroke(
            &repeated(&path("M0 -19V19"), turns(8).take(4)),
            3.2,
            solid(colour),
        );
        canvas.fill(&circle([0.0; 2], 6.0), solid(colour));
    });
    for ball in [[29.5, 35.5], [42.5, 35.5], [36.0, 24.5]] {
        canvas.fill(&circle(ball, 5.7), solid(colour));
    }
}

/// The figure on a medallion one unit wide, for prompts and lessons.
pub fn figure(theme: &Theme, emblem: Emblem, pixels_per_unit: f32) -> Sprite {
    let mut canvas = Canvas::new([1.2; 2], pixels_per_unit);
    let (rim, face) = (theme.details.ornament, theme.board);
    canvas.at([0.0; 2], 0.01, |canvas| {
        let shine = gradient(
            [-30.0, -40.0],
            [30.0, 40.0],
            &[(0.0, rim.lighter(0.35)), (1.0, rim.darker(0.3))],
        );
        canvas.fill(&circle([0.0; 2], 50.0), solid(theme.details.frame));
        canvas.fill(&circle([0.0; 2], 48.5), shine);
        canvas.fill(&circle([0.0; 2], 43.0), solid(face));
        canvas.stroke(
            &circle([0.0; 2], 43.0),
            1.6,
            tint(theme.details.frame, 0.85),
        );
        canvas.at([0.0, -1.0], 0.6, |canvas| {
            emblem.engrave(canvas, theme, theme.details.figures, face)
        });
    });
    canvas.drop_shadow([0.015, 0.03], 0.05, 0.4);
    canvas.into_sprite()
}
