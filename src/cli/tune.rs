//! `tune`: makes the files in `assets/weights`.

use std::fs::{self, OpenOptions};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use clap::value_parser;
use indicatif::ProgressIterator;

use super::{CommandResult, say};
use crate::engine::learn::{Trainer, solve_endings};
use crate::files::{FileError, rules_file, write_atomically};
use crate::rules::Ruleset;

#[derive(clap::Subcommand)]
pub enum Arguments {
    /// Fit a wall game's network and move policy to self-play
    Walls(Plan),
    /// Solve Surakarta's endings of one stone against up to three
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
    /// A built-in game or a rules file
    #[arg(long, default_value = "eyvan", value_name = "ID_OR_RON_FILE")]
    game: String,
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
    /// The positions drawn for each round's fit
    #[arg(long, default_value_t = 1_000_000)]
    draws: u32,
    /// The learning rate at the start of each fit, in millionths
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u32).range(1..=100_000))]
    rate: u32,
    /// Fixes the games and the draws
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(arguments: &Arguments) -> CommandResult {
    match arguments {
        Arguments::Walls(plan) => train(plan),
        Arguments::Endings { table } => Ok(write_atomically(table, &solve_endings())?),
    }
}

fn train(plan: &Plan) -> CommandResult {
    let Ruleset::Eyvan(game) = rules_file::load(&plan.game)? else {
        return Err(format!("{} is not a wall game", plan.game).into());
    };
    let mut trainer = Trainer::new(game, plan.seed)?;
    if let Some(file) = read_if_there(&plan.weights)? {
        trainer
            .start_from(&file)
            .map_err(|error| format!("{}: {error}", plan.weights.display()))?;
    }
    if let Some(path) = &plan.archive {
        study_archive(&mut trainer, path)?;
    }
    for round in 1..=plan.rounds {
        let known = trainer.positions();
        let mut lines = String::new();
        for _ in (0..plan.games).progress() {
            let played = trainer.play(plan.nodes.into());
            trainer.study(&played);
            lines += &format!("{played}\n");
        }
        if let Some(path) = &plan.archive {
            let file = OpenOptions::new().append(true).create(true).open(path);
            file.and_then(|mut file| file.write_all(lines.as_bytes()))
                .map_err(|error| FileError::from_io(&error, path))?;
        }
        let new = trainer.positions() - known;
        let unseen_error = trainer.error(new);
        trainer.fit(plan.draws as usize, plan.rate as f32 / 1e6);
        write_atomically(&plan.weights, &trainer.weights_file())?;
        say(format_args!(
            "round {round}: {} positions; the error on the {new} new ones went from {unseen_error:.4} to {:.4}",
            trainer.positions(),
            trainer.error(new)
        ));
    }
    Ok(())
}

fn study_archive(trainer: &mut Trainer, path: &Path) -> CommandResult {
    let bytes = read_if_there(path)?.unwrap_or_default();
    for (number, line) in (1..).zip(String::from_utf8_lossy(&bytes).lines()) {
        let played = trainer
            .read(line)
            .map_err(|error| format!("{}: line {number}: {error}", path.display()))?;
        trainer.study(&played);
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
