//! `puzzles`: finds puzzles in self-play, and prints them as the files in `assets/lessons` hold
//! them.

use clap::value_parser;
use indicatif::ProgressIterator;

use super::{CommandResult, say};
use crate::engine::coach::{FoundPuzzle, find_puzzles};
use crate::files::rules_file;
use crate::rules::Game;

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in game or a rules file
    #[arg(long, default_value = "eyvan", value_name = "ID_OR_RON_FILE")]
    game: String,
    /// How many games to play and look through
    #[arg(long, default_value_t = 1000)]
    games: u32,
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// The longest win to look for, in the solver's turns
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u8).range(1..=12))]
    turns: u8,
    /// How many puzzles to print
    #[arg(long, default_value_t = 24)]
    count: usize,
}

pub fn run(arguments: &Arguments) -> CommandResult {
    let rules = rules_file::load(&arguments.game)?;
    let seeds = (0..arguments.games)
        .progress()
        .map(|game| u64::from(arguments.seed) + u64::from(game));
    let puzzles = find_puzzles(&rules, seeds, arguments.turns, arguments.count);
    say("[");
    for (
        number,
        FoundPuzzle {
            position,
            turns,
            motif,
            ..
        },
    ) in (1..).zip(puzzles)
    {
        let (game, position) = (
            format!("{:?}", rules.kind()).to_lowercase(),
            rules.position_text(&position),
        );
        say(format_args!(
            "    (id: \"{game}-puzzle-{number}\", turns: {turns}, motif: {motif:?}, position: {position:?}),"
        ));
    }
    say("]");
    Ok(())
}
