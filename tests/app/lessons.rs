//! Lessons and puzzles, by clicks on the real board.

use std::collections::HashSet;

use eyvan::{
    app::table::{Request, Table},
    learn::{Exercise, Kind, exercises},
    players::Roster,
    rules::GameKind,
    storage::Folders,
};
use tempfile::tempdir;

use crate::headless::{Game, launch};

/// Clicks a move, and waits for any replies.
pub fn try_move(game: &mut Game, text: &str) {
    let history = game.rules().history().clone();
    game.ask(&history, history.parse_move(text).unwrap());
    game.catch_up();
    await_replies(game);
}

pub fn await_replies(game: &mut Game) {
    game.screen.run_until("the replies", |screen| {
        !screen.get::<Table>().practice().unwrap().is_replying()
    });
    game.screen.run(200);
    game.catch_up();
}

pub fn solve(game: &mut Game) {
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
