//! What each animal likes to play. A liking only settles the choice among moves of about equal worth.

use super::score::Value;
use crate::rules::eyvan::maze::Maze;
use crate::rules::{Figure, Game, History, Move, Player, Position, Ruleset, Square, WallSize};

/// A figure draws a castle from so many steps away.
const ATTRACTION: u8 = 4;
/// So many stones round a point make a pack.
const PACK: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "taste-")]
pub enum Taste {
    Horse,
    Running,
    ShortWalls,
    Building,
    /// Walls that touch the other castle.
    Hunting,
    Cannon,
    /// Walls that touch its own castle.
    Guarding,
    /// The stone that it moved last.
    OneStone,
    Forward,
    Diagonals,
    /// Its own two ranks.
    Home,
    Pack,
    /// The two outer files.
    Wings,
    Trading,
}

/// A taste, and how much better it makes a move seem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Liking(pub Taste, pub Value);

impl Taste {
    /// Tests if somebody who watches would see the taste in this move at the history's cursor.
    pub fn is_shown_by(self, history: &History, mv: Move) -> bool {
        let mover = history.mover();
        match (history.game(), history.position(), mv) {
            (Ruleset::Eyvan(game), Position::Eyvan(position), Move::Castle(to)) => {
                let figure = game.figure(to).filter(|_| !position.has_spent(mover, to));
                self == Self::Running || (figure.is_some() && figure == self.figure())
            }
            (_, Position::Eyvan(position), Move::Wall(wall)) => {
                let touches =
                    |player| Maze::under(wall).neighbours(position.castle(player).bit()) != 0;
                match self {
                    Self::Building => true,
                    Self::ShortWalls => wall.size == WallSize::Short,
                    Self::Hunting => touches(mover.opponent()),
                    Self::Guarding => touches(mover),
                    _ => false,
                }
            }
            (_, _, Move::Capture(..)) => self == Self::Trading,
            (_, Position::Surakarta(position), Move::Step(from, to)) => {
                let advance = |point: Square| match mover {
                    Player::One => point.rank(),
                    Player::Two => 5 - point.rank(),
                };
                let is_beside = |stone: &Square| {
                    *stone != from
                        && stone
                            .file()
                            .abs_diff(to.file())
                            .max(stone.rank().abs_diff(to.rank()))
                            == 1
                };
                match self {
                    Self::OneStone => matches!(
                        history.moves()[..history.cursor()],
                        [.., Move::Step(_, last) | Move::Capture(_, last), _] if last == from
                    ),
                    Self::Forward => advance(to) > advance(from),
                    Self::Diagonals => from.file() != to.file() && from.rank() != to.rank(),
                    Self::Home => advance(to) < 2,
                    Self::Pack => position.stones(mover).filter(is_beside).count() >= PACK,
                    Self::Wings => matches!(to.file(), 0 | 5),

                    _ => false,
                }
            }
            _ => false,
        }
    }

    /// Whoever likes a figure likes the last steps to it too.
    pub(super) fn likes(self, history: &History, mv: Move) -> bool {
        match (self.figure(), history.game(), history.position(), mv) {
            (Some(figure), Ruleset::Eyvan(game), Position::Eyvan(position), Move::Castle(to)) => {
                let mover = game.mover(position);
                let squares = match figure {
                    Figure::Cannon => game.cannons,
                    Figure::Horse => game.horses,
                };
                let steps = |from| {
                    position
                        .open
                        .distance(from, squares & !position.spent[mover])
                };
                matches!((steps(position.castle(mover)), steps(to)), (Some(now @ ..=ATTRACTION), Some(then)) if then < now)
            }
            _ => self.is_shown_by(history, mv),
        }
    }

    fn figure(self) -> Option<Figure> {
        match self {
            Self::Horse => Some(Figure::Horse),
            Self::Cannon => Some(Figure::Cannon),
            _ => None,
        }
    }
}
