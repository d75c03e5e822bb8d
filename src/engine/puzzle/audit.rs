//! What long searches must say of a puzzle. A proof looks only a few turns ahead, so by itself it cannot
//! tell that a saved game is lost anyway, or that a better move than the answer wins no stone.

use std::sync::atomic::AtomicBool;

use super::{Decision, Goal};
use crate::engine::{Engine, Limits, Options, coach, win_chance};
use crate::rules::{History, Move, Position, Ruleset};

/// A long search, and a longer one that has to agree.
pub const NODES: [u64; 2] = [150_000, 600_000];
/// The decisions after the first get one part in so many.
const LATER_SHARE: u64 = 8;

/// The least chance that the answer must leave, and its least lead over any other move.
fn demands(goal: Goal) -> (f32, Option<f32>) {
    match goal {
        Goal::Win => (0.0, None),
        Goal::Save => (0.45, None),
        Goal::Stone => (0.65, Some(0.03)),
        Goal::Best => (0.45, Some(0.2)),
    }
}

pub fn audit(
    rules: &Ruleset,
    goal: Goal,
    solution: &[Decision],
    nodes: u64,
) -> Result<(), &'static str> {
    let (least_chance, least_lead) = demands(goal);
    let first = &solution[0];
    let lines = 1 + least_lead.map_or(0, |_| first.answers.len());
    let found = best_moves(rules, &first.position, lines, nodes);
    let is_answer = |step: &Decision, found: &[(Move, f32)]| step.answers.contains(&found[0].0);
    let rival = found.iter().find(|(mv, _)| !first.answers.contains(mv));
    let prefers_another = |step| {
        !is_answer(
            step,
            &best_moves(rules, &step.position, 1, nodes / LATER_SHARE),
        )
    };
    if !is_answer(first, &found) {
        Err("the engine prefers another move")
    } else if found[0].1 < least_chance {
        Err("its answer leaves too poor a chance")
    } else if rival
        .zip(least_lead)
        .is_some_and(|(rival, lead)| found[0].1 - rival.1 < lead)
    {
        Err("another move is nearly as good")
    } else if solution[1..].iter().any(prefers_another) {
        Err("the engine prefers another move later on")
    } else {
        Ok(())
    }
}

/// Up to `lines` moves, the best first, each with the mover's chance. The game must not be over.
pub fn best_moves(
    rules: &Ruleset,
    position: &Position,
    lines: usize,
    nodes: u64,
) -> Vec<(Move, f32)> {
    let mut engine = Engine::new(Options {
        lines,
        ..*coach::adviser().options()
    });
    let limits = Limits {
        nodes: Some(nodes),
        ..Limits::default()
    };
    let (start, mut found) = (History::from_position(rules.clone(), *position), Vec::new());
    engine.search(&start, &limits, &AtomicBool::new(false), &mut |info| {
        found.truncate(info.rank - 1);
        found.extend(
            info.pv
                .first()
                .map(|&mv| (mv, win_chance(rules, info.score))),
        );
    });
    found
}
