//! The real program in a real window, driven by real clicks.

use std::{fs, process::Command, time::Duration};

use eyvan::{
    record::Record,
    rules::{Game, History, Move, Player},
};
use tempfile::tempdir;

use crate::{
    monkey::{Monkey, steps},
    script::{EYVAN_GAME, Screen, Script, new_game},
    window::{Desktop, SIZE, Window, wait_until},
};

#[test]
fn eyvan_is_played_from_the_menu_to_the_result() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    let mut game = desktop.launch(home.path(), &[]);
    game.click_for("eyvan", "screen new-game");
    game.click_for("start", "screen game");

    // With the castle in hand, a click that got through to the board would ask for a move.
    let (castle, step, wall) = (game.at("e4"), game.at("d4"), game.at("b2h"));
    game.click_at(castle);
    game.click_at([SIZE[0] - 6, SIZE[1] / 2]);
    game.click_at([SIZE[0] / 3, SIZE[1] - 8]);
    game.click_for("resign", "screen resign");
    for covered in [step, wall, wall] {
        game.click_at([covered[0].min(SIZE[0] / 4), covered[1]]);
    }
    game.click_for("no", "screen game");
    assert_eq!(game.moves_since(0), [""; 0]);

    game.play(&mut new_game("eyvan"), EYVAN_GAME);
    assert!(game.log.contains(&"result p1win".into()));
    assert_eq!(game.current_screen(), "result");
    game.click_for("see-board", "screen game");
    game.screen.key("ctrl+C");
    game.expect("notice notice-copied");
    game.click_for("menu", "screen menu");
    game.screen.key("ctrl+V");
    game.expect("screen review");
}

/// P1 captures whenever it can, and P2 walks into it.
pub fn quick_rout(game: &History) -> Move {
    let captures = |position| {
        game.game()
            .legal_moves(&position)
            .into_iter()
            .filter(|mv| matches!(mv, Move::Capture(..)))
            .count()
    };
    let worth = |&mv: &Move| {
        let after = game.game().play_unchecked(game.position(), mv);
        let is_new = !game.positions().contains(&after);
        match game.mover() {
            Player::One => (
                matches!(mv, Move::Capture(..)),
                is_new,
                game.game()
                    .legal_moves(&after)
                    .into_iter()
                    .map(|reply| captures(game.game().play_unchecked(&after, reply)))
                    .max(),
            ),
            Player::Two => (
                !matches!(mv, Move::Capture(..)),
                is_new,
                Some(captures(after)),
            ),
        }
    };
    game.legal_moves().into_iter().max_by_key(worth).unwrap()
}

#[test]
fn surakarta_is_played_to_the_last_stone_in_both_views() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    let (mut game, mut moves) = (desktop.launch(home.path(), &[]), new_game("surakarta"));
    game.click_for("surakarta", "screen new-game");
    game.click("starts-1");
    game.click_for("start", "screen game");
    while moves.verdict().is_none() {
        if moves.cursor() == 20 {
            game.click_for("view-3d", "at view-2d");
        }
        let mv = quick_rout(&moves).to_string();
        game.play(&mut moves, &mv);
    }
    assert_eq!(
        moves
            .moves()
            .iter()
            .filter(|mv| matches!(mv, Move::Capture(..)))
            .count(),
        12
    );
    assert!(game.log.contains(&"result p1win".into()));
    assert_eq!(game.current_screen(), "result");
}

#[test]
fn a_game_survives_resizing_minimising_and_being_killed() {
    let (desktop, folder) = (Desktop::new(), tempdir().unwrap());
    let home = folder.path().join("Işık'ın oyunları ğüşöç");
    let (mut game, mut moves) = (
        desktop.launch(&home, &["--game", "eyvan", "--view", "3d"]),
        new_game("eyvan"),
    );
    game.ask(&moves, moves.parse_move("c3h").unwrap());
    game.wait("played c3h");
    moves.play_text("c3h").unwrap();
    game.screen.manage("windowsize", &["800", "600"]);
    game.screen.manage("windowminimize", &[]);
    game.screen.manage("windowactivate", &[]);
    while game.at("settings")[0] > 800 {
        game.wait("settled");
    }
    game.play(&mut moves, "f6");
    game.ask(&moves, moves.parse_move("d4").unwrap());
    game.wait("played d4");
    moves.play_text("d4").unwrap();
    drop(game);

    let mut game = desktop.launch(&home, &[]);
    game.click_for("continue", "screen game");
    game.play(&mut moves, "f5 d5");
    assert_eq!(crate::headless::saved_games(&home).len(), 1);
}

#[test]
fn a_screenshot_shows_the_board_in_either_view_and_saves_no_game() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    let theme = home.path().join("red.ron");
    fs::write(
        &theme,
        r##"Theme(board: "#ff0000", style: (surface: Plain))"##,
    )
    .unwrap();
    for view in ["2d", "3d"] {
        let file = home.path().join(format!("{view}.png"));
        let mut command = desktop.eyvan(home.path());
        command.args([
            "--game", "eyvan", "--moves", "e5 d6", "--size", "800x600", "--view", view,
        ]);
        assert!(
            command
                .arg("--theme")
                .arg(&theme)
                .arg("--screenshot")
                .arg(&file)
                .status()
                .unwrap()
                .success()
        );
        let picture = image::open(file).unwrap().into_rgb8();
        let red = picture
            .pixels()
            .filter(|pixel| pixel[0] > 180 && pixel[1] < 70)
            .count();
        assert_eq!(picture.dimensions(), (800, 600));
        assert!(red > 25_000, "only {red} pixels of board in {view}");
    }
    assert!(!home.path().join("games").exists());
}

#[test]
fn a_missing_display_or_adapter_is_explained_in_two_sentences() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    let run = |command: &mut Command| {
        let output = command.args(["--lang", "en", "--trace"]).output().unwrap();
        (
            output.status.code(),
            String::from_utf8(output.stderr).unwrap(),
        )
    };
    let (code, message) = run(desktop.eyvan(home.path()).env_remove("DISPLAY"));
    assert!(
        code == Some(1)
            && message.starts_with("Eyvan found no screen")
            && message.lines().count() == 1,
        "{message}"
    );
    let (code, message) = run(desktop
        .eyvan(home.path())
        .env("VK_ICD_FILENAMES", "/nowhere.json")
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", "/nowhere.json"));
    assert!(
        code == Some(1)
            && message.starts_with("Eyvan found no graphics driver")
            && message.lines().count() == 1,
        "{message}"
    );
    let (code, message) = run(desktop.eyvan(home.path()).args(["--graphics", "metal"]));
    assert!(
        code == Some(1) && message.contains("for metal"),
        "{message}"
    );
    assert_eq!(
        run(desktop
            .eyvan(home.path())
            .env_remove("DISPLAY")
            .arg("--help")),
        (Some(0), String::new())
    );
    let (code, message) = run(desktop.eyvan(home.path()).args(["--moves", "e5 e5"]));
    assert!(code == Some(1) && message.contains("e5"), "{message}");
}

#[test]
fn a_monkey_cannot_crash_the_real_window() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    let (mut game, mut monkey) = (
        desktop.launch(home.path(), &["--game", "eyvan"]),
        Monkey::new(7),
    );
    for step in 1..=steps(100) {
        monkey.act(&mut game, SIZE);
        // Most acts change nothing, so there is no line to wait for.
        while let Ok(line) = game.screen.lines.recv_timeout(Duration::from_millis(120)) {
            game.note(line);
        }
        // A slow renderer may come to one of the last clicks only now, and that may be on Quit.
        if step == steps(100) {
            while let Ok(line) = game.screen.lines.recv_timeout(Duration::from_secs(3)) {
                game.note(line);
            }
            std::thread::sleep(Duration::from_secs(1));
        }
        if let Some(status) = game.screen.has_ended() {
            let exits = fs::read_to_string(home.path().join("logs/exits.log")).unwrap_or_default();
            assert!(
                status.success() && exits.ends_with("the Quit button was pressed\n"),
                "{status}, {exits} after {:?}",
                game.log
            );
            game = desktop.launch(home.path(), &[]);
        }
    }
    // It still answers: a resize moves the targets of every screen.
    game.screen.key("Escape");
    game.screen.manage("windowsize", &["800", "600"]);
    game.wait("at ");
}

/// Nothing but the game's own requests for frames can get it from the click to the saved move.
#[test]
fn without_the_trace_the_lot_is_drawn_and_the_computers_begin() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    let mut traced = desktop.launch(home.path(), &[]);
    let card = traced.at("surakarta");
    traced.click_for("surakarta", "screen new-game");
    let first_seat = traced.at("computer-1");
    traced.click_for("computer-1", "at level-1-2");
    let clicks = [
        card,
        first_seat,
        traced.at("computer-2"),
        traced.at("start"),
    ];
    drop(traced);

    let mut window = desktop.open_window(home.path(), SIZE, &[]);
    for at in clicks {
        window.move_pointer_away();
        window.still_picture();
        window.point(at);
        window.button(true);
        window.button(false);
    }
    let moves_saved = || {
        let saved = crate::headless::saved_games(home.path()).pop();
        saved.map_or(0, |path| {
            Record::load(&path, None).unwrap().history.moves().len()
        })
    };
    wait_until("two moves", || moves_saved() >= 2);
}

#[test]
fn a_double_click_that_opens_a_game_plays_nothing_in_either_view() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    fs::create_dir(home.path().join("games")).unwrap();
    fs::write(
        home.path().join("games/a.eyvan"),
        "[Game \"eyvan\"] d4 f6 *",
    )
    .unwrap();
    for view in ["2d", "3d"] {
        let mut game = desktop.launch(home.path(), &["--view", view]);
        game.click_for("continue", "screen game");
        let grooves = ["c8h", "d8h", "e8h", "f8h", "c7h", "d7h", "e7h"].map(|name| game.at(name));
        game.click_for("menu", "screen menu");
        game.click_for("games", "screen games");
        let row = game.at("open-1")[1];
        let groove = grooves
            .into_iter()
            .min_by_key(|at| at[1].abs_diff(row))
            .unwrap();
        for gap in [150, 200, 250] {
            game.screen.double_click(
                [groove[0], groove[1].min(row + 30)],
                Duration::from_millis(gap),
            );
            game.expect("screen game");
            assert!(
                !game.targets.contains_key("confirm"),
                "a wall waits after {gap} ms in {view}"
            );
            game.click_for("menu", "screen menu");
            game.click_for("games", "screen games");
        }
        assert_eq!(game.moves_since(0), [""; 0]);
    }
}

#[test]
fn a_held_key_repeats_only_if_it_steps() {
    const HELD: Duration = Duration::from_secs(2);
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    let mut game = desktop.launch(
        home.path(),
        &["--game", "surakarta", "--moves", "b2-b3 e5-e4 c2-c3"],
    );
    let count = |game: &mut Script<Window>, key: &str, start: &str| {
        game.screen.hold_key(key, HELD);
        let lines = std::iter::from_fn(|| game.screen.lines.recv_timeout(HELD).ok());
        lines.filter(|line| line.starts_with(start)).count()
    };
    assert_eq!(count(&mut game, "f", "at a1 "), 1, "the board flips once");
    assert_eq!(count(&mut game, "ctrl+c", "notice"), 1);
    assert_eq!(
        count(&mut game, "ctrl+z", "gone undo"),
        1,
        "undo steps back to the start"
    );
    game.screen.hold_key("F11", HELD);
    let lines = std::iter::from_fn(|| game.screen.lines.recv_timeout(HELD).ok());
    let places = lines.filter_map(|line| {
        line.strip_prefix("at settings ")?
            .split(' ')
            .next()?
            .parse::<i32>()
            .ok()
    });
    let is_full: Vec<_> = places.map(|x| x > SIZE[0]).collect();
    assert!(
        is_full.is_sorted() && is_full.last() == Some(&true),
        "{is_full:?}"
    );
}

#[test]
fn logging_out_saves_the_clocks() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    let file = home.path().join("games/a.eyvan");
    fs::create_dir(home.path().join("games")).unwrap();
    fs::write(&file, "[Game \"eyvan\"] [TimeControl \"600+0\"] d4 f6 *").unwrap();
    let mut game = desktop.launch(home.path(), &[file.to_str().unwrap()]);
    game.click_for("go-on", "gone go-on");
    game.click_for("pause", "at go-on");
    game.screen.manage("windowminimize", &[]);
    game.screen.log_out();
    wait_until("the end", || game.screen.has_ended().is_some());
    assert!(game.screen.has_ended().unwrap().success());
    assert!(
        Record::load(&file, None).unwrap().clock.unwrap().left[Player::One]
            < Duration::from_secs(600)
    );
}

#[test]
fn closing_the_window_asks_only_if_work_would_be_lost() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    let mut game = desktop.launch(home.path(), &[]);
    game.click_for("editor", "screen editor");
    game.click_for("d2", "at undo");
    game.screen.key("alt+F4");
    game.screen.key("alt+F4");
    game.expect("screen leave");
    game.click_for("no", "screen editor");
    game.click_for("undo", "at redo");
    game.screen.key("alt+F4");
    wait_until("the end", || game.screen.has_ended().is_some());
}

/// xdotool sends a whole chord within one frame, as an on-screen keyboard does.
#[test]
fn a_copy_and_a_paste_within_one_frame_type_no_letter() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    let study = home.path().join("studies/a.eyvan");
    fs::create_dir(home.path().join("studies")).unwrap();
    fs::write(&study, "[Study \"A\"] {Top.} d4").unwrap();
    let mut game = desktop.launch(home.path(), &[study.to_str().unwrap()]);
    game.click_for("tab-notes", "at comment");
    game.click("comment");
    // The field must have the focus before the keys that are tested.
    desktop.xdotool(&["key", "End", "z"]);
    wait_until("the first letter", || {
        fs::read_to_string(&study).unwrap().contains("Top.z}")
    });
    desktop.xdotool(&[
        "key", "--delay", "0", "ctrl+a", "ctrl+c", "End", "ctrl+v", "x",
    ]);
    wait_until("the comment to be doubled", || {
        fs::read_to_string(&study).unwrap().contains("Top.zTop.zx}")
    });
}
