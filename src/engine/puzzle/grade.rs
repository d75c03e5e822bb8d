//! Estimates how hard a puzzle is from how strong the engine must be to solve it.

use std::sync::atomic::AtomicBool;

use super::Judge;
use crate::engine::{self, Engine, Level, Options, Rating, coach};
use crate::rules::GameKind;

/// For each level. The last two vary little, and take long.
const TRIES: [u64; Level::ALL.len()] = [8, 8, 8, 8, 8, 6, 3, 1];
/// Those at which level 8 is rated.
const MOST_NODES: u64 = 200_000;
/// How far the first and last levels' stretches of the dial reach beyond them.
const MARGIN: f32 = 150.0;

/// Each level stands for the stretch of the dial that is nearest to it, and adds as much of that as
/// the share of its tries that fail. The first level that never fails ends the climb.
pub fn grade(kind: GameKind, judge: &mut Judge) -> Rating {
    let rating = |level| f32::from(engine::rating(kind, level).0);
    let mut bottom = rating(Level::ALL[0]) - MARGIN;
    let mut grade = bottom;
    for (level, tries) in Level::ALL.into_iter().zip(TRIES) {
        let failures = (0..tries)
            .filter(|&seed| !is_solved_at(level, seed, judge))
            .count();
        if failures == 0 {
            break;
        }
        let top = level.stronger().map_or(rating(level) + MARGIN, |next| {
            rating(level).midpoint(rating(next))
        });
        grade += (top - bottom) * failures as f32 / tries as f32;
        bottom = top;
    }
    Rating((grade / 10.0).round() as u16 * 10)
}

/// Whether the engine finds every move of the puzzle. It is not told the goal.
pub fn is_solved_at(level: Level, seed: u64, judge: &mut Judge) -> bool {
    let mut engine = Engine::new(Options {
        strength: level.into(),
        hash_mb: 4,
        seed,
        shuns_draws: false,
        ..Options::default()
    });
    judge.play_out(|_, history| {
        coach::search(&mut engine, history, MOST_NODES, &AtomicBool::new(false))
            .map(|choice| choice.best)
    })
}
