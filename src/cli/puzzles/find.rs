//! Finds puzzles in self-play, and prints them as the files in `assets/lessons` hold them.

use std::error::Error;
use std::path::{Path, PathBuf};

use clap::{ValueEnum, value_parser};
use indicatif::ProgressIterator;

use super::prove::prove_all;
use crate::cli::{CommandResult, say};
use crate::engine::puzzle::{Goal, GradedPuzzle, Judge, Search, find_puzzles, grade};
use crate::learn::{Exercise, read_puzzles};
use crate::rules::{Game, GameKind, Ruleset};
use crate::rules_file;
use crate::storage::text_file;

#[derive(clap::Args)]
#[group(skip)]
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
    /// The longest solution to look for, in turns
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u8).range(1..=12))]
    turns: u8,
    /// The shortest solution to take, in turns
    #[arg(long, default_value_t = 1, value_name = "TURNS")]
    least_turns: u8,
    /// Give up on a position sooner, to find simple puzzles faster
    #[arg(long, default_value_t = 100, value_name = "PERCENT", value_parser = value_parser!(u8).range(1..=100))]
    effort: u8,
    /// How many puzzles to print
    #[arg(long, default_value_t = 24)]
    count: usize,
    /// What the solver is to do
    #[arg(long, value_enum, default_value_t = GoalName::Win)]
    goal: GoalName,
    /// Print this file's puzzles first, and find only such as are like none of them
    #[arg(long, value_name = "RON_FILE")]
    add_to: Option<PathBuf>,
    /// Estimate the grades of that file's puzzles anew
    #[arg(long, requires = "add_to")]
    regrade: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum GoalName {
    /// Win the game
    Win,
    /// Find the one move that saves the game
    Save,
    /// Win a stone, in Surakarta
    Stone,
}

pub fn run(arguments: &Arguments) -> CommandResult {
    let rules = rules_file::load(&arguments.game)?;
    let goal = match (arguments.goal, rules.kind()) {
        (GoalName::Win, _) => Goal::Win,
        (GoalName::Save, _) => Goal::Save,
        (GoalName::Stone, GameKind::Surakarta) => Goal::Stone,
        (GoalName::Stone, GameKind::Eyvan) => return Err("only Surakarta has stones to win".into()),
    };
    let old = match &arguments.add_to {
        Some(path) => read(&rules, path)?,
        None => Vec::new(),
    };
    let search = Search {
        goal,
        turns: arguments.least_turns..=arguments.turns,
        count: arguments.count,
        effort: arguments.effort,
        known: prove_all(&rules, &Vec::from_iter(&old))?,
    };
    let seeds = (0..arguments.games)
        .progress()
        .map(|game| u64::from(arguments.seed) + u64::from(game));
    let new = find_puzzles(&rules, seeds, search);

    say("[");
    for (id, mut graded) in old.iter().filter_map(|one| Some((&one.id, one.puzzle()?))) {
        if arguments.regrade {
            graded.grade = grade(rules.kind(), &mut Judge::new(&rules, graded.puzzle));
        }
        say_puzzle(&rules, id, graded);
    }
    let game = format!("{:?}", rules.kind()).to_lowercase();
    let free_ids = (1..)
        .map(|number: usize| format!("{game}-puzzle-{number}"))
        .filter(|id| old.iter().all(|one| one.id != *id));
    for (id, graded) in free_ids.zip(new) {
        say_puzzle(&rules, &id, graded);
    }
    say("]");
    Ok(())
}

fn read(rules: &Ruleset, path: &Path) -> Result<Vec<Exercise>, Box<dyn Error>> {
    read_puzzles(rules, &text_file::read(path)?)
        .map_err(|cause| format!("{}: {cause}", path.display()).into())
}

fn say_puzzle(rules: &Ruleset, id: &str, graded: GradedPuzzle) {
    let (turns, motif, grade) = (graded.puzzle.turns, graded.motif, graded.grade.0);
    let position = rules.position_text(&graded.puzzle.position);
    say(format_args!(
        "    (id: {id:?}, turns: {turns}, motif: {motif:?}, grade: {grade}, position: {position:?}),"
    ));
}
