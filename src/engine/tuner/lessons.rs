//! Positions from self-play, each with the winning chance and the move that the network ought to give.

use std::collections::HashSet;

use super::self_play::PlayedGame;
use crate::engine::network::Features;
use crate::engine::score::{DECISIVE, Value, WIN, for_mover, sigmoid};
use crate::engine::strategy::MoveId;
use crate::rules::Game;

/// How much of a position's target comes from what happened next, and not from its own search: the
/// λ of TD(λ).
const HINDSIGHT: f32 = 0.5;
/// A later win is worth a little less, so that a winner makes progress and a loser holds out.
const DISCOUNT: f32 = 0.998;
/// How much less a repetition counts for each ply that it is still away.
const STALL_FADE: f32 = 0.96;

#[derive(Clone)]
pub(super) struct Lesson<G: Game> {
    pub position: G::Position,
    /// `None` where the search would not trust an evaluation.
    pub chance: Option<f32>,
    /// `None` where the game is decided, and many moves are as good.
    pub best: Option<MoveId>,
    /// How near the game is to a repetition, from 0 to 1.
    pub stall: f32,
    /// One if nobody won the game.
    pub draw: f32,
}

pub(super) fn lessons_of<S: Features>(
    strategy: &S,
    played: &PlayedGame<S::Game>,
) -> impl Iterator<Item = Lesson<S::Game>> {
    // P1's expected result from the following turn on, from -1 to 1.
    let mut outlook: Option<f32> = None;
    let (mut stall, mut seen_later) = (0.0, HashSet::new());
    let last = played.turns.last().and_then(|turn| turn.searched);
    let draw = f32::from(last.is_some_and(|(_, value)| value.abs() < S::WON / 2));
    played.turns.iter().rev().map_while(move |turn| {
        let ((best, value), position) = (turn.searched?, turn.position);
        let sign = for_mover(strategy.game().mover(&position), 1) as f32;
        let searched = expected_result::<S>(value);
        let hindsight = match outlook {
            Some(next) if turn.played == best => sign * next * DISCOUNT,
            _ => searched,
        };
        let target = searched + HINDSIGHT * (hindsight - searched);
        outlook = Some(sign * target);
        let comes_again = !seen_later.insert(strategy.key(&position));
        stall = if comes_again { 1.0 } else { STALL_FADE * stall };
        let best = strategy.id_of(best);
        let is_quiet = !strategy.is_mid_turn(&position) && !strategy.is_forcing(&position, best);
        Some(Lesson {
            position,
            chance: is_quiet.then_some((1.0 + target) / 2.0),
            best: (value.abs() < DECISIVE).then_some(best),
            stall,
            draw,
        })
    })
}

fn expected_result<S: Features>(value: Value) -> f32 {
    if value.abs() >= DECISIVE {
        value.signum() as f32 * DISCOUNT.powi(WIN - value.abs())
    } else {
        2.0 * sigmoid(value as f32 / S::VALUE_PER_NAT) - 1.0
    }
}
