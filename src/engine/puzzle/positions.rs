//! Positions to look for puzzles in, as they stood in the engine's games against itself at levels where
//! chances get missed.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use crate::engine::{Engine, Level, Limits, Options};
use crate::rules::{Game, History, Move, Player, Position, Ruleset};

const LONGEST_GAME: usize = 200;
const LEVELS: [Level; 4] = [Level::ALL[1], Level::ALL[2], Level::ALL[3], Level::ALL[4]];
/// Before this ply, games are too much alike.
const OPENING_PLIES: usize = 8;

/// Those of one game in which a turn begins, and not in the middle of an exchange.
pub fn from_self_play(rules: &Ruleset, seed: u64) -> Vec<Position> {
    let (game, mut seen) = (self_play(rules, seed), HashSet::new());
    let plies = game
        .moves()
        .iter()
        .zip(game.positions().windows(2))
        .skip(OPENING_PLIES);
    let turns = plies.filter(|(mv, pair)| {
        !matches!(mv, Move::Capture(..))
            && rules.mover(&pair[0]) != rules.mover(&pair[1])
            && rules.decided(&pair[1]).is_none()
    });
    let positions = turns.map(|(_, pair)| rules.identity(&pair[1]));
    positions
        .filter(|&position| seen.insert(position))
        .collect()
}

fn self_play(rules: &Ruleset, seed: u64) -> History {
    let level_of = |player| match player {
        Player::One => LEVELS[seed as usize % LEVELS.len()],
        Player::Two => LEVELS[seed as usize / LEVELS.len() % LEVELS.len()],
    };
    let mut engines = Player::BOTH.map(|player| {
        Engine::new(Options {
            strength: level_of(player).into(),
            hash_mb: 1,
            seed,
            ..Options::default()
        })
    });
    let mut history = History::new(rules.clone());
    while history.cursor() < LONGEST_GAME {
        let engine = &mut engines[history.mover() as usize];
        let Some(choice) = engine.search(
            &history,
            &Limits::default(),
            &AtomicBool::new(false),
            &mut |_| {},
        ) else {
            break;
        };
        history
            .play(choice.best)
            .expect("the engine plays legal moves");
    }
    history
}
