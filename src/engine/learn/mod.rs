//! Makes the files in `assets/weights`: it fits a wall game's weights to self-play, and solves
//! Surakarta's endings.

mod lessons;
mod policy_fit;
mod self_play;
mod value_fit;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use self::lessons::Lessons;
use self::policy_fit::PolicyFit;
pub use self::self_play::PlayedGame;
use self::value_fit::ValueFit;
use super::network::{UNIT, layout};
pub use super::stones::endings::solve as solve_endings;
use super::walls::{Walls, Weights};
use crate::rules::Eyvan;

type Random = Xoshiro256PlusPlus;

#[derive(Debug, thiserror::Error)]
pub enum TrainingError {
    #[error("weights can be fitted only on boards of up to 9×9")]
    BoardTooLarge,
    #[error("a weights file has {expected} bytes, and this one has {0}", expected = 2 * Weights::COUNT)]
    WrongLength(usize),
    #[error("\"{0:.40}\" is not a legal turn of a self-play game")]
    BadTurn(String),
}

/// Learns from games that it plays against itself.
pub struct Trainer {
    game: Eyvan,
    value: ValueFit,
    policy: PolicyFit,
    /// The two fits, rounded for play.
    weights: Weights,
    lessons: Lessons,
    random: Random,
}

impl Trainer {
    /// Starts from the formula evaluation, and with no idea which moves are good.
    pub fn new(game: Eyvan, seed: u64) -> Result<Trainer, TrainingError> {
        if !Weights::can_describe(&game) {
            return Err(TrainingError::BoardTooLarge);
        }
        let mut random = Random::seed_from_u64(seed);
        let (value, policy) = (ValueFit::untrained(&mut random), PolicyFit::untrained());
        let weights = Weights::new(&rounded(&value, &policy));
        Ok(Trainer {
            game,
            value,
            policy,
            weights,
            lessons: Lessons::default(),
            random,
        })
    }

    /// Replaces the weights with those of a [`Trainer::weights_file`].
    pub fn start_from(&mut self, file: &[u8]) -> Result<(), TrainingError> {
        let numbers = Weights::numbers_in(file).ok_or(TrainingError::WrongLength(file.len()))?;
        self.weights = Weights::new(&numbers);
        let mut value: Vec<f32> = numbers
            .into_iter()
            .map(|number| f32::from(number) / UNIT)
            .collect();
        self.policy = PolicyFit::new(value.split_off(layout::TOTAL));
        self.value = ValueFit::new(value);
        Ok(())
    }

    /// Plays one game with the current weights, searching `nodes` nodes a move.
    pub fn play(&mut self, nodes: u64) -> PlayedGame {
        self_play::play(
            &Walls::with_weights(&self.game, &self.weights),
            nodes,
            &mut self.random,
        )
    }

    /// Reads a game in the form that [`PlayedGame`] prints.
    pub fn read(&self, line: &str) -> Result<PlayedGame, TrainingError> {
        PlayedGame::parse(&self.game, line)
    }

    /// Adds a game's positions to those that [`Trainer::fit`] draws on, and teaches the policy its
    /// best moves.
    pub fn study(&mut self, played: &PlayedGame) {
        let walls = Walls::with_weights(&self.game, &self.weights);
        self.lessons.add(&walls, played);
        self.policy.study(&walls, played);
    }

    pub fn positions(&self) -> usize {
        self.lessons.len()
    }

    /// The root mean square error of the network's winning chances on the newest positions.
    pub fn error(&self, newest: usize) -> f32 {
        let (all, newest) = (self.lessons.len(), newest.min(self.lessons.len()));
        let squares =
            (all - newest..all).map(|index| self.value.error(&self.lessons.get(index)).powi(2));
        (squares.sum::<f32>() / newest.max(1) as f32).sqrt()
    }

    /// Fits the network to `draws` positions. Newer ones come from better play, and are drawn more
    /// often.
    pub fn fit(&mut self, draws: usize, rate: f32) {
        let (lessons, random) = (&self.lessons, &mut self.random);
        if lessons.len() > 0 {
            let mut any = || random.random_range(0..lessons.len());
            self.value
                .fit(draws, rate, || lessons.get(any().max(any())));
        }
        self.weights = Weights::new(&rounded(&self.value, &self.policy));
    }

    pub fn weights_file(&self) -> Vec<u8> {
        rounded(&self.value, &self.policy)
            .into_iter()
            .flat_map(i16::to_le_bytes)
            .collect()
    }
}

fn rounded(value: &ValueFit, policy: &PolicyFit) -> Vec<i16> {
    value
        .weights
        .iter()
        .chain(&policy.weights)
        .map(|weight| (weight * UNIT).round() as i16)
        .collect()
}
