//! The program's icon: a castle under the pointed arch of an eyvan.

use tiny_skia::Pixmap;

use super::canvas::{Canvas, gradient, placement, solid};
use super::shapes::{SELJUK, path, repeated, rounded_rectangle, star};
use super::{Side, castle};
use crate::files::theme;

const ARCH: &str = "M-33 41V-4C-33 -24 -14 -31 0 -42C14 -31 33 -24 33 -4V41Z";

pub fn app_icon(pixels: u32) -> Pixmap {
    let theme = theme::standard();
    let (wood, gold, tile) = (theme.details.frame, theme.details.ornament, Side::Second.colour(&theme));
    let mut canvas = Canvas::square(100.0, pixels);
    let downwards = |top, bottom| gradient([0.0, -45.0], [0.0, 45.0], &[(0.0, top), (1.0, bottom)]);
    canvas.fill(&rounded_rectangle([48.0; 2], 18.0), downwards(wood.mix(gold, 0.16), wood.darker(0.25)));
    canvas.fill(&path(ARCH), downwards(tile, tile.lighter(0.6)));
    canvas.fill(&path("M-33 29H33V41H-33Z"), solid(theme.board));
    canvas.stroke(&path(ARCH), 3.6, downwards(gold.lighter(0.2), gold.darker(0.1)));
    canvas.fill(&repeated(&star(8, SELJUK), [-33.0, 33.0].map(|x| placement([x, -33.5], 6.5))), solid(gold));
    let scale = 66.0;
    let piece = castle(&theme, Side::First, 2.0 * scale * canvas.pixels_per_unit());
    canvas.at([0.0, 10.5], scale, |canvas| canvas.stamp(&piece, [0.0; 2]));
    canvas.into_pixmap()
}
