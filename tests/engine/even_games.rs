//! Simulated players win about half of their even games once ten have set their rating.

use eyvan::players::GameResult;
use eyvan::rules::GameKind;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::matches::{assert_even, check_even_games, later_score};

#[test]
fn players_who_score_as_the_rating_scale_says_get_even_games() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    for own in (400..=2400).step_by(400) {
        let score = later_score(GameKind::Eyvan, 500, |computer, _| {
            let odds = 10_f64.powf((f64::from(computer.0) - f64::from(own)) / 400.0);
            if dice.random_bool(1.0 / (1.0 + odds)) {
                GameResult::Win
            } else {
                GameResult::Loss
            }
        });
        assert_even(format!("by the formula, {own}"), score);
    }
}

#[test]
fn an_engine_gets_even_games_of_eyvan() {
    check_even_games(GameKind::Eyvan, &[800], 5);
}

#[test]
fn an_engine_gets_even_games_of_surakarta() {
    check_even_games(GameKind::Surakarta, &[800], 5);
}
