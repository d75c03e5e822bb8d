//! Candidate moves in Eyvan, and how promising each looks: the sum of the fitted weights of its
//! traits.

use super::lattice::Spot;
use super::survey::{Survey, sizes_in, walls_over};
use super::threats::Threats;
use super::value::bracket;
use super::{Walls, ids};
use crate::engine::network::UNIT;
use crate::engine::strategy::{Breadth, Candidate, Candidates, MoveId};
use crate::rules::eyvan::{maze::Maze, wall_set::WallSet};
use crate::rules::square::{Bits, STRIDE, squares};
use crate::rules::{Eyvan, EyvanPosition, Figure, Player, Square, WallSize};

pub(in crate::engine) const TRAITS: usize = 2048;

/// The traits of one move.
pub(in crate::engine) type Traits = [usize; 5];

/// The first trait of each group. A group's size is the gap to the next.
mod group {
    use super::Spot;

    pub const WALL_ROUND_OTHER: usize = 0;
    pub const WALL_ROUND_OWN: usize = WALL_ROUND_OTHER + Spot::COUNT;
    pub const WALL_PLACE: usize = WALL_ROUND_OWN + Spot::COUNT;
    pub const WALL_MARKS: usize = WALL_PLACE + Spot::COUNT;
    pub const WALL_DAMAGE: usize = WALL_MARKS + 64 * 4 * 2;
    pub const STEP_HEADING: usize = WALL_DAMAGE + 12;
    pub const STEP_HANDS: usize = STEP_HEADING + 25 * 2;
    pub const STEP_THREATS: usize = STEP_HANDS + 25 * 2;
    pub const STEP_ONTO: usize = STEP_THREATS + 36 * 2;
    pub const STEP_RACE: usize = STEP_ONTO + 8 * 2;
    pub const END: usize = STEP_RACE + 48 * 2;
}

const _: () = assert!(group::END <= TRAITS);

impl Walls<'_> {
    #[inline(always)]
    pub(super) fn list_candidates(
        &self,
        position: &EyvanPosition,
        survey: &Survey,
        breadth: Breadth,
        list: &mut Candidates,
    ) {
        if position.bonus == Some(Figure::Horse) {
            self.list_takes(position, survey, list);
        } else {
            self.for_each_move(
                position,
                survey,
                breadth,
                #[inline(always)]
                |id, traits| {
                    let weight: i32 = traits
                        .iter()
                        .map(|&index| i32::from(self.weights.policy[index % TRAITS]))
                        .sum();
                    list.push(Candidate::new(
                        id,
                        weight / (UNIT as i32 / Candidate::PROMISE_PER_NAT),
                    ));
                },
            );
        }
        let is_stuck =
            || self.game.destinations(position) == 0 && self.game.legal_walls(position).is_empty();
        if position.bonus.is_some() || is_stuck() {
            list.push(Candidate::new(ids::PASS, -4 * Candidate::PROMISE_PER_NAT));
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

    /// The castle moves and the walls, with their traits. Some of the walls may be illegal.
    #[inline(always)]
    pub fn for_each_move(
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
        let view = self.lattice.view(position, own);
        let spot = view.spot(ids::castle(to));
        let along = |to: u8, from: u8| ((i32::from(to) - i32::from(from)) / 2).clamp(-2, 2) + 2;
        let damage = |player| survey.threats[player].worst.min(10) as usize / 2;
        let live = self.live_figures(position, own);
        let onto = [
            self.game.goals[own],
            live & self.game.cannons,
            live & self.game.horses,
        ];
        let lead = (survey.ways[other].steps - survey.ways[own].steps).clamp(-4, 3) + 4;
        let kinds = [
            (
                group::STEP_HEADING,
                (5 * along(spot.y, view.castle.y) + along(spot.x, view.castle.x)) as usize,
            ),
            (
                group::STEP_HANDS,
                5 * bracket(position.hands[own]) + bracket(position.hands[other]),
            ),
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
            self.lattice.view(position, own),
            self.lattice.view(position, other),
        );
        let marks = Marks::new(self.game, position, survey);
        let mut places = survey.free & sizes_in(position.hands[own]);
        if breadth != Breadth::All {
            places = places & marks.likely(position);
        }
        let is_in_danger = usize::from(survey.threats[own].worst > 2);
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
                    if damage == Some(Threats::ILLEGAL) {
                        continue;
                    }
                    let id = ids::in_block(kind, index);
                    let (own_spot, other_spot) = (own_view.spot(id), other_view.spot(id));
                    let traits = [
                        group::WALL_ROUND_OTHER + other_spot.index_round(other_view.castle),
                        group::WALL_ROUND_OWN + own_spot.index_round(own_view.castle),
                        group::WALL_PLACE + other_spot.index().min(Spot::COUNT - 1),
                        group::WALL_MARKS + (marked * 4 + kind) * 2 + is_in_danger,
                        group::WALL_DAMAGE + damage.map_or(0, |damage| 1 + damage.min(10) as usize),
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
            forestalling = walls_over(Maze::under(wall));
            if wall.size == WallSize::Long {
                forestalling.0[1 - wall.direction as usize] = wall.square.bit();
            }
        }
        Marks([
            walls_over(survey.ways[other].edges),
            walls_over(survey.ways[other].narrow_edges()),
            walls_over(survey.ways[own].edges),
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
        let beside = walls_over(Maze {
            north: castles | castles >> STRIDE,
            east: castles | castles >> 1,
        });
        let long = WallSet([Bits::MAX, Bits::MAX, 0, 0]);
        (across_way | touching) & long | across_narrows | joining | forestalling | beside
    }
}
