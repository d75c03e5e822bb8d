//! Finds puzzles in self-play, and prints them as the files in `assets/lessons` hold them.

use std::error::Error;
use std::path::{Path, PathBuf};

use clap::{ValueEnum, value_parser};
use indicatif::ProgressIterator;

use super::prove::prove_all;
use crate::cli::{CommandResult, say};
use crate::engine::Rating;
use crate::engine::puzzle::{Goal, GradedPuzzle, Judge, Search, Source, find_puzzles, grade};
use crate::learn::{Exercise, puzzle_prefix, read_puzzles};
use crate::rules::{Game, GameKind, Ruleset};
use crate::rules_file;
use crate::storage::text_file;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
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
    /// The lowest grade to take
    #[arg(long, default_value_t = 0, value_name = "GRADE")]
    least_grade: u16,
    /// What the solver is to do; of several, the first that fits a position
    #[arg(long, value_enum, value_delimiter = ',', default_value = "win")]
    goal: Vec<GoalName>,
    /// Look at nearly empty boards for puzzles of one or two moves, and not at games
    #[arg(long)]
    beginners: bool,
    /// Print this file's puzzles first, and find only such as are like none of them
    #[arg(long, value_name = "RON_FILE")]
    add_to: Option<PathBuf>,
    /// Estimate the grades of that file's puzzles anew
    #[arg(long, requires = "add_to")]
    regrade: bool,
    /// Leave out, and name, those of that file's puzzles that long searches find fault with
    #[arg(long, requires = "add_to")]
    withdraw: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum GoalName {
    /// Win the game
    Win,
    /// Find the one move that saves the game
    Save,
    /// Win a stone, in Surakarta
    Stone,
    /// Find the one good move
    Best,
}

pub fn run(game: &str, arguments: &Arguments) -> CommandResult {
    let rules = rules_file::load(game)?;
    let goals = arguments
        .goal
        .iter()
        .map(|name| match (name, rules.kind()) {
            (GoalName::Win, _) => Ok(Goal::Win),
            (GoalName::Save, _) => Ok(Goal::Save),
            (GoalName::Best, _) => Ok(Goal::Best),
            (GoalName::Stone, GameKind::Surakarta) => Ok(Goal::Stone),
            (GoalName::Stone, GameKind::Eyvan) => Err("only Surakarta has stones to win"),
        });
    let old = match &arguments.add_to {
        Some(path) => read(&rules, path)?,
        None => Vec::new(),
    };
    let search = Search {
        source: if arguments.beginners {
            Source::NearlyEmptyBoards
        } else {
            Source::SelfPlay
        },
        goals: goals.collect::<Result<_, _>>()?,
        turns: arguments.least_turns..=arguments.turns,
        least_grade: Rating(arguments.least_grade),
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
        if arguments.withdraw
            && let Err(cause) = graded.audit(&rules)
        {
            eprintln!("{id} is withdrawn: {cause}");
            continue;
        }
        if arguments.regrade
            && let Some(solution) = Judge::new(&rules, graded.puzzle).solution()
        {
            graded.grade = grade(&rules, graded.puzzle, &solution);
        }
        say_puzzle(&rules, id, graded);
    }
    // A gap among the numbers may be a withdrawn puzzle, which somebody has solved.
    let prefix = puzzle_prefix(rules.kind());
    let numbers = old
        .iter()
        .filter_map(|one| one.id.strip_prefix(prefix)?.parse::<u32>().ok());
    for (number, graded) in (u64::from(numbers.max().unwrap_or(0)) + 1..).zip(new) {
        say_puzzle(&rules, &format!("{prefix}{number}"), graded);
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
    let answer = graded
        .puzzle
        .answer
        .map(|mv| format!(", answer: \"{mv}\""))
        .unwrap_or_default();
    say(format_args!(
        "    (id: {id:?}, turns: {turns}, motif: {motif:?}, grade: {grade}, position: {position:?}{answer}),"
    ));
}
