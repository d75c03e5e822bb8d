//! The study board: side lines, notes, the engine, reviews, and the ways in and out.

use std::{fs, path::Path};

use bevy_egui::egui::Event;
use eyvan::{
    app::{
        board::{Marks, Viewpoint},
        games::exchange::Exchange,
        table::{LiveEngine, Request, Study, StudyEdit, Table},
    },
    record::Record,
    saved_games,
    storage::Folders,
};
use tempfile::tempdir;

use crate::{
    headless::{Game, launch, saved_games},
    script::{EYVAN_GAME, Screen},
};

/// P1 throws the race with the first move, and P2 throws it back.
const THROWN_RACE: &str =
    "[Position \"a7 i3 0/0 0/0 - - - 1 -\"] [P2Level \"1\"] a6 i4 a7 i3 a8 i2 a9";

fn study(game: &Game) -> &Study {
    game.screen.get::<Table>().study().unwrap()
}

fn move_text(record: &Record) -> String {
    let text = record.to_string();
    text.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

fn shown(game: &Game) -> String {
    move_text(study(game).record())
}

fn stored(path: &Path) -> String {
    move_text(&Record::load(path, None).unwrap())
}

fn studies(home: &Path) -> Vec<saved_games::Summary> {
    saved_games::list_studies(&Folders::at(home.into()))
}

fn play(game: &mut Game, moves: &str) {
    game.play(&mut game.rules().history().clone(), moves);
}

fn type_in(game: &mut Game, field: &str, text: &str) {
    game.press(field);
    for letter in text.chars() {
        game.screen.frame(vec![Event::Text(letter.into())]);
    }
    game.catch_up();
}

fn keys(game: &mut Game, names: &str) {
    for name in names.split(' ') {
        game.screen.key(name);
        game.catch_up();
    }
}

fn labels(game: &Game) -> Vec<String> {
    let labels = &game.screen.get::<Marks>().labels;
    labels.iter().map(|label| label.text.clone()).collect()
}

#[test]
fn a_move_on_the_board_starts_a_side_line_and_the_game_stays_as_played() {
    for (id, view, moves, side, expected) in [
        (
            "eyvan",
            "2d",
            "d4 f6 d5",
            "d6 c3h",
            "1. d4 f6 (1... d6 2. c3h) 2. d5",
        ),
        (
            "surakarta",
            "3d",
            "b2-b3 a5-a4 c2-c3",
            "f5-f4 e2-e3",
            "1. b2-b3 a5-a4 (1... f5-f4 2. e2-e3) 2. c2-c3",
        ),
    ] {
        let home = tempdir().unwrap();
        let mut game = launch(home.path(), &["--game", id, "--view", view]);
        play(&mut game, moves);
        game.press("move-1");
        play(&mut game, side);
        assert_eq!(
            stored(&saved_games(home.path())[0]),
            format!("{expected} *")
        );
        keys(&mut game, "Left Up End");
        assert_eq!(game.moves(), moves);

        game.press("back-to-game");
        assert_eq!(
            (game.current_screen(), game.moves().as_str()),
            ("game", moves)
        );
        let next = game.rules().history().legal_moves()[0].to_string();
        play(&mut game, &next);
        let [file] = &saved_games(home.path())[..] else {
            panic!("there is not one game")
        };
        assert_eq!(stored(file), format!("{expected} {next} *"));
        assert!(Record::load(file, None).unwrap().is_helped);
    }
}

#[test]
fn promoting_over_a_games_moves_makes_a_study_and_every_edit_can_be_undone() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.paste("[Termination \"resignation\"] d4 f6 d5 1-0");
    game.press("move-1");
    play(&mut game, "d6");
    game.press("tab-lines promote-line");
    assert_eq!(shown(&game), "1. d4 d6 {[%here]} (1... f6 2. d5) *");
    game.assert_shows("This is now a study");
    game.press("dismiss delete-line");
    assert_eq!(shown(&game), "1. d4 {[%here]} f6 2. d5 1-0");
    keys(&mut game, "ctrl+Z ctrl+Z ctrl+Y");
    assert_eq!(
        stored(&studies(home.path())[0].path),
        "1. d4 d6 {[%here]} (1... f6 2. d5) *"
    );
    assert_eq!(
        stored(&saved_games(home.path())[0]),
        "1. d4 f6 (1... d6) 2. d5 1-0"
    );
}

#[test]
fn a_study_opens_as_it_was_left_and_survives_export() {
    for is_finger in [false, true] {
        let home = tempdir().unwrap();
        let mut game = launch(
            home.path(),
            &["--view", if is_finger { "3d" } else { "2d" }],
        );
        game.screen.is_finger = is_finger;
        game.press("games studies new-study-eyvan engine");
        play(&mut game, "d4 f6");
        game.press("move-1 tab-notes mark-good pen-red c8");
        game.drag(game.at("d4"), game.at("d7"));
        game.catch_up();
        game.press("pen-red");
        type_in(&mut game, "comment", "Topçuya  koş {m} ");
        keys(&mut game, "Enter F");
        game.press("tab-lines name-study");
        type_in(&mut game, "study-name", "../Açılış");
        game.press("save move-2");
        let expected = "1. d4! {[%csl Rc8] [%cal Rd4d7] Topçuya koş (m)} f6 {[%here]} *";
        assert_eq!(shown(&game), expected);
        drop(game);

        let mut game = launch(home.path(), &[]);
        assert!(!game.targets.contains_key("continue") && saved_games(home.path()).is_empty());
        game.press("games studies");
        game.assert_shows("../Açılış");
        game.press("open-1");
        assert_eq!(
            (shown(&game).as_str(), game.moves().as_str()),
            (expected, "d4 f6")
        );
        assert!(game.screen.get::<Viewpoint>().flipped);
        game.press("share copy");

        let elsewhere = tempdir().unwrap();
        let mut other = launch(elsewhere.path(), &[]);
        for _ in 0..2 {
            other.paste(&game.screen.clipboard);
        }
        assert_eq!(
            (shown(&other).as_str(), studies(elsewhere.path()).len()),
            (expected, 1)
        );
    }
}

#[test]
fn the_keys_alone_step_play_and_draw() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--game", "eyvan", "--moves", "d4 f6"]);
    game.press("move-2");
    keys(&mut game, "Home Enter Up Enter Escape Down Up");
    assert_eq!(
        (shown(&game).as_str(), game.moves().as_str()),
        ("1. d4 (1. e5) 1... f6 *", "d4")
    );
    game.press("tab-notes pen-blue");
    keys(
        &mut game,
        "Enter Down Down Enter Enter Enter Escape Escape Escape",
    );
    assert_eq!(game.current_screen(), "game");
    assert_eq!(game.rules().record().comment_after(1), None);
    game.press("move-1");
    assert!(
        shown(&game).starts_with("1. d4 {[%csl Be4] [%cal Be6e4]}"),
        "{}",
        shown(&game)
    );
}

#[test]
fn the_engine_shows_three_lines_plays_one_by_a_click_and_stops() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.paste("[Study \"x\"] [Position \"a7 i3 0/0 0/0 - - - 1 -\"] *");
    game.click("engine");
    assert_eq!(game.wait("analysed"), "analysed a8");
    game.catch_up();
    let engine = game.screen.get::<LiveEngine>();
    assert_eq!((engine.lines.len(), engine.is_thinking()), (3, false));
    game.assert_shows("wins in 2");
    game.assert_shows("loses in 2");
    game.assert_shows("100%");
    game.assert_shows("Depth ");
    game.assert_shows("Draw 0%");
    assert_eq!(labels(&game), ["2", "2", "3", "2", "1"]);
    game.click_for("engine-line-1", "played a8");

    game.paste("[Study \"y\"] d4 *");
    for leaving in ["engine", "settings", "menu"] {
        if !game.screen.get::<Table>().engine_is_on() {
            game.press("engine");
        }
        assert!(game.screen.get::<LiveEngine>().is_thinking());
        game.press(leaving);
        assert!(!game.screen.get::<LiveEngine>().is_thinking(), "{leaving}");
        if leaving == "settings" {
            game.press("back");
        }
    }
}

#[test]
fn a_timed_game_has_no_study_board_until_it_is_over() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.paste("[TimeControl \"600\"] d4 f6 *");
    for request in [
        Request::Review(1),
        Request::Engine(true),
        Request::FindMistakes,
    ] {
        game.screen.send(request);
    }
    keys(&mut game, "E");
    let table = game.screen.get::<Table>();
    assert!(table.study().is_none() && !table.engine_is_on());

    game.press("go-on resign yes see-board move-1 play-on");
    assert!(game.current_screen() == "game" && game.rules().record().clock.is_none());
    play(&mut game, "d6");
    game.press("back-to-study");
    assert_eq!(
        (game.current_screen(), game.moves().as_str()),
        ("review", "d4")
    );
    assert_eq!(shown(&game), "1. d4 f6 0-1");
}

#[test]
fn the_board_shows_the_race_and_what_each_wall_would_do_to_it() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.paste("[Study \"x\"] [Position \"a7 i2 1/0 1/0 - - - 1 -\"] *");
    assert_eq!(labels(&game), ["2", "1"]);
    game.press("show-ways wall-map-short");
    assert_eq!(labels(&game), ["+2", "-2", "-2"]);

    game.paste("[Study \"y\"] [Position \"1o4/3x2/6/6/6/x4x 1 0\"] *");
    let with_routes = game.screen.get::<Marks>().floor.len();
    game.press("show-captures");
    assert!(game.screen.get::<Marks>().floor.len() < with_routes);
}

#[test]
fn a_review_explains_a_mistake_under_its_own_number_and_is_kept() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.paste(THROWN_RACE);
    game.click_for("review-game", "reviewed 2");
    drop(game);

    let mut game = launch(home.path(), &[]);
    game.press("games open-1 move-1");
    for text in [
        "1. a6??  Blunder. a8 was better.",
        "Player 1 misses a win in 2 moves.",
        "from 100% to 0%",
        "Accuracy ",
    ] {
        game.assert_shows(text);
    }
    assert_eq!(labels(&game), ["1", "2", "3", "!"]);
    game.press("next-mistake");
    game.assert_shows("1… i4??  Blunder. i2 was better.");
    game.press("move-1 show-punishment last-move");
    game.assert_shows("wins!");
    game.press("move-1 show-better");
    assert_eq!(game.moves(), "a8");
}

#[test]
fn a_quick_review_is_deepened_when_it_is_opened_and_one_undo_takes_both_back() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    let position = "[Study \"x\"] [Position \"a7 i3 0/0 0/0 - - - 1 -\"]";
    game.paste(&format!(
        "{position} {{[%win 50] [%review quick]}} a6?! {{[%win 40] [%mistake b7]}} *"
    ));
    let is_quick = |game: &Game| {
        game.screen
            .get::<Table>()
            .study()
            .unwrap()
            .is_review_quick()
    };
    while is_quick(&game) {
        game.screen.run(1);
    }
    game.screen.send(Request::Review(1));
    game.catch_up();
    game.assert_shows("1. a6??  Blunder. a8 was better.");

    game.paste(&format!("{} b7 *", position.replace("\"x\"", "\"y\"")));
    game.press("tab-review");
    game.click_for("review-game", "reviewed 1");
    game.press("tab-lines undo tab-review");
    assert!(game.targets.contains_key("review-game"));
}

#[test]
fn moves_that_come_back_after_a_shorter_line_was_deepened_are_deepened_too() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    let quick = "{[%win 50] [%review quick]} d4 {[%win 50]} d6 {[%win 50]} d3 {[%win 1]} *";
    game.paste(&format!("[Study \"x\"] {quick}"));
    let study = |game: &Game| game.screen.get::<Table>().study().unwrap().clone();
    game.screen.send(Request::Review(3));
    for edit in [StudyEdit::Delete, StudyEdit::Undo] {
        game.screen.send(Request::EditStudy(edit));
        while study(&game).is_review_quick() {
            game.screen.run(1);
        }
    }
    let chances = study(&game).verdicts().unwrap().chances.clone();
    assert!(chances.len() == 4 && chances[3] > 0.05, "{chances:?}");
}

#[test]
fn own_mistakes_are_replayed_as_puzzles_and_lead_back() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.paste(THROWN_RACE);
    game.click_for("review-game", "reviewed");
    game.press("learn-from-mistakes");
    game.assert_shows("Mistake 1 of 1");
    for wrong in ["a6", "b7"] {
        game.ask(
            &game.rules().history().clone(),
            game.rules().history().parse_move(wrong).unwrap(),
        );
        game.expect("result p2win");
        game.assert_shows("That is how the other side wins.");
        game.press("take-back");
    }
    play(&mut game, "a8");
    assert!(game.practice().finished.is_some());
    game.press("next");
    assert_eq!(game.current_screen(), "review");
    game.press("learn-from-mistakes start-again back tab-notes mark-good");
    let [file] = &saved_games(home.path())[..] else {
        panic!("there is not one game")
    };
    assert!(stored(file).contains("a9!"));
}

#[test]
fn the_editors_position_is_saved_under_a_name_and_played_against_the_computer() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("editor tab-position a2 save-position");
    type_in(&mut game, "study-name", "Köşe");
    game.press("save");
    assert_eq!(studies(home.path())[0].study_name.as_deref(), Some("Köşe"));
    assert!(!game.targets.contains_key("resign") && saved_games(home.path()).is_empty());
    game.press("play-computer");
    assert_eq!(game.rules().lone_person(), Some(game.rules().mover()));
    game.press("resign yes back-to-study");
    play(&mut game, "a3");
    let [only] = &studies(home.path())[..] else {
        panic!("there is not one study")
    };
    assert_eq!(stored(&only.path), "1. a3 {[%here]} *");
}

#[test]
fn a_study_of_ten_thousand_moves_opens_and_is_stepped_through() {
    let home = tempdir().unwrap();
    let rounds = "b2b3 (c2c3 c5c4) b5b4 b3b2 b4b5 ".repeat(2500);
    let file = home.path().join("long.txt");
    fs::write(
        &file,
        format!("[Study \"x\"] [Rules \"Surakarta(stalled: PlayOn)\"] {rounds}"),
    )
    .unwrap();
    let mut game = launch(home.path(), &[]);
    game.screen.send(Exchange::Import(file));
    game.catch_up();
    keys(&mut game, "End Left Left Left Down Right");
    assert_eq!(game.rules().history().cursor(), 9998);
    game.assert_shows("4999… c5-c4");
}

#[test]
fn every_tab_has_its_words_and_its_buttons_in_a_small_window() {
    for language in ["tr", "en"] {
        let home = tempdir().unwrap();
        let moves = EYVAN_GAME.replace("!d4h", "");
        let mut game = launch(
            home.path(),
            &["--lang", language, "--game", "eyvan", "--moves", &moves],
        );
        game.resize(640.0, 480.0);
        game.press("see-board");
        game.click_for("review", "reviewed");
        game.press(
            "next-mistake tab-engine engine tab-notes pen-green mark-dubious tab-lines undo",
        );
        game.press("first-move play-on back-to-study menu games studies");
        assert_eq!(game.current_screen(), "studies");
    }
}
