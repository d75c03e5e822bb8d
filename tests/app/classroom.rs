//! A class's term in a real window, by clicks.

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::Path,
    thread::sleep,
    time::{Duration, Instant},
};

use eyvan::{
    players::Roster,
    rules::{GameKind, Player},
    school::pairing::Entrant,
    storage::Folders,
};
use tempfile::tempdir;

use crate::{
    headless::launch,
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

/// A script stands in for the file dialog, and answers with this path.
fn answer_with(home: &Path, path: &Path) {
    script(home, "zenity", &format!("echo '{}'", path.display()));
}

pub fn script(home: &Path, program: &str, line: &str) {
    let path = home.join(program);
    fs::write(&path, format!("#!/bin/sh\n{line}\n")).unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

/// A pupil takes the class's file home, does the work that is set, and brings a backup back.
fn work_at_home(class_file: &Path, pupil: &str, out: &Path) {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[class_file.to_str().unwrap()]);
    game.wait_for_target("merge");
    game.click_for("merge", "notice notice-merged");
    game.press(&format!("dismiss players class-1 {pupil}"));
    game.assert_shows("From your teacher");
    game.click_for("next-step", "screen exercise");
    game.follow_highlights_to("next");
    game.press("back keeping");
    game.save_through("back-up", out);
}

#[test]
fn twenty_eight_pupils_go_through_a_term_from_a_pasted_list_to_a_final() {
    let (desktop, home, stick) = (Desktop::new(), tempdir().unwrap(), tempdir().unwrap());
    let home = home.path();
    fs::write(
        home.join("settings.ron"),
        "(language: tr, view: Flat, reduced_motion: true)",
    )
    .unwrap();
    let _clipboard = desktop.copy(&class_list(28));
    let mut game = desktop.launch_sized(home, [1024, 768], &[]);
    let steps = |game: &mut Script<Window>, steps: &str| {
        for step in steps.split(", ") {
            match step.split_once(' ') {
                Some((target, line)) => game.click_for(target, line),
                None => game.click(step),
            }
        }
    };
    steps(
        &mut game,
        "teacher screen classes, new-class screen add-pupils, paste at add-them, add-them screen class",
    );
    steps(
        &mut game,
        "work screen work, choose-work screen choose-work, lesson-3 at remove-1, set-work screen work, back screen class",
    );
    let class_file = stick.path().join("class.zip");
    answer_with(home, &class_file);
    steps(
        &mut game,
        "back-up-class notice notice-saved, dismiss gone dismiss, new-tournament screen new-tournament",
    );
    game.click("rounds-less");
    game.click("rounds-less");
    steps(
        &mut game,
        "start screen round, pair-round at board-14-screen",
    );
    enter_results(&mut game, 1..=14);

    // A pupil goes home after the round's first result, and a wrong tap is undone.
    game.click_for("pair-round", "at board-14-screen");
    enter_results(&mut game, 2..=2);
    let mut boards = stored(home).1.table.rounds()[1].boards.clone();
    let absent = boards.remove(4).seats[Player::One];
    steps(
        &mut game,
        &format!(
            "entrants screen entrants, here-{absent}, back screen round, pair-again gone board-5-screen"
        ),
    );
    steps(
        &mut game,
        "board-3-win-2 gone board-3-screen, history screen history",
    );
    game.click("undo-change");
    game.click_for("back", "screen round");
    assert_eq!(stored(home).1.table.rounds()[1].boards, boards);
    game.click_for("start-countdown", "at pause-countdown");
    enter_results(&mut game, [3, 4, 6, 7].into_iter());
    let mut history = new_game("eyvan");
    game.click_for("board-1-screen", "screen game");
    game.play(&mut history, "d4 f6");
    let before = stored(home).1;
    // Dropping the window kills the program.
    drop(game);

    let mut game = desktop.launch_sized(home, [1024, 768], &[]);
    steps(
        &mut game,
        "teacher screen classes, tournaments screen tournaments, open-1 screen round",
    );
    assert_eq!(stored(home).1, before);
    assert!(game.targets.contains_key("pause-countdown"));
    game.click_for("board-1-screen", "screen game");
    assert!(!game.targets.contains_key("undo") && !game.targets.contains_key("hint"));
    game.play(&mut history, "d5");
    steps(
        &mut game,
        "resign screen resign, yes screen result, back-to-round screen round",
    );
    enter_results(&mut game, 8..=14);
    steps(
        &mut game,
        &format!(
            "entrants screen entrants, here-{absent}, back screen round, pair-round at board-14-screen"
        ),
    );
    steps(
        &mut game,
        "board-14-more screen board, did-not-come-2 screen round",
    );
    enter_results(&mut game, 1..=13);
    game.click_for("podium", "screen podium");
    game.screen.wait_until_asleep();
    let swiss = stored(home).1;
    assert_eq!(
        swiss
            .table
            .standings()
            .iter()
            .map(|row| row.games)
            .sum::<usize>(),
        3 * 28 - 4
    );

    steps(&mut game, "play-final screen final");
    for target in ["finalists-less", "finalists-less", "best-of-3"] {
        game.click(target);
    }
    game.click_for("start", "screen round");
    for _ in 1..=3 {
        steps(
            &mut game,
            "pair-round at board-1-screen, board-1-win-1 gone board-1-screen",
        );
    }
    game.click_for("podium", "screen podium");
    let last = stored(home).1;
    assert_eq!(
        (last.players(), last.table.bracket().unwrap().champion()),
        (&swiss.seeds()[..2], Some(Entrant::at(0)))
    );
    answer_with(home, &stick.path().join("out.pdf"));
    script(home, "xdg-open", r#"echo "$1" > "$HOME/opened""#);
    game.click_for("certificates", "notice notice-saved");
    assert!(
        fs::read(stick.path().join("out.pdf"))
            .unwrap()
            .starts_with(b"%PDF")
    );
    wait_until("the viewer", || {
        fs::read_to_string(home.join("opened")).is_ok_and(|path| path.ends_with("out.pdf\n"))
    });

    steps(
        &mut game,
        "back screen round, back screen tournaments, keeping screen keeping",
    );
    for pupil in ["player-1", "player-4"] {
        let backup = stick.path().join(format!("{pupil}.zip"));
        work_at_home(&class_file, pupil, &backup);
        answer_with(home, &backup);
        steps(
            &mut game,
            "merge-backup screen merge, merge notice notice-merged",
        );
    }
    let mut roster = Roster::unread(&Folders::at(home.into()));
    roster.reload_all();
    let pupils = Vec::from_iter(
        roster
            .sorted()
            .into_iter()
            .map(|id| roster.get(id).unwrap().progress()),
    );
    let done = pupils
        .iter()
        .filter(|pupil| pupil.work()[0].done_at.is_some());
    let games = pupils
        .iter()
        .map(|pupil| pupil.career(GameKind::Eyvan).tally.games());
    assert_eq!(
        (pupils.len(), done.count(), games.sum::<u32>()),
        (28, 2, 3 * 28 - 4 + 6)
    );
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
