//! The coach warns of what the opponent can do, and objects only to a move that turns the game.

use std::sync::atomic::AtomicBool;

use eyvan::engine::coach::{Danger, danger, is_astray, turns_the_game};
use eyvan::rules::Player;

use crate::game;

#[test]
fn a_win_or_a_capture_is_seen_whoever_is_to_move() {
    let seen = |position| match danger(&game(position, ""), Player::One) {
        Some(Danger::Win(mv)) => format!("win {mv}"),
        Some(Danger::Capture(mv)) => format!("capture {mv}"),
        None => "none".into(),
    };
    for (position, expected) in [
        ("e5 a2 9/3 9/3 - - - 1 -", "win a1"),
        ("e5 a2 9/3 9/3 - - - 2 -", "win a1"),
        ("e5 a2 9/3 9/3 a1h - - 1 -", "none"),
        ("e5 a3 9/3 9/3 - - - 1 -", "none"),
        ("1o3o/6/6/6/x5/5x 1 0", "capture b6xa2"),
        ("1o3o/6/6/6/x5/6 1 0", "win b6xa2"),
        ("oooooo/oooooo/6/6/xxxxxx/xxxxxx 1 0", "none"),
    ] {
        assert_eq!(seen(position), expected, "{position}");
    }
}

#[test]
fn only_a_move_that_changes_who_is_winning_is_objected_to() {
    for (position, mv, is_objected_to) in [
        // One step ahead with no walls left.
        ("a7 i3 0/0 0/0 - - - 1 -", "a8", false),
        ("a7 i3 0/0 0/0 - - - 1 -", "a6", true),
        // Far enough ahead to waste a move.
        ("a7 e6 0/0 0/0 - - c2,g2 1 -", "a6", false),
        // Lost whatever is played.
        ("a4 i2 0/0 0/0 - - - 1 -", "a3", false),
        ("e4 e6 9/3 9/3 - - - 1 -", "e3", false),
        // The last stone steps onto their circuit, or stays off it.
        ("o1o3/6/6/6/1x4/5x 1 0", "b2-a2", false),
        ("2o3/6/6/6/1x4/6 1 0", "b2-a2", false),
        ("2o3/6/6/6/1x4/6 1 0", "b2-c2", true),
    ] {
        let history = game(position, "");
        let turns = turns_the_game(
            &history,
            history.parse_move(mv).unwrap(),
            &AtomicBool::new(false),
        );
        assert_eq!(turns, is_objected_to, "{position}: {mv}");
    }
}

#[test]
fn a_castle_is_astray_after_two_steps_to_the_wrong_goal_or_on_reaching_it() {
    for (position, moves, expected) in [
        ("a4 e6 9/3 9/3 - c2,g2 - 1 -", "a3 d6", false),
        ("a4 e6 9/3 9/3 - c2,g2 - 1 -", "a3 d6 a2 e6", true),
        ("a4 e6 9/3 9/3 - c2,g2 - 1 -", "a3 d6 a2 e6 a3 d6", false),
        ("a4 e6 9/3 9/3 - - - 1 -", "a3 d6 a2 e6", true),
        ("b1 e6 9/3 9/3 - - - 1 -", "a1 d6", true),
        // The way to the cannon, and a way that the walls lead through their goal.
        ("g4 e6 9/3 9/3 - - - 1 -", "g3 d6 g2", false),
        ("a2 e6 9/3 9/3 a2h,b2vs,b1hs - - 1 -", "a1 d6", false),
    ] {
        assert_eq!(
            is_astray(&game(position, moves), Player::One),
            expected,
            "{position}: {moves}"
        );
    }
}
