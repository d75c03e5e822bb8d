//! Nearly empty boards, set up by lot, to look for a beginner's puzzles in.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::likeness::is_near;
use super::{FEW_STONES, FEW_WALLS};
use crate::rules::square::squares;
use crate::rules::{
    ByPlayer, Eyvan, EyvanPosition, Game, Hand, Player, Position, Ruleset, Square,
    SurakartaPosition,
};

const BOARDS_FOR_A_SEED: usize = 40;
/// The solver's long and short walls.
const HANDS: [(u8, u8); 5] = [(0, 0), (0, 0), (0, 0), (1, 0), (0, 1)];
/// The most steps from the solver's castle to a goal, and from the other's. With the other so near, a
/// wrong move loses.
const WAYS: ByPlayer<u8> = ByPlayer([5, 2]);
/// The chance that the other castle stands beside the solver's instead.
const IN_THE_WAY: f64 = 0.25;

pub fn boards(rules: &Ruleset, seed: u64) -> Vec<Position> {
    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let boards = (0..BOARDS_FOR_A_SEED).filter_map(|_| match rules {
        Ruleset::Eyvan(rules) => castles(rules, dice).map(Position::Eyvan),
        Ruleset::Surakarta(_) => stones(rules.columns(), dice).map(Position::Surakarta),
    });
    boards
        .filter(|position| rules.decided(position).is_none())
        .collect()
}

fn castles(rules: &Eyvan, dice: &mut Xoshiro256PlusPlus) -> Option<EyvanPosition> {
    let start = rules.start();
    let within = |most: u8, targets| {
        let way = move |square| start.open.distance(square, targets);
        squares(rules.grid.squares)
            .filter(move |&square| way(square).is_some_and(|way| (1..=most).contains(&way)))
    };
    let near_goal = |player| within(WAYS[player], rules.goals[player]);
    let own = near_goal(Player::One).choose(dice)?;
    let other = match dice.random_bool(IN_THE_WAY) {
        true => within(1, own.bit()).choose(dice)?,
        false => near_goal(Player::Two).choose(dice)?,
    };
    let (mut setup, &(long, short)) = (rules.setup(&start), HANDS.choose(dice)?);
    setup.castles = ByPlayer([own, other]);
    setup.hands = ByPlayer([Hand { long, short }, Hand::default()]);
    let mut position = rules.set_up(&setup).ok()?;
    for _ in 0..dice.random_range(0..=FEW_WALLS) {
        let places = rules.free_places(&position).iter();
        let near = places.filter(|wall| is_near(wall, own) || is_near(wall, other));
        position.put_wall(near.choose(dice)?);
    }
    // A wall may have shut a castle in.
    rules.set_up(&rules.setup(&position)).ok()
}

fn stones(side: u8, dice: &mut Xoshiro256PlusPlus) -> Option<SurakartaPosition> {
    let (count, mut points) = (dice.random_range(3..=FEW_STONES), Vec::new());
    while points.len() < count {
        let point = Square::at(dice.random_range(0..side), dice.random_range(0..side));
        if !points.contains(&point) {
            points.push(point);
        }
    }
    let (own, other) = points.split_at(dice.random_range(1..count));
    SurakartaPosition::new(ByPlayer([own, other]), Player::One).ok()
}
