//! The animals, the map, the chest and the running score.

use std::fs;

use eyvan::{
    app::{
        base::Players,
        table::{Animal, Request},
    },
    engine::Level,
    players::{Badge, keepsake::Outfit},
    record::Record,
    text::Language,
};
use tempfile::tempdir;

use crate::{
    headless::{Game, launch},
    players::move_once,
    script::{EYVAN_GAME, new_game},
};

fn mood(game: &Game) -> String {
    format!("{:?}", game.screen.get::<Animal>().mood)
}

fn line(game: &Game) -> Option<&'static str> {
    Some(game.screen.get::<Animal>().line?.get(Language::English))
}

#[test]
fn an_animal_greets_starts_at_a_wall_loses_well_and_then_keeps_still() {
    for view in ["2d", "3d"] {
        let home = tempdir().unwrap();
        let mut game = launch(home.path(), &["--read-aloud", "--view", view]);
        let mut record = Record::parse(
            "[Position \"a8 e5 9/3 0/0 h1h - - 1 -\"] [Game \"eyvan\"] *",
            None,
        )
        .unwrap();
        record.seats.0[1].computer = Level::new(3);
        game.screen.send(Request::start(record));
        game.expect("screen game");
        let greeting = line(&game).unwrap();
        assert_eq!(mood(&game), "Greeting");
        game.assert_shows(greeting);
        game.screen.run(20);
        assert!(!game.screen.wants_repaint);

        game.press("rack-long");
        game.click("a1v");
        game.wait("played");
        game.expect("played");
        game.press("a8");
        game.click_for("a9", "screen result");
        assert_eq!(mood(&game), "GoodLoser");
        game.assert_shows("You won!");
        game.assert_shows(line(&game).unwrap());
        assert_eq!(
            game.lines_since(0, "say ")
                .iter()
                .filter(|said| *said == greeting)
                .count(),
            1
        );
    }
}

#[test]
fn an_animal_says_no_line_twice_in_a_game_even_after_undo_or_a_restart() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.paste("[Game \"koridor\"] [P2Level \"3\"] *");
    let mut said = Vec::new();
    for time in 0..5 {
        game.press("rack-long");
        game.click("e8h");
        game.wait("played");
        assert_eq!(mood(&game), "Startled");
        said.extend(line(&game));
        if time < 4 {
            game.expect("played");
            game.press("undo");
        }
    }
    said.sort();
    said.dedup();
    assert_eq!((said.len(), line(&game)), (3, None));

    game.expect("played");
    drop(game);
    let mut game = launch(home.path(), &[]);
    game.press("continue");
    assert_eq!((mood(&game).as_str(), line(&game)), ("Greeting", None));
}

#[test]
fn stars_open_a_keepsake_for_that_player_alone_and_lock_no_stage() {
    let home = tempdir().unwrap();
    let outfit = |game: &Game| game.screen.get::<Players>().present().outfit();
    let mut game = launch(home.path(), &["--player", "Deniz"]);
    game.press("map");
    assert!((1..=30).all(|stage| game.targets.contains_key(&format!("stage-{stage}"))));
    game.press("chest");
    assert!(!game.targets.contains_key("kilim-flag"));
    game.press("back");
    game.click_for("next-step", "screen exercise");
    for _ in 0..3 {
        game.follow_highlights_to("next");
        game.catch_up();
        if !game.screen.text.contains("New in your chest: Kilim") {
            game.click("next");
            game.wait("settled");
        }
    }
    assert!(game.screen.wants_repaint, "the star is flying");
    game.click_for("back", "screen map");
    let since = game.log.len();
    game.follow_highlights_to("back");
    assert_eq!(
        game.lines_since(since, "highlight "),
        ["kilim-flag", "back"]
    );
    assert!(!game.targets.contains_key("pearl-stones"));
    drop(game);

    let mut game = launch(home.path(), &[]);
    assert_ne!(outfit(&game), Outfit::default());
    game.press("map");
    game.screen.run(50);
    assert!(!game.screen.wants_repaint);
    assert_eq!(
        outfit(&launch(home.path(), &["--player", "Mert"])),
        Outfit::default()
    );
}

#[test]
fn a_puzzle_solved_at_the_first_try_earns_a_badge_and_one_with_hints_does_not() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--player", "Deniz"]);
    let has_badge = |game: &Game| {
        game.screen
            .get::<Players>()
            .present()
            .progress()
            .badges
            .contains(&Badge::Solver)
    };
    game.press("map");
    game.click_for("stage-3", "screen exercise");
    game.follow_highlights_to("next");
    assert!(!has_badge(&game));
    game.click("next");
    game.wait("settled");
    while !game.practice().attempt.is_done() {
        let history = game.rules().history().clone();
        game.ask(
            &history,
            game.practice().attempt.solution(&history).unwrap(),
        );
        game.expect("played");
    }
    game.catch_up();
    assert!(has_badge(&game));
    game.assert_shows("A new badge: I found it!");
}

#[test]
fn with_three_stars_from_the_simurgh_the_next_step_is_no_skipped_lesson() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("players")).unwrap();
    let player = "(name: \"Usta\", surakarta: (stars: (0, 0, 0, 0, 0, 0, 0, 3)))";
    fs::write(home.path().join("players/00c0ffee12345678.ron"), player).unwrap();
    let game = launch(home.path(), &["--player", "Usta"]);
    game.assert_shows("Next in Surakarta");
    game.assert_shows("An even game");
}

#[test]
fn two_players_score_runs_on_across_restarts_and_leaves_out_other_games() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--player", "Mert"]);
    game.press("map stage-11");
    move_once(&mut game);
    game.press("resign yes");
    let mut game = launch(home.path(), &["--player", "Ayşe"]);
    game.press("eyvan who-2 player-2 starts-1 start");
    game.play(&mut new_game("eyvan"), EYVAN_GAME);
    drop(game);

    let mut game = launch(home.path(), &["--player", "Mert"]);
    game.press("eyvan person-2 who-2 player-1");
    game.assert_shows("Mert: 0   ·   Ayşe: 1");
    game.press("starts-1 start resign yes");
    game.assert_shows("Mert: 0   ·   Ayşe: 2");
    game.press("rematch resign yes");
    game.assert_shows("Ayşe: 2   ·   Mert: 1");
}
