//! What the network is shown of a Surakarta position: each stone and who commands its point, the
//! lines, the loops, the counts and the stalling rule.

use super::survey::Survey;
use super::{POINTS, Stones, id_of, number};
use crate::engine::network::{Features, MEASUREMENTS, Network, Shape, Traits};
use crate::engine::strategy::{Breadth, MoveId};
use crate::rules::square::squares;
use crate::rules::surakarta::circuits::LINE;
use crate::rules::{Player, Square, Stalled, Surakarta, SurakartaPosition};

/// Each point of a line is empty, one's own or the opponent's.
const LINE_PATTERNS: usize = 3usize.pow(LINE as u32);
/// The bits of a line's points, read as digits in base three.
const TERNARY: [u16; 1 << LINE] = {
    let (mut numbers, mut bits) = ([0; _], 1);
    while bits < numbers.len() {
        numbers[bits] = 3 * numbers[bits / 2] + bits as u16 % 2;
        bits += 1;
    }
    numbers
};

/// The first feature of each group. A group's size is the gap to the next.
mod feature {
    use super::POINTS;

    pub const STONE: usize = 0;
    pub const OTHER_STONE: usize = STONE + POINTS * 4;
    pub const LOOPS: usize = OTHER_STONE + POINTS * 4;
    pub const COUNTS: usize = LOOPS + 2 * 256;
    pub const STALLING: usize = COUNTS + 13 * 13;
    pub const IS_MOVER: usize = STALLING + 2 * 8 * 7;
    pub const LINES: usize = IS_MOVER + 2;
    pub const END: usize = LINES + 8 * super::LINE_PATTERNS;
}

/// The same for the traits of moves.
mod group {
    use super::POINTS;

    pub const MOVE: usize = 0;
    pub const FROM: usize = MOVE + POINTS * POINTS;
    pub const TO: usize = FROM + POINTS * 4;
    pub const COMMAND: usize = TO + POINTS * 8;
    pub const FROM_COMPANY: usize = COMMAND + 4 * 8;
    pub const TO_COMPANY: usize = FROM_COMPANY + 9 * 9;
    pub const END: usize = TO_COMPANY + 9 * 9;
}

#[inline(always)]
fn count(position: &SurakartaPosition, player: Player) -> usize {
    position.stones[player].count_ones() as usize
}

impl Features for Stones<'_> {
    const SHAPE: Shape = Shape {
        features: feature::END,
        traits: group::END,
    };
    const VALUE_PER_NAT: f32 = 120.0;

    #[inline(always)]
    fn network(&self) -> &Network {
        self.network
    }

    #[inline(always)]
    fn for_each_feature(
        &self,
        position: &SurakartaPosition,
        survey: &Survey,
        player: Player,
        mut on: impl FnMut(usize),
    ) {
        for (owner, group) in [
            (player, feature::STONE),
            (player.opponent(), feature::OTHER_STONE),
        ] {
            for stone in position.stones(owner) {
                on(group + 4 * number(stone) + survey.command_of(stone, player));
            }
        }
        for (circuit, ways) in survey.loops[player].into_iter().enumerate() {
            on(feature::LOOPS + 256 * circuit + usize::from(ways));
        }
        // The order of the stones along a line decides an exchange.
        for line in 0..8 {
            let first_slot = 32 * (line / 4) + LINE * (line % 4);
            let digits = |owner| {
                usize::from(TERNARY[(position.slots[owner] >> first_slot) as usize % TERNARY.len()])
            };
            on(feature::LINES
                + LINE_PATTERNS * line
                + digits(player)
                + 2 * digits(player.opponent()));
        }
        let (own, other) = (count(position, player), count(position, player.opponent()));
        on(feature::COUNTS + 13 * own + other);
        let rule = usize::from(self.game.spec().stalled == Stalled::MoreStones);
        let time = (self.plies_left(position).clamp(0, 63) / 8) as usize;
        let lead = (own + 3).saturating_sub(other).min(6);
        on(feature::STALLING + (8 * rule + time) * 7 + lead);
        on(feature::IS_MOVER + usize::from(player == position.mover));
    }

    #[inline(always)]
    fn measurements(&self, position: &SurakartaPosition, survey: &Survey) -> [f32; MEASUREMENTS] {
        let (own, other) = (position.mover, position.mover.opponent());
        let stones = |player| count(position, player) as f32;
        let steps = |player| Surakarta::count_steps(position, player) as f32 / 32.0;
        let commanded = |slots, player| survey.count_commanded(slots, player) as f32;
        let attacks = |player: Player| commanded(position.slots[player.opponent()], player) / 2.0;
        let lead = stones(own) - stones(other);
        let urgency = 1.0 - self.plies_left(position).min(64) as f32 / 64.0;
        let by_count = f32::from(self.game.spec().stalled == Stalled::MoreStones);
        [
            lead / 2.0,
            1.0,
            stones(own) / 8.0,
            stones(other) / 8.0,
            4.0 * lead / (stones(own) + stones(other)),
            steps(own),
            steps(other),
            commanded(u64::MAX, own) / 16.0,
            commanded(u64::MAX, other) / 16.0,
            attacks(own),
            attacks(other),
            urgency,
            by_count,
            lead.clamp(-1.0, 1.0) * by_count,
            lead.clamp(-1.0, 1.0) * by_count * urgency,
            lead / 2.0 * (1.0 - by_count) * urgency,
        ]
    }

    /// The captures come first.
    #[inline(always)]
    fn for_each_move(
        &self,
        position: &SurakartaPosition,
        survey: &Survey,
        _: Breadth,
        mut visit: impl FnMut(MoveId, Traits),
    ) {
        let mover = position.mover;
        for (from, to) in Surakarta::captures(position, mover) {
            visit(id_of(from, to), traits(position, survey, from, to));
        }
        let empty = Surakarta::empty_points(position);
        for from in position.stones(mover) {
            for to in squares((Surakarta::neighbours(1 << from.index()) & empty).into()) {
                visit(id_of(from, to), traits(position, survey, from, to));
            }
        }
    }
}

#[inline(always)]
fn traits(position: &SurakartaPosition, survey: &Survey, from: Square, to: Square) -> Traits {
    let mover = position.mover;
    let company = |point: Square| {
        let near = Surakarta::neighbours(1 << point.index());
        let count = |player| (near & position.stones[player]).count_ones() as usize;
        9 * count(mover) + count(mover.opponent())
    };
    let is_capture = to.is_in(position.stones[mover.opponent()].into());
    let leaving = survey.command_of(from, mover);
    let landing = 2 * survey.command_of(to, mover) + usize::from(is_capture);
    [
        group::MOVE + id_of(from, to).index(),
        group::FROM + 4 * number(from) + leaving,
        group::TO + 8 * number(to) + landing,
        group::COMMAND + 8 * leaving + landing,
        group::FROM_COMPANY + company(from),
        group::TO_COMPANY + company(to),
    ]
}
