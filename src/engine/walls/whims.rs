//! What a beginner does instead of running for the goal.

use super::survey::Survey;
use super::{Walls, ids};
use crate::engine::strategy::{Fancy, MoveId};
use crate::rules::eyvan::maze::Maze;
use crate::rules::eyvan::wall_set::WallSet;
use crate::rules::square::squares;
use crate::rules::{EyvanPosition, Player};

/// A horse's appeal by the steps to it. It grows on the way, so that a detour is seen through.
const HORSE_APPEALS: [u32; 5] = [0, 400, 400, 200, 40];
const WALL_APPEAL: u32 = 100;
/// With the goal this near, even a beginner thinks of no wall.
const HOME_STRETCH: i32 = 2;

impl Walls<'_> {
    pub(super) fn follow_whim(
        &self,
        position: &EyvanPosition,
        survey: &Survey,
        fancy: Fancy,
    ) -> Option<MoveId> {
        if position.bonus.is_some() {
            return None;
        }
        self.step_to_horse(position, fancy)
            .or_else(|| self.idle_wall(position, survey, fancy))
    }

    fn step_to_horse(&self, position: &EyvanPosition, fancy: Fancy) -> Option<MoveId> {
        let (mover, open) = (position.mover, &position.open);
        let horses = self.game.horses & !position.spent[mover];
        let steps = open.distance(position.castles[mover], horses)?;
        if !fancy.follows(*HORSE_APPEALS.get(usize::from(steps))?) {
            return None;
        }
        let ends = squares(self.game.destinations(position));
        let nearer = ends.filter(|&to| open.distance(to, horses).is_some_and(|left| left < steps));
        fancy.pick(nearer.map(ids::castle))
    }

    /// A wall at the other castle's side or back, which looks like a block and hinders nobody.
    fn idle_wall(&self, position: &EyvanPosition, survey: &Survey, fancy: Fancy) -> Option<MoveId> {
        if survey.ways[position.mover].steps <= HOME_STRETCH || !fancy.follows(WALL_APPEAL) {
            return None;
        }
        let other = position.castles[position.mover.opponent()];
        let places = self.game.legal_walls(position) & WallSet::beside(other.bit());
        let idle = places.iter().filter(|&wall| {
            let open = position.open.without(Maze::under(wall));
            let is_unhindered = |player: Player| {
                let steps = open.distance(position.castles[player], self.game.goals[player]);
                steps.map(i32::from) == Some(survey.ways[player].steps)
            };
            Player::BOTH.into_iter().all(is_unhindered)
        });
        fancy.pick(idle.map(ids::place_wall))
    }
}
