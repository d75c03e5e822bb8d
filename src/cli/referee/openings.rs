//! Random openings that differ from each other and throw nothing away. No engine has a say in them.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::table::Fixture;
use crate::rules::{Eyvan, EyvanPosition, Game, History, Move, Player, Position, Ruleset, Square};

/// A short opening or a small board may not have enough positions to go round.
const TRIES_FOR_A_NEW_POSITION: usize = 30;
const SHARE_OF_WALL_ROUNDS: f64 = 0.3;
/// Leaves room to add the seat and still fit a UGI spin option.
const SEEDS: u32 = 1 << 30;

pub fn fixtures(rules: &Ruleset, games: usize, plies: usize, seed: u64) -> Vec<Fixture> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut seen = HashSet::new();
    let mut fixtures = Vec::new();
    for first in (0..games).step_by(2) {
        let mut tries = (1..).map(|number| (number, opening(rules, plies, &mut random)));
        let found = tries.find(|(number, game)| {
            seen.insert(*game.position()) || *number == TRIES_FOR_A_NEW_POSITION
        });
        let opening = found
            .map(|(_, game)| game.moves().to_vec())
            .unwrap_or_default();
        let pair = first..games.min(first + 2);
        fixtures.extend(pair.map(|index| Fixture {
            index,
            opening: opening.clone(),
            seed: random.random_range(0..SEEDS),
        }));
    }
    fixtures
}

fn opening(rules: &Ruleset, plies: usize, random: &mut Xoshiro256PlusPlus) -> History {
    let mut history = History::new(rules.clone());
    let mut wall_round = false;
    for _ in 0..plies {
        // Both players spend a wall or neither does, which keeps the game level.
        if history.mover() == Player::One {
            wall_round = random.random_bool(SHARE_OF_WALL_ROUNDS);
        }
        let mut moves = history.legal_moves();
        moves.retain(|&mv| is_sensible(rules, history.position(), mv));
        if moves
            .iter()
            .any(|mv| matches!(mv, Move::Wall(_)) == wall_round)
        {
            moves.retain(|mv| matches!(mv, Move::Wall(_)) == wall_round);
        }
        let played = moves
            .choose(random)
            .is_some_and(|&mv| history.play(mv).is_ok());
        if !played {
            break;
        }
        if history.verdict().is_some() {
            history.undo();
            history.drop_undone();
            break;
        }
    }
    history
}

fn is_sensible(rules: &Ruleset, position: &Position, mv: Move) -> bool {
    match (rules, position) {
        (Ruleset::Eyvan(rules), Position::Eyvan(position)) => suits_the_race(rules, position, mv),
        _ => {
            let replies = rules.legal_moves(&rules.play_unchecked(position, mv));
            !replies
                .iter()
                .any(|reply| matches!(reply, Move::Capture(..)))
        }
    }
}

/// A step that loses no ground, or a wall near a castle that costs its owner no more than the
/// opponent.
fn suits_the_race(rules: &Eyvan, position: &EyvanPosition, mv: Move) -> bool {
    let (mover, next) = (rules.mover(position), rules.play_unchecked(position, mv));
    let way = |position, player| rules.shortest_path(position, player).len();
    match mv {
        Move::Castle(_) => way(&next, mover) <= way(position, mover),
        Move::Wall(wall) => {
            let added = |player| way(&next, player) - way(position, player);
            Player::BOTH
                .iter()
                .any(|&player| is_near(position.castle(player), wall.square))
                && added(mover) <= added(mover.opponent())
        }
        _ => true,
    }
}

fn is_near(a: Square, b: Square) -> bool {
    a.file().abs_diff(b.file()) <= 2 && a.rank().abs_diff(b.rank()) <= 2
}
