//! The evaluation of Eyvan: a formula for any board, and what the network is shown on the 9×9 ones.

use super::survey::{FIGURE_HORIZON, GOAL_HORIZON, Survey, ends_of};
use super::{Walls, ids, lattice::Spot};
use crate::engine::network::{self, MEASUREMENTS, Sum};
use crate::engine::score::Value;
use crate::rules::square::squares;
use crate::rules::{EyvanPosition, Hand, Player};

/// A position that is worth this much is `e` times as likely to be won as lost.
pub(in crate::engine) const VALUE_PER_NAT: f32 = 200.0;

const STEP: Value = 100;
const LONG_WALL: Value = 150;
const SHORT_WALL: Value = 90;
/// The last wall is worth more than the others, since without one a lost race cannot be turned.
const ANY_WALL: Value = 120;
const THREATENED_STEP: Value = 35;
/// For a cannon or a horse that lies on a shortest way.
const FIGURE_ON_WAY: Value = 90;

/// Steps, walls in hand, threats and figures, for the mover.
#[inline(always)]
pub(super) fn formula(position: &EyvanPosition, survey: &Survey) -> Value {
    let worth = |player: Player| {
        let (hand, way) = (position.hands[player], &survey.ways[player]);
        let walls = LONG_WALL * Value::from(hand.long) + SHORT_WALL * Value::from(hand.short);
        walls
            + ANY_WALL * Value::from(hand != Hand::default())
            + FIGURE_ON_WAY * Value::from(way.has_figure)
            - STEP * way.steps
            - THREATENED_STEP * survey.threats[player].worst
    };
    STEP / 2 + worth(position.mover) - worth(position.mover.opponent())
}

/// The first feature of each group. A group's size is the gap to the next.
mod feature {
    use super::{FIGURE_HORIZON, GOAL_HORIZON, Spot};

    const SQUARES: usize = 81;
    pub const WALL: usize = 0;
    pub const WALL_ROUND_CASTLE: usize = WALL + Spot::COUNT;
    pub const OTHER_ROUND_CASTLE: usize = WALL_ROUND_CASTLE + Spot::COUNT;
    pub const CASTLE: usize = OTHER_ROUND_CASTLE + SQUARES;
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
    pub const IS_MOVER: usize = ROOM + 14;
    pub const NEXT_GOAL: usize = IS_MOVER + 2;
    pub const CASTLE_STEPS: usize = NEXT_GOAL + (GOAL_HORIZON + 2) * 5;
    pub const BYWAYS: usize = CASTLE_STEPS + 12 * 3;
    pub const END: usize = BYWAYS + 24 * 5;
}

const _: () = assert!(feature::END <= network::FEATURES);

#[inline(always)]
pub(super) fn count(hand: Hand) -> usize {
    usize::from(hand.long + hand.short)
}

/// A hand's size as one of five: none, one, two, a few, many.
#[inline(always)]
pub(super) fn bracket(hand: Hand) -> usize {
    [0, 1, 2, 3, 3, 3, 4][count(hand).min(6)]
}

impl Walls<'_> {
    #[inline(always)]
    pub(super) fn network_value(&self, position: &EyvanPosition, survey: &Survey) -> Value {
        let network = &self.weights.network;
        let mut sums = [Sum::ZERO; 2];
        for (slot, player) in sums
            .iter_mut()
            .zip([position.mover, position.mover.opponent()])
        {
            let mut sum = Sum::ZERO;
            self.for_each_feature(
                position,
                survey,
                player,
                #[inline(always)]
                |feature| network.add(&mut sum, feature),
            );
            *slot = sum;
        }
        (network.log_odds(&sums, &Self::measurements(position, survey)) * VALUE_PER_NAT) as Value
    }

    /// The features of one player's view.
    #[inline(always)]
    pub fn for_each_feature(
        &self,
        position: &EyvanPosition,
        survey: &Survey,
        player: Player,
        mut on: impl FnMut(usize),
    ) {
        self.for_each_place_feature(position, survey, player, &mut on);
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
        on(feature::ROOM + way.room as usize / 6);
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
    }

    /// Where the castles, the walls, the narrow parts of the way and the figures are.
    #[inline(always)]
    fn for_each_place_feature(
        &self,
        position: &EyvanPosition,
        survey: &Survey,
        player: Player,
        on: &mut impl FnMut(usize),
    ) {
        let (view, way) = (self.lattice.view(position, player), &survey.ways[player]);
        let other = view.spot(ids::castle(position.castles[player.opponent()]));
        let offset = other.index_round(view.castle);
        on(feature::CASTLE + view.castle.square_index());
        on(feature::OTHER_CASTLE + other.square_index());
        on(feature::OTHER_ROUND_CASTLE + offset / Spot::SIDE / 2 * 9 + offset % Spot::SIDE / 2);
        for (kind, walls) in self.game.placed_walls(position).0.into_iter().enumerate() {
            for square in squares(walls) {
                let spot = view.spot(ids::in_block(kind, square.index()));
                on(feature::WALL + spot.index());
                on(feature::WALL_ROUND_CASTLE + spot.index_round(view.castle));
            }
        }
        let exposed = ends_of(way.exposed);
        for square in squares(way.narrows) {
            let group = if square.is_in(exposed) {
                feature::EXPOSED_NARROW
            } else {
                feature::SAFE_NARROW
            };
            on(group + view.spot(ids::castle(square)).square_index());
        }
        for (kind, figures) in [self.game.cannons, self.game.horses]
            .into_iter()
            .enumerate()
        {
            let live = figures & !position.spent[player];
            for square in squares(live) {
                on(feature::FIGURE + 2 * view.spot(ids::castle(square)).square_index() + kind);
            }
            if live != 0 {
                on(feature::FIGURE_STEPS
                    + 4 * way.figure_steps[kind]
                    + 2 * kind
                    + usize::from(live & way.squares != 0));
            }
        }
    }

    /// The plain numbers that the network is given. It starts out by trusting the first, which is
    /// the formula.
    #[inline(always)]
    pub fn measurements(position: &EyvanPosition, survey: &Survey) -> [f32; MEASUREMENTS] {
        let (own, other) = (position.mover, position.mover.opponent());
        let steps = |player| survey.ways[player].steps as f32;
        let walls = |player| count(position.hands[player]) as f32;
        let damage = |player| survey.threats[player].worst.min(16) as f32;
        let is_unarmed = |player| f32::from(u8::from(position.hands[player] == Hand::default()));
        let lead = steps(other) - steps(own) + 0.5;
        let race = lead.clamp(-1.5, 1.5);
        [
            formula(position, survey) as f32 / VALUE_PER_NAT,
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
