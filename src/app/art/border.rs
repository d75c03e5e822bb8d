//! The inlaid pattern round the frame, and its rosettes.

use tiny_skia::{Path, Transform};

use super::{
    canvas::{Canvas, placement, solid, tint},
    shapes::{SELJUK, circle, path, repeated, rounded_rectangle, star, turns},
};
use crate::theme::{Border, Rgb, Theme};

/// The band's middle, as a distance from the board's edge, and half its width.
const BAND_INSET: f32 = 0.18;
const BAND_REACH: f32 = 0.108;
/// The part of each side that is left to the corner's rosette.
const CORNER: f32 = 0.58;
/// Below this many pixels to a unit the motifs are a blur, and a line stands for them.
const LEAST_DETAIL: f32 = 18.0;
/// Below this many, a star's open centre would eat its points.
const FINE_DETAIL: f32 = 60.0;

/// What a narrow band shows of the cross between two Seljuk stars.
const CROSS_ARMS: &str =
    "M0 -1.08L.42 -.66V-.42L0 0L.42 .42V.66L0 1.08L-.42 .66V.42L0 0L-.42 -.42V-.66Z";
const TULIP: &str = "M0 .95C-.75 .85 -.72 .1 -.62 -.25C-.58 -.5 -.68 -.7 -.85 -.85C-.45 -.8 -.3 -.55 -.24 -.35\
    Q-.2 -.7 0 -1Q.2 -.7 .24 -.35C.3 -.55 .45 -.8 .85 -.85C.68 -.7 .58 -.5 .62 -.25C.72 .1 .75 .85 0 .95Z";
const LEAVES: &str = "M0 .9Q-.75 .7 -.72 -.3Q-.1 0 0 .9Q.1 0 .72 -.3Q.75 .7 0 .9Z";

pub fn paint(canvas: &mut Canvas, half: [f32; 2], theme: &Theme) {
    let (ornament, inlay) = (theme.details.ornament, theme.details.inlay);
    let line = rounded_rectangle(half.map(|side| side - BAND_INSET), 0.08);
    let band = |pitch, offset| Band {
        half,
        pitch,
        offset,
    };
    match theme.style.border {
        Border::Plain => return canvas.stroke(&line, 0.07, solid(ornament)),
        _ if canvas.pixels_per_unit() < LEAST_DETAIL => {
            canvas.stroke(&line, 0.16, tint(ornament, 0.6))
        }
        Border::Stars => {
            let (stars, seljuk) = (band(2.9, 0.0), star(8, SELJUK));
            rule_band(canvas, half, theme);
            canvas.fill(
                &stars.of(&repeated(&seljuk, [placement([0.0; 2], 1.08)])),
                solid(ornament),
            );
            if canvas.pixels_per_unit() >= FINE_DETAIL {
                canvas.fill(
                    &stars.of(&repeated(&seljuk, [placement([0.0; 2], 0.56)])),
                    solid(ground(theme)),
                );
            }
            canvas.fill(&band(2.9, 0.5).of(&path(CROSS_ARMS)), solid(inlay));
        }
        Border::Tulips => {
            rule_band(canvas, half, theme);
            canvas.fill(&band(3.4, 0.0).of(&path(TULIP)), solid(ornament));
            canvas.fill(
                &band(3.4, 0.0).of(&path("M0 -.15Q.5 .55 0 .68Q-.5 .55 0 -.15Z")),
                solid(inlay),
            );
            canvas.fill(&band(3.4, 0.5).of(&path(LEAVES)), solid(theme.walls));
            canvas.fill(&band(3.4, 0.5).of(&circle([0.0, -0.5], 0.28)), solid(inlay));
        }
        Border::Beads => {
            canvas.fill(&band(4.2, 0.0).of(&circle([0.0; 2], 0.8)), solid(ornament));
            canvas.fill(&band(4.2, 0.5).of(&circle([0.0; 2], 0.6)), solid(inlay));
        }
    }
    for [right, down] in [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]] {
        let centre = [right * (half[0] - 0.31), down * (half[1] - 0.31)];
        canvas.at(centre, 0.245, |canvas| {
            rosette(canvas, theme, ornament, theme.details.frame)
        });
    }
}

fn ground(theme: &Theme) -> Rgb {
    theme.details.frame.darker(0.38)
}

/// A darker ground for the motifs, between two fine lines.
fn rule_band(canvas: &mut Canvas, half: [f32; 2], theme: &Theme) {
    for (side, turn) in turns(4).enumerate() {
        let place = turn.pre_translate(0.0, BAND_INSET - half[1 - side % 2]);
        let strip = rounded_rectangle([half[side % 2] - CORNER, BAND_REACH + 0.026], 0.03);
        canvas.transformed(place, |canvas| {
            canvas.fill(&strip, solid(ground(theme)));
            canvas.stroke(&strip, 0.014, tint(theme.details.ornament, 0.8));
        });
    }
}

/// Evenly spaced places along the four sides. A motif has radius 1, and its top points away from
/// the board.
struct Band {
    half: [f32; 2],
    /// Roughly the distance between places, in motif radii.
    pitch: f32,
    /// 0 for the main places, 0.5 for those between them.
    offset: f32,
}

impl Band {
    fn of(&self, motif: &Path) -> Path {
        let sides = turns(4).enumerate().flat_map(|(side, turn)| {
            let (length, distance) = (
                2.0 * (self.half[side % 2] - CORNER),
                self.half[1 - side % 2] - BAND_INSET,
            );
            let count = (length / (self.pitch * BAND_REACH)).round();
            (0..(count - 2.0 * self.offset) as u16).map(move |index| -> Transform {
                let along = length * ((f32::from(index) + 0.5 + self.offset) / count - 0.5);
                turn.pre_concat(placement([along, -distance], BAND_REACH))
            })
        });
        repeated(motif, sides)
    }
}

/// A star or a flower of radius 1, to suit the border.
pub fn rosette(canvas: &mut Canvas, theme: &Theme, colour: Rgb, ground: Rgb) {
    let inlay = theme.details.inlay;
    match theme.style.border {
        Border::Stars => {
            let seljuk = star(8, SELJUK);
            for (scale, colour) in [(1.0, colour), (0.82, ground), (0.68, inlay)] {
                canvas.at([0.0; 2], scale, |canvas| {
                    canvas.fill(&seljuk, solid(colour))
                });
            }
            canvas.at([0.0; 2], 0.46, |canvas| {
                canvas.fill(&star(8, 0.45), solid(colour))
            });
        }
        Border::Tulips => {
            canvas.fill(
                &repeated(&path("M0 -.25Q.5 -.65 0 -1Q-.5 -.65 0 -.25Z"), turns(8)),
                solid(colour),
            );
            canvas.fill(&circle([0.0; 2], 0.3), solid(inlay));
        }
        Border::Beads => {
            canvas.fill(
                &repeated(&circle([0.0, -0.6], 0.35), turns(5)),
                solid(inlay),
            );
            canvas.fill(&circle([0.0; 2], 0.36), solid(theme.details.ornament));
        }
        Border::Plain => {}
    }
}
