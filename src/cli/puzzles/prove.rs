//! Checks puzzles, and that no two are alike.

use std::thread;

use indicatif::{ProgressBar, ProgressIterator};

use crate::cli::{CommandResult, say};
use crate::engine::Level;
use crate::engine::puzzle::{Goal, Judge, Likeness, is_solved_at};
use crate::learn::{Exercise, puzzles};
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

/// On every core, since it takes minutes.
fn audit_all(rules: &Ruleset, puzzles: &[&Exercise]) -> Result<(), String> {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let bar = ProgressBar::new(puzzles.len() as u64);
    let audit_share = |first| {
        let share = puzzles
            .iter()
            .skip(first)
            .step_by(threads)
            .inspect(|_| bar.inc(1));
        let fault =
            |one: &&Exercise| Some(format!("{}: {}", one.id, one.puzzle()?.audit(rules).err()?));
        Vec::from_iter(share.filter_map(fault))
    };
    let faults = thread::scope(|scope| {
        let shares =
            Vec::from_iter((0..threads).map(|first| scope.spawn(move || audit_share(first))));
        Vec::from_iter(
            shares
                .into_iter()
                .flat_map(|share| share.join().expect("a search does not panic")),
        )
    });
    bar.finish_and_clear();
    if faults.is_empty() {
        Ok(())
    } else {
        Err(faults.join("\n"))
    }
}

pub fn prove_built_in(kind: GameKind) -> CommandResult {
    let rules = rules_file::boxed(kind);
    let all = Vec::from_iter(puzzles(kind).map(|(exercise, _)| exercise));
    if let Some((one, other)) = Likeness::first_pair(&prove_all(&rules, &all)?) {
        return Err(format!("{} and {} are alike", all[one].id, all[other].id).into());
    }
    audit_all(&rules, &all)?;
    let mut puzzles = Vec::from_iter(all.iter().filter_map(|one| one.puzzle()));
    let [wins, saves, stones, judged] =
        [Goal::Win, Goal::Save, Goal::Stone, Goal::Best].map(|goal| {
            let with_it = puzzles.iter().filter(|one| one.puzzle.goal == goal);
            with_it.count()
        });
    say(format_args!(
        "{kind:?}: {} checked, no two alike: {wins} to win, {saves} to save, {stones} to win a stone, {judged} judged",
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
