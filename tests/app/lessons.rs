//! Lessons and puzzles, by clicks on the real board.

use std::collections::HashSet;

use eyvan::{
    app::table::Request,
    learn::{Exercise, Kind, exercises},
    players::{ExerciseStatus, Roster},
    rules::GameKind,
    storage::Folders,
};
use tempfile::tempdir;

use crate::headless::{Game, launch};

fn solve(game: &mut Game) {
    loop {
        let attempt = &game.practice().attempt;
        let history = game.rules().history().clone();
        let Some(mv) = attempt.solution(&history) else {
            return game.catch_up();
        };
        game.ask(&history, mv);
        game.expect(&format!(
            "{} {mv}",
            if history.check(mv).is_ok() {
                "played"
            } else {
                "refused"
            }
        ));
    }
}

#[test]
fn every_lesson_is_completed_by_following_its_arrows_and_is_remembered() {
    for (view, kind, tab) in [
        ("2d", GameKind::Eyvan, "eyvan"),
        ("3d", GameKind::Eyvan, "eyvan"),
        ("2d", GameKind::Surakarta, "surakarta"),
    ] {
        let home = tempdir().unwrap();
        let mut game = launch(home.path(), &["--view", view]);
        let lessons: Vec<_> = exercises()
            .iter()
            .filter(|lesson| (lesson.game, lesson.kind) == (kind, Kind::Lesson))
            .collect();
        game.press(&format!("learn {tab} {}", lessons[0].id));
        for lesson in &lessons {
            assert_eq!(game.practice().exercise.id, lesson.id);
            solve(&mut game);
            let (stored, _) = Roster::load(&Folders::at(home.path().into()));
            assert!(
                stored.present().progress().is_done(&lesson.id),
                "{}",
                lesson.id
            );
            game.press("next");
        }
        let mut game = launch(home.path(), &[]);
        game.press(&format!("learn {tab}"));
        game.assert_shows(&format!("{0} / {0}", lessons.len()));
    }
}

#[test]
fn a_wrong_answer_is_not_played_and_every_kind_of_puzzle_can_be_solved() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("learn eyvan-step e4 e3");
    game.assert_shows("Try again");
    assert_eq!(game.moves(), "");

    let mut kinds = HashSet::new();
    let is_new = |one: &&Exercise| {
        one.puzzle()
            .is_some_and(|one| kinds.insert((one.motif, one.puzzle.turns)))
    };
    for puzzle in exercises().iter().filter(is_new) {
        game.screen.send(Request::Practise(puzzle));
        game.catch_up();
        solve(&mut game);
        assert!(game.practice().finished.is_some(), "{}", puzzle.id);
    }
}

#[test]
fn a_wrong_move_in_a_puzzle_is_refuted_on_the_board_and_a_hint_is_remembered() {
    let home = tempdir().unwrap();
    let stored = || Roster::load(&Folders::at(home.path().into())).0;
    let mut game = launch(home.path(), &[]);
    game.resize(1100.0, 1200.0);
    game.press("learn eyvan-puzzle-1");
    let puzzle = game.practice().exercise;
    game.click("a8");
    game.click_for("a7", "played a7");
    assert_eq!(game.rules().history().cursor(), 2);
    game.assert_shows("Now there is no win in time.");
    assert_eq!(
        stored().present().progress().status(puzzle),
        ExerciseStatus::Missed
    );

    game.press("take-back");
    assert_eq!(game.rules().history().moves(), []);
    game.click_for("hint", "hint a9");
    solve(&mut game);
    game.assert_shows("You used a hint");
    assert_eq!(
        stored().present().progress().status(puzzle),
        ExerciseStatus::SolvedWithHints
    );
    game.press("next");
    let suited = stored()
        .present()
        .progress()
        .next_puzzle(GameKind::Eyvan)
        .unwrap();
    assert_eq!(game.practice().exercise.id, suited.id);
}
