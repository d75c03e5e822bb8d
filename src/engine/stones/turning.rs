//! Turns whole moves and positions, which only the tuner and the solver of endings need.

use super::{Symmetry, id_of, points_of};
use crate::engine::strategy::MoveId;
use crate::rules::{ByPlayer, Player, SurakartaPosition};

impl Symmetry {
    pub fn turn_move(self, id: MoveId) -> MoveId {
        let (from, to) = points_of(id);
        id_of(self.turn(from), self.turn(to))
    }

    pub fn turn_position(self, position: &SurakartaPosition) -> SurakartaPosition {
        let mut turned = SurakartaPosition {
            stones: ByPlayer::default(),
            slots: ByPlayer::default(),
            ..*position
        };
        for player in Player::BOTH {
            for stone in position.stones(player) {
                turned.toggle(player, self.turn(stone));
            }
        }
        turned
    }
}
