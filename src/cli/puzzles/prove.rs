//! Proves puzzles, and that no two are alike.

use indicatif::ProgressIterator;

use crate::cli::{CommandResult, say};
use crate::engine::Level;
use crate::engine::puzzle::{Goal, Judge, Likeness, is_solved_at};
use crate::learn::{Exercise, exercises};
use crate::rules::{GameKind, Ruleset};
use crate::rules_file;

/// Not those that the grades were estimated with.
const FRESH_SEEDS: [u64; 4] = [101, 102, 103, 104];

pub fn prove_all(rules: &Ruleset, puzzles: &[&Exercise]) -> Result<Vec<Likeness>, String> {
    let prove = |exercise: &&Exercise| {
        let graded = exercise.puzzle().ok_or("it is no puzzle");
        graded
            .and_then(|graded| graded.prove(rules))
            .map_err(|cause| format!("{}: {cause}", exercise.id))
    };
    puzzles.iter().progress().map(prove).collect()
}

pub fn prove_built_in(kind: GameKind) -> CommandResult {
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
