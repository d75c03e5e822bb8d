//! The second click of a double click never acts on what the first has brought up.

use std::fs;

use eyvan::{app::base::Preferences, rules::Game};
use tempfile::tempdir;

use crate::{
    headless::{self, launch, saved_games},
    script::{Pixel, Screen},
};

/// In frames of 100 ms. The press takes one more, and lifting a finger another.
const GAPS: [u32; 3] = [0, 1, 2];

/// Double-clicks a button at a point that lies over `hidden`, a target of the screen that follows.
fn double_click_over(game: &mut headless::Game, button: &str, hidden: Pixel, gap: u32) {
    let gui = game.screen.get::<eyvan::app::widgets::Gui>();
    let (_, rect) = gui
        .targets()
        .iter()
        .find(|(name, _)| name == button)
        .unwrap();
    assert!(
        rect.contains([hidden[0] as f32, hidden[1] as f32].into()),
        "{button} does not lie over {hidden:?}"
    );
    game.targets.insert("both".into(), hidden);
    game.double_click("both", gap);
}

/// The target that `wanted` accepts and that lies nearest to a point.
fn nearest(game: &headless::Game, [x, y]: Pixel, wanted: impl Fn(&str) -> bool) -> Pixel {
    let places = game
        .targets
        .iter()
        .filter(|(name, _)| wanted(name))
        .map(|(_, &at)| at);
    places
        .min_by_key(|at| (at[0] - x).pow(2) + (at[1] - y).pow(2))
        .unwrap()
}

#[test]
fn opening_a_game_or_closing_a_dialog_places_no_wall() {
    let is_wall = |name: &str| name.len() == 3 && name.ends_with(['h', 'v']);
    for (way, button) in [
        ("menu", "continue"),
        ("menu games", "open-1"),
        ("resign", "no"),
    ] {
        for (gap, is_finger) in GAPS.into_iter().flat_map(|gap| [(gap, false), (gap, true)]) {
            let home = tempdir().unwrap();
            let mut game = launch(home.path(), &["--game", "eyvan"]);
            game.press("e4 d4");
            let board = game.targets.clone();
            game.press(way);
            let at = game.at(button);
            let shown = std::mem::replace(&mut game.targets, board);
            let groove = nearest(&game, at, is_wall);
            game.targets = shown;
            game.screen.is_finger = is_finger;
            double_click_over(&mut game, button, groove, gap);
            assert_eq!(
                (game.current_screen(), game.moves().as_str()),
                ("game", "d4"),
                "{button} after {gap}"
            );
            assert!(
                !game.targets.contains_key("confirm"),
                "{button} after {gap}"
            );
        }
    }
}

#[test]
fn starting_a_game_opens_nothing_else() {
    for gap in GAPS {
        let home = tempdir().unwrap();
        let mut game = launch(home.path(), &["--game", "surakarta"]);
        let share = game.at("share");
        game.press("menu surakarta starts-1");
        double_click_over(&mut game, "start", share, gap);
        assert_eq!(game.current_screen(), "game");
    }
}

#[test]
fn on_the_board_a_double_click_is_one_click() {
    for gap in GAPS {
        let home = tempdir().unwrap();
        let mut game = launch(home.path(), &["--game", "eyvan"]);
        game.double_click("b3h", gap);
        assert_eq!(game.moves_since(0), ["played b3h"]);
        game.screen.is_finger = true;
        game.double_click("g3h", gap);
        assert_eq!(game.moves(), "b3h", "a tapped wall still waits for its yes");

        game.screen.is_finger = false;
        game.press("menu editor tab-position tool-long-wall");
        game.double_click("c3h", gap);
        assert!(
            game.rules()
                .game()
                .position_text(game.rules().position())
                .contains("c3h")
        );
    }
}

#[test]
fn a_double_click_does_not_confirm_its_own_move_or_copy_a_theme_twice() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.ron"), "(confirm_moves: true)").unwrap();
    let mut game = launch(home.path(), &["--game", "surakarta"]);
    game.double_click("b2", 1);
    game.double_click("b3", 1);
    assert!(game.targets.contains_key("confirm") && saved_games(home.path()).is_empty());
    game.press("settings");
    game.double_click("copy-and-edit", 1);
    assert_eq!(
        eyvan::theme::list(&eyvan::storage::Folders::at(home.path().into())).len(),
        6
    );
}

#[test]
fn a_button_that_stays_where_it_is_takes_both_clicks() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--game", "eyvan", "--moves", "d4 f6 c4"]);
    game.double_click("undo", 1);
    assert_eq!(game.moves(), "d4");
    game.press("settings");
    game.double_click("volume-less", 0);
    assert_eq!(game.screen.get::<Preferences>().settings.volume, 0.5);
}

#[test]
fn a_script_that_waits_for_settled_is_never_taken_for_a_double_click() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--game", "eyvan"]);
    game.screen.point(game.at("mute"));
    for appears in ["at unmute", "at mute", "at unmute"] {
        game.screen.button(true);
        game.screen.button(false);
        game.expect(appears);
    }
}
