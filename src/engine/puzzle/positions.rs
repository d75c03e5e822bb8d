//! Positions to look for puzzles in. They come from the engine's games against itself at low levels,
//! where chances get missed.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::SOLVER;
use super::likeness::is_near;
use crate::engine::{Engine, Level, Limits, Options};
use crate::rules::square::squares;
use crate::rules::{
    Eyvan, EyvanPosition, Game, Hand, History, Move, Player, Position, Ruleset, WallSize,
};

const LONGEST_GAME: usize = 200;
const LEVELS: [Level; 4] = [Level::ALL[0], Level::ALL[1], Level::ALL[2], Level::ALL[3]];
/// Long and short walls. With many more, a try would take too long to judge.
const SOLVER_HANDS: [(u8, u8); 7] = [(1, 0), (1, 0), (1, 0), (0, 1), (0, 1), (2, 0), (1, 1)];
const OPPONENT_HANDS: [(u8, u8); 7] = [(0, 0), (1, 0), (1, 0), (0, 1), (2, 0), (3, 0), (1, 1)];
const DEALS: usize = 5;
/// The chance that a deal leaves a wall on the board.
const WALL_STAYS: f64 = 0.8;
/// The share of the deals that are for a new finish.
const NEW_FINISH: f64 = 0.9;
/// In a new finish, the steps from a castle to its goal, and the most walls added.
const WAYS: RangeInclusive<u8> = 2..=6;
const MOST_NEW_WALLS: usize = 5;
/// The chance that the opponent stands by the solver, wherever their own goal is.
const IN_THE_WAY: f64 = 0.1;
/// The chance that a spent figure stays so.
const STAYS_SPENT: f64 = 0.5;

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
                let deals = (0..DEALS).filter_map(|_| {
                    let position = match dice.random_bool(NEW_FINISH) {
                        true => new_finish(rules, &position, &mut dice)?,
                        false => position,
                    };
                    deal(rules, &position, &mut dice)
                });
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

/// Games end in much the same few ways, so the castles are set down anew, near their goals and among
/// some more walls.
fn new_finish(
    rules: &Eyvan,
    position: &EyvanPosition,
    dice: &mut Xoshiro256PlusPlus,
) -> Option<EyvanPosition> {
    let within = |steps: RangeInclusive<u8>, targets| {
        let way = move |square| position.open.distance(square, targets);
        squares(rules.grid.squares)
            .filter(move |&square| way(square).is_some_and(|way| steps.contains(&way)))
    };
    let (mut setup, opponent) = (rules.setup(position), SOLVER.opponent());
    let own = within(WAYS, rules.goals[SOLVER]).choose(dice)?;
    setup.castles[SOLVER] = own;
    setup.castles[opponent] = match dice.random_bool(IN_THE_WAY) {
        true => within(1..=2, own.bit()).choose(dice)?,
        false => within(WAYS, rules.goals[opponent]).choose(dice)?,
    };
    for spent in &mut setup.spent.0 {
        spent.retain(|_| dice.random_bool(STAYS_SPENT));
    }
    let mut finish = rules.set_up(&setup).ok()?;
    for _ in 0..dice.random_range(0..=MOST_NEW_WALLS) {
        let places = rules.free_places(&finish).iter();
        let near =
            places.filter(|wall| setup.castles.0.iter().any(|&castle| is_near(wall, castle)));
        finish.put_wall(near.choose(dice)?);
    }
    rules.winner(&finish).is_none().then_some(finish)
}

/// By the end of a game the hands are mostly empty, so both players get a few walls again. Some
/// leave the board, so that there are never more than the box holds.
fn deal(
    rules: &Eyvan,
    position: &EyvanPosition,
    dice: &mut Xoshiro256PlusPlus,
) -> Option<EyvanPosition> {
    let (mut setup, full) = (rules.setup(position), rules.start().hand(SOLVER));
    for (player, hands) in [(SOLVER, SOLVER_HANDS), (SOLVER.opponent(), OPPONENT_HANDS)] {
        let &(long, short) = hands.choose(dice)?;
        setup.hands[player] = Hand {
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
