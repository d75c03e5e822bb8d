//! A position as one picture, for thumbnails, menu cards and export.

use tiny_skia::Pixmap;

use super::{
    Side, Sprite, board, canvas::Canvas, castle, half_size, spot, stone, wall, wall_offset,
};
use crate::{
    rules::{ByPlayer, Player, Position, Ruleset, Wall},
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
    let size = half_size(rules).map(|half| 2.0 * half);
    let mut canvas = Canvas::square(size[0].max(size[1]), pixels);
    let scale = canvas.pixels_per_unit();
    canvas.paste(&board(rules, theme, sides, false, scale));
    // Pieces land between pixels, and stay crisp there only if they have detail to spare.
    let fine = scale * 2.0;
    // On a thumbnail, pieces of their true size would be specks.
    let emphasis = if scale < 18.0 { 1.45 } else { 1.0 };
    match position {
        Position::Eyvan(position) => {
            let Ruleset::Eyvan(game) = rules else {
                unreachable!("a position goes with its own rules")
            };
            let mut sprites: [[Option<Sprite>; 2]; 2] = Default::default();
            for placed @ Wall {
                size, direction, ..
            } in game.walls(position)
            {
                let sprite = &mut sprites[size as usize][direction as usize];
                canvas.stamp(
                    sprite.get_or_insert_with(|| wall(theme, size, direction, fine)),
                    wall_spot(rules, placed),
                    1.0,
                );
            }
            for player in Player::BOTH {
                canvas.stamp(
                    &castle(theme, sides[player], fine),
                    spot(rules, position.castle(player)),
                    emphasis,
                );
            }
        }
        Position::Surakarta(position) => {
            for player in Player::BOTH {
                let sprite = stone(theme, sides[player], fine);
                for point in position.stones(player) {
                    canvas.stamp(&sprite, spot(rules, point), emphasis.min(1.2));
                }
            }
        }
    }
    canvas.into_pixmap()
}

fn wall_spot(rules: &Ruleset, wall: Wall) -> [f32; 2] {
    let ([x, y], [right, up]) = (spot(rules, wall.square), wall_offset(wall));
    [x + right, y - up]
}
