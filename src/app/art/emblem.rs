//! The figures of the Eyvan board: gate, cannon, horse and arrow. Each fills a box 100 wide round
//! the origin.

use tiny_skia::Transform;

use super::Sprite;
use super::canvas::{Canvas, gradient, solid, tint};
use super::shapes::{circle, path, repeated, turns};
use crate::files::theme::{Rgb, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Emblem {
    Goal,
    Cannon,
    Horse,
    Arrow,
}

/// The middle of the gate's arch, where its owner's symbol goes.
pub const ARCH: [f32; 2] = [0.0, 21.0];

const GATE: &str = "M-49 43V-43H-41V-35H-35V-43H-27V-22H-21V-30H-11V-22H-5V-30H5V-22H11V-30H21V-22H27V-43H35V-35H41V-43\
    H49V43H23V14Q23 -3 0 -13Q-23 -3 -23 14V43ZM-41 -6V-18Q-38 -25 -35 -18V-6ZM41 -6V-18Q38 -25 35 -18V-6Z";
pub const ARROW: &str = "M0 -44L38 0H15V42L0 32L-15 42V0H-38Z";
const HORSE: &str = "M-24 34C-24 19 -7 13 -4 -3C-9 2 -16 3 -22 4C-25 7 -27 13 -33 13C-36 13 -37 11 -37 11L-32 5L-40 9\
    C-44 7 -46 3 -44 -1C-38 -10 -31 -18 -27 -26C-24 -32 -20 -35 -15 -37Q-17 -44 -14 -50Q-8 -46 -5 -40Q-3 -46 2 -49\
    Q5 -44 5 -39C32 -35 43 -4 36 34ZM-27 38H38Q42 38 42 43V47H-31V43Q-31 38 -27 38Z\
    M-22 -20Q-19 -26 -12 -24Q-14 -17 -22 -20ZM-39 -1A1.9 1.9 0 1 1 -39 -.9Z";
const MANE: &str = "M5 -31C23 -24 30 -2 26 28M15 -25L21 -30M22 -14L30 -18M26 -1L35 -3M27 13L37 13M-4 -3Q1 -8 0 -15";
const BARREL: &str = "M-26 -14L38 -9.5V-12.5H47V12.5H38V9.5L-26 14C-36 14 -40 8 -41 3A6 6 0 1 1 -41 -3C-40 -8 -36 -14 -26 -14Z";
const CARRIAGE: &str = "M-8 6L-40 33H-48V41H-34L-2 22Z";

impl Emblem {
    /// Cuts the figure into `ground`: it lies in shade, and its lower edge catches the light.
    pub(super) fn engrave(self, canvas: &mut Canvas, colour: Rgb, ground: Rgb) {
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
            emblem.engrave(canvas, theme.details.figures, face)
        });
    });
    canvas.drop_shadow([0.015, 0.03], 0.05, 0.4);
    canvas.into_sprite()
}
