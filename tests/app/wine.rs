//! The Windows build under Wine, by clicks. `scripts/test-wine` builds it and prepares Wine.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::tempdir;

use crate::{
    classroom::script,
    headless::saved_games,
    real_window::quick_rout,
    script::{EYVAN_GAME, Script, new_game},
    window::{Desktop, SIZE, Window, wait_until},
};

const SETTINGS: [&str; 5] = [
    "WINEPREFIX",
    "WINEDEBUG",
    "WINEDLLOVERRIDES",
    "USER",
    "LC_ALL",
];

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_else(|_| panic!("scripts/test-wine sets {name}"))
}

/// With no `EYVAN_HOME`, so that the game finds the user's folders as it does on Windows.
fn launch<'a>(desktop: &'a Desktop, programs: &Path, graphics: &str) -> Script<Window<'a>> {
    let mut wine = desktop.program(Path::new("wine"), programs);
    wine.env_remove("EYVAN_HOME")
        .envs(SETTINGS.map(|name| (name, variable(name))))
        .env(
            "PATH",
            format!("{}:{}", programs.display(), variable("PATH")),
        )
        .arg(variable("EYVAN_EXE"))
        .args(["--trace", "--lang", "tr", "--graphics", graphics, "--size"])
        .arg(format!("{}x{}", SIZE[0], SIZE[1]));
    Script::new(desktop.open(&mut wine, SIZE))
}

/// Ends every Windows program at once, as a power cut does.
fn kill(game: Script<Window>) {
    for option in ["--kill", "--wait"] {
        Command::new("wineserver").arg(option).status().unwrap();
    }
    drop(game);
}

/// Clicks a button, and answers Windows' own file dialog with a file in the user's folder.
fn choose_file(desktop: &Desktop, game: &mut Script<Window>, button: &str, name: &str) {
    let _clipboard = desktop.copy(&format!(r"C:\users\{}\{name}", variable("USER")));
    game.click(button);
    wait_until("the file dialog", || {
        desktop.owner_of_active_window().contains("0x")
    });
    desktop.xdotool(&["key", "shift+End", "ctrl+v", "Return"]);
}

#[test]
#[ignore = "scripts/test-wine runs it"]
fn both_games_are_played_saved_printed_backed_up_and_restored() {
    let (desktop, programs) = (Desktop::new(), tempdir().unwrap());
    let programs = programs.path();
    script(programs, "xdg-open", r#"echo "$1" > "$HOME/opened""#);
    let user = PathBuf::from_iter([&variable("WINEPREFIX"), "drive_c/users", &variable("USER")]);
    let home = user.join("AppData/Roaming/Eyvan");
    let records = || {
        let paths = saved_games(&home.join("data")).into_iter();
        let mut texts = Vec::from_iter(paths.map(|path| fs::read_to_string(path).unwrap()));
        texts.sort();
        texts
    };

    let mut game = launch(&desktop, programs, "vulkan");
    game.click_for("eyvan", "screen new-game");
    game.click_for("start", "screen game");
    game.play(&mut new_game("eyvan"), EYVAN_GAME);
    assert!(game.log.contains(&"result p1win".into()));
    game.click_for("see-board", "screen game");
    game.click_for("menu", "screen menu");
    game.click_for("surakarta", "screen new-game");
    game.click("starts-1");
    game.click_for("start", "screen game");
    let mut moves = new_game("surakarta");
    while moves.verdict().is_none() {
        match moves.cursor() {
            2 | 8 => game.click_for("view-3d", "at view-2d"),
            4 | 10 => game.click_for("view-2d", "at view-3d"),
            6 => {
                kill(game);
                game = launch(&desktop, programs, "gl");
                game.click_for("continue", "screen game");
            }
            _ => {}
        }
        let mv = quick_rout(&moves).to_string();
        game.play(&mut moves, &mv);
    }
    assert!(game.log.contains(&"result p1win".into()));
    game.click_for("see-board", "screen game");
    game.click_for("menu", "screen menu");
    let played = records();
    assert_eq!(played.len(), 2);

    game.click_for("teacher", "screen classes");
    game.click_for("paper", "screen paper");
    choose_file(&desktop, &mut game, "print-worksheet", "çalışma kâğıdı.pdf");
    game.expect("notice notice-saved");
    assert!(
        fs::read(user.join("çalışma kâğıdı.pdf"))
            .unwrap()
            .starts_with(b"%PDF")
    );
    wait_until("the viewer", || {
        fs::read_to_string(programs.join("opened")).is_ok_and(|path| path.contains(".pdf"))
    });
    game.click_for("dismiss", "gone dismiss");

    game.click_for("keeping", "screen keeping");
    choose_file(&desktop, &mut game, "back-up", "yedeğim.zip");
    game.expect("notice notice-saved");
    kill(game);

    fs::remove_dir_all(&home).unwrap();
    let mut game = launch(&desktop, programs, "auto");
    game.click_for("teacher", "screen classes");
    game.click_for("keeping", "screen keeping");
    choose_file(&desktop, &mut game, "merge-backup", "yedeğim.zip");
    game.expect("screen merge");
    game.click_for("merge", "notice notice-merged");
    assert_eq!(records(), played);
    kill(game);
}
