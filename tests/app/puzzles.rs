//! The puzzles' own page, their hints, and the way to the study board and back.

use std::{fs, path::Path};

use eyvan::{
    app::{
        board::Viewpoint,
        table::{Clue, Coach, Request, Table},
    },
    engine::puzzle::Motif,
    learn::{Exercise, Judgement, puzzles, read_puzzles},
    players::{ExerciseStatus, Progress, Roster},
    rules::{GameKind, Player},
    rules_file,
    storage::Folders,
};
use tempfile::tempdir;

use crate::{
    headless::{Game, launch},
    lessons::{solve, try_move},
};

fn stored(home: &Path) -> Progress {
    Roster::load(&Folders::at(home.into()))
        .0
        .present()
        .progress()
        .clone()
}

fn set(game: &mut Game, puzzle: &'static Exercise) {
    game.screen.send(Request::Practise(puzzle));
    game.catch_up();
}

/// A win in one move, with the other castle on that square.
fn race(other: &str) -> &'static Exercise {
    let source = format!(
        "[(id: \"eyvan-puzzle-1\", turns: 1, motif: Race, grade: 300, position: \"a8 {other} 0/0 0/0 - - - 1 -\")]"
    );
    &Vec::leak(read_puzzles(&rules_file::boxed(GameKind::Eyvan), &source).unwrap())[0]
}

#[test]
fn a_wrong_move_is_refuted_and_hints_come_in_steps_and_are_remembered() {
    let (home, puzzle) = (tempdir().unwrap(), race("a2"));
    let mut game = launch(home.path(), &[]);
    game.press("puzzles");
    set(&mut game, puzzle);
    assert!(!game.screen.text.contains("Run for the goal"));
    try_move(&mut game, "a7");
    game.assert_shows("That is how the other side wins.");
    assert_eq!(stored(home.path()).status(puzzle), ExerciseStatus::Missed);

    game.press("take-back");
    let answer = game.rules().history().parse_move("a9").unwrap();
    for (clue, words) in [
        (Some(Clue::Idea), "Count the steps"),
        (Some(Clue::Place(answer)), "Move your castle"),
        (None, "win"),
    ] {
        game.click_for("hint", "hint a9");
        game.assert_shows(words);
        let coach = game.screen.get::<Coach>();
        assert_eq!((coach.clue, coach.hint.is_some()), (clue, clue.is_none()));
    }
    solve(&mut game);
    game.assert_shows("You used a hint");
    game.assert_shows("Run for the goal");
    assert_eq!(
        stored(home.path()).status(puzzle),
        ExerciseStatus::SolvedWithHints
    );
    game.press("next");
    let suited = stored(home.path())
        .next_puzzle(GameKind::Eyvan, None)
        .unwrap();
    assert_eq!(game.practice().exercise.id, suited.id);
}

#[test]
fn a_slower_win_costs_nothing() {
    let (home, puzzle) = (tempdir().unwrap(), race("e5"));
    let mut game = launch(home.path(), &[]);
    game.press("puzzles");
    set(&mut game, puzzle);
    try_move(&mut game, "b8");
    game.assert_shows("Good, but there is a quicker one.");
    assert_eq!(
        (game.moves(), stored(home.path()).status(puzzle)),
        (String::new(), ExerciseStatus::New)
    );
}

#[test]
fn a_puzzle_opens_on_the_study_board_from_its_solvers_side_and_back_returns_to_it() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("puzzles surakarta idea-exchange");
    let mut all = puzzles(GameKind::Surakarta);
    let (puzzle, _) = all
        .find(|(_, one)| one.puzzle.solver() == Player::Two && one.motif == Motif::Threat)
        .unwrap();
    set(&mut game, puzzle);
    assert!(game.screen.get::<Viewpoint>().flipped && !game.targets.contains_key("study-puzzle"));
    solve(&mut game);
    let played = game.moves();

    game.press("study-puzzle");
    assert!(game.screen.get::<Table>().study().is_some() && game.screen.get::<Viewpoint>().flipped);
    assert!(game.rules().history().cursor() == 0 && game.rules().history().moves().len() > 2);
    game.press("last-move back");
    assert_eq!(
        (game.moves(), game.screen.get::<Viewpoint>().flipped),
        (played, true)
    );
    game.press("next");
    assert_eq!(
        game.practice().exercise.puzzle().unwrap().motif,
        Motif::Exchange
    );
    game.press("back daily-grade-easy");
    solve(&mut game);
    game.press("next");
    assert_eq!(game.current_screen(), "puzzles");
}

#[test]
fn a_run_ends_with_its_third_miss_and_its_best_score_is_kept() {
    let home = tempdir().unwrap();
    let mut game = launch(home.path(), &[]);
    game.press("puzzles puzzle-run");
    assert!(!game.targets.contains_key("hint") && !game.targets.contains_key("start-again"));
    let (mut solved, mut missed) = (0, 0);
    while missed < 3 {
        let (attempt, history) = (
            game.practice().attempt.clone(),
            game.rules().history().clone(),
        );
        let is_wrong = |&mv: &_| {
            matches!(
                attempt.clone().judge(&history, mv),
                Judgement::Refuted { .. }
            )
        };
        if let Some(mv) = history
            .legal_moves()
            .into_iter()
            .take(6)
            .find(is_wrong)
            .filter(|_| solved >= 2)
        {
            try_move(&mut game, &mv.to_string());
            game.screen.send(Request::Undo);
            game.catch_up();
            assert!(game.practice().is_refuted());
            missed += 1;
        } else {
            solve(&mut game);
            solved += 1;
        }
        assert_eq!(game.screen.text.contains("The run is over"), missed == 3);
        game.press("next");
    }
    assert_eq!(game.current_screen(), "puzzles");
    let mut game = launch(home.path(), &[]);
    game.press("puzzles");
    game.assert_shows(&format!("Your best: {solved}"));
}

#[test]
fn a_solve_counts_though_the_puzzle_is_left_before_its_last_move_has_been_shown() {
    let (home, puzzle) = (tempdir().unwrap(), race("a2"));
    let mut game = launch(home.path(), &[]);
    game.press("puzzles");
    set(&mut game, puzzle);
    game.screen.send(Request::Play(
        game.rules().history().parse_move("a9").unwrap(),
    ));
    game.screen.send(Request::Leave);
    game.catch_up();
    assert_eq!(
        (game.current_screen(), stored(home.path()).status(puzzle)),
        ("puzzles", ExerciseStatus::Solved)
    );
}

#[test]
fn a_withdrawn_puzzle_keeps_its_place_for_whoever_solved_it() {
    let home = tempdir().unwrap();
    let offered = |id: &String| puzzles(GameKind::Eyvan).any(|(one, _)| one.id == *id);
    let mut ids = (1..).map(|number| format!("eyvan-puzzle-{number}"));
    let [solved, other] = [(); 2].map(|()| ids.find(|id| !offered(id)).unwrap());
    fs::write(
        home.path().join("progress.ron"),
        format!("Progress(format: 1, done: [{solved:?}])"),
    )
    .unwrap();
    let mut game = launch(home.path(), &[]);
    game.resize(1100.0, 2400.0);
    game.press(&format!("puzzles all-puzzles {solved}"));
    assert!(game.current_screen() == "puzzles" && !game.targets.contains_key(&other));
    game.assert_shows("Puzzles: 1 of");
}
