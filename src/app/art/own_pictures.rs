//! The user's pictures in place of pieces, figures and the sides' symbols.

use super::{
    Side, Sprite,
    canvas::{Canvas, solid, tint},
    pebble::Pebble,
    shapes::{polygon, symbol},
};
use crate::theme::{Picture, Theme};

/// Each pixel is the mean of so many samples each way.
const SAMPLES: u8 = 4;

/// Fits the picture into the square from -1 to 1.
pub fn paint_picture(canvas: &mut Canvas, picture: &Picture) {
    let sides = [picture.width, picture.height].map(|side| side as f32);
    let scale = sides[0].max(sides[1]) / 2.0;
    // It lands between pixels, and stays crisp there only if it has detail to spare.
    let mut fitted = Canvas::new(
        sides.map(|side| side / scale),
        2.0 * canvas.pixels_per_unit(),
    );
    let pixel = fitted.pixels_per_unit().recip();
    let texel = |at: f32, sample: u8, side: f32| {
        let at = at + pixel * ((f32::from(sample) + 0.5) / f32::from(SAMPLES) - 0.5);
        (at * scale + side / 2.0).clamp(0.0, side - 1.0) as usize
    };
    fitted.shade(|[x, y]| {
        let (mut sum, mut weight) = ([0.0; 3], 0.0);
        for sample in 0..SAMPLES * SAMPLES {
            let column = texel(x, sample % SAMPLES, sides[0]);
            let index = texel(y, sample / SAMPLES, sides[1]) * picture.width as usize + column;
            let [r, g, b, alpha] = picture.rgba.as_chunks().0[index].map(f32::from);
            sum = [sum[0] + r * alpha, sum[1] + g * alpha, sum[2] + b * alpha];
            weight += alpha;
        }
        let opacity = weight / 255.0 / f32::from(SAMPLES * SAMPLES);
        (sum.map(|channel| channel / weight.max(1.0)), opacity)
    });
    canvas.stamp(&fitted.into_sprite(), [0.0; 2], 1.0);
}

/// The picture alone, on a clear square of `pixels` a side.
pub fn thumbnail(picture: &Picture, pixels: u32) -> tiny_skia::Pixmap {
    let mut canvas = Canvas::square(2.0, pixels);
    paint_picture(&mut canvas, picture);
    canvas.into_pixmap()
}

/// A side's star, crescent or picture, of radius about 1.
pub fn paint_symbol(canvas: &mut Canvas, theme: &Theme, side: Side) {
    match &theme.images.symbols[side as usize] {
        Some(picture) => paint_picture(canvas, picture),
        None => canvas.fill(&symbol(side), solid(side.ink(theme))),
    }
}

/// The same, with a shadow at `offset` under a star or crescent.
pub fn emboss_symbol(canvas: &mut Canvas, theme: &Theme, side: Side, offset: [f32; 2]) {
    if theme.images.symbols[side as usize].is_none() {
        let shade = tint(side.colour(theme).darker(0.6), 0.6);
        canvas.at(offset, 1.0, |canvas| canvas.fill(&symbol(side), shade));
    }
    paint_symbol(canvas, theme, side);
}

/// The picture on a counter of its side's colour and shape, which tell the sides apart even if they
/// have the same picture. At `scale` 1 it is as large as a stone.
pub fn counter(
    mut canvas: Canvas,
    theme: &Theme,
    side: Side,
    picture: &Picture,
    scale: f32,
) -> Sprite {
    let (outline, colour) = (polygon(Pebble::of(side).outline(64)), side.colour(theme));
    let radius = outline.bounds().right();
    let paint_rim = |canvas: &mut Canvas| {
        canvas.stroke(&outline, 0.11, solid(colour.darker(0.7)));
        canvas.stroke(&outline, 0.08, solid(colour));
    };
    canvas.at([0.0; 2], scale, |canvas| {
        canvas.fill(&outline, solid(colour.lighter(0.45)));
        // A figure that is cut out stays whole, and a photograph is cropped to the counter.
        if picture.rgba[3] < 255 {
            paint_rim(canvas);
            canvas.at([0.0; 2], 0.92 * radius, |canvas| {
                paint_picture(canvas, picture)
            });
        } else {
            let aspect = picture.width as f32 / picture.height as f32;
            let covering = radius * aspect.max(aspect.recip()).min(4.0);
            canvas.at([0.0; 2], covering, |canvas| paint_picture(canvas, picture));
            canvas.keep_within(&outline);
            paint_rim(canvas);
        }
    });
    canvas.drop_shadow([0.03, 0.05], 0.06, 0.5);
    canvas.into_sprite()
}
