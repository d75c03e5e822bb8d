//! A coach's work with many games and lines: import, export, the explorer, practice and pictures.

use std::fs::{self, File};

use eyvan::{
    app::{games::exchange::Exchange, table::Table},
    engine::book,
    rules::Game as _,
};
use tempfile::tempdir;

use crate::{
    headless::{Game, launch, saved_games},
    lessons::{await_replies, try_move},
};

const GAMES: &str = "[P1 \"Ayşe\"]\n1. e5 f6 2. e6 1-0\n\n[P1 \"Bora\"]\n1. e5 a1 1-0\n\n\
    [P1 \"Can\"]\n1. e5 d6 0-1\n\n[P1 \"Deniz\"]\n1. d4 1/2-1/2\n";

fn wait_for(game: &mut Game, words: &str) {
    game.screen
        .run_until(words, |screen| screen.text.contains(words));
    game.catch_up();
}

fn import_all(game: &mut Game) {
    game.paste(GAMES);
    wait_for(game, "Cannot be read: 1");
    game.press("import-chosen");
    wait_for(game, "Imported.");
}

#[test]
fn several_games_open_as_a_list_and_the_chosen_ones_go_in_and_out() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.paste(GAMES);
    wait_for(&mut game, "New: 3");
    game.assert_shows("#2  This one cannot be read");
    game.press("choose-4 choose-2 import-chosen");
    wait_for(&mut game, "Imported.");
    assert_eq!(
        (game.current_screen(), saved_games(home.path()).len()),
        ("games", 2)
    );
    import_all(&mut game);
    assert_eq!(saved_games(home.path()).len(), 3);

    game.press("export-games choose-all choose-1");
    game.assert_shows("Export 2");
    let out = home.path().join("out.eyvan");
    game.screen
        .send(Exchange::ExportMany(saved_games(home.path()), out.clone()));
    wait_for(&mut game, "Saved.");
    game.paste(&fs::read_to_string(out).unwrap());
    wait_for(&mut game, "Saved already: 3");
}

#[test]
fn the_explorer_has_the_book_and_the_saved_games_and_back_returns_from_one() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    import_all(&mut game);
    game.paste("[Study \"x\"] *");
    game.press("tab-explorer");
    wait_for(&mut game, "d4");
    let first = book::moves(game.rules().history())[0].mv;
    assert_eq!(first.to_string(), "e5");
    game.press("explore-games-1");
    wait_for(&mut game, "Ayşe");
    assert!(game.screen.text.contains("Can") && !game.screen.text.contains("Deniz"));
    game.press("open-1");
    let name = |game: &Game| {
        game.screen
            .get::<Table>()
            .study()
            .unwrap()
            .name()
            .map(String::from)
    };
    assert_eq!((name(&game), game.rules().history().cursor()), (None, 1));
    game.press("back");
    assert_eq!(name(&game).unwrap(), "x");
    game.click_for("explore-1", "played e5");
}

#[test]
fn a_study_is_practised_until_no_line_is_missed_and_is_left_as_it_was() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.paste(
        "[Study \"x\"] 1. e5 {Now aside} (1. d4 d6) f6 {Well met} (1... d6? {Wrong side}) *",
    );
    let text = |game: &Game| {
        game.screen
            .get::<Table>()
            .study()
            .unwrap()
            .record()
            .to_string()
    };
    let before = text(&game);
    game.press("tab-lines drill-2");
    await_replies(&mut game);
    game.assert_shows("Now aside");
    try_move(&mut game, "d6");
    game.assert_shows("Wrong side");
    game.press("take-back");
    try_move(&mut game, "e7");
    game.assert_shows("The study plays another move here.");
    game.press("take-back");
    try_move(&mut game, "f6");
    game.assert_shows("It will come back. Well met");
    for answer in ["d6", "f6"] {
        game.press("next");
        await_replies(&mut game);
        try_move(&mut game, answer);
    }
    game.assert_shows("Lines learnt: 2 of 2");
    game.press("next");
    assert_eq!(text(&game), before);
}

#[test]
fn a_pasted_position_opens_under_the_rules_on_the_table() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--game", "surakarta-count"]);
    let rules = game.rules().game().clone();
    for (text, is_same_game) in [
        ("6/6/xo4/6/2x3/6 2 0", true),
        ("d4 e6 8/3 9/3 a1h - - 2 -", false),
    ] {
        game.paste(text);
        assert_eq!(
            game.rules().game().position_text(game.rules().position()),
            text
        );
        assert_eq!(
            (game.current_screen(), *game.rules().game() == rules),
            ("review", is_same_game)
        );
    }
    game.press("menu editor");
    game.paste("a1 e6 9/3 9/3 - - - 2 -");
    let position = game.rules().game().position_text(game.rules().position());
    assert_eq!(
        (game.current_screen(), &*position),
        ("editor", "a1 e6 9/3 9/3 - - - 2 -")
    );
}

#[test]
fn the_list_shows_comments_and_has_room_with_the_engine_on() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.resize(1366.0, 768.0);
    game.paste("[Study \"x\"] d4 f6 d5 f5 d6 f4 d7 f3 d8 f2 d9 f1 e9 e1 f9 d1 g9 c1 h9 b1 *");
    game.press("tab-engine engine");
    assert!((1..=20).all(|ply| game.targets.contains_key(&format!("move-{ply}"))));
    game.paste("[Study \"y\"] d4 {To the left.} f6 (d6 {Or this.}) *");
    game.assert_shows("To the left.");
    game.assert_shows("Or this.");
}

#[test]
fn a_line_is_saved_as_an_animated_picture_in_which_the_stone_travels() {
    let home = tempdir().unwrap();
    let (mut game, path) = (launch(home.path(), &[]), home.path().join("a.gif"));
    game.paste("[Study \"x\"][Position \"5o/6/6/6/1o4/1x4 1 0\"] b1xb2 f6-e5 *");
    game.screen.send(Exchange::Animation(path.clone()));
    wait_for(&mut game, "Saved.");
    let decoder = gif::DecodeOptions::new()
        .read_info(File::open(path).unwrap())
        .unwrap();
    let frames = Vec::from_iter(decoder.into_iter().map(Result::unwrap));
    // The start and the position after each move are held, and the frames between pass quickly.
    assert_eq!(frames.iter().filter(|frame| frame.delay >= 50).count(), 3);
    assert!(
        frames.len() > 15
            && frames[1..]
                .iter()
                .all(|frame| frame.delay >= 50 || frame.height < frames[0].height / 2)
    );
}
