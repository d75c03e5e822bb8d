//! The artwork's pixels in the forms that egui, Bevy and files need.

use std::{io::Cursor, path::Path};

use bevy_egui::egui::{Color32, ColorImage};
use image::{DynamicImage, RgbaImage, imageops};
use tiny_skia::{IntSize, Pixmap};

use crate::{
    storage::{FileError, write_atomically},
    theme::{Picture, Rgb},
};

pub fn colour(Rgb([red, green, blue]): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn bevy_colour(Rgb([red, green, blue]): Rgb) -> bevy::color::Color {
    bevy::color::Color::srgb_u8(red, green, blue)
}

/// With alpha not multiplied in.
pub fn straight(pixmap: &Pixmap) -> RgbaImage {
    let channels = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    let bytes = channels
        .flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()])
        .collect();
    RgbaImage::from_raw(pixmap.width(), pixmap.height(), bytes)
        .expect("there are four bytes to a pixel")
}

/// The image must have no see-through pixels.
pub fn opaque(image: RgbaImage) -> Pixmap {
    IntSize::from_wh(image.width(), image.height())
        .and_then(|size| Pixmap::from_vec(image.into_raw(), size))
        .expect("a picture is never empty")
}

/// An opaque picture at the size of a thumbnail.
pub fn shrunk(picture: Pixmap) -> Pixmap {
    const SIDE: u32 = 320;
    let (width, height) = (picture.width(), picture.height());
    let shrink = |side: u32| (side * SIDE).div_ceil(width.max(height).max(SIDE));
    let whole = RgbaImage::from_raw(width, height, picture.take())
        .expect("there are four bytes to a pixel");
    opaque(imageops::thumbnail(&whole, shrink(width), shrink(height)))
}

/// The user's picture, with `ground` behind whatever is see-through.
pub fn on_ground(picture: &Picture, ground: Rgb) -> Pixmap {
    let mut image = RgbaImage::from_raw(picture.width, picture.height, picture.rgba.clone())
        .expect("there are four bytes to a pixel");
    for pixel in image.pixels_mut().filter(|pixel| pixel[3] < 255) {
        let [r, g, b, alpha] = pixel.0;
        let Rgb([r, g, b]) = ground.mix(Rgb([r, g, b]), f32::from(alpha) / 255.0);
        pixel.0 = [r, g, b, 255];
    }
    opaque(image)
}

/// The artwork is made to be blended in sRGB, and the window blends in linear light, where a shadow
/// would look thin.
pub fn for_blending(pixmap: &Pixmap) -> ColorImage {
    const GAMMA: f32 = 2.2;
    let convert = |pixel: &tiny_skia::PremultipliedColorU8| {
        if matches!(pixel.alpha(), 0 | 255) {
            return Color32::from_rgba_premultiplied(
                pixel.red(),
                pixel.green(),
                pixel.blue(),
                pixel.alpha(),
            );
        }
        let plain = pixel.demultiply();
        let darkness = 1.0 - f32::from(plain.green()) / 255.0;
        let alpha =
            1.0 - (1.0 - f32::from(plain.alpha()) / 255.0).powf(1.0 + (GAMMA - 1.0) * darkness);
        let weight = alpha.powf(1.0 / GAMMA);
        let [red, green, blue] =
            [plain.red(), plain.green(), plain.blue()].map(|byte| (f32::from(byte) * weight) as u8);
        Color32::from_rgba_premultiplied(red, green, blue, (alpha * 255.0) as u8)
    };
    ColorImage::new(
        [pixmap.width() as usize, pixmap.height() as usize],
        pixmap.pixels().iter().map(convert).collect(),
    )
}

pub fn save_png(path: &Path, picture: &DynamicImage) -> Result<(), FileError> {
    let mut png = Cursor::new(Vec::new());
    picture
        .write_to(&mut png, image::ImageFormat::Png)
        .expect("a picture of 8-bit channels encodes into memory");
    write_atomically(path, png.get_ref())
}
