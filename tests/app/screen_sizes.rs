//! The real window on small and scaled screens, without `--size`.

use std::{fs, path::Path};

use tempfile::tempdir;

use crate::{
    script::{Pixel, Screen, Script, new_game},
    window::{Desktop, Window, wait_until},
};

/// The height of a task bar at the foot of the screen.
const TASK_BAR: i32 = 48;

fn start<'a>(desktop: &'a Desktop, home: &Path, scale: &str) -> Script<Window<'a>> {
    let mut command = desktop.eyvan(home);
    command
        .args(["--trace", "--game", "eyvan"])
        .env("WINIT_X11_SCALE_FACTOR", scale);
    let mut game = Script::new(desktop.open(&mut command, [0, 0]));
    game.screen.wait_until_asleep();
    while let Ok(line) = game.screen.lines.try_recv() {
        game.note(line);
    }
    game
}

#[track_caller]
fn assert_fits(game: &Script<Window>, [width, height]: Pixel) {
    let ([left, top], [right, bottom]) = game.screen.frame();
    assert!(
        left >= 0 && top >= 0 && right <= width && bottom <= height,
        "{:?} on {width}×{height}",
        game.screen.frame()
    );
    for (name, &[x, y]) in &game.targets {
        assert!(
            (0..right - left).contains(&x) && (0..bottom - top).contains(&y),
            "{name}"
        );
    }
    assert!(game.targets.contains_key("settings") && game.targets.contains_key("flip"));
}

#[test]
fn the_window_fits_the_work_area_at_any_scale() {
    for (screen, scales) in [
        ([1024, 768], &["1"][..]),
        ([1366, 768], &["1.25"]),
        ([1920, 1080], &["1.25", "1.5", "2", "3"]),
    ] {
        // One home for all, as when the scale is changed between two runs.
        let (desktop, home) = (Desktop::with_screen(screen, TASK_BAR), tempdir().unwrap());
        for scale in scales {
            let mut game = start(&desktop, home.path(), scale);
            assert_fits(&game, [screen[0], screen[1] - TASK_BAR]);
            game.play(&mut new_game("eyvan"), "d4");
        }
    }
}

#[test]
fn full_screen_fits_at_300_percent() {
    let (desktop, home) = (
        Desktop::with_screen([1920, 1080], TASK_BAR),
        tempdir().unwrap(),
    );
    fs::write(home.path().join("settings.ron"), "(fullscreen: true)").unwrap();
    let mut game = start(&desktop, home.path(), "3");
    assert_eq!(game.screen.frame(), ([0, 0], [1920, 1080]));
    assert_fits(&game, [1920, 1080]);
    game.screen.key("F11");
    game.screen.wait_until_asleep();
    assert!(game.screen.frame().1[1] <= 1080 - TASK_BAR);
}

#[test]
fn the_window_opens_where_it_was_left_unless_the_screen_has_changed() {
    let (desktop, home) = (Desktop::new(), tempdir().unwrap());
    let mut game = start(&desktop, home.path(), "1");
    game.screen.manage("windowsize", &["900", "610"]);
    game.screen.manage("windowmove", &["470", "230"]);
    game.screen.wait_until_asleep();
    let left = game.screen.frame();
    // Twice, since an error of a frame's width would add up.
    for _ in 0..2 {
        game.screen.key("alt+F4");
        wait_until("the end", || game.screen.has_ended().is_some());
        game = start(&desktop, home.path(), "1");
        assert_eq!(game.screen.frame(), left);
    }
    drop(game);
    drop(desktop);
    let small = Desktop::with_screen([1024, 768], 0);
    assert_fits(&start(&small, home.path(), "1"), [1024, 768]);
}
