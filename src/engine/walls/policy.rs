//! Candidate moves in Eyvan, and the traits by which the network ranks them.

use super::features::bracket;
use super::lattice::Spot;
use super::survey::Survey;

use super::{Walls, ids};
use crate::engine::network::{Traits, rank_moves};
use crate::engine::strategy::{Breadth, Candidate, Candidates, MoveId};
use crate::rules::eyvan::{maze::Maze, wall_set::WallSet};
use crate::rules::square::{Bits, squares};
use crate::rules::{Eyvan, EyvanPosition, Figure, Player, Square, WallSize};

pub(super) const TRAITS: usize = group::END;

/// The first trait of each group. A group's size is the gap to the next.
mod group {
    use super::Spot;

    pub const WALL_ROUND_OTHER: usize = 0;
    pub const WALL_ROUND_OWN: usize = WALL_ROUND_OTHER + Spot::ROUND_CASTLE;
    pub const WALL_FROM_OTHER_GOAL: usize = WALL_ROUND_OWN + Spot::ROUND_CASTLE;
    pub const WALL_FROM_OWN_GOAL: usize = WALL_FROM_OTHER_GOAL + Spot::WALLS_FROM_GOAL;
    pub const WALL_MARKS: usize = WALL_FROM_OWN_GOAL + Spot::WALLS_FROM_GOAL;
    pub const WALL_DAMAGE: usize = WALL_MARKS + 64 * 4;
    pub const STEP_HEADING: usize = WALL_DAMAGE + 12;
    pub const STEP_FROM_GOAL: usize = STEP_HEADING + Spot::ROUND_CASTLE * 2;
    pub const STEP_ROUND_OTHER: usize = STEP_FROM_GOAL + Spot::SQUARES_FROM_GOAL * 2;
    pub const STEP_THREATS: usize = STEP_ROUND_OTHER + Spot::ROUND_CASTLE * 2;
    pub const STEP_ONTO: usize = STEP_THREATS + 36 * 2;
    pub const STEP_RACE: usize = STEP_ONTO + 16 * 2;
    pub const END: usize = STEP_RACE + 48 * 2;
}

impl Walls<'_> {
    pub(super) fn list_candidates(
        &self,
        position: &EyvanPosition,
        survey: &Survey,
        breadth: Breadth,
        list: &mut Candidates,
    ) {
        // Above any promise that the network can give.
        const WINNING: i32 = 2048 * Candidate::PROMISE_PER_NAT;
        if position.bonus == Some(Figure::Horse) {
            self.list_takes(position, survey, list);
        } else {
            let inputs = self.inputs(position, survey);
            rank_moves(self, position, survey, inputs, breadth, list);
        }
        if let Some(id) = self.winning_step(position).map(ids::castle)
            && let Some(winner) = list.iter_mut().find(|candidate| candidate.id() == id)
        {
            *winner = Candidate::new(id, WINNING);
        }
        let is_stuck =
            || self.game.destinations(position) == 0 && self.game.legal_walls(position).is_empty();
        if position.bonus.is_some() || is_stuck() {
            let least = list.iter().map(|candidate| candidate.promise()).min();
            let promise = least.unwrap_or(0) - Candidate::PROMISE_PER_NAT;
            list.push(Candidate::new(ids::PASS, promise));
        }
    }

    /// The horse's choices, by the steps and walls that they gain.
    fn list_takes(&self, position: &EyvanPosition, survey: &Survey, list: &mut Candidates) {
        let (own, other) = (position.mover, position.mover.opponent());
        let worth = |size| if size == WallSize::Long { 2 } else { 1 };
        for size in WallSize::BOTH
            .into_iter()
            .filter(|&size| position.hands[other][size] > 0)
        {
            list.push(Candidate::new(
                ids::take_from_hand(size),
                2 * worth(size) * Candidate::PROMISE_PER_NAT,
            ));
        }
        for wall in self.game.placed_walls(position).iter() {
            let open = position.open.with(Maze::under(wall));
            let saving = |player: Player| {
                let steps = open.distance(position.castles[player], self.game.goals[player]);
                steps.map_or(0, |steps| survey.ways[player].steps - i32::from(steps))
            };
            let gain = worth(wall.size) + saving(own) - saving(other);
            list.push(Candidate::new(
                ids::take_wall(wall),
                gain * Candidate::PROMISE_PER_NAT,
            ));
        }
    }

    /// The castle moves and the walls, with their traits.
    #[inline(always)]
    pub(super) fn for_each_step_and_wall(
        &self,
        position: &EyvanPosition,
        survey: &Survey,
        breadth: Breadth,
        mut visit: impl FnMut(MoveId, Traits),
    ) {
        for to in squares(self.game.destinations(position)) {
            visit(ids::castle(to), self.step_traits(position, survey, to));
        }
        if position.bonus.is_none() && bracket(position.hands[position.mover]) > 0 {
            self.for_each_wall(position, survey, breadth, visit);
        }
    }

    #[inline(always)]
    fn step_traits(&self, position: &EyvanPosition, survey: &Survey, to: Square) -> Traits {
        let (own, other) = (position.mover, position.mover.opponent());
        let view = self.lattice.view(position, &survey.ways[own], own);
        let spot = view.spot(ids::castle(to));
        let other_castle = view.spot(ids::castle(position.castles[other]));
        let damage = |player| survey.threats[player].worst.min(10) as usize / 2;
        let live = self.live_figures(position, own);
        let onto = [
            self.game.goals[own],
            live & self.game.cannons,
            live & self.game.horses,
            survey.ways[other].narrows,
        ];
        let lead = (survey.ways[other].steps - survey.ways[own].steps).clamp(-4, 3) + 4;
        let kinds = [
            (group::STEP_HEADING, spot.index_round(view.castle)),
            (group::STEP_FROM_GOAL, spot.index_from_goal()),
            (group::STEP_ROUND_OTHER, spot.index_round(other_castle)),
            (group::STEP_THREATS, 6 * damage(own) + damage(other)),
            (
                group::STEP_ONTO,
                onto.iter()
                    .fold(0, |bits, &set| 2 * bits + usize::from(to.is_in(set))),
            ),
            (
                group::STEP_RACE,
                6 * lead as usize + survey.ways[other].steps.min(10) as usize / 2,
            ),
        ];
        kinds
            .map(|(group, kind)| group + 2 * kind + usize::from(to.is_in(survey.ways[own].squares)))
    }

    #[inline(always)]
    fn for_each_wall(
        &self,
        position: &EyvanPosition,
        survey: &Survey,
        breadth: Breadth,
        mut visit: impl FnMut(MoveId, Traits),
    ) {
        let (own, other) = (position.mover, position.mover.opponent());
        let (own_view, other_view) = (
            self.lattice.view(position, &survey.ways[own], own),
            self.lattice.view(position, &survey.ways[other], other),
        );
        let marks = Marks::new(self.game, position, survey);
        let mut places = self.game.wall_candidates(position);
        if breadth != Breadth::All {
            places = places & marks.likely(position);
        }
        let ways = survey.ways[own].edges.with(survey.ways[other].edges);
        let places = self.game.legal_among(places, position, WallSet::over(ways));
        for kind in 0..4 {
            // Half a bitboard at a time, so that testing a mark is one shift.
            for first in [0, 64] {
                let half = |set: &WallSet| (set.0[kind] >> first) as u64;
                let mark_halves = marks.0.each_ref().map(half);
                for square in squares(half(&places).into()) {
                    let (bit, index) = (square.index(), square.index() + first);
                    let marked = mark_halves
                        .iter()
                        .fold(0, |bits, set| 2 * bits + (set >> bit & 1) as usize);
                    let is_measured = marked & Marks::OF_A_THREAT == Marks::OF_A_THREAT;
                    let wall = ids::wall(kind, Square::from_index(index as u8));
                    let damage = if is_measured {
                        survey.threats[other].damage_of(wall)
                    } else {
                        None
                    };

                    let id = ids::in_block(kind, index);
                    let (own_spot, other_spot) = (own_view.spot(id), other_view.spot(id));
                    let traits = [
                        group::WALL_ROUND_OTHER + other_spot.index_round(other_view.castle),
                        group::WALL_ROUND_OWN + own_spot.index_round(own_view.castle),
                        group::WALL_FROM_OTHER_GOAL + other_spot.index_from_goal(),
                        group::WALL_FROM_OWN_GOAL + own_spot.index_from_goal(),
                        group::WALL_MARKS + marked * 4 + kind,
                        group::WALL_DAMAGE
                            + damage.map_or(0, |damage| 1 + damage.clamp(0, 10) as usize),
                    ];
                    visit(id, traits);
                }
            }
        }
    }
}

/// The walls that lie across the other castle's way, across a narrow part of it, and across one's
/// own; that touch a wall; that join two obstacles; and that take the place of the worst wall
/// against oneself.
struct Marks([WallSet; 6]);

impl Marks {
    /// Across a narrow part, and joining two obstacles.
    const OF_A_THREAT: usize = 0b010010;

    #[inline(always)]
    fn new(game: &Eyvan, position: &EyvanPosition, survey: &Survey) -> Marks {
        let (own, other) = (position.mover, position.mover.opponent());
        let mut forestalling = WallSet::default();
        if let Some(wall) = survey.threats[own].worst_wall {
            forestalling = WallSet::over(Maze::under(wall));
            if wall.size == WallSize::Long {
                forestalling.0[1 - wall.direction as usize] = wall.square.bit();
            }
        }
        Marks([
            WallSet::over(survey.ways[other].edges),
            WallSet::over(survey.ways[other].narrow_edges()),
            WallSet::over(survey.ways[own].edges),
            game.grid.touching_places(&position.open),
            survey.joining,
            forestalling,
        ])
    }

    /// A long wall needs only to be near the action. A short one has to be in the thick of it.
    #[inline(always)]
    fn likely(&self, position: &EyvanPosition) -> WallSet {
        let [
            across_way,
            across_narrows,
            _,
            touching,
            joining,
            forestalling,
        ] = self.0;
        let castles = position.castles[Player::One].bit() | position.castles[Player::Two].bit();
        let beside = WallSet::beside(castles);
        let long = WallSet([Bits::MAX, Bits::MAX, 0, 0]);
        (across_way | touching) & long | across_narrows | joining | forestalling | beside
    }
}
