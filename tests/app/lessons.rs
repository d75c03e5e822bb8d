//! Lessons and puzzles, by clicks on the real board.

use eyvan::{
    app::game::{Practice, Request},
    files::{
        Folders,
        lessons::{Kind, exercises},
        profiles::Roster,
    },
    rules::GameKind,
};
use tempfile::tempdir;

use crate::headless::{Game, launch};

fn solve(game: &mut Game) {
    loop {
        let attempt = &game.screen.get::<Practice>().attempt;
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
            assert_eq!(game.screen.get::<Practice>().exercise.id, lesson.id);
            solve(&mut game);
            let (stored, _) = Roster::load(&Folders::at(home.path().into()));
            assert!(stored.present().is_done(&lesson.id), "{}", lesson.id);
            game.press("next");
        }
        let mut game = launch(home.path(), &[]);
        game.press(&format!("learn {tab}"));
        game.assert_shows(&format!("{0} / {0}", lessons.len()));
    }
}

#[test]
fn a_wrong_answer_is_not_played_and_every_puzzle_can_be_solved() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("learn eyvan-step e4 e3");
    game.assert_shows("Try again");
    assert_eq!(game.moves(), "");

    for puzzle in exercises()
        .iter()
        .filter(|puzzle| puzzle.kind == Kind::Puzzle)
    {
        game.screen.send(Request::Practise(puzzle));
        game.catch_up();
        solve(&mut game);
        assert!(
            game.screen.get::<Practice>().finished.is_some(),
            "{}",
            puzzle.id
        );
    }
}
