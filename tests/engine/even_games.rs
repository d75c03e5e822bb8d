//! Simulated players win about half of their even games once ten have set their rating.

use eyvan::engine::{Engine, Options, Rating, Strength};
use eyvan::files::profiles::{Score, Skill};
use eyvan::files::rules_file;
use eyvan::rules::{GameKind, History, Outcome, Player};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::support::{choose, play_out};

const GAMES: u64 = 10;

/// The share of the points in games 11 to 20, over so many newcomers. `play` is given the
/// computer's strength and a number for the game.
fn later_score(kind: GameKind, newcomers: u64, mut play: impl FnMut(Rating, u64) -> Score) -> f32 {
    let mut points = 0.0;
    for newcomer in 0..newcomers {
        let mut skill = Skill::default();
        for game in 0..2 * GAMES {
            let (strength, _) = skill.even_opponent(kind);
            let score = play(strength, newcomer * 2 * GAMES + game);
            skill = skill.after(Skill::of_engine(strength), score);
            points += match score {
                _ if game < GAMES => 0.0,
                Score::Win => 1.0,
                Score::Draw => 0.5,
                Score::Loss => 0.0,
            };
        }
    }
    points / (newcomers * GAMES) as f32
}

#[track_caller]
fn assert_even(what: String, score: f32) {
    println!("{what}: {:.1}%", 100.0 * score);
    assert!((0.35..=0.65).contains(&score), "{what}: {score}");
}

#[test]
fn players_who_score_as_the_rating_scale_says_get_even_games() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    for own in (400..=2400).step_by(400) {
        let score = later_score(GameKind::Eyvan, 500, |computer, _| {
            let odds = 10_f64.powf((f64::from(computer.0) - f64::from(own)) / 400.0);
            if dice.random_bool(1.0 / (1.0 + odds)) {
                Score::Win
            } else {
                Score::Loss
            }
        });
        assert_even(format!("by the formula, {own}"), score);
    }
}

fn engines_get_even_games(kind: GameKind) {
    for own in [450, 800, 1200, 1600] {
        let score = later_score(kind, 20, |computer, game| {
            let seat = Player::BOTH[game as usize % 2];
            let mut engines =
                [(Rating(own), 2 * game), (computer, 2 * game + 1)].map(|(rating, seed)| {
                    Engine::new(Options {
                        strength: Strength::Rated(rating),
                        seed,
                        ..Options::default()
                    })
                });
            let outcome = play_out(&mut History::new(rules_file::boxed(kind)), 400, |history| {
                let engine = &mut engines[usize::from(history.mover() != seat)];
                choose(engine, history, u64::MAX).best
            });
            match outcome {
                Some(Outcome::Win(winner)) if winner == seat => Score::Win,
                Some(Outcome::Win(_)) => Score::Loss,
                _ => Score::Draw,
            }
        });
        assert_even(format!("{kind:?}, the engine at {own}"), score);
    }
}

#[test]
fn engines_of_several_strengths_get_even_games_of_eyvan() {
    engines_get_even_games(GameKind::Eyvan);
}

#[test]
fn engines_of_several_strengths_get_even_games_of_surakarta() {
    engines_get_even_games(GameKind::Surakarta);
}
