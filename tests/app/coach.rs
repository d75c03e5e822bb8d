//! The coach's warnings and its offer to take a move back, the hand, and what is read aloud.

use eyvan::app::{base::Players, table::Warnings};
use tempfile::{TempDir, tempdir};

use crate::{
    headless::{Game, launch},
    script::{Screen, new_game},
};

/// Ayşe is P1, against level 3.
fn coached(game_id: &str, position: &str) -> (Game, TempDir) {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--player", "Ayşe", "--read-aloud"]);
    let id = game.screen.get::<Players>().present_id();
    game.paste(&format!(
        r#"[Game "{game_id}"] [P1Id "{id}"] [P2Level "3"] [Position "{position}"] *"#
    ));
    (game, home)
}

fn said(game: &Game, since: usize) -> String {
    game.lines_since(since, "say ").join(" | ")
}

#[test]
fn the_coach_warns_of_a_win_and_of_a_capture_until_it_is_switched_off() {
    for (id, position, warning) in [
        ("eyvan", "e5 a2 9/3 9/3 - - - 1 -", "They can win"),
        ("surakarta", "1o3o/6/6/6/x5/5x 1 0", "They can take"),
    ] {
        let (mut game, _home) = coached(id, position);
        game.assert_shows(warning);
        assert!(said(&game, 0).contains(warning));
        game.press("settings coach back");
        assert!(!game.screen.text.contains(warning));
    }
}

#[test]
fn the_computer_waits_while_a_move_that_turns_the_game_can_be_taken_back() {
    let (mut game, _home) = coached("eyvan", "a7 i3 0/0 0/0 - - - 1 -");
    game.click("a7");
    game.click_for("a6", "at take-back");
    game.screen.run(100);
    assert_eq!(game.moves(), "a6");
    game.press("take-back");
    assert!(game.moves().is_empty() && !game.rules().record().is_helped);

    // The same move is not objected to twice.
    game.click("a7");
    game.click_for("a6", "played i2");
    game.press("undo a7");
    game.click_for("a8", "played i2");
}

#[test]
fn a_guest_is_not_coached_and_a_kept_move_is_answered() {
    let (mut game, _home) = coached("eyvan", "a7 i3 0/0 0/0 - - - 1 -");
    game.click("a7");
    game.click_for("a6", "at keep-move");
    game.click_for("keep-move", "played i2");
    assert!(!game.rules().record().is_helped);

    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.paste(r#"[Game "eyvan"] [P2Level "3"] [Position "a7 i3 0/0 0/0 - - - 1 -"] *"#);
    game.click("a7");
    game.click_for("a6", "played i2");
    assert!(!game.screen.text.contains("Careful"));
}

#[test]
fn the_coach_shows_the_way_to_a_castle_that_makes_for_the_wrong_goal() {
    let (mut game, _home) = coached("eyvan", "b1 e9 0/0 0/0 - - c2,g2,c8,g8 1 -");
    game.click("b1");
    game.click_for("a1", "played a1");
    while game.rules().history().cursor() < 2 {
        game.screen.run(1);
    }
    game.catch_up();
    game.assert_shows("That goal is theirs!");
    let way = game.screen.get::<Warnings>().way_home.as_ref().unwrap();
    assert_eq!(way.destination().to_string(), "a9");
}

#[test]
fn the_coach_has_nothing_to_say_against_a_move_that_it_has_hinted() {
    // The hint gives a stone away.
    let (mut game, _home) = coached("surakarta", "4x1/6/6/2o3/6/4xx 1 0");
    game.click("hint");
    let hint = game.wait("hint ");
    game.wait("settled");
    let history = game.rules().history().clone();
    game.ask(&history, history.parse_move(&hint[5..]).unwrap());
    while game.rules().history().cursor() < 2 {
        let warnings = game.screen.get::<Warnings>();
        assert!(!warnings.offers_take_back && warnings.danger.is_none());
        game.screen.run(1);
    }
}

#[test]
fn a_lesson_its_refusals_and_its_praise_are_read_once_each_and_again_on_request() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &["--read-aloud", "--lang", "tr"]);
    assert!(said(&game, 0).ends_with("Ders: Adım at"));
    let since = game.log.len();
    game.press("next-step e4 e3");
    game.screen.run(20);
    game.press("say-again");
    game.follow_highlights_to("next");
    game.catch_up();
    let first = "Bu senin kalen. Bir kare yana git.";
    let expected = [
        first,
        "Olmadı. Bir daha dene!",
        first,
        "Olmadı. Bir daha dene!",
        first,
        "Şimdi bir kare ileri git.",
        "Kale çapraz gider mi? Dene bakalım.",
        "Kale bir kare gider: ileri, geri ya da yana.",
        "Gitmez! Düz git.",
        "Aferin! İleri, geri ya da yana: hep bir kare.",
    ];
    assert_eq!(game.lines_since(since, "say "), expected);
}

#[test]
fn turns_refusals_and_results_are_read_only_for_that_run_and_never_when_muted() {
    let home = tempdir().unwrap();
    let mut game = launch(
        home.path(),
        &["--read-aloud", "--player", "Ayşe", "--game", "eyvan"],
    );
    game.play(&mut new_game("eyvan"), "!e7 d4");
    game.press("resign yes");
    for sentence in [
        "Ayşe to move",
        "A castle goes one square",
        "Player 2, do you give up",
        "Ayşe wins!",
    ] {
        assert!(said(&game, 0).contains(sentence), "{}", said(&game, 0));
    }
    game.screen.key("M");
    game.catch_up();
    let since = game.log.len();
    game.press("rematch resign");
    assert_eq!(said(&game, since), "");
    game.screen.key("M");

    let mut game = launch(home.path(), &[]);
    game.press("next-step");
    assert_eq!(said(&game, 0), "");
    game.screen.key("S");
    game.catch_up();
    assert_eq!(
        said(&game, 0),
        "This is your castle. Go one square sideways."
    );
}

/// On a board at rest, only the hand asks for frames.
fn frames_with_hand(game: &mut Game, frames: u32) -> usize {
    (0..frames)
        .filter(|_| {
            game.screen.run(1);
            game.screen.wants_repaint
        })
        .count()
}

#[test]
fn the_hand_shows_on_a_first_visit_and_after_a_hesitation_and_then_rests() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("next-step");
    assert!(frames_with_hand(&mut game, 90) > 40);
    assert!(frames_with_hand(&mut game, 110) > 40);
    assert_eq!(frames_with_hand(&mut game, 600), 0);

    game.click("e4");
    game.click_for("f4", "played f6");
    assert_eq!(frames_with_hand(&mut game, 90), 0);
    assert!(frames_with_hand(&mut game, 110) > 40);
}
