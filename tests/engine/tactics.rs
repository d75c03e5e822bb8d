//! Wins that must be found, and traps that must be seen.

use std::sync::atomic::AtomicBool;

use eyvan::engine::{Limits, Score};
use eyvan::rules::{History, Move, Outcome, Player};

use crate::support::{choose, engine, rules, self_play, set_up};

const NODES: u64 = 20_000;
const P1_WINS: Option<Outcome> = Some(Outcome::Win(Player::One));

fn first_moves(history: &History, count: usize) -> String {
    history.moves()[..count]
        .iter()
        .map(Move::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn every_level_steps_onto_its_goal() {
    for level in 1..=8 {
        let choice = choose(
            &mut engine(level, 3),
            &set_up("eyvan", "a8 a2 9/3 9/3 - - - 1 -"),
            NODES,
        );
        assert_eq!(
            (choice.best.to_string().as_str(), choice.score),
            ("a9", Score::Win(1)),
            "level {level}"
        );
    }
}

#[test]
fn no_level_and_no_depth_misses_a_win_in_one_turn() {
    let mut walled = History::new(rules("eyvan"));
    for text in "d4 d6 c4 d5 c5 d4 c6 c4 a1v b4 a1hs b3 c7 b2 c8 a8 b1".split(' ') {
        walled.play_text(text).unwrap();
    }
    let by_cannon = History::new(
        eyvan::rules_file::parse(r#"Eyvan(starts: ("c8", "e6"), cannons: ["c9"])"#).unwrap(),
    );
    for start in [walled, by_cannon] {
        for (level, seed) in (1..=8).flat_map(|level| (0..12).map(move |seed| (level, seed))) {
            let (mut history, mut engine) = (start.clone(), engine(level, seed));
            let limits = Limits {
                depth: Some(1 + seed as u32 % 3),
                ..Limits::default()
            };
            while history.verdict().is_none() && history.mover() == start.mover() {
                let choice = engine.search(&history, &limits, &AtomicBool::new(false), &mut |_| {});
                history.play(choice.unwrap().best).unwrap();
            }
            assert!(
                history.verdict().is_some(),
                "level {level}, seed {seed}: {:?}",
                history.moves()
            );
        }
    }
}

#[test]
fn the_cannon_wins_a_race_that_walking_loses() {
    let mut history = set_up("eyvan", "c7 a3 0/0 0/0 - - - 1 -");
    assert_eq!(self_play(&mut history, 4, NODES), P1_WINS);
    assert_eq!(first_moves(&history, 2), "c8 a8");

    let spent = set_up("eyvan", "c7 a3 0/0 0/0 - c8 - 1 -");
    assert_eq!(
        choose(&mut engine(8, 0), &spent, NODES).score,
        Score::Loss(4)
    );
}

#[test]
fn the_horse_fetches_the_wall_that_wins() {
    let mut history = set_up("eyvan", "g7 i4 0/0 0/0 d4h - c2,g2 1 -");
    assert_eq!(self_play(&mut history, 20, NODES), P1_WINS);
    assert_eq!(first_moves(&history, 2), "g8 xd4h");
}

#[test]
fn the_horse_takes_the_wall_that_would_lose() {
    let mut history = set_up("eyvan", "g7 a6 0/0 1/0 - - - 1 -");
    assert_eq!(self_play(&mut history, 20, NODES), P1_WINS);
    assert_eq!(first_moves(&history, 2), "g8 xlong");
}

#[test]
fn the_last_wall_stops_a_castle_on_the_doorstep() {
    let mut history = set_up("koridor", "a7 e2 1/0 0/0 - - - 1 -");
    assert_eq!(
        self_play(&mut history, 20, NODES),
        Some(Outcome::Win(Player::Two)),
        "one step of delay is too little"
    );

    let mut history = set_up("koridor", "a7 i2 1/0 0/0 - - - 1 -");
    assert_eq!(self_play(&mut history, 20, NODES), P1_WINS);
    assert_eq!(first_moves(&history, 1), "h1h");
}

#[test]
fn a_lost_race_is_still_run() {
    for level in 1..=8 {
        let choice = choose(
            &mut engine(level, 0),
            &set_up("koridor", "a1 i4 0/0 0/0 - - - 1 -"),
            NODES,
        );
        assert_eq!(choice.best.to_string(), "a2", "level {level}");
    }
}

#[test]
fn the_last_stone_is_taken_round_a_loop() {
    let choice = choose(
        &mut engine(8, 0),
        &set_up("surakarta", "6/4o1/6/6/6/xx4 1 0"),
        NODES,
    );
    assert_eq!(
        (choice.best.to_string().as_str(), choice.score),
        ("b1xe5", Score::Win(1))
    );
}

#[test]
fn the_last_stone_keeps_off_the_other_stones_circuit() {
    for level in 5..=8 {
        let choice = choose(
            &mut engine(level, 0),
            &set_up("surakarta", "6/4o1/6/2x3/6/6 1 0"),
            NODES,
        );
        assert!(
            ["c3-c4", "c3-d3", "c3-d4"].contains(&choice.best.to_string().as_str()),
            "level {level}: {choice:?}"
        );
    }
}

#[test]
fn a_won_ending_is_finished_within_the_plies_announced() {
    for id in ["surakarta", "surakarta-count"] {
        let mut history = set_up(id, "6/6/6/2o3/6/x4x 1 0");
        let Score::Win(plies) = choose(&mut engine(8, 0), &history, NODES).score else {
            panic!("no win under {id}")
        };
        assert!(plies >= 5);
        assert_eq!(
            self_play(&mut history, plies as usize, 2_000),
            P1_WINS,
            "{id}"
        );
    }
}

#[test]
fn the_stalling_rule_decides_what_a_quiet_move_is_worth() {
    let score = |id, quiet: u32| {
        choose(
            &mut engine(8, 0),
            &set_up(id, &format!("o4o/6/6/6/x5/xx3x 1 {quiet}")),
            NODES,
        )
        .score
    };
    assert_eq!(score("surakarta-count", 49), Score::Win(1));
    assert_eq!(score("surakarta", 99), Score::Centi(0));
}

#[test]
fn the_loser_takes_a_draw_by_repetition_and_the_winner_avoids_it() {
    let shuffled = |moves: &str| {
        let mut history = set_up("koridor", "a1 i6 0/0 0/0 - - - 2 -");
        moves
            .split(' ')
            .for_each(|text| _ = history.play_text(text).unwrap());
        choose(&mut engine(8, 0), &history, NODES)
    };
    let draw = shuffled("h6 b1 i6 a1 h6 b1 i6");
    assert_eq!(
        (draw.best.to_string().as_str(), draw.score),
        ("a1", Score::Centi(0))
    );
    let win = shuffled("h6 b1 i6 a1 h6 b1");
    assert_eq!(
        (win.best.to_string().as_str(), win.score),
        ("h5", Score::Win(9))
    );
}
