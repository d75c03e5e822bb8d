//! Nothing is done to what the user can no longer see.

use std::{fs, time::Duration};

use bevy::time::TimeUpdateStrategy;
use bevy_egui::egui::Event;
use eyvan::{
    app::{platform::Incoming, table::Table},
    rules::{Outcome, Player},
    school::tournaments::Tournament,
};
use tempfile::tempdir;

use crate::{
    headless::{launch, saved_games},
    script::{Screen, new_game},
    teacher::{in_first_round, results, stored},
};

#[test]
fn a_tap_that_was_aimed_at_the_last_round_enters_nothing_in_the_next() {
    let home = tempdir().unwrap();
    let mut game = in_first_round(home.path(), 4, "swiss");
    game.screen.is_finger = true;
    game.press("board-1-draw board-2-draw");
    Tournament::update(&stored(home.path()).0, Tournament::pair_next_round).unwrap();
    // The tap is what wakes the window, and the finger rests for a second.
    game.screen.jump_to(game.at("board-1-win-1"));
    game.screen.button(true);
    game.screen.run(5);
    game.screen.button(false);
    game.catch_up();
    game.assert_shows("that tap was not taken");
    assert_eq!(results(home.path(), 1), [None, None]);
    game.press("board-1-win-1");
    assert_eq!(
        results(home.path(), 1),
        [Some(Outcome::Win(Player::One)), None]
    );
}

#[test]
fn a_result_goes_to_the_file_that_its_game_was_begun_from() {
    let home = tempdir().unwrap();
    let mut game = in_first_round(home.path(), 4, "swiss");
    game.press("board-1-screen");
    game.play(&mut new_game("eyvan"), "d4 f6");
    drop(game);
    let path = stored(home.path()).0;
    let backup = path.with_file_name("backup.ron");
    fs::copy(&path, &backup).unwrap();

    let mut game = launch(home.path(), &[backup.to_str().unwrap()]);
    game.press("back");
    game.assert_shows("backup.ron");
    game.receive(Incoming::File(saved_games(home.path()).remove(0)));
    game.press("resign yes");
    let has_result = |path| Tournament::load(path).unwrap().table.rounds()[0].has_results();
    assert_eq!([&path, &backup].map(|path| has_result(path)), [true, false]);
}

#[test]
fn a_computer_that_sleeps_pauses_the_game_and_charges_nobody_for_it() {
    for seats in ["", "[P1Level \"8\"]"] {
        let home = tempdir().unwrap();
        let mut game = launch(home.path(), &[]);
        game.paste(&format!(
            "[Game \"eyvan\"] [TimeControl \"600+0\"] {seats} d4 f6 *"
        ));
        game.press("go-on");
        game.screen
            .app
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(
                3600,
            )));
        game.screen.run(2);
        let left = game.rules().record().clock.unwrap().left[Player::One];
        assert!(
            game.screen.get::<Table>().is_paused() && left > Duration::from_secs(590),
            "{left:?}"
        );
    }
}

#[test]
fn undo_in_a_comment_brings_in_no_other_moves_comment() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.paste("[Study \"A\"] 1. d4 {Towards the cannon.} f6 {The horse is the aim.} 2. d5 *");
    game.press("tab-notes move-1 comment");
    game.screen.run(30);
    game.press("move-2 comment");
    game.screen.key("ctrl+Z");
    game.catch_up();
    let comment = |game: &crate::headless::Game| {
        game.screen
            .get::<Table>()
            .study()
            .unwrap()
            .notes()
            .comment()
            .unwrap()
            .to_owned()
    };
    assert_eq!(comment(&game), "The horse is the aim.");
    game.screen.frame(vec![Event::Text(" Now".into())]);
    game.catch_up();
    assert_ne!(comment(&game), "The horse is the aim.");
    game.screen.key("ctrl+Z");
    game.catch_up();
    assert_eq!(comment(&game), "The horse is the aim.");
}

#[test]
fn a_waiting_result_gives_way_to_a_newer_one_and_outlasts_a_log_off_as_a_copy() {
    let (home, stick) = (tempdir().unwrap(), tempdir().unwrap());
    let (path, away) = (stick.path().join("t.ron"), stick.path().join("away"));
    fs::copy("tests/files/samples/tournament.ron", &path).unwrap();
    let mut game = launch(home.path(), &[path.to_str().unwrap()]);
    let seats = Tournament::load(&path).unwrap().table.rounds()[1].boards[1].seats;
    fs::rename(&path, &away).unwrap();
    game.press("board-2-win-1");
    let newer = Tournament::update(&away, |one| {
        one.table.set_result(1, seats, Some(Outcome::Draw.into()))
    });
    fs::rename(&away, &path).unwrap();
    game.screen.run(30);
    game.catch_up();
    game.assert_shows("another result has been entered");
    assert_eq!(Tournament::load(&path), newer);

    fs::rename(&path, &away).unwrap();
    game.press("board-2-win-2");
    drop(game);
    assert_eq!(results(home.path(), 1)[1], Some(Outcome::Win(Player::Two)));
}
