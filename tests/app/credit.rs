//! Every rating and star is earned.

use std::{fs, path::Path};

use eyvan::{
    app::{base::Players, table::Request},
    engine::Rating,
    learn::exercises,
    players::{Badge, Career, Progress, Roster},
    record::Record,
    rules::{GameKind, Player},
    storage::Folders,
};
use tempfile::tempdir;

use crate::{
    headless::{Game, launch, saved_games},
    players::move_once,
    script::{EYVAN_GAME, Screen, new_game},
};

const AYSE: [&str; 2] = ["--player", "Ayşe"];
const AGAINST_LEVEL_2: &str = "eyvan computer-2 level-2-2 starts-1 start";

/// Reads the disk, as the next launch would.
fn progress_of(home: &Path, name: &str) -> Progress {
    let mut roster = Roster::unread(&Folders::at(home.into()));
    assert_eq!(roster.reload_all(), []);
    let mut profiles = roster.sorted().into_iter().filter_map(|id| roster.get(id));
    profiles
        .find(|profile| profile.name == name)
        .unwrap()
        .progress()
        .clone()
}

fn career_of(home: &Path, name: &str) -> Career {
    progress_of(home, name).career(GameKind::Eyvan).clone()
}

/// Ayşe is P1 against Mert, one move from winning.
fn nearly_won(home: &Path) -> Game {
    drop(launch(home, &["--player", "Mert"]));
    let mut game = launch(home, &AYSE);
    game.press("eyvan who-2 player-2 starts-1 start");
    game.play(&mut new_game("eyvan"), EYVAN_GAME.trim_end_matches("a9"));
    game
}

fn win(game: &mut Game) {
    let mut history = game.rules().history().clone();
    game.play(&mut history, "a9");
    game.catch_up();
}

#[test]
fn a_quick_draw_is_not_rated_and_the_result_says_so() {
    let home = tempdir().unwrap();
    let mut game = nearly_won(home.path());
    game.press("more");
    game.assert_shows("Rated game");
    game.press("draw");
    game.assert_shows("will not be rated");
    game.press("yes");
    game.assert_shows("before each side had made ten moves");
    let career = career_of(home.path(), "Mert");
    assert!(career.tally.draws == 1 && !career.skill.has_moved());

    game.press("rematch");
    game.play(
        &mut new_game("eyvan"),
        "d4 f6 c4 g6 b4 h6 a4 i6 a3 i7 b3 h7 c3 g7 d3 f7 e3 e7 f3 d7",
    );
    game.press("draw yes");
    assert_eq!(career_of(home.path(), "Mert").ratings.len(), 1);
}

#[test]
fn the_tags_of_a_pasted_or_opened_game_earn_nothing() {
    let (home, stick) = (tempdir().unwrap(), tempdir().unwrap());
    let mut game = launch(home.path(), &AYSE);
    let id = game.screen.get::<Players>().present_id();
    let moves = EYVAN_GAME.trim_end_matches("a9").replace("!d4h", "");
    let forged = format!("[P1Id \"{id}\"] [P2Level \"8\"] {moves}");
    game.paste(&forged);
    game.press("more");
    game.assert_shows("Unrated game");
    win(&mut game);
    game.assert_shows("not played here from its first move");
    for file in [
        stick.path().join("a.eyvan"),
        home.path().join("games/a.eyvan"),
    ] {
        fs::write(&file, &forged).unwrap();
        win(&mut launch(home.path(), &[file.to_str().unwrap()]));
    }
    win(&mut launch(
        home.path(),
        &["--player", "Ayşe", "--moves", &moves],
    ));
    assert_eq!(progress_of(home.path(), "Ayşe"), Progress::default());
}

#[test]
fn a_game_played_on_from_the_study_board_earns_nothing_and_helps_the_one_that_it_left() {
    let home = tempdir().unwrap();
    let mut game = nearly_won(home.path());
    game.screen.send(Request::Review(usize::MAX));
    game.catch_up();
    game.press("play-computer");
    win(&mut game);
    assert_eq!(career_of(home.path(), "Ayşe"), Career::default());
    game.press("back-to-study back-to-game");
    game.press("more");
    game.assert_shows("only a loss is rated");
    win(&mut game);
    game.assert_shows("Not rated for Ayşe");
    let [ayse, mert] = ["Ayşe", "Mert"].map(|name| career_of(home.path(), name));
    assert!(ayse.tally.wins == 1 && !ayse.skill.has_moved());
    assert_eq!(mert.skill.rating(), Rating(650));
}

#[test]
fn a_hint_takes_nothing_from_the_other_player() {
    let home = tempdir().unwrap();
    let mut game = nearly_won(home.path());
    game.click_for("hint", "hint");
    drop(game);
    launch(home.path(), &[]).press("continue resign yes");
    assert_eq!(career_of(home.path(), "Ayşe").skill.rating(), Rating(650));
    assert!(career_of(home.path(), "Mert").skill.rating() > Rating(800));
}

#[test]
fn undo_is_help_for_whoever_takes_a_move_back_and_leads_to_no_free_draw() {
    let home = tempdir().unwrap();
    let mut game = nearly_won(home.path());
    let last = *game.rules().history().moves().last().unwrap();
    game.press("undo");
    game.screen.send(Request::Play(last));
    game.screen.run(60);
    game.catch_up();
    win(&mut game);
    assert!(career_of(home.path(), "Ayşe").skill.rating() > Rating(800));

    game.press(&format!("menu {AGAINST_LEVEL_2}"));
    move_once(&mut game);
    game.press("undo draw yes");
    assert_eq!(game.rules().verdict(), None);
}

#[test]
fn deleting_a_rated_game_under_way_is_a_loss_after_a_warning() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &AYSE);
    game.press(AGAINST_LEVEL_2);
    move_once(&mut game);
    game.press("menu games delete-1");
    game.assert_shows("counts as a loss for Ayşe");
    game.press("no");
    assert_eq!(career_of(home.path(), "Ayşe").tally.games(), 0);
    game.press("delete-1");
    game.double_click("yes", 1);
    let career = career_of(home.path(), "Ayşe");
    assert_eq!(
        (career.tally.losses, career.skill.rating()),
        (1, Rating(650))
    );
}

#[test]
fn a_finished_game_whose_end_missed_the_logs_is_credited_once() {
    let home = tempdir().unwrap();
    let mut game = nearly_won(home.path());
    let restore = snapshot(&home.path().join("players"));
    win(&mut game);
    drop(game);
    restore();
    for _ in 0..2 {
        drop(launch(home.path(), &[]));
        assert_eq!(career_of(home.path(), "Ayşe").tally.wins, 1);
        assert_eq!(career_of(home.path(), "Mert").tally.losses, 1);
    }
    fs::remove_file(saved_games(home.path()).remove(0)).unwrap();
    assert_eq!(career_of(home.path(), "Ayşe").ratings.len(), 1);
}

/// Returns what puts the folder's files back as they are now, as if the game had been killed before
/// it wrote them.
pub fn snapshot(folder: &Path) -> impl Fn() + use<> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let files = Vec::from_iter(paths.map(|path| (fs::read(&path).unwrap(), path)));
    move || {
        files
            .iter()
            .for_each(|(bytes, path)| fs::write(path, bytes).unwrap())
    }
}

#[test]
fn a_game_finished_while_the_home_is_away_is_saved_and_credited_when_it_is_back() {
    let root = tempdir().unwrap();
    let (home, away) = (root.path().join("home"), root.path().join("away"));
    let mut game = nearly_won(&home);
    fs::rename(&home, &away).unwrap();
    win(&mut game);
    assert!(!home.exists());
    fs::rename(&away, &home).unwrap();
    game.screen.run(100);
    assert_eq!(career_of(&home, "Ayşe").tally.wins, 1);
    let games = saved_games(&home);
    assert!(games.len() == 1 && Record::load(&games[0], None).unwrap().verdict().is_some());
}

#[test]
fn a_lit_hint_and_the_paths_puzzles_cost_no_puzzle_rating() {
    let puzzles = Vec::from_iter(exercises().iter().filter(|one| one.puzzle().is_some()));
    // The menu and the map start the path's puzzles, and their own page those that the player picks.
    for (way, is_free) in [
        ("puzzles", true),
        ("settings coach back", true),
        ("settings coach back puzzles", false),
    ] {
        let home = tempdir().unwrap();
        let mut game = launch(home.path(), &AYSE);
        game.press(way);
        game.screen.send(Request::Practise(puzzles[0]));
        game.catch_up();
        game.click_for("hint", "hint");
        let rating = career_of(home.path(), "Ayşe").puzzles.skill.rating();
        assert_eq!(rating, Rating(if is_free { 800 } else { 650 }), "{way}");
    }
}

#[test]
fn an_unaided_win_in_an_even_game_earns_the_badge() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &AYSE);
    game.press("map even-game");
    game.screen.send(Request::TimeUp(Player::Two));
    game.catch_up();
    assert!(
        progress_of(home.path(), "Ayşe")
            .badges
            .contains(&Badge::Unaided)
    );
}

#[test]
fn a_tournaments_correction_and_a_new_name_reach_the_other() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("teacher new-class");
    game.paste("Ece\nCan\nAli\nNur");
    game.press("add-them new-tournament round-robin start pair-round board-1-screen");
    let [one, two] = game.rules().record().seats.0.clone().map(|seat| seat.name);
    game.play(&mut new_game("eyvan"), "d4 f6");
    game.press("resign yes back-to-round");
    let wins = || [&one, &two].map(|name| career_of(home.path(), name).tally.wins);
    assert_eq!(wins(), [0, 1]);
    game.press("board-1-win-1");
    assert_eq!(wins(), [1, 0]);
    assert_eq!(career_of(home.path(), &two).skill.rating(), Rating(650));

    game.press("board-2-screen");
    let unfinished = game.rules().record().seats[Player::One].name.clone();
    game.play(&mut new_game("eyvan"), "d4 f6");
    game.press("back-to-round board-2-draw");
    assert_eq!(career_of(home.path(), &unfinished).tally.draws, 1);

    let mut game = launch(home.path(), &["--player", &one]);
    game.press("player-page edit-player player-name");
    game.screen
        .frame(vec![bevy_egui::egui::Event::Text(" Su".into())]);
    game.screen.key("Enter");
    game.catch_up();
    game.press("back teacher tournaments open-1");
    game.assert_shows(&format!("{one} Su"));
}
