//! What a click does on Surakarta's board.

use super::{Edit, Tool, edit::toggle};
use crate::{
    app::board::Target,
    rules::{ByPlayer, Player, Position, SetupError, Square, SurakartaPosition},
};

pub fn click(
    tool: Tool,
    target: Target,
    position: &SurakartaPosition,
    mover: Player,
) -> Option<Edit> {
    let (Tool::Stone(player), Target::Square(point)) = (tool, target) else {
        return None;
    };
    let mut stones = stones_of(position);
    stones[player.opponent()].retain(|&other| other != point);
    toggle(&mut stones[player], point);
    Some(Edit::Position(position_of(&stones, mover)))
}

pub fn stones_of(position: &SurakartaPosition) -> ByPlayer<Vec<Square>> {
    ByPlayer::from_fn(|player| position.stones(player).collect())
}

pub fn position_of(stones: &ByPlayer<Vec<Square>>, mover: Player) -> Result<Position, SetupError> {
    SurakartaPosition::new(ByPlayer::from_fn(|player| stones[player].as_slice()), mover)
        .map(Position::from)
}
