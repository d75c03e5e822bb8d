//! Which puzzle comes next for a player.

use eyvan::learn::Exercise;
use eyvan::players::{Cost, Event, ExerciseStatus, Profile, Stumble};
use eyvan::rules::GameKind;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const GAME: GameKind = GameKind::Surakarta;

fn rating(profile: &Profile) -> u16 {
    profile.progress().career(GAME).puzzles.skill.rating().0
}

fn solve_next(profile: &mut Profile) -> &'static Exercise {
    let next = profile.progress().next_puzzle(GAME).unwrap();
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
                let next = profile.progress().next_puzzle(kind).unwrap();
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
        profile.progress().next_puzzle(GAME).unwrap(),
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
    let hinted = profile.progress().next_puzzle(GAME).unwrap();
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
    while profile.progress().next_puzzle(GAME).is_some() {
        solve_next(&mut profile);
    }
    assert!(
        profile.progress().done.len() >= 500
            && profile.progress().next_puzzle(GameKind::Eyvan).is_some()
    );
}
