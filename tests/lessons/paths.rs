//! The path through each game, and the next step on it.

use eyvan::engine::{Level, Rating};
use eyvan::learn::exercises;
use eyvan::players::learning_path::{Challenge, LearningPath, Stage, Step};
use eyvan::players::{Basis, Entry, Event, GameResult, Help, Opponent, Profile};
use eyvan::record::GameId;
use eyvan::rules::{GameKind, Player};

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn finish(profile: &mut Profile, kind: GameKind, number: u8, score: GameResult, is_helped: bool) {
    let (game, opponent) = (
        GameId::random(),
        Opponent::Animal(level(number), Rating(800)),
    );
    let entry = Entry {
        kind,
        seat: Player::One,
        opponent,
        basis: Basis::Boxed,
        is_guided: false,
        board: None,
        file: String::new(),
    };
    profile.log_mut().add(Event::Began(game, entry));
    if is_helped {
        profile.log_mut().add(Event::Helped(game, Help::Asked));
    }
    profile.log_mut().add(Event::Ended(game, score));
}

#[test]
fn the_next_step_leads_through_every_lesson_thirty_puzzles_and_every_animal_to_even_games() {
    for kind in [GameKind::Eyvan, GameKind::Surakarta] {
        let (mut profile, mut beaten) = (Profile::default(), Vec::new());
        loop {
            match LearningPath::new(kind, &profile).next_step() {
                Step::Exercise(exercise) => {
                    assert!(!profile.progress().is_done(&exercise.id) && exercise.game == kind);
                    profile.log_mut().add(Event::Solved(exercise.into()));
                }
                Step::Game(Challenge::Animal(level)) => {
                    beaten.push(level);
                    finish(&mut profile, kind, level.number(), GameResult::Win, true);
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
        assert_eq!(profile.progress().done, on_the_path.collect());
        let (earned, most) = LearningPath::new(kind, &profile).all_stars();
        assert_eq!(
            (earned, most),
            (
                profile.progress().done.len() + 8,
                profile.progress().done.len() + 24
            )
        );
    }
}

#[test]
fn a_strong_player_goes_on_from_the_best_animal_beaten() {
    let mut profile = Profile::default();
    finish(&mut profile, GameKind::Eyvan, 5, GameResult::Win, false);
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
        .for_each(|one| profile.log_mut().add(Event::Solved(one.into())));
    finish(&mut profile, kind, 2, GameResult::Win, false);
    for (played, score, next) in [
        (3, GameResult::Loss, Challenge::Animal(level(3))),
        (3, GameResult::Loss, Challenge::Animal(level(2))),
        (2, GameResult::Loss, Challenge::HeadStart(level(3), 2)),
        (3, GameResult::Loss, Challenge::HeadStart(level(3), 3)),
        (2, GameResult::Win, Challenge::Animal(level(3))),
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
        finish(&mut profile, GameKind::Eyvan, 1, GameResult::Win, is_helped);
        assert_eq!(
            profile.progress().career(GameKind::Eyvan).stars(level(1)),
            stars
        );
    }
}
