//! Tells a move that hands the game to the opponent from one that is merely not the best.

use std::sync::atomic::{AtomicBool, Ordering};

use super::outlook::Outlook;
use crate::rules::{History, Move};

const NODES: u64 = 40_000;
/// With a smaller chance than this, the opponent was ahead already.
const NOT_BEHIND: f32 = 0.45;
/// With no more chance than this, the opponent is clearly winning.
const LOSING: f32 = 0.25;

/// Whether the mover at the cursor need not be behind, and is losing after `mv`.
pub fn turns_the_game(history: &History, mv: Move, stop: &AtomicBool) -> bool {
    let mut engine = super::adviser();
    let chance_after = |engine: &mut _, mv| {
        Outlook::after(engine, history, mv, NODES, stop)
            .map(|outlook| outlook.chance_of(history.mover()))
    };
    if chance_after(&mut engine, mv).is_none_or(|chance| chance > LOSING) {
        return false;
    }
    // Both moves are judged from the position after them, and so at the same depth.
    super::search(&mut engine, history, NODES, stop)
        .filter(|choice| choice.best != mv)
        .and_then(|choice| chance_after(&mut engine, choice.best))
        .is_some_and(|chance| chance >= NOT_BEHIND && !stop.load(Ordering::Relaxed))
}
