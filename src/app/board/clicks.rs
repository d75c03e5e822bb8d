//! The clicks that make a move, for whatever points the way.

use bevy::prelude::*;

use super::{Held, Layout, Selection, Target, game_board};
use crate::{app::table::Rules, rules::Move};

/// Those that are still to be made. A pass has none on the board.
pub fn clicks_for(mv: Move, rules: &Rules, selection: &Selection) -> Vec<Target> {
    let mover = rules.mover();
    let castle = game_board(rules).castle(mover);
    let (lifted, place) = match mv {
        Move::Castle(to) if rules.bonus().is_some() => (None, Target::Square(to)),
        Move::Castle(to) => (castle.map(Held::Piece), Target::Square(to)),
        Move::Step(from, to) | Move::Capture(from, to) => {
            (Some(Held::Piece(from)), Target::Square(to))
        }
        Move::Wall(wall) => (Some(Held::Wall(wall.size)), Target::Groove(wall)),
        Move::TakeWall(wall) => (None, Target::LaidWall(wall)),
        Move::TakeFromHand(size) => (None, Target::Rack(mover.opponent(), size)),
        Move::Pass => return Vec::new(),
    };
    match lifted {
        _ if lifted == selection.held => vec![place],
        Some(Held::Piece(square)) => vec![Target::Square(square), place],
        Some(Held::Wall(size)) => vec![Target::Rack(mover, size), place],
        None => vec![place],
    }
}

impl Target {
    /// In the trace.
    pub fn name(self, rules: &Rules) -> String {
        match self {
            Self::Square(square) => square.to_string(),
            Self::Groove(wall) => wall.to_string(),
            Self::LaidWall(wall) => Move::TakeWall(wall).to_string(),
            Self::Rack(owner, size) if owner == rules.mover() => format!("rack-{size}"),
            Self::Rack(_, size) => Move::TakeFromHand(size).to_string(),
        }
    }

    /// Where on the floor a click finds it.
    pub fn place(self, layout: &Layout) -> Vec3 {
        match self {
            Self::Square(square) => layout.square(square).extend(0.0),
            Self::Groove(wall) => layout.click_place(wall),
            Self::LaidWall(wall) => layout.wall(wall).at,
            Self::Rack(owner, size) => layout.rack(owner, size).center().extend(0.0),
        }
    }
}
