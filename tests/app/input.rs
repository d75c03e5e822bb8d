//! Mouse, finger and keys on the board.

use std::fs;

use eyvan::{app::board::Marks, rules::Square};
use tempfile::tempdir;

use crate::{
    headless::launch,
    script::{EYVAN_GAME, Screen, new_game},
};

#[test]
fn every_kind_of_move_can_be_clicked_in_both_views_from_both_seats() {
    for (view, is_flipped) in [("2d", false), ("2d", true), ("3d", false), ("3d", true)] {
        let home = tempdir().unwrap();
        let mut game = launch(home.path(), &["--game", "eyvan", "--view", view]);
        if is_flipped {
            game.press("flip");
        }
        game.play(&mut new_game("eyvan"), EYVAN_GAME);
        assert_eq!(game.current_screen(), "result");
        game.assert_shows("reached its goal");
    }
}

#[test]
fn no_tower_hides_a_whole_square_in_3d() {
    let home = tempdir().unwrap();
    for moves in [
        "",
        "e5 e7 e6 e8 e7",
        "d4 f6 c4 f7 b4 g7 a4 h7 a5 i7 a6 i8 a7",
    ] {
        let game = launch(
            home.path(),
            &["--game", "eyvan", "--view", "3d", "--moves", moves],
        );
        assert_eq!(
            game.targets
                .keys()
                .filter(|name| name.parse::<Square>().is_ok())
                .count(),
            81,
            "after {moves}"
        );
    }
}

#[test]
fn a_click_in_a_groove_plays_only_a_wall_that_was_shown() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--game", "eyvan"]);
    game.screen.jump_to(game.at("b3h"));
    game.screen.button(true);
    game.screen.button(false);
    game.catch_up();
    assert_eq!(game.moves(), "", "the pointer came with the click");
    game.press("cancel b3h");
    assert_eq!(game.moves(), "b3h", "this time it rested there first");

    game.press("e6 e5h");
    assert_eq!(
        game.moves(),
        "b3h",
        "with the castle in hand, the groove may be a missed square"
    );
    game.press("cancel");
    game.screen.key("Escape");
    game.press("e5");
    assert_eq!(
        game.moves(),
        "b3h",
        "without the castle in hand, the square may be a missed groove"
    );
    game.press("e5");
    assert_eq!(game.moves(), "b3h e5");
}

#[test]
fn pieces_and_walls_can_be_dragged_by_mouse_and_by_finger() {
    for is_finger in [false, true] {
        let home = tempdir().unwrap();
        let mut game = launch(home.path(), &["--game", "eyvan"]);
        game.screen.is_finger = is_finger;
        for (from, to) in [
            ("e4", "d4"),
            ("rack-short", "c3vs"),
            ("rack-long", "f7h"),
            ("e6", "rack-long"),
            ("e6", "a1"),
        ] {
            game.drag(game.at(from), game.at(to));
            game.screen.run(10);
            game.catch_up();
        }
        assert_eq!(
            game.moves_since(0),
            ["played d4", "played c3vs", "played f7h", "refused a1"]
        );
    }
}

#[test]
fn a_tapped_wall_is_adjusted_and_confirmed() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--game", "eyvan"]);
    game.screen.is_finger = true;
    game.press("b3h c5v");
    game.drag(game.at("c5v"), game.at("g4h"));
    game.catch_up();
    assert_eq!(game.moves(), "");
    game.press("confirm");
    assert_eq!(game.moves(), "g4h");
}

#[test]
fn each_move_can_be_made_to_wait_for_a_yes() {
    let home = tempdir().unwrap();
    fs::write(
        home.path().join("settings.ron"),
        "(confirm_moves: true, face_to_face: true)",
    )
    .unwrap();
    let mut game = launch(home.path(), &["--game", "surakarta"]);
    game.press("b2 b3");
    assert_eq!(game.moves(), "");
    let near = game.at("confirm");
    game.press("confirm e5 e4");
    assert!(
        game.at("confirm")[1] < near[1] / 4,
        "the far player's button is on their side"
    );
    game.press("confirm");
    assert_eq!(game.moves(), "b2-b3 e5-e4");
}

#[test]
fn a_whole_game_is_played_from_the_menu_by_keys() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    let type_keys = |game: &mut crate::headless::Game, keys: &str| {
        for key in keys.split(' ') {
            game.screen.key(key);
            game.screen.run(6);
        }
        game.catch_up();
    };
    type_keys(&mut game, "Tab Tab Tab Enter Tab Tab Enter");
    game.expect("screen game");
    type_keys(
        &mut game,
        "1 Left R Enter Down Enter 2 Enter 2 R Up Up Up Enter Up Up Enter",
    );
    assert_eq!(game.moves(), "d4v e5 e4vs e8hs e6");
    type_keys(
        &mut game,
        "Down Enter Up Enter Down Enter Up Enter Down Enter Left Enter Left Enter Left Enter Left Left Enter",
    );
    type_keys(&mut game, "Left Enter P Up Enter");
    assert!(
        game.moves().ends_with("c8 a8 c2 pass a9"),
        "{}",
        game.moves()
    );
    assert_eq!(game.current_screen(), "game", "the flag is still to rise");
    type_keys(&mut game, "Enter");
    assert_eq!(game.current_screen(), "result");
    type_keys(&mut game, "Tab Enter");
    assert_eq!(
        (game.current_screen(), game.moves().as_str()),
        ("game", ""),
        "the first button is the rematch"
    );
}

#[test]
fn refusals_and_house_rules_are_put_into_words() {
    let home = tempdir().unwrap();
    let (mut game, mut moves) = (launch(home.path(), &["--game", "eyvan"]), new_game("eyvan"));
    game.play(&mut moves, "d3v e3v e2hs !e4hs");
    game.assert_shows("shut this castle in");
    game.play(&mut moves, "d6 e3 e6 e4");
    game.assert_shows("A third time ends the game");
}

#[test]
fn a_mouse_left_on_the_wall_that_it_placed_shows_no_refusal() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("eyvan computer-2 starts-1 start b3h");
    game.expect("played");
    assert_eq!(game.rules().history().cursor(), 2);
    assert_eq!(game.screen.get::<Marks>().ghosts, []);
    game.screen.point(game.at("g3h"));
    game.catch_up();
    assert_eq!(
        game.screen.get::<Marks>().ghosts.len(),
        1,
        "once it moves, it aims again"
    );
}

#[test]
fn the_arrow_keys_go_the_way_they_point_from_every_side_of_the_table() {
    for (drags, flip) in (0..4).flat_map(|drags| [(drags, false), (drags, true)]) {
        for (key, axis, sign) in [("Up", 1, -1), ("Right", 0, 1)] {
            let home = tempdir().unwrap();
            let mut game = launch(home.path(), &["--game", "eyvan", "--view", "3d"]);
            if flip {
                game.press("flip");
            }
            for _ in 0..drags {
                game.drag([100, 20], [324, 20]);
                game.catch_up();
            }
            let from = game.at("e4");
            game.screen.key(key);
            game.screen.key("Enter");
            game.expect("played");
            let way = [0, 1].map(|axis| game.at(&game.moves())[axis] - from[axis]);
            assert!(
                way[axis] * sign > way[1 - axis].abs(),
                "{key} went {way:?} after {drags} quarter turns"
            );
        }
    }
}

#[test]
fn a_pass_waits_for_a_yes_like_any_other_move() {
    for by_key in [true, false] {
        let home = tempdir().unwrap();
        fs::write(home.path().join("settings.ron"), "(confirm_moves: true)").unwrap();
        let mut game = launch(
            home.path(),
            &["--game", "eyvan", "--moves", "e3 e7 e2 e8 f2 f8 g2"],
        );
        if by_key {
            game.screen.key("P")
        } else {
            game.click("pass")
        }
        game.catch_up();
        assert_eq!(game.moves_since(0), [""; 0]);
        if by_key {
            game.screen.key("Enter")
        } else {
            game.press("confirm")
        }
        game.catch_up();
        assert_eq!(game.moves_since(0), ["played pass"]);
    }
}
