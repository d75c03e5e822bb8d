//! Left for right.

use crate::rules::square::squares;
use crate::rules::{
    ByPlayer, Direction, Eyvan, Move, Position, Ruleset, Square, SurakartaPosition, Wall, WallSize,
};

/// Whether the board is its own mirror image. Surakarta's always is.
pub fn is_symmetric(game: &Eyvan) -> bool {
    let [starts, goals] = [game.spec().starts.0.map(Square::bit), game.goals.0];
    let mut sets = starts
        .into_iter()
        .chain(goals)
        .chain([game.cannons, game.horses]);
    sets.all(|set| squares(set).all(|square| of_square(square, game.columns()).is_in(set)))
}

fn of_square(square: Square, columns: u8) -> Square {
    Square::at(columns - 1 - square.file(), square.rank())
}

/// A wall is named by its leftmost square, or by the one on its left.
pub fn of_wall(wall: Wall, columns: u8) -> Wall {
    let is_one_file = wall.size == WallSize::Short && wall.direction == Direction::Horizontal;
    Wall {
        square: of_square(wall.square, columns - u8::from(!is_one_file)),
        ..wall
    }
}

pub fn of_move(mv: Move, columns: u8) -> Move {
    let flip = |square| of_square(square, columns);
    match mv {
        Move::Castle(to) => Move::Castle(flip(to)),
        Move::Wall(wall) => Move::Wall(of_wall(wall, columns)),
        Move::TakeWall(wall) => Move::TakeWall(of_wall(wall, columns)),
        Move::Step(from, to) => Move::Step(flip(from), flip(to)),
        Move::Capture(from, to) => Move::Capture(flip(from), flip(to)),
        Move::TakeFromHand(_) | Move::Pass => mv,
    }
}

/// `None` where the board is not its own mirror image. It has no count of quiet moves.
pub fn of_position(rules: &Ruleset, position: &Position) -> Option<Position> {
    let flip = |square| of_square(square, rules.columns());
    match (rules, position) {
        (Ruleset::Eyvan(game), Position::Eyvan(position)) if is_symmetric(game) => {
            let mut setup = game.setup(position);
            for square in setup
                .castles
                .0
                .iter_mut()
                .chain(setup.spent.0.iter_mut().flatten())
            {
                *square = flip(*square);
            }
            for wall in &mut setup.walls {
                *wall = of_wall(*wall, game.columns());
            }
            Some(game.set_up(&setup).ok()?.into())
        }
        (_, Position::Surakarta(position)) => {
            let stones =
                ByPlayer::from_fn(|player| Vec::from_iter(position.stones(player).map(flip)));
            let stones = ByPlayer::from_fn(|player| &stones[player][..]);
            Some(SurakartaPosition::new(stones, position.mover).ok()?.into())
        }
        _ => None,
    }
}
