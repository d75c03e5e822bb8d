//! Results that are proved outright, and proofs that are played out.

use std::sync::atomic::AtomicBool;

use eyvan::engine::{Score, is_dead_draw};
use eyvan::rules::{History, Outcome, Player};
use eyvan::rules_file;

use crate::support::{choose, engine, play_out, rules, set_up};

const BLOCKADE: &str = "a5 b6 0/0 0/0 c2h,d4h,g7h,c8h,a1v,e1v,d2v,a3v,b3v,e3v,h4v,b5v,e5v,a6v,h6v,e7v,a8v,f8v,\
    i1hs,a6hs,b6hs,c6hs,e8hs,h1vs c2,c8 c2,g2,g8 1 -";

fn small_koridor(columns: u8, rows: u8, walls: u8) -> History {
    let rank = |rank| {
        (0..columns)
            .map(|file| format!("\"{}{rank}\",", char::from(b'a' + file)))
            .collect::<String>()
    };
    let (file, near, far) = (char::from(b'a' + columns / 2), rank(1), rank(rows));
    let text = format!(
        r#"Eyvan(columns: {columns}, rows: {rows}, starts: ("{file}1", "{file}{rows}"), goals: ([{far}], [{near}]),
            cannons: [], horses: [], long_walls: {walls}, short_walls: 0, jump: Classic)"#
    );
    History::new(rules_file::parse(&text).unwrap())
}

#[test]
fn a_blockade_is_a_draw() {
    let mut history = set_up("eyvan", BLOCKADE);
    let mut engine = engine(8, 0);
    let outcome = play_out(&mut history, 300, |history| {
        let choice = choose(&mut engine, history, 100_000);
        assert_eq!(choice.score, Score::Draw, "after {:?}", history.moves());
        choice.best
    });
    assert_eq!(outcome, Some(Outcome::Draw));
}

#[test]
fn only_a_proved_draw_is_dead() {
    for (id, position, is_dead) in [
        ("eyvan", BLOCKADE, true),
        ("eyvan", &BLOCKADE.replacen("0/0", "1/0", 1), false),
        ("eyvan", "e4 e6 9/3 9/3 - - - 1 -", false),
        ("koridor", "a1 i4 0/0 0/0 - - - 1 -", false),
        ("surakarta", "6/6/6/2oo2/6/1x2x1 1 0", true),
        ("surakarta-count", "6/6/6/2oo2/6/1x2x1 1 0", false),
        ("surakarta", "o4o/6/6/6/6/x4x 1 0", false),
        ("surakarta", "6/6/6/2o3/6/x4x 1 0", false),
    ] {
        let history = set_up(id, position);
        assert_eq!(
            is_dead_draw(&history, &AtomicBool::new(false)),
            is_dead,
            "{position}"
        );
    }
}

/// The results are from Grant Slatton's "Solving the board game Quoridor".
#[test]
fn small_boards_have_their_published_results_and_the_winner_wins() {
    for (columns, rows, walls, winner) in [
        (5, 3, 2, Player::Two),
        (5, 3, 3, Player::One),
        (3, 5, 3, Player::One),
        (3, 5, 4, Player::Two),
        (3, 7, 4, Player::Two),
        (3, 7, 5, Player::One),
        (5, 5, 2, Player::Two),
        (5, 5, 3, Player::Two),
    ] {
        let mut history = small_koridor(columns, rows, walls);
        let mut engines = [engine(8, 0), engine(8, 0)];
        let outcome = play_out(&mut history, 200, |history| {
            let choice = choose(&mut engines[history.mover() as usize], history, 2_000_000);
            let is_right = match choice.score {
                Score::Win(_) => history.mover() == winner,
                Score::Loss(_) => history.mover() != winner,
                _ => false,
            };
            assert!(
                is_right,
                "{columns}x{rows}, {walls} walls, after {:?}: {choice:?}",
                history.moves()
            );
            choice.best
        });
        assert_eq!(outcome, Some(Outcome::Win(winner)));
    }
}

#[test]
fn a_level_that_announces_a_win_wins() {
    let mut announced = 0;
    for (id, seed) in ["eyvan", "koridor", "surakarta"]
        .into_iter()
        .flat_map(|id| (0..12).map(move |seed| (id, seed)))
    {
        let mut engines = [engine(6, seed), engine(2 + seed as u8 % 5, seed + 1)];
        let mut announcer = None;
        let outcome = play_out(&mut History::new(rules(id)), 600, |history| {
            let choice = choose(&mut engines[history.mover() as usize], history, 100_000);
            if history.mover() == Player::One && matches!(choice.score, Score::Win(_)) {
                announcer = Some(Player::One);
            }
            choice.best
        });
        if let Some(player) = announcer {
            assert_eq!(outcome, Some(Outcome::Win(player)), "{id}, seed {seed}");
            announced += 1;
        }
    }
    assert!(announced >= 18, "only {announced} wins were announced");
}

#[test]
fn six_stones_are_played_exactly() {
    let mut history = set_up("surakarta", "o4o/6/6/6/6/x1xx1x 1 0");
    let mut engine = engine(8, 0);
    let Score::Win(plies) = choose(&mut engine, &history, 1).score else {
        panic!("four stones beat two")
    };
    let outcome = play_out(&mut history, 200, |history| {
        choose(&mut engine, history, 1).best
    });
    assert_eq!(
        (outcome, history.cursor()),
        (Some(Outcome::Win(Player::One)), plies as usize)
    );
}
