//! Menus, settings and themes.

use std::fs;

use bevy_egui::egui::Order;
use eyvan::{
    app::{base::Preferences, widgets::Gui},
    rules::Player,
    theme::Rgb,
};
use tempfile::tempdir;

use crate::{headless::launch, script::Screen};

/// Each frame is checked for missing texts, and each click for a target that is on the screen.
#[test]
fn every_screen_has_its_words_in_both_languages_at_800_by_600() {
    for language in ["tr", "en"] {
        let home = tempdir().unwrap();
        let mut game = launch(home.path(), &["--lang", language]);
        game.screen.size = bevy_egui::egui::vec2(800.0, 600.0);
        game.catch_up();
        game.press("learn surakarta back rules surakarta back games back settings back");
        game.press("puzzles surakarta next-puzzle hint hint hint back puzzle-run back back");
        game.press("map surakarta back player-page back players add-player picture-sun save");
        game.press("player-page edit-player cancel delete-player no back eyvan who-2 cancel back");
        game.press("editor tab-rules tab-position tab-board surakarta tab-rules tab-position save-rules cancel menu");
        game.press("surakarta rules-surakarta-last-stone computer-1 person-1 handicap-1 clocks starts-1 start");
        game.press("share close draw no resign yes see-board review");
        game.wait_for_target("back-to-game");
        game.press("back-to-game rules back settings back menu games");
        assert_eq!(game.current_screen(), "games");
    }
}

#[test]
fn a_rematch_changes_seats_and_keeps_the_score() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("eyvan starts-1 start resign yes rematch");
    assert_eq!(game.rules().record().seats[Player::One].name, "Player 2");
    game.press("draw yes");
    game.assert_shows("Player 2: 1   ·   Player 1: 0");
    game.assert_shows("Draws: 1");
}

#[test]
fn face_to_face_a_rematch_leaves_both_players_where_they_sit() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.ron"), "(face_to_face: true)").unwrap();
    let mut game = launch(home.path(), &["--game", "eyvan"]);
    let far_castle = game.at("e6");
    game.press("resign yes rematch");
    assert_eq!(game.at("e4"), far_castle);
}

#[test]
fn each_game_has_its_own_default_rules_and_own_rules_can_be_deleted() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("editor rows-less save-rules make-default save menu surakarta rules-surakarta-count use-always back");
    game.press("surakarta starts-1 start");
    assert_eq!(game.rules().game().name(), "Surakarta, by count");
    game.press("menu eyvan");
    game.assert_shows("9×8");
    game.press("delete yes");
    game.assert_shows("9×9");
}

#[test]
fn settings_persist_but_the_command_line_does_not() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--view", "3d", "--theme", "night"]);
    game.press("settings reduced-motion text-size-more");
    let game = launch(home.path(), &[]);
    let settings = &game.screen.get::<Preferences>().settings;
    assert_eq!((settings.reduced_motion, settings.text_scale), (true, 1.1));
    assert_eq!(
        (settings.view, settings.language, settings.theme.as_str()),
        (None, None, "wood")
    );
}

#[test]
fn a_copied_theme_follows_its_file_and_survives_a_broken_save() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("settings theme-night copy-and-edit");
    game.screen.key("Escape");
    let file = home.path().join("themes/night-copy.ron");
    assert!(fs::read_to_string(&file).unwrap().contains("//"));

    let draft = home.path().join("themes/.draft");
    fs::write(&draft, r##"Theme(board: "#102030")"##).unwrap();
    fs::rename(draft, &file).unwrap();
    game.screen.run_until("the new colour", |game| {
        game.get::<Gui>().theme.board == Rgb([16, 32, 48])
    });

    fs::write(&file, "Theme(\n    bord: \"#ffffff\",\n)").unwrap();
    game.screen
        .run_until("the notice", |game| game.text.contains("bord"));
    game.assert_shows("night-copy.ron");
    assert_eq!(game.screen.get::<Gui>().theme.board, Rgb([16, 32, 48]));

    fs::write(&file, r##"Theme(board: "#405060")"##).unwrap();
    game.screen.run_until("the mended theme", |game| {
        game.get::<Gui>().theme.board == Rgb([64, 80, 96])
    });
    assert!(!game.screen.text.contains("bord"));
}

#[test]
fn every_step_of_the_text_size_shows_and_leaves_its_buttons_in_reach() {
    for [width, height] in [
        [640.0, 480.0],
        [800.0, 600.0],
        [1200.0, 720.0],
        [1920.0, 1080.0],
    ] {
        let home = tempdir().unwrap();
        let mut game = launch(home.path(), &["--lang", "tr"]);
        game.resize(width, height);
        game.press("settings text-size-less text-size-less");
        let zoom = |game: &crate::headless::Game| game.screen.get::<Gui>().ctx.zoom_factor();
        for _ in 0..8 {
            let before = zoom(&game);
            game.press("text-size-more");
            game.catch_up();
            assert!(
                zoom(&game) > before,
                "no larger than {before} at {width}×{height}"
            );
        }
        game.press("text-size-less back");
    }
}

#[test]
fn a_notice_covers_nothing_that_can_be_pressed() {
    for way in [
        "",
        "games",
        "map",
        "players",
        "player-page",
        "settings",
        "editor",
        "editor tab-position",
        "eyvan starts-1 start",
        "learn eyvan-step",
    ] {
        let home = tempdir().unwrap();
        let mut game = launch(home.path(), &[]);
        game.resize(800.0, 600.0);
        if !way.is_empty() {
            game.press(way);
        }
        game.paste("1. d4 z9");
        game.catch_up();
        game.assert_shows("z9");
        let gui = game.screen.get::<Gui>();
        for (name, rect) in gui.targets().iter().filter(|(name, _)| name != "dismiss") {
            let layer = gui.ctx.layer_id_at(rect.center());
            assert!(
                layer.is_none_or(|layer| layer.order == Order::Background),
                "{name} is covered after {way:?}"
            );
        }
    }
}

#[test]
fn a_clock_leaves_the_names_whole() {
    for language in ["tr", "en"] {
        let home = tempdir().unwrap();
        let mut game = launch(home.path(), &["--lang", language]);
        game.paste(r#"[Game "eyvan"] [P1 "Abdurrahman Karaosmanoğlu"] [P2Level "8"] [TimeControl "5400+5"] d4 *"#);
        game.assert_shows("90:00");
        let cut: Vec<_> = game
            .screen
            .galleys
            .iter()
            .filter(|galley| galley.elided)
            .map(|galley| galley.text())
            .collect();
        assert_eq!(cut, [""; 0]);
    }
}

#[test]
fn the_result_names_who_gave_up_and_surakarta_has_no_wall_keys() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--game", "surakarta"]);
    game.press("rules");
    assert!(!game.screen.text.contains("wall"));
    game.press("eyvan");
    game.assert_shows("take a long or short wall");
    game.press("back resign yes");
    game.assert_shows("Player 1 gave up.");
}
