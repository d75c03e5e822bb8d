//! A beginner's judgement of Surakarta: material, placement, mobility, spread and control of the
//! circuits.

use super::number;
use crate::engine::score::Value;
use crate::rules::surakarta::circuits;
use crate::rules::{Player, Square, Stalled, Surakarta, SurakartaPosition, SurakartaSpec};

const STONE: Value = 100;
/// Added to each stone of a lead for each stone off the board, so that the leader trades.
const LEAD_PER_CAPTURE: Value = 2;
const STEP: Value = 2;
/// For each point that some stone can step to.
const SPREAD: Value = 3;
/// For each way into a loop that a player's stone is the nearest to.
const LOOP: Value = 4;

/// The corners are on no circuit. Where a circuit crosses itself, a stone can set off in four
/// directions along it.
#[rustfmt::skip]
const POINTS: [Value; super::POINTS] = [
    -13,  0,  4,  4,  0, -13,
      0, 12,  5,  5, 12,   0,
      4,  5, 15, 15,  5,   4,
      4,  5, 15, 15,  5,   4,
      0, 12,  5,  5, 12,   0,
    -13,  0,  4,  4,  0, -13,
];

#[inline(always)]
pub(super) fn of_point(point: Square) -> Value {
    POINTS[number(point)]
}

#[inline(always)]
pub(super) fn formula(position: &SurakartaPosition, rules: &SurakartaSpec) -> Value {
    let (own, other) = (position.mover, position.mover.opponent());
    let count = |player: Player| position.stones[player].count_ones() as Value;
    let captured = 2 * SurakartaPosition::FULL_SET as Value - count(own) - count(other);
    let material = (count(own) - count(other)) * (STONE + LEAD_PER_CAPTURE * captured);
    let loops = circuits::loop_balance(position.slots[own], position.slots[other]);
    let placement = standing(position, own) - standing(position, other) + LOOP * loops;

    // As the quiet limit nears, the value slides towards the verdict that it would bring.
    let by_now = |value: Value| value * Value::from(position.quiet) / rules.quiet_limit as Value;
    match rules.stalled {
        Stalled::Draw => material + placement - by_now(material + placement) / 2,
        Stalled::MoreStones => material + by_now(material) + placement,
        Stalled::PlayOn => material + placement,
    }
}

#[inline(always)]
fn standing(position: &SurakartaPosition, player: Player) -> Value {
    let reach = Surakarta::neighbours(position.stones[player]) & Surakarta::empty_points(position);
    position.stones(player).map(of_point).sum::<Value>()
        + STEP * Surakarta::count_steps(position, player) as Value
        + SPREAD * reach.count_ones() as Value
}
