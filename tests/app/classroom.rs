//! A class's tournament in a real window, by clicks.

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    thread::sleep,
    time::{Duration, Instant},
};

use tempfile::tempdir;

use crate::{
    script::{Script, new_game},
    teacher::{class_list, stored},
    window::{Desktop, Window, wait_until},
};

/// A board that has its result can no longer be played on screen.
fn enter_results(game: &mut Script<Window>, boards: impl Iterator<Item = usize>) {
    for board in boards {
        let tap = ["win-1", "win-2", "win-1", "draw"][board % 4];
        game.click_for(
            &format!("board-{board}-{tap}"),
            &format!("gone board-{board}-screen"),
        );
    }
}

#[test]
fn twenty_four_pupils_go_from_a_pasted_list_to_the_podium_across_a_kill() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    fs::write(
        home.path().join("settings.ron"),
        "(language: tr, view: Flat, reduced_motion: true)",
    )
    .unwrap();
    let _clipboard = desktop.copy(&class_list(24));
    let mut game = desktop.launch_sized(home.path(), [1024, 768], &[]);
    game.click_for("teacher", "screen classes");
    game.click_for("new-class", "screen add-pupils");
    game.click_for("paste", "at add-them");
    game.click_for("add-them", "screen class");
    game.click_for("new-tournament", "screen new-tournament");
    game.click_for("start", "screen round");
    for _ in 1..=2 {
        game.click_for("pair-round", "at board-12-screen");
        enter_results(&mut game, 1..=12);
    }
    game.click_for("pair-round", "at board-12-screen");
    game.click_for("start-countdown", "at pause-countdown");
    enter_results(&mut game, 2..=7);
    let mut history = new_game("eyvan");
    game.click_for("board-1-screen", "screen game");
    game.play(&mut history, "d4 f6");
    let before = stored(home.path()).1;
    // Dropping the window kills the program.
    drop(game);

    let mut game = desktop.launch_sized(home.path(), [1024, 768], &[]);
    game.click_for("teacher", "screen classes");
    game.click_for("tournaments", "screen tournaments");
    game.click_for("open-1", "screen round");
    assert_eq!(stored(home.path()).1, before);
    let is_open = |board| game.targets.contains_key(&format!("board-{board}-screen"));
    assert_eq!(
        Vec::from_iter((1..=12).filter(|&board| is_open(board))),
        [1, 8, 9, 10, 11, 12]
    );
    assert!(game.targets.contains_key("pause-countdown"));
    game.click_for("board-1-screen", "screen game");
    assert!(!game.targets.contains_key("undo") && !game.targets.contains_key("hint"));
    game.play(&mut history, "d5");
    game.click_for("resign", "screen resign");
    game.click_for("yes", "screen result");
    game.click_for("back-to-round", "screen round");
    enter_results(&mut game, 8..=12);
    for _ in 4..=5 {
        game.click_for("pair-round", "at board-12-screen");
        enter_results(&mut game, 1..=12);
    }
    game.click_for("podium", "screen podium");
    game.screen.wait_until_asleep();

    let table = stored(home.path()).1.table;
    let standings = table.standings();
    assert!(table.is_over() && standings.len() == 24 && standings.iter().all(|row| row.games == 5));

    // Scripts stand in for the file dialog and for the viewer.
    for (program, script) in [
        ("zenity", r#"echo "$HOME/out.pdf""#),
        ("xdg-open", r#"echo "$1" > "$HOME/opened""#),
    ] {
        let path = home.path().join(program);
        fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    game.click_for("certificates", "notice notice-saved");
    assert!(
        fs::read(home.path().join("out.pdf"))
            .unwrap()
            .starts_with(b"%PDF")
    );
    wait_until("the viewer", || {
        fs::read_to_string(home.path().join("opened")).is_ok_and(|path| path.ends_with("out.pdf\n"))
    });
}

#[test]
fn the_countdown_goes_on_with_no_input_and_the_window_sleeps_once_it_is_paused() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    let path = home.path().join("t.ron");
    fs::copy("tests/files/samples/tournament.ron", &path).unwrap();
    let mut game = desktop.launch(home.path(), &[path.to_str().unwrap()]);
    game.click_for("start-countdown", "at pause-countdown");
    game.screen.move_pointer_away();
    sleep(Duration::from_secs(1));
    let (start, first) = (Instant::now(), game.screen.photograph());
    wait_until("another second", || {
        start.elapsed().as_secs() >= 2 && game.screen.photograph() != first
    });
    game.click_for("pause-countdown", "at start-countdown");
    game.screen.wait_until_asleep();
}
