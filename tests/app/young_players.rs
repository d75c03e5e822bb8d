//! The path, two children and the system's voice, in a real window.

use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use tempfile::tempdir;

use crate::{
    learner::two_children_keep_separate_progress,
    script::{Screen, new_game},
    window::{Desktop, wait_until},
};

const QUICK: &str = "(language: en, view: Flat, reduced_motion: true)";

#[test]
fn two_children_keep_separate_progress_across_a_kill() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    fs::write(home.path().join("settings.ron"), QUICK).unwrap();
    two_children_keep_separate_progress(|arguments| desktop.launch(home.path(), arguments));
}

#[test]
fn the_highlights_lead_from_a_first_launch_to_a_win_over_level_1() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    fs::write(home.path().join("settings.ron"), QUICK).unwrap();
    let mut game = desktop.launch(home.path(), &[]);
    game.walk_the_path();
    assert!(game.targets.contains_key("next-opponent"));
}

/// The game finds it, since its `PATH` is its home.
fn install_voice(home: &Path, script: &str) {
    let program = home.join("spd-say");
    fs::write(&program, format!("#!/bin/sh\nPATH=/usr/bin:/bin\n{script}")).unwrap();
    fs::set_permissions(program, fs::Permissions::from_mode(0o755)).unwrap();
    fs::write(home.join("settings.ron"), QUICK).unwrap();
}

#[test]
fn a_name_reaches_the_voice_as_text_and_a_new_screen_stops_it() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    install_voice(
        home.path(),
        r#"echo "$@" >> "$HOME/arguments"
        case $1 in --list*) echo "English (Great Britain)  en-GB  none" ;; *) exec cat >> "$HOME/heard" ;; esac"#,
    );
    let read = |name| fs::read_to_string(home.path().join(name)).unwrap_or_default();
    let name = "--player=!-!QUIT\n-x $(id) [[h@'loU]]";
    let mut game = desktop.launch(home.path(), &["--read-aloud", "--game", "eyvan", name]);
    wait_until("the turn", || {
        read("heard").contains("\n !-!QUIT -x $(id) ((h@'loU)) to move\n")
    });
    game.click_for("rules", "screen rules");
    wait_until("the next page", || read("heard").ends_with(" Rules\n"));
    let heard = read("heard");
    assert!(heard[heard.find("to move").unwrap()..].contains("\n!-!CANCEL SELF\n"));
    assert!(!read("arguments").contains("QUIT") && !heard.contains("\n!-!QUIT"));
}

#[test]
fn a_voice_that_hangs_or_is_missing_stops_no_game() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    let arguments = ["--read-aloud", "--game", "eyvan"];
    install_voice(home.path(), "exec sleep 100");
    let mut game = desktop.launch(home.path(), &arguments);
    game.play(&mut new_game("eyvan"), "d4 f6");
    game.screen.key("alt+F4");
    wait_until("the end", || game.screen.has_ended().is_some());

    fs::remove_file(home.path().join("spd-say")).unwrap();
    let mut game = desktop.launch(home.path(), &arguments);
    game.play(&mut new_game("eyvan"), "d4");
    game.click_for("say-again", "notice no-voice-linux");
}

#[test]
fn the_first_lesson_offers_reading_aloud_and_without_a_voice_says_so_instead() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    fs::write(home.path().join("settings.ron"), QUICK).unwrap();
    let mut game = desktop.launch(home.path(), &[]);
    game.click("next-step");
    game.wait("screen exercise");
    game.screen.wait_until_asleep();
    game.wait("settled");
    game.click_for("read-aloud", "notice no-voice-linux");
    assert_eq!(game.lines_since(0, "say "), [""; 0]);
    drop(game);

    install_voice(
        home.path(),
        r#"case $1 in --list*) echo "English (Great Britain)  en-GB  none" ;; *) exec cat > /dev/null ;; esac"#,
    );
    let mut game = desktop.launch(home.path(), &[]);
    game.click_for("next-step", "screen exercise");
    game.click_for("read-aloud", "say This is your castle.");
}
