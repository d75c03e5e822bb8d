//! The one place where the board tells the games apart.

use super::{GameBoard, eyvan::EyvanBoard, surakarta::SurakartaBoard};
use crate::app::table::{GamePosition, Rules};

pub fn game_board(rules: &Rules) -> Box<dyn GameBoard + '_> {
    match rules.game_position() {
        GamePosition::Eyvan(game, position) => Box::new(EyvanBoard {
            rules,
            game,
            position,
        }),
        GamePosition::Surakarta(game, position) => Box::new(SurakartaBoard {
            rules,
            game,
            position,
        }),
    }
}
