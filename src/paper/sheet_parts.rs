//! What both kinds of worksheet have.

use kurbo::Point;

use super::document::{AREA, Document, Grey};
use super::style::{Align, Style};
use crate::rules::{Figure, Player};

impl Document {
    pub(super) fn name_line(&mut self) {
        let (x, y) = (AREA.x1 - 62.0, AREA.y0 + 4.0);
        self.text(
            (x - 2.0, y),
            &self.texts.get("worksheet-name"),
            Style::plain(10.0).aligned(Align::Right),
        );
        self.rule(x..AREA.x1, y + 2.0, Grey::DARK);
    }

    /// Says what the pictures on Eyvan's board are. Returns the bottom of the row.
    pub(super) fn figures_key(&mut self, y: f64, style: Style) -> f64 {
        let (side, mut x) = (style.em() * 1.7, AREA.x0);
        let mut entry = |key, draw: &dyn Fn(&mut Document, Point)| {
            draw(self, Point::new(x + side / 2.0, y + side / 2.0));
            x += side + 1.2;
            x += self.text((x, y + side / 2.0), &self.texts.get(key), style) + 5.0;
        };
        entry("key-white-goal", &|page, at| {
            page.goal(at, side, &[Player::One])
        });
        entry("key-black-goal", &|page, at| {
            page.goal(at, side, &[Player::Two])
        });
        entry("tool-cannon", &|page, at| {
            page.figure(at, side, Figure::Cannon)
        });
        entry("tool-horse", &|page, at| {
            page.figure(at, side, Figure::Horse)
        });
        y + side + 0.5
    }
}
