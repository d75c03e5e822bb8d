//! Positions as pictures, for thumbnails, menu cards and export.

use tiny_skia::Pixmap;

use super::{
    Side, Sprite, board, canvas::Canvas, castle, half_size, spot, stone, wall, wall_offset,
};
use crate::{
    rules::{ByPlayer, Player, Position, Ruleset, Square, Wall},
    theme::Theme,
};

/// A square of `pixels` a side with the board in its middle, seen from P1's seat. The rest is
/// clear.
pub fn diagram(
    rules: &Ruleset,
    position: &Position,
    theme: &Theme,
    sides: ByPlayer<Side>,
    pixels: u32,
) -> Pixmap {
    Diagrams::new(rules, theme, sides, pixels).paint(position, None)
}

/// It draws the board and the pieces once, for any number of [`diagram`]s.
pub struct Diagrams<'a> {
    rules: &'a Ruleset,
    theme: &'a Theme,
    pixels: u32,
    scale: f32,
    board: Pixmap,
    pieces: ByPlayer<Sprite>,
    walls: [[Option<Sprite>; 2]; 2],
}

/// Pieces land between pixels, and stay crisp there only if they have detail to spare.
const DETAIL: f32 = 2.0;

impl<'a> Diagrams<'a> {
    pub fn new(rules: &'a Ruleset, theme: &'a Theme, sides: ByPlayer<Side>, pixels: u32) -> Self {
        let scale = canvas(rules, pixels).pixels_per_unit();
        let pieces = ByPlayer::from_fn(|player| match rules {
            Ruleset::Eyvan(_) => castle(theme, sides[player], DETAIL * scale),
            Ruleset::Surakarta(_) => stone(theme, sides[player], DETAIL * scale),
        });
        let board = board(rules, theme, sides, false, scale);
        Self {
            rules,
            theme,
            pixels,
            scale,
            board,
            pieces,
            walls: Default::default(),
        }
    }

    /// The piece of the `moving` square is drawn at that point of board space instead, over the others.
    pub fn paint(&mut self, position: &Position, moving: Option<(Square, [f32; 2])>) -> Pixmap {
        let (rules, mut canvas) = (self.rules, canvas(self.rules, self.pixels));
        canvas.paste(&self.board);
        if let (Ruleset::Eyvan(game), Position::Eyvan(position)) = (rules, position) {
            for placed @ Wall {
                size, direction, ..
            } in game.walls(position)
            {
                let sprite = self.walls[size as usize][direction as usize]
                    .get_or_insert_with(|| wall(self.theme, size, direction, DETAIL * self.scale));
                canvas.stamp(sprite, wall_spot(rules, placed), 1.0);
            }
        }
        let (mut pieces, thumbnail_size): (Vec<_>, _) = match position {
            Position::Eyvan(position) => (
                Player::BOTH
                    .map(|player| (player, position.castle(player)))
                    .into(),
                1.45,
            ),
            Position::Surakarta(position) => {
                let stones = |player| position.stones(player).map(move |point| (player, point));
                (Player::BOTH.into_iter().flat_map(stones).collect(), 1.2)
            }
        };
        let lifted = |square| {
            moving
                .filter(|&(from, _)| from == square)
                .map(|(_, [x, y])| [x, -y])
        };
        pieces.sort_by_key(|&(_, square)| lifted(square).is_some());
        // On a thumbnail, pieces of their true size would be specks.
        let emphasis = if self.scale < 18.0 {
            thumbnail_size
        } else {
            1.0
        };
        for (player, square) in pieces {
            canvas.stamp(
                &self.pieces[player],
                lifted(square).unwrap_or(spot(rules, square)),
                emphasis,
            );
        }
        canvas.into_pixmap()
    }
}

fn canvas(rules: &Ruleset, pixels: u32) -> Canvas {
    let [width, height] = half_size(rules).map(|half| 2.0 * half);
    Canvas::square(width.max(height), pixels)
}

fn wall_spot(rules: &Ruleset, wall: Wall) -> [f32; 2] {
    let ([x, y], [right, up]) = (spot(rules, wall.square), wall_offset(wall));
    [x + right, y - up]
}
