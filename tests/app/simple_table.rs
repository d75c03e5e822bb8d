//! The simple table, and what is folded away on the other screens.

use std::fs;

use bevy_egui::egui::Event;
use eyvan::app::{base::Players, board::Marks, table::LastRemark};
use tempfile::tempdir;

use crate::{
    child::buttons,
    headless::{Game, launch},
    players::move_once,
    script::{EYVAN_GAME, Screen, new_game},
};

#[track_caller]
fn assert_buttons(game: &Game, names: &str) {
    assert_eq!(Vec::from_iter(buttons(game)).join(" "), names);
}

#[test]
fn a_new_player_has_four_buttons_and_one_switch_gives_them_all() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--player", "Deniz"]);
    game.press("eyvan starts-1 start e4 d4");
    game.wait("settled");
    assert_buttons(&game, "hint menu more undo");
    game.press("more");
    assert!(
        ["resign", "move-1", "flip", "settings"]
            .iter()
            .all(|name| game.targets.contains_key(*name))
    );
    game.press("less");
    assert_buttons(&game, "hint menu more undo");
    game.press("settings");
    game.screen.key("PageDown");
    game.catch_up();
    game.press("full-table back");

    let is_full = |arguments: &[&str], way: &str| {
        let mut game = launch(home.path(), arguments);
        way.split_whitespace().for_each(|name| game.press(name));
        game.targets.contains_key("resign") && !game.targets.contains_key("less")
    };
    assert!(is_full(&["--player", "Deniz"], "eyvan start"));
    assert!(!is_full(&["--player", "Mert"], "eyvan starts-1 start"));
    assert!(is_full(&["--player", "Mert", "--game", "eyvan"], ""));
}

#[test]
fn whoever_has_progress_from_before_keeps_the_full_table() {
    for (file, text, is_full) in [
        (
            "progress.ron",
            include_str!("../files/samples/progress.ron"),
            true,
        ),
        ("progress.ron", "Progress(format: 1, done: [])", false),
        (
            "players/00c0ffee12345678.ron",
            include_str!("../files/samples/player.ron"),
            true,
        ),
        (
            "players/00c0ffee12345678.ron",
            include_str!("../files/samples/player-3.ron"),
            true,
        ),
        (
            "players/00c0ffee12345678.ron",
            "(format: 1, name: \"Ayşe\")",
            false,
        ),
    ] {
        let home = tempdir().unwrap();
        fs::create_dir(home.path().join("players")).unwrap();
        fs::write(
            home.path().join("players.ron"),
            include_str!("../files/samples/players.ron"),
        )
        .unwrap();
        fs::write(home.path().join(file), text).unwrap();
        for _ in 0..2 {
            let mut game = launch(home.path(), &[]);
            game.press("map stage-11");
            assert_eq!(game.targets.contains_key("resign"), is_full, "{text}");
        }
    }
}

#[test]
fn a_result_has_three_buttons_and_calls_whoever_plays_the_computer_you() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--lang", "tr", "--read-aloud"]);
    game.press("eyvan starts-1 start");
    game.play(&mut new_game("eyvan"), EYVAN_GAME);
    game.catch_up();
    assert_buttons(&game, "menu rematch see-board");
    game.assert_shows("1. oyuncu kazandı!");

    game.press("menu eyvan computer-1 level-1-3 starts-2 start");
    game.assert_shows("Sıra sende");
    move_once(&mut game);
    game.press("resign yes");
    assert_buttons(&game, "gentler rematch see-board");
    game.assert_shows("Bu kez Tilki kazandı. Pes ettin.");
    let spoken = game.lines_since(0, "say ").join(" ");
    assert!(spoken.contains("Sıra sende") && !spoken.contains("(bilgisayar)"));
}

#[test]
fn the_menu_and_the_new_game_fold_away_what_is_for_adults_unless_it_is_in_use() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    let shown = |game: &Game, names: [&str; 2]| names.map(|name| game.targets.contains_key(name));
    assert_eq!(shown(&game, ["editor", "teacher"]), [false; 2]);
    game.press("more");
    assert_eq!(shown(&game, ["editor", "teacher"]), [true; 2]);
    game.press("eyvan");
    assert_eq!(shown(&game, ["clocks", "rules-koridor"]), [false; 2]);
    game.press("more clocks starts-1 start menu eyvan");
    assert_eq!(shown(&game, ["clocks", "rules-koridor"]), [true; 2]);
}

#[test]
fn the_owner_is_asked_once_about_the_box() {
    for (answer, screen) in [
        ("box-matches", "new-game"),
        ("box-differs", "editor"),
        ("start", "lot"),
    ] {
        let home = tempdir().unwrap();
        let mut game = launch(home.path(), &[]);
        game.press("surakarta");
        assert!(!game.targets.contains_key("box-matches"));
        game.press("back eyvan");
        game.press(answer);
        assert_eq!(game.current_screen(), screen);
        drop(game);
        let mut game = launch(home.path(), &["--player", "Mert"]);
        game.press("eyvan");
        assert!(!game.targets.contains_key("box-matches"));
    }
}

#[test]
fn the_lit_button_goes_on_with_the_last_game_against_an_animal() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--player", "Deniz"]);
    let lit = |game: &Game| game.lines_since(0, "highlight ").pop().unwrap();
    game.press("map stage-17");
    move_once(&mut game);
    let moves = game.moves();
    game.click_for("menu", "screen menu");
    assert_eq!(lit(&game), "continue");
    game.press("map stage-17");
    assert_eq!(game.moves(), moves);
    assert_eq!(
        lit(&launch(home.path(), &["--player", "Mert"])),
        "next-step"
    );

    game.press("menu map stage-11");
    move_once(&mut game);
    game.press("resign yes see-board");
    game.click_for("menu", "screen menu");
    assert_eq!(
        lit(&game),
        "next-step",
        "the older game was given up for a newer one"
    );
}

#[test]
fn a_lesson_shows_only_the_wall_ghosts_that_it_accepts() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("learn eyvan-long-wall");
    let ghosts = |game: &Game| game.screen.get::<Marks>().ghosts.len();
    let arrows = ghosts(&game);
    for (place, added) in [("a2h", 1), ("g5h", 0)] {
        game.screen.point(game.at(place));
        game.screen.run(2);
        assert_eq!(ghosts(&game), arrows + added, "{place}");
    }
    game.screen.is_finger = true;
    game.press("g5h");
    assert!(ghosts(&game) == arrows && !game.targets.contains_key("confirm"));
    assert!(game.screen.get::<LastRemark>().0.is_some());
}

#[test]
fn a_click_on_the_next_stone_names_the_rule_first() {
    let home = tempdir().unwrap();
    let mut game = launch(
        home.path(),
        &["--game", "surakarta", "--moves", "c2-c3 c5-c4"],
    );
    game.press("c3");
    game.click_for("c4", "refused");
    game.assert_shows("To capture, go round a loop.");
}

#[test]
fn a_new_player_types_at_once_and_is_asked_whose_the_stars_are() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.do_lesson("eyvan-step");
    game.press("players add-player");
    game.screen.frame(vec![Event::Text("Deniz".into())]);
    game.press("save");
    assert_eq!(game.screen.get::<Players>().present().name, "Deniz");
    assert_eq!(game.lines_since(0, "highlight ").pop().unwrap(), "no");
    game.press("no");
    assert_eq!(game.ticks(), [""; 0]);
    game.press("player-page claim-stars yes");
    game.do_lesson("eyvan-goal");
    assert_eq!(game.ticks(), ["eyvan-step", "eyvan-goal"]);
    drop(game);

    let mut game = launch(home.path(), &[]);
    game.press("player-page give-back yes back");
    assert_eq!(game.ticks(), ["eyvan-goal"]);
    game.choose_player("guest");
    assert_eq!(game.ticks(), ["eyvan-step"]);
}
