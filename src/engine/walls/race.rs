//! Exact results for races that no wall, figure or castle can change any more.

use super::Walls;
use super::survey::{Survey, sizes_in};
use crate::engine::prover::race::clear_run;
use crate::engine::score::{Value, WIN, delayed};
use crate::rules::square::{Bits, squares};
use crate::rules::{EyvanPosition, Game, Move, Square};

impl Walls<'_> {
    /// Where the castle should go to reach a goal in this turn, by way of cannons if need be.
    #[inline(always)]
    pub(super) fn winning_step(&self, position: &EyvanPosition) -> Option<Square> {
        let (ends, mover) = (self.game.destinations(position), position.mover);
        if ends & (self.game.goals[mover] | self.game.cannons) == 0 {
            return None;
        }
        self.winning_ride(position, &mut 0)
    }

    /// `visited` keeps a board full of cannons from being ridden in every order.
    fn winning_ride(&self, position: &EyvanPosition, visited: &mut Bits) -> Option<Square> {
        let ends = self.game.destinations(position);
        let cannons = ends & self.game.cannons & !*visited;
        *visited |= cannons;
        squares(ends & self.game.goals[position.mover])
            .next()
            .or_else(|| {
                squares(cannons).find(|&cannon| {
                    let next = self.game.play_unchecked(position, Move::Castle(cannon));
                    next.bonus.is_some() && self.winning_ride(&next, visited).is_some()
                })
            })
    }

    /// The value of the position, if whoever leads the race cannot be stopped.
    pub(super) fn race_result(&self, position: &EyvanPosition, survey: &Survey) -> Option<Value> {
        let (mover, other) = (position.mover, position.mover.opponent());
        let (own_steps, other_steps) = (survey.ways[mover].steps, survey.ways[other].steps);
        let leader = if own_steps <= other_steps {
            mover
        } else {
            other
        };
        let way = &survey.ways[leader];
        let walls = survey.free & sizes_in(position.hands[leader.opponent()]);
        let plies = clear_run(
            self.game,
            position,
            leader,
            way.steps as u8,
            way.edges,
            walls,
        )?;
        Some(delayed(
            if leader == mover { WIN } else { -WIN },
            plies.into(),
        ))
    }
}
