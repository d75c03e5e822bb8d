//! Seamless backgrounds: the table under the board, and the backdrop of the menus. A tile is one
//! unit wide.

use std::f32::consts::TAU;

use tiny_skia::{Path, Pixmap};

use super::{
    canvas::{Canvas, placement, tint},
    material::{Tones, channels, cover, growth_ring, ramp, random, seamless_noise},
    shapes::{SELJUK, circle, path, repeated, star, turns},
};
use crate::theme::{Border, Picture, Rgb, Table, Theme};

/// On average it has the theme's background colour, unless it is the user's picture.
pub fn table(theme: &Theme, pixels: u32) -> Pixmap {
    let colour = theme.background;
    if let Some(picture) = &theme.images.background {
        return from_picture(picture, colour, pixels);
    }
    let mut canvas = match theme.style.table {
        Table::Cloth => toned(colour, pixels, cloth),
        Table::Wood => toned(colour, pixels, planks),
        Table::Lattice | Table::Sky | Table::Dots | Table::Plain => toned(colour, pixels, |_| 0.0),
    };
    match theme.style.table {
        Table::Cloth => lattice(&mut canvas, colour.offset(1.0), 0.03),
        Table::Lattice => lattice(&mut canvas, colour.offset(1.0), 0.11),
        Table::Sky => stars(&mut canvas, colour.offset(0.9)),
        Table::Dots => dots(&mut canvas),
        Table::Wood | Table::Plain => {}
    }
    canvas.into_pixmap()
}

/// Quiet enough to carry text, unless it is the user's picture.
pub fn backdrop(theme: &Theme, pixels: u32) -> Pixmap {
    let menu = &theme.menu;
    if let Some(picture) = &theme.images.backdrop {
        return from_picture(picture, menu.backdrop, pixels);
    }
    let mut canvas = toned(menu.backdrop, pixels, |_| 0.0);
    if theme.style.border != Border::Plain {
        // Text is legible on a panel, so it is on anything between that and the backdrop.
        lattice(&mut canvas, menu.panel, 0.48);
    }
    canvas.into_pixmap()
}

fn from_picture(picture: &Picture, ground: Rgb, pixels: u32) -> Pixmap {
    let mut canvas = Canvas::square(1.0, pixels);
    let pixel = canvas.pixels_per_unit().recip();
    canvas.shade(|point| {
        (
            cover(picture, point, [0.5; 2], pixel, channels(ground)),
            1.0,
        )
    });
    canvas.into_pixmap()
}

fn toned(colour: Rgb, pixels: u32, tone: impl Fn([f32; 2]) -> f32 + Sync) -> Canvas {
    let (mut canvas, tones) = (Canvas::square(1.0, pixels), Tones::of(colour));
    canvas.shade(|point| (tones.at(tone(point)), 1.0));
    canvas
}

fn cloth(point: [f32; 2]) -> f32 {
    0.04 * (seamless_noise(point, [256, 32]) + seamless_noise(point, [32, 256])) - 0.02
}

fn planks(point @ [_, y]: [f32; 2]) -> f32 {
    let drift = seamless_noise(point, [2, 8]);
    let joint = ramp(0.05, 0.0, (y * TAU).sin().abs());
    0.06 * drift
        + 0.18 * growth_ring(y * 26.0 + drift * 2.5)
        + 0.06 * seamless_noise(point, [8, 128])
        - 0.45 * joint
}

/// `motif` at each point of a square grid, `count` to a tile, running past the tile's edges.
fn grid(motif: &Path, radius: f32, count: i8, offset: f32) -> Path {
    let along = move |index: i8| (f32::from(index) + offset) / f32::from(count) - 0.5;
    let places =
        (-1..=count).flat_map(|row| (-1..=count).map(move |column| [along(column), along(row)]));
    repeated(
        motif,
        places.map(|centre| placement(centre, radius / f32::from(count))),
    )
}

/// The star-and-cross pattern of Seljuk tilework.
fn lattice(canvas: &mut Canvas, colour: Rgb, opacity: f32) {
    let seljuk = star(8, SELJUK);
    canvas.stroke(&grid(&seljuk, 0.5, 2, 0.5), 0.009, tint(colour, opacity));
    canvas.stroke(&grid(&seljuk, 0.39, 2, 0.5), 0.004, tint(colour, opacity));
    let petals = repeated(&path("M0 -.25Q.36 -.65 0 -1Q-.36 -.65 0 -.25Z"), turns(8));
    canvas.fill(&grid(&petals, 0.25, 2, 0.5), tint(colour, opacity * 0.7));
    canvas.fill(
        &grid(&star(4, 0.7), 0.07, 2, 0.0),
        tint(colour, opacity * 0.7),
    );
}

fn dots(canvas: &mut Canvas) {
    for offset in [0.25, 0.75] {
        canvas.fill(
            &grid(&circle([0.0; 2], 1.0), 0.11, 3, offset),
            tint(Rgb::WHITE, 0.3),
        );
    }
}

fn stars(canvas: &mut Canvas, colour: Rgb) {
    let (speck, sparkle) = (circle([0.0; 2], 0.3), star(4, 0.22));
    for index in 0..46 {
        let centre = [0.48 * random(index, 1), 0.48 * random(index, 2)];
        let brightness = random(index, 3).abs();
        let shape = if index % 9 == 0 { &sparkle } else { &speck };
        canvas.at(centre, 0.007 + 0.009 * brightness, |canvas| {
            canvas.fill(shape, tint(colour, 0.15 + 0.45 * brightness))
        });
    }
}
