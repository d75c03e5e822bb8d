//! Where the board is inlaid, and with what: the board's own patterns, painted in key colours.

use image::{GrayImage, Pixel, RgbaImage, imageops};

use crate::{
    app::art::{
        Side, border,
        canvas::{Canvas, solid},
        circuits, half_size,
        shapes::{circle, path, repeated, turns},
        spot, squares,
    },
    paper::outlines::CIRCUIT_QUARTERS,
    rules::Ruleset,
    theme::{Images, Rgb, Surface, Theme},
};

const METAL: Rgb = Rgb([255, 0, 0]);
const SHELL: Rgb = Rgb([0, 255, 0]);
const ENGRAVED: Rgb = Rgb([0, 0, 255]);
/// How far in from its edge an inlay is rounded over, in squares.
const ROUNDING: f32 = 0.02;
/// Of a loop together with its two wires.
const WIRED_WIDTH: f32 = 0.14;
/// The slope of that edge.
const STEEPNESS: f32 = 1.8;

/// It matches the board's picture pixel for pixel.
pub struct Inlay {
    keys: RgbaImage,
    pixels_per_unit: f32,
}

impl Inlay {
    pub fn of(rules: &Ruleset, theme: &Theme, flipped: bool, pixels_per_unit: f32) -> Self {
        let half = half_size(rules);
        let mut canvas = Canvas::new(half.map(|side| 2.0 * side), pixels_per_unit);
        let keys = key_theme(theme);
        if theme.style.surface != Surface::Plain {
            border::paint(&mut canvas, half, &keys);
            match rules {
                Ruleset::Eyvan(game) => {
                    squares::paint(&mut canvas, rules, game, &keys, Side::USUAL, flipped)
                }
                Ruleset::Surakarta(_) => paint_loops(&mut canvas, rules, &keys),
            }
        }
        let pixmap = canvas.into_pixmap();
        let keys = RgbaImage::from_raw(pixmap.width(), pixmap.height(), pixmap.take());
        Self {
            keys: keys.expect("there are four bytes to a pixel"),
            pixels_per_unit,
        }
    }

    /// Lays the metal into the board's opaque picture, whose alpha falls where it lies.
    pub fn lay_into(&self, picture: &mut RgbaImage, colour: Rgb) {
        for (pixel, key) in picture.pixels_mut().zip(self.keys.pixels()) {
            let metal = key[0].saturating_sub(key[1]);
            if metal > 0 {
                let Rgb([red, green, blue]) =
                    Rgb(pixel.to_rgb().0).mix(colour, f32::from(metal) / 255.0);
                pixel.0 = [red, green, blue, u8::MAX - metal];
            }
        }
    }

    /// The normal's lean to the right and downwards, about 128, and how polished each pixel is.
    pub fn relief(&self) -> RgbaImage {
        let (width, height) = self.keys.dimensions();
        let levels = GrayImage::from_fn(width, height, |x, y| {
            let [metal, shell, engraved, _] = self.keys[(x, y)].0;
            [128 + metal.max(shell) / 2 - engraved.saturating_sub(shell) / 4].into()
        });
        let levels = imageops::fast_blur(&levels, ROUNDING * self.pixels_per_unit);
        let gain = STEEPNESS * ROUNDING * self.pixels_per_unit;
        RgbaImage::from_fn(width, height, |x, y| {
            let lean = |before: (u32, u32), after: (u32, u32)| {
                let drop = f32::from(levels[before][0]) - f32::from(levels[after][0]);
                (128.0 + gain * drop / 2.0) as u8
            };
            let right = lean((x.saturating_sub(1), y), ((x + 1).min(width - 1), y));
            let down = lean((x, y.saturating_sub(1)), (x, (y + 1).min(height - 1)));
            let key = self.keys[(x, y)];
            [right, down, key[0].max(key[1]), u8::MAX].into()
        })
    }
}

/// Enamel between two wires, with a stud at each point.
fn paint_loops(canvas: &mut Canvas, rules: &Ruleset, keys: &Theme) {
    for quarter in CIRCUIT_QUARTERS {
        canvas.stroke(
            &repeated(&path(quarter), turns(4)),
            WIRED_WIDTH,
            solid(keys.details.ornament),
        );
    }
    circuits::paint(canvas, rules, keys);
    for point in squares(rules) {
        canvas.fill(
            &circle(spot(rules, point), 0.115),
            solid(keys.details.ornament),
        );
    }
}

fn key_theme(theme: &Theme) -> Theme {
    let mut keys = theme.clone();
    let ornament = match theme.style.surface {
        Surface::Wood | Surface::Stone => METAL,
        Surface::Tile | Surface::Painted | Surface::Plain => SHELL,
    };
    (keys.board, keys.details.frame) = (Rgb::BLACK, Rgb::BLACK);
    (keys.details.ornament, keys.details.circuits) = (ornament, [SHELL; 2]);
    (keys.details.inlay, keys.walls, keys.players) = (SHELL, SHELL, [SHELL; 2]);
    keys.details.figures = ENGRAVED;
    // A plain surface has no highlights painted on it, which would read as other keys.
    keys.style.surface = Surface::Plain;
    keys.images = Images::default();
    keys
}
