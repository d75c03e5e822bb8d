//! The path through each game, and the next step on it.

use eyvan::engine::Level;
use eyvan::learn::exercises;
use eyvan::players::learning_path::{Challenge, LearningPath, Stage, Step};
use eyvan::players::{Change, GameResult, Profile, Score};
use eyvan::rules::GameKind;

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn finish(profile: &mut Profile, kind: GameKind, number: u8, score: Score, is_helped: bool) {
    profile.apply(&Change::Finish(GameResult {
        kind,
        day: Default::default(),
        score,
        level: Some(level(number)),
        has_head_start: false,
        is_helped,
        rated_against: None,
    }));
}

#[test]
fn the_next_step_leads_through_every_lesson_thirty_puzzles_and_every_animal_to_even_games() {
    for kind in [GameKind::Eyvan, GameKind::Surakarta] {
        let (mut profile, mut beaten) = (Profile::default(), Vec::new());
        loop {
            match LearningPath::new(kind, &profile).next_step() {
                Step::Exercise(exercise) => {
                    assert!(!profile.is_done(&exercise.id) && exercise.game == kind);
                    profile.apply(&Change::Solve(exercise));
                }
                Step::Game(Challenge::Animal(level)) => {
                    beaten.push(level);
                    finish(&mut profile, kind, level.number(), Score::Win, true);
                }
                Step::Game(challenge) => break assert_eq!(challenge, Challenge::Even),
            }
        }
        assert_eq!(beaten, Level::ALL);
        let (lessons, puzzles): (Vec<_>, _) = exercises()
            .iter()
            .filter(|one| one.game == kind)
            .partition(|one| one.puzzle().is_none());
        let on_the_path = lessons
            .iter()
            .chain(&puzzles[..30])
            .map(|one| one.id.clone());
        assert_eq!(profile.done, on_the_path.collect());
        let (earned, most) = LearningPath::new(kind, &profile).all_stars();
        assert_eq!(
            (earned, most),
            (profile.done.len() + 8, profile.done.len() + 24)
        );
    }
}

#[test]
fn a_strong_player_goes_on_from_the_best_animal_beaten() {
    let mut profile = Profile::default();
    finish(&mut profile, GameKind::Eyvan, 5, Score::Win, false);
    let path = LearningPath::new(GameKind::Eyvan, &profile);
    let before = &path.stages()[path.next_stage().unwrap() - 1];
    assert!(matches!(before, Stage::Opponent(beaten) if *beaten == level(5)));
    assert_eq!(
        LearningPath::new(GameKind::Surakarta, &profile).next_stage(),
        Some(0)
    );
}

#[test]
fn losses_bring_a_gentler_animal_and_then_a_growing_head_start_until_a_win() {
    let (kind, mut profile) = (GameKind::Eyvan, Profile::default());
    exercises()
        .iter()
        .for_each(|one| profile.apply(&Change::Solve(one)));
    finish(&mut profile, kind, 2, Score::Win, false);
    for (played, score, next) in [
        (3, Score::Loss, Challenge::Animal(level(3))),
        (3, Score::Loss, Challenge::Animal(level(2))),
        (2, Score::Loss, Challenge::HeadStart(level(3), 2)),
        (3, Score::Loss, Challenge::HeadStart(level(3), 3)),
        (2, Score::Win, Challenge::Animal(level(3))),
    ] {
        finish(&mut profile, kind, played, score, false);
        let step = LearningPath::new(kind, &profile).next_step();
        assert!(
            matches!(step, Step::Game(challenge) if challenge == next),
            "{step:?}"
        );
    }
}

#[test]
fn help_earns_one_star_and_two_wins_without_it_earn_three() {
    let mut profile = Profile::default();
    for (is_helped, stars) in [
        (true, 1),
        (true, 1),
        (false, 2),
        (true, 2),
        (false, 3),
        (false, 3),
    ] {
        finish(&mut profile, GameKind::Eyvan, 1, Score::Win, is_helped);
        assert_eq!(profile.career(GameKind::Eyvan).stars(level(1)), stars);
    }
}
