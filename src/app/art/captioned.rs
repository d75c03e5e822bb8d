//! A position with its words round it, as on a worksheet but in the theme's colours.

use kurbo::{BezPath, PathEl, Point, Rect, Size};
use tiny_skia::{
    Color, FillRule, FilterQuality, Paint, PathBuilder, Pixmap, PixmapPaint, Transform,
};

use super::{Side, diagram, half_size, token};
use crate::{
    paper::Diagram,
    rules::{ByPlayer, Player},
    storage::FileError,
    text::Texts,
    theme::Theme,
};

const PIXELS_PER_MILLIMETRE: f64 = 22.0;
/// In millimetres.
const MARGIN: f64 = 3.0;

/// On white, so that it can go into a document. It comes with any warning of missing letters.
pub fn captioned(
    subject: &Diagram,
    theme: &Theme,
    sides: ByPlayer<Side>,
    texts: &'static Texts,
) -> (Pixmap, Option<FileError>) {
    let [width, height] = half_size(&subject.rules).map(|half| f64::from(2.0 * half));
    let (words, placement, warning) = subject.words_alone(Size::new(width, height), texts);
    let pixels = |length: f64| (length * PIXELS_PER_MILLIMETRE).round() as u32;
    let [width, height] =
        [Diagram::SIZE.width, Diagram::SIZE.height].map(|side| side + 2.0 * MARGIN);
    let mut picture = Pixmap::new(pixels(width), pixels(height)).expect("it has a size");
    picture.fill(Color::WHITE);

    let side = pixels(placement.board.size().max_side());
    let board = diagram(&subject.rules, &subject.position, theme, sides, side);
    paste(&mut picture, &board, placement.board);
    for player in Player::BOTH {
        let place = placement.tokens[player];
        let scale = pixels(place.width()) as f32 * 1.25;
        let piece = token(subject.rules.kind(), theme, sides[player], scale);
        paste(&mut picture, &piece.pixmap, place);
    }
    if let Some(letters) = path(&words) {
        picture.fill_path(
            &letters,
            &Paint::default(),
            FillRule::Winding,
            Transform::identity(),
            None,
        );
    }
    (picture, warning)
}

fn to_pixels(point: Point) -> (f32, f32) {
    let pixels = |length: f64| ((length + MARGIN) * PIXELS_PER_MILLIMETRE) as f32;
    (pixels(point.x), pixels(point.y))
}

/// At its own size, in the middle of `place`.
fn paste(picture: &mut Pixmap, part: &Pixmap, place: Rect) {
    let (x, y) = to_pixels(place.center());
    let (left, top) = (
        x as i32 - part.width() as i32 / 2,
        y as i32 - part.height() as i32 / 2,
    );
    let paint = PixmapPaint {
        quality: FilterQuality::Nearest,
        ..PixmapPaint::default()
    };
    picture.draw_pixmap(
        left,
        top,
        part.as_ref(),
        &paint,
        Transform::identity(),
        None,
    );
}

fn path(outline: &BezPath) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for element in outline {
        match element {
            PathEl::MoveTo(to) => builder.move_to(to_pixels(to).0, to_pixels(to).1),
            PathEl::LineTo(to) => builder.line_to(to_pixels(to).0, to_pixels(to).1),
            PathEl::QuadTo(by, to) => {
                let [(x1, y1), (x, y)] = [by, to].map(to_pixels);
                builder.quad_to(x1, y1, x, y);
            }
            PathEl::CurveTo(first, second, to) => {
                let [(x1, y1), (x2, y2), (x, y)] = [first, second, to].map(to_pixels);
                builder.cubic_to(x1, y1, x2, y2, x, y);
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}
