//! A board to play on, and a page of pieces to fit it.

use kurbo::{Point, Rect, Size};

use super::board::{Grid, PIECE_WIDTH, wall_size};
use super::document::{AREA, Document, Grey, THIN};
use super::style::Style;
use crate::rules::{Eyvan, Player, Ruleset, SurakartaPosition, WallSize};
use crate::text::Texts;

/// A small board's walls must still fit on one page.
const WIDEST_PITCH: f64 = 26.0;
const GAP: f64 = 2.5;

pub fn cut_out(rules: &Ruleset, texts: &'static Texts) -> Document {
    let name = texts.name_of(rules);
    let mut document = Document::new(name.clone(), texts);
    let top = document.headed_page(&name, &texts.get("cut-out-board"));
    let room = Rect::new(AREA.x0 + 6.0, top, AREA.x1, AREA.y1 - 6.0);
    let mut grid = Grid::fit(rules, Grid::extent(rules), room);
    grid.pitch = grid.pitch.min(WIDEST_PITCH);
    document.empty_board(grid, rules);
    document.coordinates(grid, 12.0);
    if let Ruleset::Eyvan(game) = rules {
        for player in Player::BOTH {
            document.start_arrow(grid, game.spec().starts[player], player);
        }
    }

    let mut y = document.headed_page(&name, &texts.get("cut-out-pieces"));
    let width = PIECE_WIDTH * grid.pitch;
    for (player, key) in Player::BOTH.into_iter().zip(["side-white", "side-black"]) {
        y = document.paragraph((AREA.x0, y), &texts.get(key), Style::strong(12.0)) + GAP;
        let count = match rules {
            Ruleset::Eyvan(_) => 1,
            Ruleset::Surakarta(_) => SurakartaPosition::FULL_SET,
        };
        y = in_rows(y, count, Size::new(width, width), |place| {
            document.piece(place.center(), width, rules.kind(), player);
        });
        if let Ruleset::Eyvan(game) = rules {
            y = walls(&mut document, y, game, grid.pitch);
        }
        y += GAP;
    }
    document
}

/// One player's. Returns their bottom.
fn walls(document: &mut Document, mut y: f64, game: &Eyvan, pitch: f64) -> f64 {
    let spec = game.spec();
    for (size, count) in WallSize::BOTH
        .into_iter()
        .zip([spec.long_walls, spec.short_walls])
    {
        y = in_rows(y, count as usize, wall_size(size) * pitch, |place| {
            document.fill(&place, Grey::DARK);
            document.stroke(&place, Grey::BLACK, THIN);
        });
    }
    y
}

/// Returns the bottom of the last row.
fn in_rows(top: f64, count: usize, size: Size, mut draw: impl FnMut(Rect)) -> f64 {
    let step = size + Size::new(GAP, GAP);
    let per_row = ((AREA.width() + GAP) / step.width) as usize;
    for index in 0..count {
        let (column, row) = ((index % per_row) as f64, (index / per_row) as f64);
        let corner = Point::new(AREA.x0 + column * step.width, top + row * step.height);
        draw(Rect::from_origin_size(corner, size));
    }
    top + count.div_ceil(per_row) as f64 * step.height
}
