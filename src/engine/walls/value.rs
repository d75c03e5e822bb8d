//! A plain formula for Eyvan. It is a beginner's judgement, and the network's first guess.

use super::survey::Survey;
use crate::engine::score::Value;
use crate::rules::{EyvanPosition, Hand, Player};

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
