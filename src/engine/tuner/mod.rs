//! Makes the files in `assets/weights`: it fits the networks to self-play, and solves Surakarta's
//! endings.

mod archive;
mod boards;
mod duels;
mod fit;
mod lessons;
mod openings;
mod self_play;
mod subject;

use std::{fmt, thread};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use self::duels::Numbers;
use self::fit::{BATCH, Fit};
use self::lessons::{Lesson, lessons_of};
pub use self::openings::make_book;
use self::self_play::PlayedGame;
use self::subject::Subject;
use super::network::{Features, Network, Shape};
pub use super::stones::endings::solve as solve_endings;
use crate::rules::Ruleset;

type Random = Xoshiro256PlusPlus;

/// The games that are played on a board before another is drawn.
pub const GAMES_PER_BOARD: usize = 8;
/// About 4 GB. Beyond these, the oldest are forgotten.
const MOST_LESSONS: usize = 24_000_000;
/// Moves take longer to study than values and need fewer lessons, so only one draw in this many has them.
const DRAWS_PER_MOVE_LESSON: usize = 3;

#[derive(Debug, thiserror::Error)]
pub enum TrainingError {
    #[error("a weights file has {expected} bytes, and this one has {found}")]
    WrongLength { expected: usize, found: usize },
    #[error("\"{0:.40}\" is not a legal turn of a self-play game")]
    BadTurn(String),
    #[error("its rules are not those of this game")]
    BadRules,
    #[error("\"{0:.40}\" is not a version of the archive that this program knows")]
    UnknownVersion(String),
    #[error("it is not a list of the search's numbers: {0}")]
    BadNumbers(String),
}

/// How far the network is from some positions' searches.
pub struct Errors {
    /// The root mean square error of its winning chances.
    chance: f32,
    /// The mean of minus the logarithm of the chance that it gives the best move.
    surprise: f32,
}

impl fmt::Display for Errors {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.4} (moves {:.3})", self.chance, self.surprise)
    }
}

/// Learns from games that it plays against itself.
pub trait Trainer {
    /// Replaces the weights with those of a [`Trainer::weights_file`].
    fn start_from(&mut self, file: &[u8]) -> Result<(), TrainingError>;

    /// Plays and studies games with the current weights, and returns them as lines of an archive. The
    /// number of threads does not change them.
    fn play(&mut self, games: usize, nodes: u64, threads: usize) -> String;

    /// Studies one line of an archive.
    fn read(&mut self, line: &str) -> Result<(), TrainingError>;

    fn positions(&self) -> usize;

    fn errors(&mut self, newest: usize) -> Errors;

    /// Fits the network to `draws` positions, while the learning rate falls from `rate` to nothing.
    /// Newer positions come from better play, and are drawn more often.
    fn fit(&mut self, draws: usize, rate: f32);

    fn weights_file(&self) -> Vec<u8>;

    /// Improves the search's numbers in `file` by so many pairs of games.
    fn tune_search(
        &mut self,
        file: &str,
        pairs: usize,
        nodes: u64,
    ) -> Result<String, TrainingError>;
}

/// A trainer that knows nothing yet. With `is_mixed` it plays under many rules of the same game.
pub fn trainer(rules: Ruleset, is_mixed: bool, seed: u64) -> Box<dyn Trainer> {
    match rules {
        Ruleset::Eyvan(game) => Box::new(School::new(game, is_mixed, seed)),
        Ruleset::Surakarta(game) => Box::new(School::new(game, is_mixed, seed)),
    }
}

struct School<G: Subject> {
    usual: G,
    is_mixed: bool,
    fit: Fit,
    /// The fit, rounded for play.
    network: Network,
    boards: Vec<G>,
    /// Each with the index of its board.
    lessons: Vec<(u32, Lesson<G>)>,
    random: Random,
}

impl<G: Subject> School<G> {
    const SHAPE: Shape = G::Strategy::SHAPE;

    fn new(usual: G, is_mixed: bool, seed: u64) -> Self {
        let mut random = Random::seed_from_u64(seed);
        let fit = Fit::untrained(Self::SHAPE, &mut random);
        School {
            usual,
            is_mixed,
            network: Network::new(Self::SHAPE, &fit.numbers()),
            fit,
            boards: Vec::new(),
            lessons: Vec::new(),
            random,
        }
    }

    fn board(&mut self) -> G {
        if self.is_mixed {
            G::any(&mut self.random)
        } else {
            self.usual.clone()
        }
    }

    fn study(&mut self, played: &PlayedGame<G>) {
        const REMEMBERED_BOARDS: usize = 64;
        let recent = self.boards.len().saturating_sub(REMEMBERED_BOARDS)..self.boards.len();
        let known = recent
            .rev()
            .find(|&index| self.boards[index] == played.game);
        let board = known.unwrap_or_else(|| {
            self.boards.push(played.game.clone());
            self.boards.len() - 1
        });
        let strategy = played.game.strategy(&self.network);
        self.lessons
            .extend(lessons_of(&strategy, played).map(|lesson| (board as u32, lesson)));
    }
}

impl<G: Subject> Trainer for School<G> {
    fn start_from(&mut self, file: &[u8]) -> Result<(), TrainingError> {
        let numbers = Self::SHAPE
            .numbers_in(file)
            .ok_or(TrainingError::WrongLength {
                expected: 2 * Self::SHAPE.weights(),
                found: file.len(),
            })?;
        self.network = Network::new(Self::SHAPE, &numbers);
        self.fit = Fit::from_numbers(Self::SHAPE, &numbers);
        Ok(())
    }

    fn play(&mut self, games: usize, nodes: u64, threads: usize) -> String {
        let mut board = self.usual.clone();
        let mut fixtures = Vec::new();
        for number in 0..games {
            if number % GAMES_PER_BOARD == 0 {
                board = self.board();
            }
            fixtures.push((board.clone(), self.random.random()));
        }
        let network = &self.network;
        let play = |(game, seed): &(G, u64)| {
            self_play::play(
                &game.strategy(network),
                nodes,
                &mut Random::seed_from_u64(*seed),
            )
        };
        let played: Vec<_> = thread::scope(|scope| {
            let shares = fixtures.chunks(games.div_ceil(threads).max(1));
            let workers: Vec<_> = shares
                .map(|share| scope.spawn(move || share.iter().map(play).collect::<Vec<_>>()))
                .collect();
            let finished = workers.into_iter().map(|worker| worker.join());
            finished
                .flat_map(|games| games.expect("self-play does not panic"))
                .collect()
        });
        played.iter().for_each(|game| self.study(game));
        played.iter().map(archive::write).collect()
    }

    fn read(&mut self, line: &str) -> Result<(), TrainingError> {
        self.study(&archive::read(line, &self.usual)?);
        Ok(())
    }

    fn positions(&self) -> usize {
        self.lessons.len()
    }

    fn errors(&mut self, newest: usize) -> Errors {
        let newest = &self.lessons[self.lessons.len().saturating_sub(newest)..];
        let mut misses = Vec::new();
        for lessons in newest.chunk_by(|a, b| a.0 == b.0) {
            let strategy = self.boards[lessons[0].0 as usize].strategy(&self.network);
            misses.extend(
                lessons
                    .iter()
                    .map(|(_, lesson)| self.fit.study(&strategy, lesson)),
            );
        }
        self.fit.forget();
        let mean = |numbers: Vec<f32>| numbers.iter().sum::<f32>() / numbers.len().max(1) as f32;
        Errors {
            chance: mean(
                misses
                    .iter()
                    .filter_map(|miss| Some(miss.chance?.powi(2)))
                    .collect(),
            )
            .sqrt(),
            surprise: mean(misses.iter().filter_map(|miss| miss.surprise).collect()),
        }
    }

    fn fit(&mut self, draws: usize, rate: f32) {
        if self.lessons.is_empty() {
            return;
        }
        self.lessons
            .drain(..self.lessons.len().saturating_sub(MOST_LESSONS));
        let strategies: Vec<_> = self
            .boards
            .iter()
            .map(|game| game.strategy(&self.network))
            .collect();
        let batches = draws.div_ceil(BATCH);
        for batch in 0..batches {
            let mut any = || self.random.random_range(0..self.lessons.len());
            // Copying the whole batch first lets its reads from memory overlap.
            let drawn: Vec<_> = (0..BATCH)
                .map(|_| self.lessons[any().max(any())].clone())
                .collect();
            for (number, (board, mut lesson)) in drawn.into_iter().enumerate() {
                if number % DRAWS_PER_MOVE_LESSON != 0 {
                    lesson.best = None;
                }
                G::disguise(&mut lesson, &mut self.random);
                self.fit.study(&strategies[board as usize], &lesson);
            }
            self.fit
                .descend(rate * (1.0 - batch as f32 / batches as f32));
        }
        drop(strategies);
        self.network = Network::new(Self::SHAPE, &self.fit.numbers());
    }

    fn tune_search(
        &mut self,
        file: &str,
        pairs: usize,
        nodes: u64,
    ) -> Result<String, TrainingError> {
        let mut numbers = Numbers::read(file)?;
        for _ in 0..pairs {
            let board = self.board();
            numbers.duel(&board.strategy(&self.network), nodes, &mut self.random);
        }
        Ok(numbers.file())
    }

    fn weights_file(&self) -> Vec<u8> {
        let numbers = self.fit.numbers().into_iter();
        numbers.flat_map(i16::to_le_bytes).collect()
    }
}
