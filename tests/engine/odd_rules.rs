//! Seeded games under rules that the engine was never tuned for.

use eyvan::rules::{History, Ruleset};
use eyvan::rules_file;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::{choose, engine, play_out};

/// `None` if the squares drawn do not make a sound board.
fn odd_board(random: &mut Xoshiro256PlusPlus) -> Option<Ruleset> {
    let (columns, rows): (u8, u8) = (random.random_range(3..=11), random.random_range(3..=11));
    let [one, two, cannon, other_cannon, horse, other_horse] = std::array::from_fn(|_| {
        format!(
            "\"{}{}\"",
            char::from(b'a' + random.random_range(0..columns)),
            random.random_range(1..=rows)
        )
    });
    let mut any = |choices: &[&'static str]| *choices.choose(random).unwrap();
    let text = format!(
        "Eyvan(columns: {columns}, rows: {rows}, starts: ({one}, {two}), cannons: [{cannon}, {other_cannon}],
            horses: [{horse}, {other_horse}], long_walls: {}, short_walls: {}, wall_directions: {}, jump: {},
            figure_use: {}, cannon_ride: {}, horse_wall: {})",
        any(&["0", "3", "20"]),
        any(&["0", "3", "20"]),
        any(&["Both", "Both", "Across"]),
        any(&["InCorridor", "Cornered", "Classic"]),
        any(&["OncePerSquare", "OncePerKind"]),
        any(&["Straight", "AnyTwo"]),
        any(&["Keep", "Discard"]),
    );
    rules_file::parse(&text).ok()
}

/// Mixes in chance moves, to reach positions that the engine would not. Says whether the game
/// ended.
fn play_mixed_game(rules: Ruleset, random: &mut Xoshiro256PlusPlus) -> bool {
    let mut engines = [
        engine(random.random_range(1..=8), random.random()),
        engine(8, 0),
    ];
    let outcome = play_out(&mut History::new(rules), 300, |history| {
        if random.random_bool(0.2) {
            return *history.legal_moves().choose(random).unwrap();
        }
        choose(&mut engines[history.mover() as usize], history, 150).best
    });
    outcome.is_some()
}

#[test]
fn no_move_is_illegal_on_odd_boards() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let boards: Vec<_> = std::iter::repeat_with(|| odd_board(&mut random))
        .flatten()
        .take(150)
        .collect();
    let finished = boards
        .into_iter()
        .filter(|rules| play_mixed_game(rules.clone(), &mut random))
        .count();
    assert!(finished > 140, "only {finished} games ended");
}

#[test]
fn no_move_is_illegal_under_any_stalling_rule() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    for stalled in ["Draw", "MoreStones", "PlayOn"] {
        for limit in [2, 7, 1000] {
            let rules = rules_file::parse(&format!(
                "Surakarta(stalled: {stalled}, quiet_limit: {limit})"
            ))
            .unwrap();
            let finished = (0..3)
                .filter(|_| play_mixed_game(rules.clone(), &mut random))
                .count();
            assert!(finished > 0, "no game ended under {stalled}, {limit}");
        }
    }
}
