//! Surakarta's stones in 2D: polished pebbles, one round and one squarish.

use super::{
    Side, Sprite,
    canvas::{Canvas, solid, tint},
    castle::smile,
    material::{Tones, mix, noise, ramp},
    own_pictures::{counter, emboss_symbol, paint_symbol},
    pebble::Pebble,
    shapes::{circle, polygon, repeated, turns},
};
use crate::theme::{PieceStyle, Rgb, Theme};

pub fn stone(theme: &Theme, side: Side, pixels_per_unit: f32) -> Sprite {
    let mut canvas = Canvas::new([1.1; 2], pixels_per_unit);
    if let Some(picture) = &theme.images.stones[side as usize] {
        return counter(canvas, theme, side, picture, 0.95);
    }
    let (pebble, colour, ink, style) = (
        Pebble::of(side),
        side.colour(theme),
        side.ink(theme),
        theme.style.pieces,
    );
    if style == PieceStyle::Flat {
        let outline = polygon(pebble.outline(64));
        canvas.stroke(&outline, 0.1, solid(Rgb::WHITE));
        canvas.fill(&outline, solid(colour));
        canvas.stroke(&outline, 0.045, solid(Rgb::BLACK));
    } else {
        polish(
            &mut canvas,
            pebble,
            colour,
            if style == PieceStyle::Classic {
                1.0
            } else {
                0.0
            },
        );
        canvas.drop_shadow([0.03, 0.055], 0.07, 0.55);
    }
    if style == PieceStyle::Domed {
        canvas.fill(
            &repeated(&circle([0.0, 0.245], 0.017), turns(12)),
            tint(ink, 0.85),
        );
    }
    if style == PieceStyle::Toy {
        canvas.at([0.0, 0.05], 0.0105, |canvas| smile(canvas, colour));
        canvas.at([0.0, -0.19], 0.095, |canvas| {
            paint_symbol(canvas, theme, side)
        });
    } else if style == PieceStyle::Flat {
        canvas.at([0.0; 2], 0.2, |canvas| paint_symbol(canvas, theme, side));
    } else {
        let radius = 0.155;
        canvas.at([0.0; 2], radius, |canvas| {
            emboss_symbol(canvas, theme, side, [-0.004 / radius, -0.008 / radius])
        });
    }
    canvas.into_sprite()
}

fn polish(canvas: &mut Canvas, pebble: Pebble, colour: Rgb, veining: f32) {
    const LIGHT: [f32; 3] = [-0.42, -0.58, 0.7];
    const GLINT: [f32; 3] = [-0.31, -0.43, 0.848];
    const BOUNCE: [f32; 3] = [0.45, 0.68, 0.58];
    let (tones, pixels) = (Tones::of(colour), canvas.pixels_per_unit() * pebble.radius);
    canvas.shade(|point @ [x, y]| {
        let reach = pebble.reach(point);
        let coverage = (0.5 + (1.0 - reach) * pixels).clamp(0.0, 1.0);
        if coverage == 0.0 {
            return ([0.0; 3], 0.0);
        }
        let normal = pebble.normal(point, reach);
        let towards = |way: [f32; 3]| normal[0] * way[0] + normal[1] * way[1] + normal[2] * way[2];
        let cloud = noise(x * 4.0 + y * 3.0 + 7.0, y * 7.0) + 0.4 * noise(x * 14.0, y * 17.0);
        let veins = veining * (0.09 * cloud + 0.12 * ramp(0.14, 0.0, cloud.abs()));
        let lighting = 0.95 * (towards(LIGHT) - 0.7) + 0.42 * ramp(0.82, 1.0, towards(BOUNCE));
        let body = tones.at(lighting + veins - 0.75 * ramp(0.88, 1.02, reach));
        let glint =
            0.6 * ramp(0.975, 0.996, towards(GLINT)) + 0.14 * ramp(0.86, 1.0, towards(GLINT));
        (mix(body, [255.0; 3], glint), coverage)
    });
}
