//! The program's icon: a castle under the pointed arch of an eyvan.
//!
//! The packages take it from `assets/icon`. After a change, write those files again with
//! `cargo test --lib write_icon_files -- --ignored`.

use tiny_skia::Pixmap;

use super::{
    Side,
    border::rosette,
    canvas::{Canvas, gradient, solid},
    castle,
    shapes::{path, rounded_rectangle},
};
use crate::theme;

const ARCH: &str = "M-33 41V-4C-33 -24 -14 -31 0 -42C14 -31 33 -24 33 -4V41Z";

/// Below this many pixels a side, the arch would crowd out the castle.
const LEAST_FOR_ARCH: u32 = 40;

pub fn app_icon(pixels: u32) -> Pixmap {
    let theme = theme::standard();
    let (wood, gold, tile) = (
        theme.details.frame,
        theme.details.ornament,
        Side::Second.colour(&theme),
    );
    let mut canvas = Canvas::square(100.0, pixels);
    let downwards = |top, bottom| gradient([0.0, -45.0], [0.0, 45.0], &[(0.0, top), (1.0, bottom)]);
    let sky = downwards(tile, tile.lighter(0.6));
    let (centre, scale) = if pixels < LEAST_FOR_ARCH {
        canvas.fill(&rounded_rectangle([50.0; 2], 18.0), sky);
        ([0.0, 4.0], 96.0)
    } else {
        canvas.fill(
            &rounded_rectangle([48.0; 2], 18.0),
            downwards(wood.mix(gold, 0.16), wood.darker(0.25)),
        );
        canvas.fill(&path(ARCH), sky);
        canvas.fill(&path("M-33 27H33V41H-33Z"), solid(tile.darker(0.3)));
        canvas.stroke(
            &path(ARCH),
            3.6,
            downwards(gold.lighter(0.2), gold.darker(0.1)),
        );
        for x in [-33.0, 33.0] {
            canvas.at([x, -33.5], 7.5, |canvas| {
                rosette(canvas, &theme, gold, wood)
            });
        }
        ([0.0, 9.0], 68.0)
    };
    let piece = castle(&theme, Side::First, 2.0 * scale * canvas.pixels_per_unit());
    canvas.stamp(&piece, centre, scale);
    canvas.into_pixmap()
}

#[cfg(test)]
mod tests {
    use image::RgbaImage;

    use super::*;

    const SIDES: [u32; 8] = [16, 24, 32, 48, 64, 128, 256, 512];

    fn file(side: u32) -> String {
        format!("assets/icon/eyvan-{side}.png")
    }

    fn drawn(side: u32) -> RgbaImage {
        let pixmap = app_icon(side);
        let straight = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
        let bytes =
            straight.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]);
        RgbaImage::from_vec(side, side, bytes.collect()).unwrap()
    }

    #[test]
    fn the_icon_files_are_up_to_date() {
        for side in SIDES {
            let (saved, drawn) = (image::open(file(side)).unwrap().into_rgba8(), drawn(side));
            // Processors round a little differently.
            let unlike = saved
                .iter()
                .zip(drawn.iter())
                .filter(|(saved, drawn)| saved.abs_diff(**drawn) > 8)
                .count();
            assert!(
                saved.len() == drawn.len() && unlike <= saved.len() / 200,
                "{} is out of date",
                file(side)
            );
        }
    }

    #[test]
    #[ignore = "writes to assets/icon"]
    fn write_icon_files() {
        for side in SIDES {
            drawn(side).save(file(side)).unwrap();
        }
    }
}
