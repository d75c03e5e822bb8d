//! The real window's file dialogs, with a script in zenity's place.

use std::{
    fs,
    os::unix::fs::{PermissionsExt, symlink},
};

use tempfile::tempdir;

use crate::{
    script::Screen,
    window::{Desktop, wait_until},
};

#[test]
fn a_missing_dialog_program_is_reported_and_one_that_exists_is_kept_above_the_window() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    let mut game = desktop.launch(home.path(), &[]);
    game.click_for("games", "screen games");
    game.click_for("import", "notice notice-no-dialog");

    fs::write(home.path().join("oyun.txt"), "[Game \"eyvan\"] d4 1-0").unwrap();
    let zenity = home.path().join("zenity");
    let script = "#!/bin/sh\necho \"$@\" > \"$HOME/asked\"\necho \"$HOME/oyun.txt\"\n";
    fs::write(&zenity, script).unwrap();
    fs::set_permissions(&zenity, fs::Permissions::from_mode(0o755)).unwrap();
    game.click_for("import", "screen review");
    let asked = fs::read_to_string(home.path().join("asked")).unwrap();
    assert!(
        asked.contains("*.pgn") && asked.contains("*.PGN"),
        "{asked}"
    );

    // A second game, under zenity's name, stands in for its window.
    let stand_in = home.path().join("other/zenity");
    fs::create_dir(home.path().join("other")).unwrap();
    symlink(env!("CARGO_BIN_EXE_eyvan"), stand_in).unwrap();
    let script =
        "#!/bin/sh\nEYVAN_HOME=\"$HOME/other\" exec \"$HOME/other/zenity\" --size 400x400\n";
    fs::write(&zenity, script).unwrap();
    game.click_for("menu", "screen menu");
    game.click_for("games", "screen games");
    game.click("import");
    let owner = format!("{:#x}", game.screen.id.parse::<u32>().unwrap());
    wait_until("the dialog to belong to the game", || {
        desktop.owner_of_active_window().ends_with(&owner)
    });
    game.screen.key("alt+F4");
}
