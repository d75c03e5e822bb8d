//! The board and position editor.

use eyvan::{
    app::games::exchange::Exchange,
    rules::{Game, Jump, RulesSpec},
};
use tempfile::tempdir;

use crate::{headless::launch, script::Screen};

#[test]
fn a_board_made_by_mouse_is_played_exported_and_opened_under_an_empty_home() {
    let (home, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    let mut game = launch(home.path(), &[]);
    game.press(
        "editor columns-less columns-less rows-less tool-arrow-1 c1 tool-goal-1 c8 tool-horse c2 d2 tool-cannon c2",
    );
    game.press("tab-rules jump-classic save-rules make-default save");
    let RulesSpec::Eyvan(spec) = game.rules().game().spec() else {
        panic!("it is no longer Eyvan")
    };
    assert_eq!(
        (
            spec.columns,
            spec.rows,
            spec.jump,
            spec.starts.0[0].to_string()
        ),
        (7, 8, Jump::Classic, "c1".into())
    );

    let mut game = launch(home.path(), &[]);
    game.press("eyvan");
    game.assert_shows("My board");
    game.press("starts-1 start");
    let mut moves = game.rules().history().clone();
    assert_eq!(
        moves.game().spec(),
        RulesSpec::Eyvan(spec),
        "the saved rules are the default"
    );
    game.play(&mut moves, "c2 c4 a3h");
    let file = elsewhere.path().join("bizim oyun ğş.eyvan");
    game.screen.send(Exchange::Export(file.clone()));

    let opened = launch(&elsewhere.path().join("empty"), &[file.to_str().unwrap()]);
    assert_eq!(
        (opened.rules().game(), opened.rules().position()),
        (moves.game(), moves.position())
    );
}

#[test]
fn an_impossible_edit_is_refused_with_its_reason() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("editor e6");
    game.assert_shows("Both castles cannot start on one square");
    game.press("tab-position tool-castle-1 a1 tool-short-wall a1hs a1vs");
    game.assert_shows("shut this castle in");
    game.press("mover-2 analyse");
    assert_eq!(
        game.rules().game().position_text(game.rules().position()),
        "a1 e6 9/3 9/3 a1hs - - 2 -"
    );
    game.screen.run_until("the engine", |game| {
        !game.get::<eyvan::app::table::LiveEngine>().lines.is_empty()
    });
}

#[test]
fn a_surakarta_position_is_set_up_and_played() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("editor surakarta c3");
    game.assert_shows("at most 12 stones");
    game.press(
        "tab-rules stalled-count tab-position clear-stones c3 tool-stone-2 d4 play starts-2 start",
    );
    assert_eq!(
        game.rules().game().position_text(game.rules().position()),
        "6/o5/3o2/2x3/6/x5 1 0"
    );
    game.screen.key("V");
    game.press("rules");
    game.assert_shows("whoever has more stones wins");
}

#[test]
fn the_editor_opens_on_its_first_tab_with_that_tabs_tool() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("editor tab-position menu editor d2");
    let RulesSpec::Eyvan(spec) = game.rules().game().spec() else {
        panic!("it is no longer Eyvan")
    };
    assert_eq!(
        spec.starts.0[0].to_string(),
        "d2",
        "the click moved the arrow"
    );
}

#[test]
fn every_edit_can_be_undone_and_redone() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("editor");
    let board =
        |game: &crate::headless::Game| (game.rules().game().clone(), *game.rules().position());
    let mut boards = vec![board(&game)];
    for edit in [
        "rows-less",
        "tab-position a2",
        "first-position",
        "tab-board surakarta",
        "tab-position clear-stones",
    ] {
        game.press(edit);
        boards.push(board(&game));
    }
    for earlier in boards.iter().rev().skip(1) {
        game.press("undo");
        assert_eq!(&board(&game), earlier);
    }
    assert!(!game.targets.contains_key("undo"));
    for later in &boards[1..] {
        game.screen.key("ctrl+Y");
        assert_eq!(&board(&game), later);
    }
}

#[test]
fn leaving_the_editor_asks_only_about_work_that_would_be_lost() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("editor surakarta eyvan rows-less undo menu");
    assert_eq!(game.current_screen(), "menu");

    game.press("editor tab-position a2 menu");
    assert_eq!(game.current_screen(), "leave");
    game.press("no");
    game.paste("d4 f6");
    game.press("no save-rules save menu");
    assert_eq!(
        game.current_screen(),
        "leave",
        "saving the rules does not save the position"
    );
    game.press("yes");
    assert_eq!(game.current_screen(), "menu");
}

#[test]
fn work_is_not_lost_by_switching_games_or_by_playing_no_move_from_it() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("editor tab-position a2 tab-board surakarta menu");
    assert_eq!(game.current_screen(), "leave");
    game.press("no undo analyse menu games studies open-1");
    assert!(
        game.rules()
            .game()
            .position_text(game.rules().position())
            .starts_with("a2 ")
    );
}

#[test]
fn a_click_on_the_board_changes_nothing_while_no_tool_is_shown() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("editor tab-rules d2");
    assert!(!game.targets.contains_key("undo"));
}
