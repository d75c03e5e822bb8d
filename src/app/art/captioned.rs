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
    let caption = Caption::new(subject, theme, sides, texts, PIXELS_PER_MILLIMETRE);
    let board = diagram(
        &subject.rules,
        &subject.position,
        theme,
        sides,
        caption.board_side(),
    );
    (caption.round(&board), caption.warning)
}

/// All of such a picture but its board.
pub struct Caption {
    picture: Pixmap,
    board: Rect,
    /// Pixels for each millimetre.
    scale: f64,
    pub warning: Option<FileError>,
}

impl Caption {
    pub fn new(
        subject: &Diagram,
        theme: &Theme,
        sides: ByPlayer<Side>,
        texts: &'static Texts,
        scale: f64,
    ) -> Self {
        let [width, height] = half_size(&subject.rules).map(|half| f64::from(2.0 * half));
        let (words, placement, warning) = subject.words_alone(Size::new(width, height), texts);
        let [width, height] = [Diagram::SIZE.width, Diagram::SIZE.height]
            .map(|side| ((side + 2.0 * MARGIN) * scale).round() as u32);
        let mut picture = Pixmap::new(width, height).expect("it has a size");
        picture.fill(Color::WHITE);
        for player in Player::BOTH {
            let place = placement.tokens[player];
            let piece = token(
                subject.rules.kind(),
                theme,
                sides[player],
                (place.width() * scale).round() as f32 * 1.25,
            );
            paste(
                &mut picture,
                &piece.pixmap,
                to_pixels(place.center(), scale),
            );
        }
        if let Some(letters) = path(&words, scale) {
            picture.fill_path(
                &letters,
                &Paint::default(),
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
        Self {
            picture,
            board: placement.board,
            scale,
            warning,
        }
    }

    pub fn board_side(&self) -> u32 {
        (self.board.size().max_side() * self.scale).round() as u32
    }

    pub fn round(&self, board: &Pixmap) -> Pixmap {
        let mut picture = self.picture.clone();
        paste(
            &mut picture,
            board,
            to_pixels(self.board.center(), self.scale),
        );
        picture
    }
}

fn to_pixels(point: Point, scale: f64) -> (f32, f32) {
    let pixels = |length: f64| ((length + MARGIN) * scale) as f32;
    (pixels(point.x), pixels(point.y))
}

/// At its own size, with its middle at that point.
fn paste(picture: &mut Pixmap, part: &Pixmap, (x, y): (f32, f32)) {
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

fn path(outline: &BezPath, scale: f64) -> Option<tiny_skia::Path> {
    let (mut builder, to_pixels) = (PathBuilder::new(), |point| to_pixels(point, scale));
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
