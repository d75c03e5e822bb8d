//! What the computer says about a game rather than plays in it: hints, warnings and reviews.

mod astray;
mod blunder;
mod danger;
mod grades;
mod hint;

mod mistake;
mod mistake_reason;
mod outlook;
mod plan;

mod retry;
mod review;
mod stone_mistakes;
mod stone_reasons;
mod wall_mistakes;
mod wall_reasons;
mod ways;
mod workers;

pub use astray::is_astray;
pub use blunder::turns_the_game;
pub use danger::{Danger, danger, with_mover};
pub use grades::{Severity, accuracy, accuracy_in};
pub use hint::{Hint, HintReason, explain, hint};
pub use mistake::explain_mistake;
pub use mistake_reason::MistakeReason;
pub use outlook::seen_by;
pub use plan::{Aim, Plan};

pub use retry::Retry;
pub use review::{Correction, Review, Thoroughness, review};

use std::sync::atomic::{AtomicBool, Ordering};

use super::{Choice, Engine, Limits, Options, Score};
use crate::rules::{History, Move, Outcome};

/// Full strength on one thread, so that advice is the same every time, with a table to suit short
/// searches.
pub(super) fn adviser() -> Engine {
    Engine::new(Options {
        hash_mb: 16,
        shuns_draws: false,
        ..Options::default()
    })
}

pub(super) fn search(
    engine: &mut Engine,
    history: &History,
    nodes: u64,
    stop: &AtomicBool,
) -> Option<Choice> {
    engine.search(history, &node_limit(nodes), stop, &mut |_| {})
}

/// The line begins with the best move.
fn best_line(
    engine: &mut Engine,
    history: &History,
    nodes: u64,
    stop: &AtomicBool,
) -> Option<(Score, Vec<Move>)> {
    let mut line = Vec::new();
    let choice = engine.search(history, &node_limit(nodes), stop, &mut |info| {
        line.clone_from(&info.pv)
    })?;
    if line.first() != Some(&choice.best) {
        line = vec![choice.best];
    }
    Some((choice.score, line))
}

/// A search stops its line where it knows the result, which may be after one move. This plays the
/// legal `line` on to so many plies, or to the end of the game.
pub fn lengthen(
    engine: &mut Engine,
    history: &History,
    line: &mut Vec<Move>,
    plies: usize,
    stop: &AtomicBool,
) {
    const NODES: u64 = 4_000;
    let (mut game, mut played) = (history.clone(), 0);
    while line.len() < plies && line[played..].iter().all(|&mv| game.play(mv).is_ok()) {
        played = line.len();
        match search(engine, &game, NODES, stop) {
            Some(choice) if !stop.load(Ordering::Relaxed) => line.push(choice.best),
            _ => break,
        }
    }
}

fn node_limit(nodes: u64) -> Limits {
    Limits {
        nodes: Some(nodes),
        ..Limits::default()
    }
}

/// What a move at the cursor leads to, for the player who makes it. `None` if it is illegal.
pub(super) fn score_after(
    engine: &mut Engine,
    history: &History,
    mv: Move,
    nodes: u64,
    stop: &AtomicBool,
) -> Option<Score> {
    let (mut after, mover) = (history.clone(), history.mover());
    after.play(mv).ok()?;
    let score = match after.verdict().map(|verdict| verdict.outcome) {
        Some(Outcome::Draw) => return Some(Score::Draw),
        Some(Outcome::Win(winner)) if winner == mover => return Some(Score::Win(0)),
        Some(Outcome::Win(_)) => return Some(Score::Loss(0)),
        None => search(engine, &after, nodes, stop)?.score,
    };
    Some(match score {
        _ if after.mover() == mover => score,
        Score::Centi(value) => Score::Centi(-value),
        Score::Win(plies) => Score::Loss(plies),
        Score::Loss(plies) => Score::Win(plies),
        Score::Draw => Score::Draw,
    })
}
