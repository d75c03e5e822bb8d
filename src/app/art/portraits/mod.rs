//! The computer's levels as animals, and the players' pictures, each on a medallion 100 wide round the origin.

mod layer;
mod players;

use tiny_skia::Pixmap;

use super::{
    canvas::{Canvas, gradient, solid},
    castle::GOLD,
    drawings,
    shapes::{circle, repeated, turns},
};
use crate::{engine::Level, players::Picture, theme::Rgb};
use layer::Layer;

const RADIUS: f32 = 50.0;
/// Where the rim meets the picture.
const WINDOW: f32 = 45.5;
const BEADS: u8 = 32;

const IVORY: Rgb = Rgb([255, 246, 226]);
const SILVER: Rgb = Rgb([208, 218, 232]);
const BLUSH: Rgb = Rgb([255, 150, 150]);
const DARK: Rgb = Rgb([52, 32, 38]);

/// From the lowest level to the highest.
const RIMS: [Rgb; Level::ALL.len()] = [IVORY, IVORY, IVORY, SILVER, SILVER, SILVER, GOLD, GOLD];

struct Portrait {
    ground: Rgb,
    /// In degrees, clockwise.
    lean: f32,
    /// The right half, from the back to the front.
    layers: &'static [Layer],
}

/// A round medallion that fills a square of `pixels` a side.
pub fn portrait(level: Level, pixels: u32) -> Pixmap {
    let mut canvas = Canvas::square(2.0 * RADIUS, pixels);
    canvas.paste(&drawings::head(level, pixels));
    medallion(canvas, RIMS[usize::from(level.number()) - 1])
}

pub fn player_picture(picture: Picture, pixels: u32) -> Pixmap {
    let portrait = players::of(picture);
    let mut canvas = Canvas::square(2.0 * RADIUS, pixels);
    let sky = [
        (0.0, portrait.ground.lighter(0.22)),
        (1.0, portrait.ground.darker(0.12)),
    ];
    canvas.fill(
        &circle([0.0; 2], RADIUS),
        gradient([0.0, -WINDOW], [0.0, WINDOW], &sky),
    );
    for layer in portrait.layers {
        layer.paint(&mut canvas, portrait.lean);
    }
    medallion(canvas, IVORY)
}

fn medallion(mut canvas: Canvas, rim: Rgb) -> Pixmap {
    canvas.keep_within(&circle([0.0; 2], (WINDOW + RADIUS) / 2.0));
    paint_rim(&mut canvas, rim);
    canvas.into_pixmap()
}

/// Bright between dark edges, so that it shows on light and on dark panels.
fn paint_rim(canvas: &mut Canvas, metal: Rgb) {
    const EDGE: f32 = 0.8;
    let (middle, width) = ((WINDOW + RADIUS) / 2.0, RADIUS - WINDOW);
    let ring = circle([0.0; 2], middle);
    let shine = [(0.0, metal.lighter(0.45)), (1.0, metal.darker(0.18))];
    canvas.stroke(&ring, width, solid(metal.darker(0.52)));
    canvas.stroke(
        &ring,
        width - 2.0 * EDGE,
        gradient([-30.0, -40.0], [30.0, 40.0], &shine),
    );
    if metal == GOLD {
        let beads = repeated(&circle([0.0, middle], 0.8), turns(BEADS));
        canvas.fill(&beads, solid(metal.darker(0.36)));
    }
}
