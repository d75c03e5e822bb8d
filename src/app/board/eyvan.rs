//! Eyvan on the board: castles, walls, spent figures and the shortest ways.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{
    game_board::GameBoard,
    layout::Layout,
    mark_painter::MarkPainter,
    pieces::{Piece, Placement, Spot},
};
use crate::{
    app::art::{Side, pixels::colour},
    files::{Texts, settings::Settings},
    rules::{Eyvan, EyvanPosition, Move, Player, Square, Wall, WallSize},
};

/// From a figure's middle to a player's token, along both axes.
const TOKEN_OFFSET: f32 = 0.27;
/// The two ways lie this far either side of the squares' middles, so that both show.
const PATH_OFFSET: f32 = 0.09;

pub struct EyvanBoard<'a> {
    pub game: &'a Eyvan,
    pub position: &'a EyvanPosition,
}

impl GameBoard for EyvanBoard<'_> {
    fn placements(&self, layout: &Layout) -> Vec<Placement> {
        let mut all = Vec::new();
        for wall in self.laid_walls() {
            all.push(Placement {
                piece: Piece::Wall(wall.size),
                spot: Spot::Groove(wall),
                pose: layout.wall(wall),
            });
        }
        for player in Player::BOTH {
            all.push(Placement::on_square(
                Piece::Castle(player),
                self.position.castle(player),
                layout,
            ));
            for size in WallSize::BOTH {
                let count = self.walls_in_hand(player, size);
                all.extend((0..count).map(|index| Placement {
                    piece: Piece::Wall(size),
                    spot: Spot::Tray(player, index),
                    pose: layout.rack_slot(player, size, index, count),
                }));
            }
        }
        all
    }

    fn piece(&self, player: Player) -> Piece {
        Piece::Castle(player)
    }

    fn squares_of(&self, player: Player) -> Vec<Square> {
        vec![self.position.castle(player)]
    }

    fn move_between(&self, _from: Square, to: Square) -> Move {
        Move::Castle(to)
    }

    fn holding(&self, player: Player, texts: &Texts) -> String {
        let hand = self.position.hand(player);
        texts.with(
            "holding-walls",
            [("long", hand.long.into()), ("short", hand.short.into())],
        )
    }

    fn mark_helpers(&self, painter: &mut MarkPainter, settings: &Settings) {
        if !settings.show_paths {
            return;
        }
        for (player, aside) in [(Player::One, -PATH_OFFSET), (Player::Two, PATH_OFFSET)] {
            let path = self.game.shortest_path(self.position, player);
            let points: Vec<_> = path
                .into_iter()
                .map(|square| painter.layout.square(square) + aside)
                .collect();
            let own = painter.rules.sides()[player].colour(painter.theme);
            painter
                .marks
                .line(points.clone(), 0.13, colour(own.offset(0.7)));
            painter.marks.line(points, 0.08, colour(own));
        }
    }

    /// A player's token, in their side's shape, is crossed out in a corner of each figure they
    /// spent.
    fn mark_position(&self, painter: &mut MarkPainter) {
        for (player, corner) in [(Player::One, -TOKEN_OFFSET), (Player::Two, TOKEN_OFFSET)] {
            for square in painter
                .layout
                .squares()
                .filter(|&square| self.position.has_spent(player, square))
            {
                let (at, side) = (
                    painter.layout.square(square) + corner,
                    painter.rules.sides()[player],
                );
                let own = side.colour(painter.theme);
                for (reach, fill) in [(0.18, Color32::WHITE), (0.15, colour(own))] {
                    match side {
                        Side::First => painter.marks.disc(at, reach, fill),
                        Side::Second => {
                            painter.marks.patch(
                                Rect::from_center_half_size(at, Vec2::splat(reach - 0.015)),
                                fill,
                            );
                        }
                    }
                }
                painter.marks.cross(
                    at,
                    0.07,
                    if own.is_dark() {
                        Color32::WHITE
                    } else {
                        Color32::BLACK
                    },
                );
            }
        }
    }

    fn castle(&self, player: Player) -> Option<Square> {
        Some(self.position.castle(player))
    }

    fn laid_walls(&self) -> Vec<Wall> {
        self.game.walls(self.position)
    }

    fn walls_in_hand(&self, player: Player, size: WallSize) -> u8 {
        self.position.hand(player)[size]
    }
}
