//! How a square, wall, rack or route is marked.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{Layout, Marks, Piece, Pose, track::Course};
use crate::{
    app::{art::pixels::colour, base::SquareShape, table::Rules},
    rules::{Leg, Player, Square, Wall, WallSize},
    theme::{Rgb, Theme},
};

/// Sets a mark off from a board of any colour.
const EDGE: Color32 = Color32::WHITE;

pub struct MarkPainter<'a> {
    pub marks: Marks,
    pub rules: &'a Rules,
    pub layout: Layout,
    pub theme: &'a Theme,
    /// Whether arrows show a move that is only to be tried, or is the opponent's.
    pub is_dotted: bool,
}

impl<'a> MarkPainter<'a> {
    pub fn new(rules: &'a Rules, theme: &'a Theme) -> Self {
        Self {
            marks: Marks::default(),
            rules,
            layout: Layout::of(rules.game()),
            theme,
            is_dotted: false,
        }
    }

    pub fn blame(&mut self, square: Square) {
        let (at, tone) = (self.layout.square(square), colour(self.theme.marks.refusal));
        // A castle that is shut in has walls all round it, and the mark must show beyond them.
        let reach = match self.rules.info().square_shape {
            SquareShape::Tile => 0.95,
            SquareShape::Point => 0.56,
        };
        self.marks.disc(at, reach, tone.gamma_multiply(0.55));
        self.marks.ring(at, reach, tone);
    }

    /// The arrow ends `short` of the last square.
    pub fn route(&mut self, route: &[Leg], short: f32, tone: Rgb) {
        let points = Course::of(route, &self.layout).polyline();
        self.arrow(points, short, tone);
    }

    pub fn arrow(&mut self, points: Vec<Vec2>, short: f32, tone: Rgb) {
        if self.is_dotted {
            self.marks.dotted_arrow(points, short, colour(tone));
        } else {
            self.marks.arrow(points, short, colour(tone));
        }
    }

    pub fn encircle(&mut self, point: Square, tone: Color32) {
        self.marks.disc(self.layout.square(point), 0.53, EDGE);
        self.marks.disc(self.layout.square(point), 0.5, tone);
    }

    pub fn dot(&mut self, square: Square, tone: Color32) {
        self.marks.disc(self.layout.square(square), 0.185, EDGE);
        self.marks.disc(self.layout.square(square), 0.15, tone);
    }

    pub fn ghost(&mut self, piece: Piece, square: Square) {
        self.marks
            .ghosts
            .push((piece, Pose::on_floor(self.layout.square(square))));
    }

    pub fn ghost_wall(&mut self, wall: Wall, tone: Rgb) {
        self.light_wall(wall, tone);
        self.marks
            .ghosts
            .push((Piece::Wall(wall.size), self.layout.wall(wall)));
    }

    pub fn light_wall(&mut self, wall: Wall, tone: Rgb) {
        self.marks
            .patch(self.layout.footprint(wall).inflate(0.16), EDGE);
        self.marks
            .patch(self.layout.footprint(wall).inflate(0.12), colour(tone));
    }

    pub fn light_rack(&mut self, owner: Player, size: WallSize, tone: Rgb) {
        let area = self.layout.rack(owner, size).inflate(-0.13);
        self.marks.patch(area, colour(tone).gamma_multiply(0.7));
        self.marks.frame(area, EDGE);
    }

    pub fn tint_square(&mut self, square: Square, tint: Color32) {
        match self.rules.info().square_shape {
            SquareShape::Tile => self.marks.patch(self.face(square), tint),
            SquareShape::Point => self.marks.disc(self.layout.square(square), 0.47, tint),
        }
    }

    pub fn outline_square(&mut self, square: Square, tone: Color32) {
        match self.rules.info().square_shape {
            SquareShape::Tile => self.marks.frame(self.face(square).inflate(0.03), tone),
            SquareShape::Point => self.marks.ring(self.layout.square(square), 0.45, tone),
        }
    }

    fn face(&self, square: Square) -> Rect {
        Rect::from_center_size(self.layout.square(square), Vec2::splat(0.8))
    }
}
