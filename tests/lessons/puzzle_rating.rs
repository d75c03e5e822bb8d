//! Which puzzle comes next for a player.

use std::collections::HashSet;

use chrono::NaiveDate;
use eyvan::engine::Rating;
use eyvan::engine::puzzle::Motif;
use eyvan::learn::{Difficulty, Exercise, Kind, Run, Selection};
use eyvan::players::{Cost, Event, ExerciseStatus, Profile, Stumble, Task};
use eyvan::rules::GameKind;
use eyvan::rules_file;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const GAME: GameKind = GameKind::Surakarta;

fn rating(profile: &Profile) -> u16 {
    profile.progress().career(GAME).puzzles.skill.rating().0
}

fn solve_next(profile: &mut Profile) -> &'static Exercise {
    let next = profile.progress().next_puzzle(GAME, None).unwrap();
    profile.log_mut().add(Event::Solved(next.into()));
    next
}

#[test]
fn the_puzzles_come_to_suit_players_of_any_strength() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    for kind in [GameKind::Eyvan, GameKind::Surakarta] {
        for strength in [600.0, 1200.0, 1900.0] {
            let (mut profile, mut grades) = (Profile::default(), Vec::new());
            while grades.len() < 60 {
                let next = profile.progress().next_puzzle(kind, None).unwrap();
                let grade = f64::from(next.puzzle().unwrap().grade.0);
                grades.extend(
                    (profile.progress().status(next) == ExerciseStatus::New).then_some(grade),
                );
                if !dice.random_bool(1.0 / (1.0 + 10_f64.powf((grade - strength) / 400.0))) {
                    profile.log_mut().add(Event::Stumbled(
                        next.into(),
                        Stumble::WrongMove,
                        Cost::Rated,
                    ));
                }
                profile.log_mut().add(Event::Solved(next.into()));
            }
            let mean = grades[30..].iter().sum::<f64>() / 30.0;
            assert!(
                (mean - strength).abs() < 300.0,
                "{kind:?} {strength}: {mean}"
            );
        }
    }
}

#[test]
fn only_the_first_try_is_rated_and_a_missed_puzzle_comes_back_until_it_is_solved() {
    let mut profile = Profile::default();
    let (missed, first) = (
        profile.progress().next_puzzle(GAME, None).unwrap(),
        rating(&profile),
    );
    profile.log_mut().add(Event::Stumbled(
        missed.into(),
        Stumble::WrongMove,
        Cost::Rated,
    ));
    let lowered = rating(&profile);
    assert!(lowered < first && profile.progress().status(missed) == ExerciseStatus::Missed);
    profile.log_mut().add(Event::Stumbled(
        missed.into(),
        Stumble::WrongMove,
        Cost::Rated,
    ));
    profile.log_mut().add(Event::Solved(missed.into()));
    assert_eq!(rating(&profile), lowered);

    let ids = Vec::from_iter((0..40).map(|_| &solve_next(&mut profile).id));
    let returns = (0..40).filter(|&place| *ids[place] == missed.id);
    assert_eq!(Vec::from_iter(returns), [4]);
    assert!(rating(&profile) > first);
}

#[test]
fn a_hint_marks_a_puzzle_until_it_has_come_back_and_been_solved_without() {
    let mut profile = Profile::default();
    let hinted = profile.progress().next_puzzle(GAME, None).unwrap();
    profile
        .log_mut()
        .add(Event::Stumbled(hinted.into(), Stumble::Hint, Cost::Rated));
    for _ in 0..2 {
        profile.log_mut().add(Event::Solved(hinted.into()));
        assert_eq!(
            profile.progress().status(hinted),
            ExerciseStatus::SolvedWithHints
        );
    }
    while solve_next(&mut profile).id != hinted.id {}
    assert_eq!(profile.progress().status(hinted), ExerciseStatus::Solved);
}

#[test]
fn the_puzzles_run_out_only_when_all_are_solved() {
    let mut profile = Profile::default();
    while profile.progress().next_puzzle(GAME, None).is_some() {
        solve_next(&mut profile);
    }
    assert!(
        profile.progress().done.len() >= 600
            && profile
                .progress()
                .next_puzzle(GameKind::Eyvan, None)
                .is_some()
    );
}

#[test]
fn a_newcomer_begins_with_a_beginners_puzzles_and_can_keep_to_one_idea() {
    for game in [GameKind::Eyvan, GameKind::Surakarta] {
        let mut profile = Profile::default();
        for _ in 0..4 {
            let next = profile.progress().next_puzzle(game, None).unwrap();
            assert!(
                next.puzzle()
                    .unwrap()
                    .puzzle
                    .is_for_beginners(&rules_file::boxed(game))
            );
            profile.log_mut().add(Event::Solved(next.into()));
        }
    }
    let next = Profile::default()
        .progress()
        .next_puzzle(GAME, Some(Motif::Bait))
        .unwrap();
    assert_eq!(next.puzzle().unwrap().motif, Motif::Bait);
}

#[test]
fn a_withdrawn_puzzle_still_counts_for_whoever_has_solved_it() {
    let (mut profile, game) = (Profile::default(), GameKind::Eyvan);
    let (_, offered) = profile.progress().count_done(game, Kind::Puzzle);
    let task = Task {
        id: "eyvan-puzzle-298".into(),
        game,
        grade: Some(Rating(1000)),
    };
    profile.log_mut().add(Event::Solved(task));
    assert_eq!(
        profile.progress().count_done(game, Kind::Puzzle),
        (1, offered + 1)
    );
    assert_eq!(profile.progress().count_done(GAME, Kind::Puzzle).0, 0);
}

#[test]
fn each_day_has_another_puzzle_in_each_grade() {
    for difficulty in Difficulty::ALL {
        let selection = Selection {
            difficulty: Some(difficulty),
            ..Selection::any(GAME)
        };
        let days = NaiveDate::from_ymd_opt(2027, 1, 1)
            .unwrap()
            .iter_days()
            .take(90);
        let puzzles = Vec::from_iter(days.map(|day| selection.of_the_day(day).unwrap()));
        assert!(
            puzzles
                .iter()
                .all(|one| difficulty.grades().contains(&one.puzzle().unwrap().grade.0))
        );
        assert_eq!(
            HashSet::<_>::from_iter(puzzles.iter().map(|one| &one.id)).len(),
            90
        );
    }
}

#[test]
fn a_run_gets_harder_until_three_are_missed() {
    let (mut run, mut dice, mut drawn) = (
        Run::new(GAME),
        Xoshiro256PlusPlus::seed_from_u64(1),
        Vec::new(),
    );
    while let Some(puzzle) = run.draw(&mut dice) {
        assert_eq!(run.draw(&mut dice).unwrap().id, puzzle.id);
        drawn.push(puzzle);
        run.note(drawn.len() % 7 != 0);
        run.note(true);
    }
    assert_eq!((drawn.len(), run.score(), run.misses()), (21, 18, 3));
    assert_eq!(
        HashSet::<_>::from_iter(drawn.iter().map(|one| &one.id)).len(),
        21
    );
    let grades = Vec::from_iter(
        drawn
            .iter()
            .step_by(4)
            .map(|one| one.puzzle().unwrap().grade),
    );
    assert!(
        grades.is_sorted() && grades[0] < Rating(300) && grades[5] > Rating(1400),
        "{grades:?}"
    );
}
