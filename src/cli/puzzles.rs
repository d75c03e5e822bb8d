//! `puzzles`: finds puzzles in self-play and prints them as the files in `assets/lessons` hold them,
//! or proves the built-in ones.

use std::error::Error;
use std::path::{Path, PathBuf};

use clap::{ValueEnum, value_parser};
use indicatif::ProgressIterator;

use super::{CommandResult, say};
use crate::engine::Level;
use crate::engine::puzzle::{
    Goal, GradedPuzzle, Judge, Likeness, Search, find_puzzles, grade, is_solved_at,
};
use crate::files::lessons::{Exercise, exercises, read_puzzles};
use crate::files::{rules_file, text};
use crate::rules::{Game, GameKind, Ruleset};

/// Not those that the grades were estimated with.
const FRESH_SEEDS: [u64; 4] = [101, 102, 103, 104];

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
    /// Prove every built-in puzzle of both games, and that no two are alike
    #[arg(long, exclusive = true)]
    prove: bool,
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
    if arguments.prove {
        return [GameKind::Eyvan, GameKind::Surakarta]
            .into_iter()
            .try_for_each(prove_built_in);
    }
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
    read_puzzles(rules, &text::read(path)?)
        .map_err(|cause| format!("{}: {cause}", path.display()).into())
}

fn say_puzzle(rules: &Ruleset, id: &str, graded: GradedPuzzle) {
    let (turns, motif, grade) = (graded.puzzle.turns, graded.motif, graded.grade.0);
    let position = rules.position_text(&graded.puzzle.position);
    say(format_args!(
        "    (id: {id:?}, turns: {turns}, motif: {motif:?}, grade: {grade}, position: {position:?}),"
    ));
}

fn prove_all(rules: &Ruleset, puzzles: &[&Exercise]) -> Result<Vec<Likeness>, String> {
    let prove = |exercise: &&Exercise| {
        let graded = exercise.puzzle().ok_or("it is no puzzle");
        graded
            .and_then(|graded| graded.prove(rules))
            .map_err(|cause| format!("{}: {cause}", exercise.id))
    };
    puzzles.iter().progress().map(prove).collect()
}

fn prove_built_in(kind: GameKind) -> CommandResult {
    let rules = rules_file::boxed(kind);
    let mut all = Vec::from_iter(exercises());
    all.retain(|one| one.game == kind && one.puzzle().is_some());
    if let Some((one, other)) = Likeness::first_pair(&prove_all(&rules, &all)?) {
        return Err(format!("{} and {} are alike", all[one].id, all[other].id).into());
    }
    let mut puzzles = Vec::from_iter(all.iter().filter_map(|one| one.puzzle()));
    let [wins, saves, stones] = [Goal::Win, Goal::Save, Goal::Stone].map(|goal| {
        let with_it = puzzles.iter().filter(|one| one.puzzle.goal == goal);
        with_it.count()
    });
    say(format_args!(
        "{kind:?}: {} proved, no two alike: {wins} to win, {saves} to save, {stones} to win a stone",
        puzzles.len()
    ));
    puzzles.sort_by_key(|one| one.grade);
    let tenth = puzzles.len() / 10;
    let tenths = [
        ("easiest", &puzzles[..tenth]),
        ("hardest", &puzzles[puzzles.len() - tenth..]),
    ];
    for (name, part) in tenths {
        let failures = part.iter().map(|one| {
            let judge = &mut Judge::new(&rules, one.puzzle);
            let fails = |&seed: &u64| !is_solved_at(Level::ALL[3], seed, judge);
            FRESH_SEEDS.into_iter().filter(fails).count()
        });
        say(format_args!(
            "  the {name} tenth, graded {} to {}: level 4 fails {} of {} tries",
            part[0].grade.0,
            part[tenth - 1].grade.0,
            failures.sum::<usize>(),
            tenth * FRESH_SEEDS.len()
        ));
    }
    Ok(())
}
