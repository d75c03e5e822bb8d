//! A panic in mid-game. The test starts itself again, since the handler ends the process.

use std::{env, fs, path::Path, process::Command};

use bevy::app::Update;
use eyvan::app::platform::faults::explain_panics;
use tempfile::tempdir;

use crate::{
    headless::{launch, prepare},
    script::new_game,
};

const CRASH_IN: &str = "EYVAN_TEST_CRASH_IN";

#[inline(never)]
fn play_and_panic(home: &Path) {
    let mut game = launch(home, &["--game", "eyvan"]);
    game.play(&mut new_game("eyvan"), "d4 c3h");
    explain_panics(&prepare(home, &[]).platform());
    let fail: fn() = || panic!("on purpose");
    game.screen.app.add_systems(Update, fail);
    game.screen.run(1);
}

#[test]
fn a_panic_keeps_the_game_and_says_where_its_log_is() {
    if let Some(home) = env::var_os(CRASH_IN) {
        return play_and_panic(Path::new(&home));
    }
    let home = tempdir().unwrap();
    let mut again = Command::new(env::current_exe().unwrap());
    let output = again
        .args(["crash::", "--nocapture"])
        .env(CRASH_IN, home.path())
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.code(), message.lines().count()),
        (Some(1), 1),
        "{message}"
    );
    let log = message.split_once("is written in ").unwrap().1.trim();
    let log = fs::read_to_string(log).unwrap();
    for wanted in ["on purpose", env::consts::ARCH, "Graphics: "] {
        assert!(log.contains(wanted), "{wanted} is not in {log}");
    }
    // On Windows the names are in a file of their own.
    assert!(cfg!(windows) || log.contains("play_and_panic"), "{log}");

    let mut game = launch(home.path(), &[]);
    game.press("continue");
    assert_eq!(game.moves(), "d4 c3h");
}
