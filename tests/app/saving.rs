//! Saved games, exchange, review and clocks.

use std::{fs, time::Duration};

use bevy::app::AppExit;
use eyvan::{
    app::{
        games::exchange::Exchange,
        table::{Coach, Request},
    },
    record::Record,
    rules::{Player, Reason},
};
use tempfile::tempdir;

use crate::{
    headless::{launch, saved_games},
    script::{EYVAN_GAME, Screen, new_game},
};

#[test]
fn another_game_does_not_destroy_an_unfinished_one() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--game", "eyvan"]);
    game.play(&mut new_game("eyvan"), "d4 f6 c3h");
    game.press("undo menu surakarta starts-1 start");
    game.play(&mut new_game("surakarta"), "b2-b3");
    assert_eq!(saved_games(home.path()).len(), 2);

    game.press("menu games search");
    game.screen
        .frame(vec![bevy_egui::egui::Event::Text("EYVAN".into())]);
    game.press("open-1");
    assert_eq!(game.moves(), "d4 f6");
    game.press("menu games delete-1 no");
    assert_eq!(saved_games(home.path()).len(), 2);
    game.press("delete-1 yes");
    assert_eq!(saved_games(home.path()).len(), 1);
}

#[test]
fn undoing_from_the_result_leaves_the_finished_game_whole() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--game", "eyvan"]);
    game.play(&mut new_game("eyvan"), EYVAN_GAME);
    game.press("see-board undo undo undo menu");
    let [path] = &saved_games(home.path())[..] else {
        panic!("there is not one game")
    };
    assert!(Record::load(path, None).unwrap().verdict().is_some());
}

#[test]
fn play_goes_on_with_a_warning_when_nothing_can_be_saved() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    let mut game = launch(&folder.path().join("file/home"), &["--game", "eyvan"]);
    game.play(&mut new_game("eyvan"), "d4 f6");
    game.assert_shows("The game could not be saved");

    fs::remove_file(folder.path().join("file")).unwrap();
    game.press("dismiss menu continue");
    assert_eq!(game.moves(), "d4 f6", "leaving tried once more");
}

#[test]
fn games_are_copied_pasted_and_pictured() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.screen
        .send(Exchange::Paste("1. e2 e8 2. e3 e7 3. e3h".into()));
    game.catch_up();
    assert_eq!(
        (game.rules().game().name(), game.moves().as_str()),
        ("Koridor", "e2 e8 e3 e7 e3h")
    );
    assert_eq!(saved_games(home.path()).len(), 1);

    game.press("move-2 share copy");
    assert_eq!(
        Record::parse(&game.screen.clipboard, None)
            .unwrap()
            .history
            .moves()
            .len(),
        5,
        "all of it, also in review"
    );
    let picture = home.path().join("konum.png");
    game.screen.send(Exchange::Picture(picture.clone()));
    assert_eq!(image::open(picture).unwrap().width(), 2068);
}

#[test]
fn a_damaged_game_is_reported_with_its_line_and_left_alone() {
    let home = tempdir().unwrap();
    let (path, text) = (
        home.path().join("games/bozuk.eyvan"),
        "[Game \"eyvan\"]\n[Result \"*\"]\n\n1. d4 z9 *\n",
    );
    fs::create_dir(home.path().join("games")).unwrap();
    fs::write(&path, text).unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("games open-1");
    game.assert_shows("bozuk.eyvan");
    game.assert_shows("z9");
    assert_eq!(
        (
            game.current_screen(),
            fs::read_to_string(path).unwrap().as_str()
        ),
        ("games", text)
    );
}

#[test]
fn a_review_finds_the_mistake_and_trying_again_keeps_the_original() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--game", "eyvan"]);
    game.play(&mut new_game("eyvan"), EYVAN_GAME);
    let original = saved_games(home.path()).remove(0);

    game.press("see-board");
    game.click_for("review", "reviewed");
    let text = fs::read_to_string(&original).unwrap();
    game.screen.key("Home");
    game.screen.key("Right");
    assert_eq!(game.moves(), "d4v");
    game.press("next-mistake");
    game.assert_shows("was better");
    game.press("play-on");
    let mut moves = game.rules().history().clone();
    let other = moves.legal_moves()[0].to_string();
    game.play(&mut moves, &other);
    assert_eq!(
        (
            saved_games(home.path()).len(),
            fs::read_to_string(original).unwrap()
        ),
        (2, text)
    );
}

#[test]
fn clocks_pause_count_a_bonus_as_one_turn_and_survive_quitting() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("eyvan clocks starts-1 start");
    let mut moves = new_game("eyvan");
    game.play(&mut moves, "e3 e7 e2 e8 f2 f8");
    let left = |game: &crate::headless::Game| game.rules().record().clock.unwrap().left;

    let before = left(&game)[Player::One];
    game.play(&mut moves, "g2");
    let on_the_cannon = left(&game)[Player::One];
    assert!(
        on_the_cannon < before,
        "no increment in the middle of a turn"
    );
    game.play(&mut moves, "g4");
    assert!(left(&game)[Player::One] > on_the_cannon + Duration::from_secs(4));

    let after_the_turn = left(&game)[Player::One];
    game.press("undo redo");
    assert!(
        left(&game)[Player::One] < after_the_turn,
        "undo and redo earn no time"
    );

    game.press("pause");
    let paused = left(&game);
    game.screen.run(50);
    assert_eq!(left(&game), paused);
    game.screen.send(AppExit::Success);
    drop(game);

    let mut game = launch(home.path(), &[]);
    game.press("continue");
    assert_eq!(left(&game), paused);
    game.press("go-on");
    game.screen
        .app
        .insert_resource(bevy::time::TimeUpdateStrategy::ManualDuration(
            Duration::from_secs(1),
        ));
    game.expect("result p1win");
    assert_eq!(game.rules().verdict().unwrap().reason, Reason::Time);
}

#[test]
fn a_review_stops_when_it_is_left() {
    let home = tempdir().unwrap();
    let mut game = launch(
        home.path(),
        &["--game", "eyvan", "--moves", "d4 f6 c3h f5 c4 g5"],
    );
    game.screen.send(Request::FindMistakes);
    assert!(game.screen.get::<Coach>().review_progress().is_some());
    game.screen.send(Request::Resume);
    assert_eq!(game.screen.get::<Coach>().review_progress(), None);
}

#[test]
fn a_game_that_is_pasted_or_imported_again_is_saved_once() {
    let (home, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    let (file, text) = (elsewhere.path().join("game.txt"), "1. e2 e8 2. e3 e7");
    fs::write(&file, text).unwrap();
    let mut game = launch(home.path(), &[]);
    game.paste(text);
    game.paste(text);
    game.screen.send(Exchange::Import(file));
    game.catch_up();
    let mut moves = game.rules().history().clone();
    game.play(&mut moves, "e4");
    let [path] = &saved_games(home.path())[..] else {
        panic!("there is not one game")
    };
    assert_eq!(Record::load(path, None).unwrap().history.moves().len(), 5);
}

#[test]
fn a_record_that_goes_on_after_its_end_is_offered_up_to_there() {
    let home = tempdir().unwrap();
    let (file, text) = (
        home.path().join("long.txt"),
        "[Game \"koridor\"] 1. d1 d9 2. e1 e9 3. d1 d9 4. e1 e9 5. e2",
    );
    fs::write(&file, text).unwrap();
    let mut game = launch(home.path(), &[file.to_str().unwrap()]);
    assert_eq!(game.current_screen(), "open-part");
    game.press("no");
    assert_eq!(
        (game.current_screen(), saved_games(home.path()).len()),
        ("menu", 0)
    );
    game.paste(text);
    game.press("yes");
    assert_eq!(
        (game.current_screen(), game.rules().history().moves().len()),
        ("review", 8)
    );
}

#[test]
fn the_result_waits_for_players_who_looked_back_during_the_last_move() {
    let home = tempdir().unwrap();
    let (start, last) = EYVAN_GAME.rsplit_once(' ').unwrap();
    let mut game = launch(
        home.path(),
        &["--game", "eyvan", "--moves", &start.replace("!d4h", "")],
    );
    game.screen.send(Request::Play(
        game.rules().history().parse_move(last).unwrap(),
    ));
    game.screen.send(Request::Review(3));
    game.catch_up();
    game.screen.send(Request::Resume);
    game.expect("screen result");
}
