//! Players, their path, their ratings and their games.

use std::{fs, path::Path};

use bevy_egui::egui::Event;
use eyvan::{
    app::base::Players,
    engine::Rating,
    players::{Badge, Career, Profile},
    record::Record,
    rules::{GameKind, Player},
    storage::last_good,
};
use tempfile::tempdir;

use crate::{
    headless::{Game, launch, saved_games},
    learner::two_children_keep_separate_progress,
    script::{EYVAN_GAME, Screen, new_game},
};

const AYSE: [&str; 2] = ["--player", "Ayşe"];

fn profile(game: &Game) -> &Profile {
    game.screen.get::<Players>().present()
}

fn career(game: &Game) -> &Career {
    profile(game).progress().career(GameKind::Eyvan)
}

fn highlight(game: &Game) -> String {
    game.lines_since(0, "highlight ").pop().unwrap()
}

/// After a move of each side, so that it can be rated.
pub fn move_once(game: &mut Game) {
    while game.rules().history().cursor() < 2 || game.rules().is_computer(game.rules().mover()) {
        let history = game.rules().history().clone();
        if !game.rules().is_computer(history.mover()) {
            game.ask(&history, history.legal_moves()[0]);
        }
        game.expect("played");
        if game.targets.contains_key("keep-move") {
            game.press("keep-move");
        }
    }
}

fn lose(game: &mut Game) {
    move_once(game);
    game.press("resign yes");
}

fn opponent(game: &Game) -> u8 {
    let seats = &game.rules().record().seats.0;
    seats
        .iter()
        .find_map(|seat| seat.computer)
        .unwrap()
        .number()
}

fn player_file(home: &Path, game: &Game) -> std::path::PathBuf {
    home.join(format!(
        "players/{}.ron",
        game.screen.get::<Players>().present_id()
    ))
}

#[test]
fn two_children_keep_separate_progress_across_a_restart() {
    let home = tempdir().unwrap();
    two_children_keep_separate_progress(|arguments| launch(home.path(), arguments));
}

#[test]
fn the_highlights_lead_a_finger_through_surakarta_to_a_win_and_on_to_the_next_opponent() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--lang", "tr", "--view", "3d"]);
    game.screen.is_finger = true;
    game.press("map surakarta");
    game.walk_the_path();
    assert!(profile(&game).progress().badges.contains(&Badge::Capture));
    assert!(
        profile(&game)
            .progress()
            .career(GameKind::Surakarta)
            .ratings
            .is_empty()
    );
    game.assert_shows("Yeni rozet");
    game.click_for("next-opponent", "screen game");
    assert_eq!(opponent(&game), 2);
    game.press("menu");
    game.assert_shows("Ders: Bastığın yere bak");
}

#[test]
fn released_progress_shows_for_a_guest_and_goes_to_the_player_who_claims_it() {
    let home = tempdir().unwrap();
    fs::write(
        home.path().join("progress.ron"),
        include_str!("../files/samples/progress.ron"),
    )
    .unwrap();
    assert_eq!(launch(home.path(), &[]).ticks(), ["eyvan-step"]);
    let mut game = launch(home.path(), &AYSE);
    assert_eq!(game.ticks(), [""; 0]);
    game.press("player-page claim-stars yes");
    assert_eq!(game.ticks(), ["eyvan-step"]);
    game.press("learn");
    let since = game.log.len();
    game.press("surakarta");
    assert_eq!(game.lines_since(since, "ticked "), ["surakarta-step"]);
    assert_eq!(launch(home.path(), &["--player", "Mert"]).ticks(), [""; 0]);
}

#[test]
fn two_windows_of_one_player_lose_no_lesson() {
    let home = tempdir().unwrap();
    let (mut first, mut second) = (launch(home.path(), &AYSE), launch(home.path(), &AYSE));
    first.do_lesson("eyvan-step");
    second.do_lesson("eyvan-goal");
    assert_eq!(first.ticks(), ["eyvan-step", "eyvan-goal"]);
}

#[test]
fn helpers_set_ups_and_unfinished_games_are_each_players_own() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &AYSE);
    game.press("settings show-paths back eyvan computer-2 level-2-4 starts-1 start");
    move_once(&mut game);

    let mut game = launch(home.path(), &["--player", "Mert"]);
    assert!(!profile(&game).helpers.show_paths && !game.targets.contains_key("continue"));
    game.press("eyvan starts-1 start");
    assert_eq!(game.rules().lone_person(), None);
    game.press("menu");
    game.choose_player("player-1");
    assert!(profile(&game).helpers.show_paths && game.targets.contains_key("continue"));
    game.press("eyvan start");
    assert_eq!(
        (
            opponent(&game),
            game.rules().record().seats[Player::One].name.as_str()
        ),
        (4, "Ayşe")
    );
}

#[test]
fn a_game_between_two_players_counts_for_both_and_follows_a_new_name() {
    let home = tempdir().unwrap();
    drop(launch(home.path(), &["--player", "Mert"]));
    let mut game = launch(home.path(), &AYSE);
    game.press("eyvan who-2 player-2 starts-1 start");
    game.play(&mut new_game("eyvan"), EYVAN_GAME);
    game.catch_up();
    game.assert_shows("Mert gets a rating after 4 more rated games");
    assert!(
        career(&game).skill.rating() > Rating(800)
            && profile(&game).progress().badges.contains(&Badge::Cannon)
    );
    game.press("see-board undo");
    game.click_for("redo", "screen result");
    game.press("menu");
    assert_eq!(career(&game).tally.games(), 1);

    game.press("player-page edit-player player-name");
    game.screen.frame(vec![Event::Text(" Nur".into())]);
    game.screen.key("Enter");
    game.catch_up();
    let mut game = launch(home.path(), &["--player", "Mert"]);
    assert_eq!(
        (career(&game).tally.losses, career(&game).ratings.len()),
        (1, 1)
    );
    game.resize(1100.0, 1500.0);
    game.press("player-page");
    game.assert_shows("Ayşe Nur – Mert");
    game.press("open-1");
    assert_eq!(game.rules().record().seats[Player::One].name, "Ayşe Nur");
}

#[test]
fn deleting_asks_first_and_then_removes_the_player_and_their_games() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--player", "Ayşe", "--game", "eyvan"]);
    let file = player_file(home.path(), &game);
    game.press("e4 d4 resign yes menu player-page delete-player");
    assert_eq!(highlight(&game), "no");
    game.press("no");
    assert!(file.exists() && saved_games(home.path()).len() == 1);
    game.press("delete-player");
    game.double_click("yes", 1);
    game.screen.run_until("the deleting", |_| !file.exists());
    assert!(saved_games(home.path()).is_empty());
    assert!(game.current_screen() == "players" && !game.targets.contains_key("player-1"));
}

#[test]
fn a_damaged_player_with_no_good_version_is_reported_and_the_others_open() {
    let home = tempdir().unwrap();
    launch(home.path(), &["--player", "Mert"]).do_lesson("eyvan-step");
    let file = player_file(home.path(), &launch(home.path(), &AYSE));
    fs::write(&file, "Player(name: ").unwrap();
    fs::remove_file(last_good::path_of(&file)).unwrap();
    let mut game = launch(home.path(), &[]);
    assert_eq!(game.lines_since(0, "notice "), ["notice-player"]);
    game.press("dismiss players");
    game.assert_shows(&file.file_name().unwrap().to_string_lossy());
    game.press("dismiss player-1");
    assert_eq!(game.ticks(), ["eyvan-step"]);
    assert_eq!(fs::read_to_string(file).unwrap(), "Player(name: ");
}

#[test]
fn an_even_game_follows_the_rating_and_help_spares_no_loss_even_after_a_restart() {
    let home = tempdir().unwrap();
    let strength = |game: &Game| {
        game.rules()
            .record()
            .seats
            .0
            .iter()
            .find_map(|seat| seat.strength)
    };
    let mut game = launch(home.path(), &AYSE);
    game.press("map even-game");
    assert_eq!(strength(&game), Some(Rating(800)));
    lose(&mut game);
    let rating = career(&game).skill.rating();
    assert_eq!(rating, Rating(650));
    game.press("even-game");
    assert_eq!(
        (strength(&game), game.rules().lone_person()),
        (Some(rating.max(Rating(400))), Some(Player::Two))
    );

    move_once(&mut game);
    game.click_for("hint", "hint");
    drop(game);
    let mut game = launch(home.path(), &[]);
    game.press("continue resign yes see-board menu eyvan computer-2 even-game starts-1 start");
    assert!(career(&game).skill.rating() < rating);
    let rating = career(&game).skill.rating();
    assert_eq!(strength(&game), Some(rating.max(Rating(400))));
    move_once(&mut game);
    game.press("undo");
    lose(&mut game);
    assert_eq!(
        (career(&game).tally.losses, career(&game).ratings.len()),
        (3, 3)
    );
    let helped = saved_games(home.path())
        .into_iter()
        .filter(|path| Record::load(path, None).unwrap().is_helped);
    assert_eq!(helped.count(), 2);
}

#[test]
fn losses_bring_the_offer_of_a_gentler_animal_and_then_of_a_head_start() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &AYSE);
    game.press("eyvan computer-2 level-2-3 starts-1 start");
    game.resize(640.0, 480.0);
    for (offer, level) in [("rematch", 3), ("gentler", 2), ("rematch", 2)] {
        game.press("resign yes");
        game.screen.run(6);
        game.catch_up();
        assert_eq!(highlight(&game), offer);

        game.press(offer);
        assert_eq!(opponent(&game), level);
    }
    game.press("resign yes head-start");
    game.assert_shows("Walls: 5 long, 3 short");
}
