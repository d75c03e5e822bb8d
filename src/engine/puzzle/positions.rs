//! Positions to look for puzzles in. They come from the engine's games against itself at low levels,
//! where chances get missed.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::SOLVER;
use crate::engine::{Engine, Level, Limits, Options};
use crate::rules::{
    Eyvan, EyvanPosition, Game, Hand, History, Move, Player, Position, Ruleset, WallSize,
};

const LONGEST_GAME: usize = 200;
const LEVELS: [Level; 4] = [Level::ALL[0], Level::ALL[1], Level::ALL[2], Level::ALL[3]];
/// Long and short walls. With many more, a try would take too long to judge.
const HANDS: [(u8, u8); 6] = [(1, 0), (1, 0), (2, 0), (3, 0), (1, 1), (0, 1)];
const DEALS: usize = 2;
/// The chance that a deal leaves a wall on the board.
const WALL_STAYS: f64 = 0.8;

/// Those of one game in which the solver begins a turn, and not in the middle of an exchange.
pub fn from_self_play(rules: &Ruleset, seed: u64) -> Vec<Position> {
    let (game, mut dice) = (
        self_play(rules, seed),
        Xoshiro256PlusPlus::seed_from_u64(seed),
    );
    let (mut seen, mut positions) = (HashSet::new(), Vec::new());
    for (mv, position) in game.moves().iter().zip(&game.positions()[1..]) {
        let position = rules.identity(position);
        if rules.mover(&position) != SOLVER || !seen.insert(position) {
            continue;
        }
        match (rules, position) {
            (Ruleset::Eyvan(rules), Position::Eyvan(position)) if position.bonus().is_none() => {
                let deals = (0..DEALS).filter_map(|_| deal(rules, &position, &mut dice));
                positions.extend(deals.map(Position::Eyvan));
            }
            (_, Position::Surakarta(_)) if !matches!(mv, Move::Capture(..)) => {
                positions.push(position)
            }
            _ => {}
        }
    }
    positions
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

/// By the end of a game the hands are mostly empty, so both players get a few walls again. Some
/// leave the board, so that there are never more than the box holds.
fn deal(
    rules: &Eyvan,
    position: &EyvanPosition,
    dice: &mut Xoshiro256PlusPlus,
) -> Option<EyvanPosition> {
    let (mut setup, full) = (rules.setup(position), rules.start().hand(SOLVER));
    for hand in &mut setup.hands.0 {
        let &(long, short) = HANDS.choose(dice)?;
        *hand = Hand {
            long: long.min(full.long),
            short: short.min(full.short),
        };
    }
    let mut spare = Hand::default();
    for size in WallSize::BOTH {
        spare[size] = 2 * full[size] - setup.hands.0.iter().map(|hand| hand[size]).sum::<u8>();
    }
    setup.walls.shuffle(dice);
    setup.walls.retain(|wall| {
        let stays = spare[wall.size] > 0 && dice.random_bool(WALL_STAYS);
        spare[wall.size] -= u8::from(stays);
        stays
    });
    rules.set_up(&setup).ok()
}
