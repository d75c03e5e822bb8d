//! Fades a picture until the menus' text can be read anywhere on it.

use image::imageops;
use tiny_skia::Pixmap;

use super::pixels;
use crate::theme::{Menu, Rgb};

/// WCAG AA.
const TEXT_CONTRAST: f32 = 4.5;
const STEPS: u8 = 50;
/// In the pixels of a picture that has been shrunk.
const FROST: f32 = 1.6;

/// Fades an opaque picture no further than it must, so that a quiet one stays as it is.
pub fn veiled(mut picture: Pixmap, menu: &Menu) -> Pixmap {
    let weakest_on = |ground: Rgb| {
        let inks = [menu.text, menu.muted_text, menu.warning].into_iter();
        let weakest = inks.min_by(|a, b| a.contrast(ground).total_cmp(&b.contrast(ground)));
        let ink = weakest.expect("there are three");
        (ink.contrast(ground), ink, ground)
    };
    let (on_backdrop, on_panel) = (weakest_on(menu.backdrop), weakest_on(menu.panel));
    let (contrast, ink, ground) = if on_panel.0 > on_backdrop.0 {
        on_panel
    } else {
        on_backdrop
    };
    let faded = |[r, g, b, _]: [u8; 4], kept: u8| {
        ground.mix(Rgb([r, g, b]), f32::from(kept) / f32::from(STEPS))
    };
    let pixels = picture.data_mut().as_chunks_mut().0;
    let mut kept = STEPS;
    for &pixel in &*pixels {
        while kept > 0 && faded(pixel, kept).contrast(ink) < contrast.min(TEXT_CONTRAST) {
            kept -= 1;
        }
    }
    for pixel in pixels {
        let Rgb([r, g, b]) = faded(*pixel, kept);
        *pixel = [r, g, b, 255];
    }
    picture
}

/// Out of focus as well, since a photograph's detail would fight with small letters.
pub fn frosted(picture: Pixmap, menu: &Menu) -> Pixmap {
    let small = pixels::straight(&pixels::shrunk(picture));
    veiled(pixels::opaque(imageops::blur(&small, FROST)), menu)
}
