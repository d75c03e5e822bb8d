//! The walls in 2D: two courses of masonry under battlements, lying along their groove.

use tiny_skia::{Path, Transform};

use super::{
    Sprite,
    canvas::{Canvas, gradient, solid, tint},
    material::random,
    shapes::{path, polygon},
    wall_length,
};
use crate::{
    rules::{Direction, WallSize},
    theme::{PieceStyle, Rgb, Theme},
};

const CREST: f32 = -0.165;
const WALK: f32 = -0.075;
const FOOT: f32 = 0.135;
const MERLON: f32 = 0.185;

/// Where each merlon starts and ends along a wall. There is one at either end.
pub fn merlons(size: WallSize) -> impl Iterator<Item = [f32; 2]> {
    let length = wall_length(size);
    let count: u8 = match size {
        WallSize::Long => 6,
        WallSize::Short => 3,
    };
    let pitch = (length - MERLON) / f32::from(count - 1);
    (0..count)
        .map(move |index| f32::from(index) * pitch - length / 2.0)
        .map(|start| [start, start + MERLON])
}

pub fn wall(theme: &Theme, size: WallSize, direction: Direction, pixels_per_unit: f32) -> Sprite {
    let (along, across) = (wall_length(size) + 0.3, 0.62);
    // Mirrored along the diagonal, a vertical wall is still lit from the top left.
    let (extent, turn) = match direction {
        Direction::Horizontal => ([along, across], Transform::identity()),
        Direction::Vertical => (
            [across, along],
            Transform::from_row(0.0, 1.0, 1.0, 0.0, 0.0, 0.0),
        ),
    };
    let mut canvas = Canvas::new(extent, pixels_per_unit);
    let (shape, colour) = (silhouette(size), theme.walls);
    if theme.style.pieces == PieceStyle::Flat {
        canvas.transformed(turn, |canvas| {
            canvas.stroke(&shape, 0.05, solid(Rgb::BLACK));
            canvas.fill(&shape, solid(colour));
        });
    } else {
        canvas.transformed(turn, |canvas| paint_masonry(canvas, &shape, size, colour));
        canvas.drop_shadow([0.03, 0.045], 0.05, 0.55);
    }
    canvas.into_sprite()
}

fn silhouette(size: WallSize) -> Path {
    let end = wall_length(size) / 2.0;
    let crest =
        merlons(size).flat_map(|[from, to]| [[from, WALK], [from, CREST], [to, CREST], [to, WALK]]);
    polygon(crest.chain([[end, FOOT], [-end, FOOT]]))
}

fn paint_masonry(canvas: &mut Canvas, shape: &Path, size: WallSize, colour: Rgb) {
    let stops = [
        (0.0, colour.lighter(0.4)),
        (0.22, colour),
        (0.8, colour.darker(0.07)),
        (1.0, colour.darker(0.28)),
    ];
    // At least a pixel of the outline shows, however small the wall.
    let outline = (1.8 / canvas.pixels_per_unit()).clamp(0.04, 0.06);
    canvas.stroke(shape, outline, solid(colour.darker(0.74)));
    canvas.fill(shape, gradient([0.0, CREST], [0.0, FOOT], &stops));
    // The upper course has a joint under each merlon, and the lower one under each gap.
    let [upper, lower] = [-0.04, 0.045];
    let middles: Vec<f32> = merlons(size).map(|[from, to]| (from + to) / 2.0).collect();
    let mut mortar = format!(
        "M{0} {upper}H{1}M{0} {lower}H{1}",
        shape.bounds().left(),
        shape.bounds().right()
    );
    mortar.extend(middles.iter().map(|x| format!("M{x} {upper}V{lower}")));
    for (index, &[from, to]) in (0..).zip(middles.array_windows()) {
        mortar += &format!("M{} {lower}V{FOOT}", (from + to) / 2.0);
        let brick = polygon([[from, upper], [to, upper], [to, lower], [from, lower]]);
        canvas.fill(
            &brick,
            tint(colour.darker(0.5), 0.08 + 0.08 * random(index, 5)),
        );
    }
    canvas.stroke(&path(&mortar), 0.012, tint(colour.darker(0.55), 0.6));
}
