//! What the network is shown of an Eyvan position: ways, threats, hands and figures, and where walls
//! lie from the castle and from its goals.

use std::hint::select_unpredictable;

use super::lattice::{Spot, has_goal_row};
use super::survey::{FIGURE_HORIZON, GOAL_HORIZON, Survey, ends_of};
use super::value::formula;
use super::{Walls, ids, policy};
use crate::engine::network::{Features, MEASUREMENTS, Network, Shape, Traits};
use crate::engine::strategy::{Breadth, MoveId};
use crate::rules::eyvan::wall_set::WallSet;
use crate::rules::square::squares;
use crate::rules::{Eyvan, EyvanPosition, Hand, Player};

/// The first feature of each group. A group's size is the gap to the next.
mod feature {
    use super::{FIGURE_HORIZON, GOAL_HORIZON, Spot};

    const SQUARES: usize = Spot::SQUARES_FROM_GOAL;
    pub const WALL: usize = 0;
    pub const WALL_ROUND_CASTLE: usize = WALL + Spot::WALLS_FROM_GOAL;
    pub const THREAT_ROUND_CASTLE: usize = WALL_ROUND_CASTLE + 2 * Spot::ROUND_CASTLE;
    pub const OTHER_ROUND_CASTLE: usize = THREAT_ROUND_CASTLE + Spot::ROUND_CASTLE;
    pub const FIGURE_ROUND_CASTLE: usize = OTHER_ROUND_CASTLE + Spot::ROUND_CASTLE;
    pub const CASTLE: usize = FIGURE_ROUND_CASTLE + Spot::ROUND_CASTLE + 1;
    pub const OTHER_CASTLE: usize = CASTLE + SQUARES;
    pub const EXPOSED_NARROW: usize = OTHER_CASTLE + SQUARES;
    pub const SAFE_NARROW: usize = EXPOSED_NARROW + SQUARES;
    pub const FIGURE: usize = SAFE_NARROW + SQUARES;
    pub const FIGURE_STEPS: usize = FIGURE + 2 * SQUARES;
    pub const STEPS: usize = FIGURE_STEPS + 4 * (FIGURE_HORIZON + 1);
    pub const LEAD: usize = STEPS + 24 * 5;
    pub const LONG_WALLS: usize = LEAD + 25 * 4;
    pub const SHORT_WALLS: usize = LONG_WALLS + 11 * 11;
    pub const DAMAGE: usize = SHORT_WALLS + 5 * 5;
    pub const ILLEGAL_WALLS: usize = DAMAGE + 14 * 5;
    pub const EXPOSED_EDGES: usize = ILLEGAL_WALLS + 6;
    pub const SAFE_STEPS: usize = EXPOSED_EDGES + 16 * 5;
    pub const ROOM: usize = SAFE_STEPS + 10;
    pub const IS_MOVER: usize = ROOM + 16;
    pub const NEXT_GOAL: usize = IS_MOVER + 2;
    pub const CASTLE_STEPS: usize = NEXT_GOAL + (GOAL_HORIZON + 2) * 5;
    pub const BYWAYS: usize = CASTLE_STEPS + 12 * 3;
    pub const FIRST_WIDTHS: usize = BYWAYS + 24 * 5;
    pub const LAST_WIDTHS: usize = FIRST_WIDTHS + 256;
    pub const SECOND_DAMAGE: usize = LAST_WIDTHS + 256;
    pub const HANDS: usize = SECOND_DAMAGE + 10 * 5;
    pub const BOARD_SIZE: usize = HANDS + 13 * 13 * 2;
    pub const MOVE_RULES: usize = BOARD_SIZE + 5 * 5;
    pub const FIGURE_RULES: usize = MOVE_RULES + 3 * 2 * 2;
    pub const END: usize = FIGURE_RULES + 8;
}

/// The features that a rules file switches on in every position.
pub(super) fn of_rules(game: &Eyvan) -> [usize; 3] {
    let spec = game.spec();
    let size = |side: u8| usize::from(side - 3) / 2;
    let goals = usize::from(has_goal_row(game, Player::One));
    [
        feature::BOARD_SIZE + 5 * size(game.columns()) + size(game.rows()),
        feature::MOVE_RULES + 4 * spec.jump as usize + 2 * spec.wall_directions as usize + goals,
        feature::FIGURE_RULES
            + 4 * spec.figure_use as usize
            + 2 * spec.cannon_ride as usize
            + spec.horse_wall as usize,
    ]
}

#[inline(always)]
pub(super) fn count(hand: Hand) -> usize {
    usize::from(hand.long + hand.short)
}

/// A hand's size as one of five: none, one, two, a few, many.
#[inline(always)]
pub(super) fn bracket(hand: Hand) -> usize {
    [0, 1, 2, 3, 3, 3, 4][count(hand).min(6)]
}

impl Features for Walls<'_> {
    const SHAPE: Shape = Shape {
        features: feature::END,
        traits: policy::TRAITS,
    };
    const VALUE_PER_NAT: f32 = 200.0;

    #[inline(always)]
    fn network(&self) -> &Network {
        self.network
    }

    #[inline(always)]
    fn for_each_feature(
        &self,
        position: &EyvanPosition,
        survey: &Survey,
        player: Player,
        mut on: impl FnMut(usize),
    ) {
        self.for_each_place_feature(position, survey, player, &mut on);
        self.for_each_count_feature(position, survey, player, &mut on);
    }

    #[inline(always)]
    fn for_each_move(
        &self,
        position: &EyvanPosition,
        survey: &Survey,
        breadth: Breadth,
        visit: impl FnMut(MoveId, Traits),
    ) {
        self.for_each_step_and_wall(position, survey, breadth, visit);
    }

    #[inline(always)]
    fn measurements(&self, position: &EyvanPosition, survey: &Survey) -> [f32; MEASUREMENTS] {
        let (own, other) = (position.mover, position.mover.opponent());
        let steps = |player| survey.ways[player].steps as f32;
        let walls = |player| count(position.hands[player]) as f32;
        let damage = |player| survey.threats[player].worst.min(16) as f32;
        let is_unarmed = |player| f32::from(u8::from(position.hands[player] == Hand::default()));
        let lead = steps(other) - steps(own) + 0.5;
        let race = lead.clamp(-1.5, 1.5);
        [
            formula(position, survey) as f32 / Self::VALUE_PER_NAT / 2.0,
            1.0,
            steps(own) / 10.0,
            steps(other) / 10.0,
            walls(own) / 5.0,
            walls(other) / 5.0,
            damage(own) / 5.0,
            damage(other) / 5.0,
            is_unarmed(own),
            is_unarmed(other),
            race,
            race.max(0.0) * is_unarmed(other),
            race.min(0.0) * is_unarmed(own),
            (lead + damage(other) - 1.0).clamp(-2.0, 2.0) * is_unarmed(other) / 2.0,
            (lead - damage(own) + 1.0).clamp(-2.0, 2.0) * is_unarmed(own) / 2.0,
            (f32::from(position.hands[own].short) - f32::from(position.hands[other].short)) / 3.0,
        ]
    }
}

impl Walls<'_> {
    /// Where the castles, the walls, the narrow parts of the way and the figures are.
    #[inline(always)]
    fn for_each_place_feature(
        &self,
        position: &EyvanPosition,
        survey: &Survey,
        player: Player,
        on: &mut impl FnMut(usize),
    ) {
        let way = &survey.ways[player];
        let view = self.lattice.view(position, way, player);
        let other = view.spot(ids::castle(position.castles[player.opponent()]));
        on(feature::CASTLE + view.castle.index_from_goal());
        on(feature::OTHER_CASTLE + other.index_from_goal());
        on(feature::OTHER_ROUND_CASTLE + other.index_round(view.castle));
        let lining = WallSet::beside(way.squares).0;
        for &wall in &survey.walls {
            let is_lining = lining[wall.index() / ids::BLOCK] >> (wall.index() % ids::BLOCK) & 1;
            let (spot, group) = (view.spot(wall), is_lining as usize * Spot::ROUND_CASTLE);
            on(feature::WALL + spot.index_from_goal());
            on(feature::WALL_ROUND_CASTLE + group + spot.index_round(view.castle));
        }
        if let Some(wall) = survey.threats[player].worst_wall {
            on(feature::THREAT_ROUND_CASTLE
                + view.spot(ids::place_wall(wall)).index_round(view.castle));
        }
        let exposed = ends_of(way.exposed);
        for square in squares(way.narrows) {
            let group = select_unpredictable(
                square.is_in(exposed),
                feature::EXPOSED_NARROW,
                feature::SAFE_NARROW,
            );
            on(group + view.spot(ids::castle(square)).index_from_goal());
        }
        for (kind, figures) in [self.game.cannons, self.game.horses]
            .into_iter()
            .enumerate()
        {
            let live = figures & !position.spent[player];
            for square in squares(live) {
                let spot = view.spot(ids::castle(square));
                on(feature::FIGURE + 2 * spot.index_from_goal() + kind);
                // Squares have only the even indices of the window, which leaves room for the kind.
                on(feature::FIGURE_ROUND_CASTLE + spot.index_round(view.castle) + kind);
            }
            if live != 0 {
                on(feature::FIGURE_STEPS
                    + 4 * way.figure_steps[kind]
                    + 2 * kind
                    + usize::from(live & way.squares != 0));
            }
        }
    }

    /// Steps, walls and damage, most of them paired with how many walls the opponent holds.
    #[inline(always)]
    fn for_each_count_feature(
        &self,
        position: &EyvanPosition,
        survey: &Survey,
        player: Player,
        on: &mut impl FnMut(usize),
    ) {
        let (way, threats) = (&survey.ways[player], &survey.threats[player]);
        let (hand, other_hand) = (position.hands[player], position.hands[player.opponent()]);
        let danger = bracket(other_hand);
        let lead = (survey.ways[player.opponent()].steps - way.steps).clamp(-12, 12) + 12;
        let exposed = (way.exposed.north.count_ones() + way.exposed.east.count_ones()) as usize;
        on(feature::STEPS + way.steps.min(23) as usize * 5 + danger);
        on(feature::LEAD + lead as usize * 4 + 2 * count(hand).min(1) + danger.min(1));
        on(feature::LONG_WALLS + usize::from(hand.long.min(10) * 11 + other_hand.long.min(10)));
        on(feature::SHORT_WALLS + usize::from(hand.short.min(4) * 5 + other_hand.short.min(4)));
        on(feature::DAMAGE + threats.worst.min(13) as usize * 5 + danger);
        on(feature::ILLEGAL_WALLS + threats.illegal.min(5));
        on(feature::EXPOSED_EDGES + exposed.min(6 + exposed / 4).min(15) * 5 + danger);
        on(feature::SAFE_STEPS + way.safe_steps.min(9) as usize);
        on(feature::ROOM + (way.room as usize / 6).min(15));
        on(feature::IS_MOVER + usize::from(player == position.mover));
        on(feature::NEXT_GOAL + way.next_goal.unwrap_or(GOAL_HORIZON + 1) * 5 + danger);
        let other = position.castles[player.opponent()];
        let obstruction =
            usize::from(other.is_in(way.squares)) + usize::from(other.is_in(way.narrows));
        on(feature::CASTLE_STEPS
            + way.castle_steps.map_or(0, |steps| steps.min(11)) * 3
            + obstruction);
        // The squares that are near but on no shortest way are those that a detour could be forced
        // through.
        on(feature::BYWAYS
            + ((way.room - way.squares.count_ones()) as usize / 3).min(23) * 5
            + danger);
        on(feature::FIRST_WIDTHS + usize::from(way.first_widths));
        on(feature::LAST_WIDTHS + usize::from(way.last_widths));
        on(feature::SECOND_DAMAGE + threats.second_worst.min(9) as usize * 5 + danger);
        let goals = usize::from(has_goal_row(self.game, player));
        on(feature::HANDS + (count(hand).min(12) * 13 + count(other_hand).min(12)) * 2 + goals);
        for feature in self.rule_features {
            on(feature);
        }
    }
}
