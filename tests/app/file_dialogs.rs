//! The real window's file dialogs, with a script in zenity's place.

use std::{fs, os::unix::fs::PermissionsExt};

use tempfile::tempdir;

use crate::window::Desktop;

#[test]
fn a_missing_dialog_program_is_reported_and_one_that_exists_is_told_the_window() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    let mut game = desktop.launch(home.path(), &[]);
    game.click_for("games", "screen games");
    game.click_for("import", "notice notice-no-dialog");

    fs::write(home.path().join("oyun.txt"), "[Game \"eyvan\"] d4 1-0").unwrap();
    let zenity = home.path().join("zenity");
    let script = "#!/bin/sh\necho $WINDOWID >\"$HOME/parent\"\necho \"$HOME/oyun.txt\"\n";
    fs::write(&zenity, script).unwrap();
    fs::set_permissions(&zenity, fs::Permissions::from_mode(0o755)).unwrap();
    game.click_for("import", "screen review");
    let parent = fs::read_to_string(home.path().join("parent")).unwrap();
    assert_eq!(parent.trim(), game.screen.id);
}
