//! `tune`: makes the files in `assets/weights` and `assets/books`.

use std::fs;
use std::fs::OpenOptions;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use clap::value_parser;
use indicatif::{ProgressBar, ProgressIterator};

use super::{CommandResult, say};
use crate::engine::tuner;
use crate::engine::tuner::{GAMES_PER_BOARD, Trainer, solve_endings};
use crate::rules::{Eyvan, Ruleset, Surakarta};
use crate::rules_file;
use crate::storage::{FileError, write_atomically};

/// The most positions that the error is measured on.
const MOST_JUDGED: usize = 40_000;

#[derive(clap::Subcommand)]
pub enum Arguments {
    /// Fit the network of the wall games to self-play
    Walls(Plan),
    /// Fit Surakarta's network to self-play
    Stones(Plan),
    /// Make an opening book from long searches
    Book {
        /// Where to write the book
        book: PathBuf,
        #[arg(long, default_value = "eyvan", value_name = "ID_OR_RON_FILE")]
        game: String,
        #[arg(long, default_value_t = 100)]
        positions: usize,
        /// The nodes searched in each position
        #[arg(long, default_value_t = 3_000_000)]
        nodes: u64,
    },
    /// Solve Surakarta's endings of up to six stones
    Endings {
        /// Where to write the table
        table: PathBuf,
    },
}

#[derive(clap::Args)]
pub struct Plan {
    /// The weights to improve, rewritten after every round; if there is no such file, it starts
    /// from nothing
    weights: PathBuf,
    /// Play only this built-in game or rules file, and not a mix of many
    #[arg(long, value_name = "ID_OR_RON_FILE")]
    game: Option<String>,
    /// Learn from the games in this file too, and add the new ones to it
    #[arg(long, value_name = "FILE")]
    archive: Option<PathBuf>,
    /// How many times to play and then fit
    #[arg(long, default_value_t = 10)]
    rounds: u32,
    /// The games of each round
    #[arg(long, default_value_t = 2500)]
    games: u32,
    /// The nodes searched for each move
    #[arg(long, default_value_t = 300, value_parser = value_parser!(u32).range(1..))]
    nodes: u32,
    /// Also improve the search's numbers in this file, by matches after each fit
    #[arg(long, value_name = "RON_FILE")]
    search: Option<PathBuf>,
    /// The pairs of games of each round's matches
    #[arg(long, default_value_t = 500)]
    pairs: u32,
    /// The positions drawn for each round's fit
    #[arg(long, default_value_t = 1_000_000)]
    draws: u32,
    /// The learning rate at the start of each fit, in millionths
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u32).range(1..=100_000))]
    rate: u32,
    /// The games that are played at once
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
    threads: u8,
    /// Fixes the games and the draws
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(arguments: &Arguments) -> CommandResult {
    match arguments {
        Arguments::Walls(plan) => train(plan, Ruleset::Eyvan(Eyvan::default()), "a wall game"),
        Arguments::Stones(plan) => {
            train(plan, Ruleset::Surakarta(Surakarta::default()), "Surakarta")
        }
        Arguments::Book {
            book,
            game,
            positions,
            nodes,
        } => {
            let bar = ProgressBar::new(*positions as u64);
            let text = tuner::make_book(&rules_file::load(game)?, *positions, *nodes, &mut || {
                bar.inc(1)
            });
            Ok(write_atomically(book, text.as_bytes())?)
        }
        Arguments::Endings { table } => Ok(write_atomically(table, &solve_endings())?),
    }
}

fn train(plan: &Plan, usual: Ruleset, kind: &str) -> CommandResult {
    let rules = match &plan.game {
        Some(game) => {
            let rules = rules_file::load(game)?;
            if rules.kind() != usual.kind() {
                return Err(format!("{game} is not {kind}").into());
            }
            rules
        }
        None => usual,
    };
    let mut trainer = tuner::trainer(rules, plan.game.is_none(), plan.seed);
    if let Some(file) = read_if_there(&plan.weights)? {
        trainer
            .start_from(&file)
            .map_err(|error| format!("{}: {error}", plan.weights.display()))?;
    }
    if let Some(path) = &plan.archive {
        study_archive(&mut *trainer, path)?;
    }
    for round in 1..=plan.rounds {
        let known = trainer.positions();
        let lines = play_round(&mut *trainer, plan);
        if let Some(path) = &plan.archive {
            let file = OpenOptions::new().append(true).create(true).open(path);
            file.and_then(|mut file| file.write_all(lines.as_bytes()))
                .map_err(|error| FileError::from_io(&error, path))?;
        }
        let judged = match trainer.positions() - known {
            0 => known,
            new => new,
        }
        .min(MOST_JUDGED);
        let first_errors = trainer.errors(judged);
        trainer.fit(plan.draws as usize, plan.rate as f32 / 1e6);
        write_atomically(&plan.weights, &trainer.weights_file())?;
        say(format_args!(
            "round {round}: {} positions; the error on the newest {judged} went from {first_errors} to {}",
            trainer.positions(),
            trainer.errors(judged)
        ));
        if let Some(path) = &plan.search {
            let file =
                fs::read_to_string(path).map_err(|error| FileError::from_io(&error, path))?;
            let tuned = trainer.tune_search(&file, plan.pairs as usize, plan.nodes.into());
            write_atomically(
                path,
                tuned
                    .map_err(|error| format!("{}: {error}", path.display()))?
                    .as_bytes(),
            )?;
        }
    }
    Ok(())
}

fn play_round(trainer: &mut dyn Trainer, plan: &Plan) -> String {
    const GAMES_AT_ONCE: usize = 64 * GAMES_PER_BOARD;
    let games = plan.games as usize;
    let firsts = (0..games).step_by(GAMES_AT_ONCE).progress();
    firsts
        .map(|first| {
            let count = GAMES_AT_ONCE.min(games - first);
            trainer.play(count, plan.nodes.into(), plan.threads.into())
        })
        .collect()
}

fn study_archive(trainer: &mut dyn Trainer, path: &Path) -> CommandResult {
    let bytes = read_if_there(path)?.unwrap_or_default();
    for (number, line) in (1..).zip(String::from_utf8_lossy(&bytes).lines()) {
        trainer
            .read(line)
            .map_err(|error| format!("{}: line {number}: {error}", path.display()))?;
    }
    Ok(())
}

fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result
            .map(Some)
            .map_err(|error| FileError::from_io(&error, path)),
    }
}
