//! A clock runs while its player may move, and only then.

use std::time::Duration;

use bevy::time::TimeUpdateStrategy;
use eyvan::{
    app::{base::Animating, table::Request},
    rules::{ByPlayer, Move, Player, Reason},
};
use tempfile::{TempDir, tempdir};

use crate::{
    headless::{Game, launch},
    script::Screen,
};

/// Opens a record, and lets its clocks run.
fn resume(record: &str) -> (Game, TempDir) {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.paste(record);
    game.press("go-on");
    (game, home)
}

fn left(game: &Game) -> ByPlayer<Duration> {
    game.rules().record().clock.unwrap().left
}

fn play(game: &mut Game, text: &str) {
    game.screen.send(Request::Play(
        game.rules().history().parse_move(text).unwrap(),
    ));
}

#[test]
fn no_clock_runs_while_a_capture_is_shown() {
    let (mut game, _home) =
        resume(r#"[Game "surakarta"] [TimeControl "60+0"] a2-a3 f5-f4 a3-a4 e5-e4 *"#);
    let capture = game
        .rules()
        .history()
        .legal_moves()
        .into_iter()
        .find(|mv| matches!(mv, Move::Capture(..)))
        .unwrap();
    game.screen.send(Request::Play(capture));
    let before = left(&game);
    game.screen
        .run_until("the stones", |game| !game.get::<Animating>().0);
    assert_eq!(left(&game), before);
    game.screen.run(10);
    assert_eq!(
        before[Player::Two] - left(&game)[Player::Two],
        Duration::from_secs(1)
    );
}

#[test]
fn computers_pay_for_neither_animations_nor_their_pause() {
    let (mut game, _home) =
        resume(r#"[Game "surakarta"] [P1Level "1"] [P2Level "1"] [TimeControl "60+0"] *"#);
    // Each move takes several frames, so frames that were charged would soon use up the minute.
    game.screen
        .app
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(10)));
    game.wait("screen result");
    assert_ne!(game.rules().verdict().unwrap().reason, Reason::Time);
    assert!(
        left(&game)
            .0
            .iter()
            .all(|&left| left < Duration::from_secs(60)),
        "their thinking is charged"
    );
}

#[test]
fn undo_puts_both_clocks_back_as_they_were() {
    let (mut game, _home) = resume(r#"[Game "eyvan"] [TimeControl "60+10"] *"#);
    let mut readings = Vec::new();
    for mv in ["d4", "f6", "c4"] {
        game.screen.run(30);
        play(&mut game, mv);
        readings.push(left(&game));
    }
    for earlier in readings.into_iter().rev().skip(1) {
        game.screen.run(30);
        game.screen.send(Request::Undo);
        assert_eq!(left(&game), earlier);
    }
}

#[test]
fn undo_takes_no_time_away_where_the_record_does_not_say_and_never_ends_a_game() {
    let (mut game, _home) =
        resume(r#"[Game "koridor"] [TimeControl "60+10"] [P1Clock "4"] [P2Clock "60"] 1. e2 e8 *"#);
    game.screen.send(Request::Undo);
    let before = left(&game);
    game.screen.send(Request::Undo);
    assert!(
        before[Player::One] > Duration::from_secs(3) && left(&game) == before,
        "{before:?}"
    );
    game.screen.run(100);
    game.catch_up();
    assert!(
        game.rules().verdict().is_none() && game.targets.contains_key("go-on"),
        "a clock so low waits"
    );
    game.press("redo redo");
    assert_eq!(game.moves(), "e2 e8");
}

#[test]
fn neither_the_move_list_nor_a_dialog_stops_the_clocks() {
    let (mut game, _home) = resume(r#"[Game "eyvan"] [TimeControl "20+0"] d4 f6 *"#);
    for (button, screen) in [
        ("move-1", "game"),
        ("share", "share"),
        ("draw", "draw"),
        ("resign", "resign"),
    ] {
        game.screen.key("Escape");
        game.catch_up();
        game.press(button);
        let before = left(&game)[Player::One];
        game.screen.run(10);
        assert_eq!(
            (game.current_screen(), before - left(&game)[Player::One]),
            (screen, Duration::from_secs(1))
        );
    }
    game.expect("screen result");
    game.assert_shows("Player 1 ran out of time.");
    game.press("see-board move-1");
    assert_eq!(game.current_screen(), "review");
}

#[test]
fn neither_undoing_again_and_again_nor_pasting_the_game_earns_time() {
    let (mut game, _home) = resume(r#"[Game "eyvan"] [TimeControl "60+10"] d4 f6 *"#);
    for _ in 0..3 {
        game.screen.send(Request::Undo);
        play(&mut game, "d6");
    }
    assert!(left(&game)[Player::Two] <= Duration::from_secs(70));

    game.screen.run(50);
    game.screen.key("ctrl+C");
    let (before, text) = (left(&game), game.screen.clipboard.clone());
    game.paste(&text);
    assert!(left(&game)[Player::One] < before[Player::One]);
}
