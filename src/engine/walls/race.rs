//! Exact results for races that no wall, figure or castle can change any more.

use super::Walls;
use super::survey::{Survey, sizes_in};
use crate::engine::score::{Value, WIN};
use crate::rules::square::{Bits, squares};
use crate::rules::{EyvanPosition, Game, Move, Player, Square};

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
        if position.bonus.is_some() {
            None
        } else if own_steps <= other_steps {
            self.runs_clear(mover, position, survey)
                .then_some(WIN - (2 * own_steps - 1))
        } else {
            self.runs_clear(other, position, survey)
                .then_some(2 * other_steps - WIN)
        }
    }

    /// Whether the leader has a shortest way that the chaser can neither wall off nor come next to
    /// in time.
    ///
    /// The chaser is taken to be on every square that it could have reached, all at once.
    fn runs_clear(&self, leader: Player, position: &EyvanPosition, survey: &Survey) -> bool {
        let (chaser, way) = (leader.opponent(), &survey.ways[leader]);
        let safe_edges = way
            .edges
            .without((survey.free & sizes_in(position.hands[chaser])).edges());
        let upsets = self.game.goals[chaser] | self.live_figures(position, chaser);
        let detours = self.live_figures(position, leader) & !self.game.goals[leader];
        let (mut front, mut chasers) = (
            position.castles[leader].bit(),
            position.castles[chaser].bit(),
        );
        for step in 0..way.steps {
            let is_before_any_reply = step == 0 && leader == position.mover;
            if !is_before_any_reply {
                chasers |= position.open.neighbours(chasers);
            }
            let edges = if is_before_any_reply {
                way.edges
            } else {
                safe_edges
            };
            front = edges.neighbours(front & !chasers) & !(chasers | detours);
            if front == 0 || !is_before_any_reply && chasers & upsets != 0 {
                return false;
            }
        }
        front & self.game.goals[leader] != 0
    }
}
