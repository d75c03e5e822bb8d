//! The pictures of the furniture that only the 3D view has, with their occlusion painted in.

use tiny_skia::Pixmap;

use super::room::TABLE_RIM;
use crate::{
    app::art::{
        FRAME_CORNER, Side,
        canvas::{Canvas, solid, tint},
        material::{Colour, Edge, Tones, channels, cover, noise, ramp},
        plate,
        shapes::rounded_rectangle,
        slab::{Slab, TRAY_RIM},
        table,
    },
    theme::{Surface, Theme},
};

/// The side of the table's pattern, in squares.
const TABLE_TILE: f32 = 8.0;
/// How far from a thing the table under it is darkened.
const OCCLUSION_REACH: f32 = 0.7;

/// `things` are the centres and half sizes of what stands on it, with y down.
pub fn tabletop(
    theme: &Theme,
    half: [f32; 2],
    things: &[[[f32; 2]; 2]],
    pixels_per_unit: f32,
) -> Pixmap {
    let mut canvas = Canvas::new(half.map(|side| 2.0 * side), pixels_per_unit);
    let (tile, pixel) = (
        table(theme, (TABLE_TILE * pixels_per_unit) as u32),
        pixels_per_unit.recip(),
    );
    let surface = |point: [f32; 2]| -> Colour {
        if let Some(photo) = &theme.images.background_photo {
            let field = half.map(|side| side - TABLE_RIM);
            return cover(photo, point, field, pixel, channels(theme.background));
        }
        let [x, y] = [0, 1]
            .map(|axis| ((point[axis] + 8.5 * TABLE_TILE) * pixels_per_unit) as u32 % tile.width());
        let texel = tile.pixels()[(y * tile.width() + x) as usize];
        [texel.red(), texel.green(), texel.blue()].map(f32::from)
    };
    // Darker than the board's frame, which must stand out.
    let mut darker = theme.clone();
    darker.details.frame = theme.details.frame.darker(0.3);
    Slab::new(&darker, half, TABLE_RIM, &canvas).paint(
        &mut canvas,
        |point @ [x, y], rim_shadow| {
            let gap = |&[centre, half]: &[[f32; 2]; 2]| {
                Edge::of([x - centre[0], y - centre[1]], half, FRAME_CORNER).distance
            };
            let nearness = ramp(
                OCCLUSION_REACH,
                -0.15,
                things.iter().map(gap).fold(f32::MAX, f32::min),
            );
            let light = (1.0 - 0.55 * nearness * nearness) * (1.0 - 0.2 * rim_shadow);
            surface(point).map(|channel| channel * light)
        },
    );
    let line = rounded_rectangle(half.map(|side| side - TABLE_RIM + 0.07), 0.14);
    canvas.stroke(&line, 0.025, tint(theme.details.ornament, 0.7));
    canvas.into_pixmap()
}

/// A wooden tray, lined with felt of its owner's colour.
pub fn lined_tray(theme: &Theme, owner: Side, size: [f32; 2], pixels_per_unit: f32) -> Pixmap {
    lining(theme, owner, size, pixels_per_unit).into_pixmap()
}

/// The same, holding the owner's name plate.
pub fn lined_plate(theme: &Theme, owner: Side, size: [f32; 2], pixels_per_unit: f32) -> Pixmap {
    let mut canvas = lining(theme, owner, size, pixels_per_unit);
    let inside = size.map(|side| side - 2.0 * TRAY_RIM);
    canvas.stamp(&plate(theme, owner, inside, pixels_per_unit), [0.0; 2], 1.0);
    canvas.into_pixmap()
}

fn lining(theme: &Theme, owner: Side, size: [f32; 2], pixels_per_unit: f32) -> Canvas {
    let (mut canvas, half) = (
        Canvas::new(size, pixels_per_unit),
        size.map(|side| side / 2.0),
    );
    let (colour, is_plain) = (owner.colour(theme), theme.style.surface == Surface::Plain);
    // Dark enough for the owner's own stones and the walls to stand out.
    let depth = if is_plain {
        0.9
    } else if colour.is_dark() {
        0.45
    } else {
        0.58
    };
    let felt = Tones::of(colour.darker(depth));
    Slab::new(theme, half, TRAY_RIM, &canvas).paint(&mut canvas, |[x, y], shadow| {
        felt.at(0.04 * noise(x * 45.0, y * 45.0) - 0.8 * shadow)
    });
    if is_plain {
        // Its frame may be as dark as the table.
        let rim = rounded_rectangle(
            half.map(|side| side - TRAY_RIM / 2.0),
            FRAME_CORNER - TRAY_RIM / 2.0,
        );
        canvas.stroke(&rim, TRAY_RIM, solid(colour));
    }
    canvas
}
