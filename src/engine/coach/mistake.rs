//! Finds the most telling reason for a mistake.

use std::sync::atomic::AtomicBool;

use super::mistake_reason::{Case, MistakeReason, WORK};
use super::{Correction, stone_mistakes, wall_mistakes};
use crate::engine::{Prover, Score};
use crate::rules::{Game, History, Move, Player, Position, Ruleset};

const PROVED_TURNS: u8 = 5;

/// Enough for a race or a known ending.
const NODES: u64 = 3_000;

/// `played` and the correction's moves must be legal.
pub fn explain_mistake(
    rules: &Ruleset,
    before: &Position,
    played: Move,
    correction: &Correction,
) -> MistakeReason {
    let plain = match (rules, before) {
        (Ruleset::Eyvan(game), Position::Eyvan(start)) => {
            wall_mistakes::explain(game, &Case::new(game, start, played, correction))
        }
        (Ruleset::Surakarta(game), Position::Surakarta(start)) => {
            stone_mistakes::explain(game, &Case::new(game, start, played, correction))
        }
        _ => None,
    };
    let (mover, after) = (rules.mover(before), rules.play_unchecked(before, played));
    let better = rules.play_unchecked(before, correction.better);
    let proved = |win: fn(&Ruleset, &Position, Player) -> Option<u8>| {
        let missed = win(rules, &better, mover).filter(|_| win(rules, &after, mover).is_none());
        let own_turn = u8::from(rules.mover(&better) != mover);
        (missed.map(|turns| MistakeReason::MissesWin {
            turns: turns + own_turn,
        }))
        .or_else(|| {
            win(rules, &after, mover.opponent())
                .filter(|&turns| turns > 0)
                .map(|turns| MistakeReason::AllowsWin { turns })
        })
    };
    // A short win says it all, and a long one less than what is plain on the board.
    let is_telling = |reason: &MistakeReason| *reason == MistakeReason::WrongGoal;
    (plain
        .filter(is_telling)
        .or_else(|| proved(short_win))
        .or(plain)
        .or_else(|| proved(long_win)))
    .unwrap_or(MistakeReason::WorsePosition)
}

fn short_win(rules: &Ruleset, position: &Position, winner: Player) -> Option<u8> {
    Prover::with_budget(rules, winner, WORK).quickest_win(position, PROVED_TURNS)
}

fn long_win(rules: &Ruleset, position: &Position, winner: Player) -> Option<u8> {
    let history = History::from_position(rules.clone(), *position);
    let choice = super::search(
        &mut super::adviser(),
        &history,
        NODES,
        &AtomicBool::new(false),
    )?;
    match (choice.score, history.mover() == winner) {
        (Score::Win(plies), true) | (Score::Loss(plies), false) => plies
            .div_ceil(2)
            .try_into()
            .ok()
            .filter(|&turns| turns < u8::MAX),
        _ => None,
    }
}
