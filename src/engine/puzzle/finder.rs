//! Finds puzzles that are worth solving, and picks a varied set of them.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

use super::audit::{audit, best_moves};
use super::grade::is_the_only_capture;
use super::{
    Decision, Goal, GradedPuzzle, Judge, Likeness, Motif, Puzzle, grade, positions, sparse,
};
use crate::engine::{Prover, Rating};
use crate::rules::{Game, GameKind, Position, Ruleset};

/// Every try in a puzzle has to be judged at once, so all of them together must fit this.
const WORK: u64 = 300_000;
/// With more answers than this after the first move, there is little to find.
const MOST_ANSWERS: usize = 3;
/// With fewer moves to choose from, guessing will do. A beginner may have half as many.
const FEWEST_MOVES: usize = 6;
/// Short searches sift the positions, and only the puzzles that are picked get long ones.
const GLANCE_NODES: u64 = 2_000;
const SIFTING_NODES: u64 = 20_000;
/// At a glance, a best move's chance must be so far above the next one's.
const LEAD_AT_A_GLANCE: f32 = 0.12;
/// A win of three turns or more is no puzzle where another move leaves a better chance than this.
const CHANCE_OTHERWISE: f32 = 0.9;
/// Puzzles are picked evenly from bands of grades as wide as this.
const BAND: u16 = 250;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    SelfPlay,
    NearlyEmptyBoards,
}

pub struct Search {
    pub source: Source,
    pub goals: Vec<Goal>,
    pub turns: RangeInclusive<u8>,
    pub least_grade: Rating,
    pub count: usize,
    /// The percentage of `WORK` that a position may take.
    pub effort: u8,
    /// No puzzle like one of these is found.
    pub known: Vec<Likeness>,
}

/// Up to `count` puzzles, as varied as the seeds allow, easiest first. A seed stands for a game or for
/// some boards, and gives at most one puzzle of each motif.
pub fn find_puzzles(
    rules: &Ruleset,
    seeds: impl Iterator<Item = u64>,
    mut search: Search,
) -> Vec<GradedPuzzle> {
    let mut kinds: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for seed in seeds {
        let mut motifs = HashSet::new();
        let positions = match search.source {
            Source::SelfPlay => positions::from_self_play(rules, seed),
            Source::NearlyEmptyBoards => sparse::boards(rules, seed),
        };
        for position in positions {
            let mut puzzles = search
                .goals
                .iter()
                .filter_map(|&goal| search.puzzle_at(rules, position, goal));
            let Some((puzzle, solution)) = puzzles.next() else {
                continue;
            };
            let motif = Motif::of(rules, puzzle.goal, &solution);
            let likeness = Likeness::of(rules, puzzle, motif, &solution);
            if motifs.contains(&motif)
                || search.known.iter().any(|known| known.is_like(&likeness))
                || is_won_anyway(rules, puzzle, &solution)
                || audit(rules, puzzle.goal, &solution, SIFTING_NODES).is_err()
            {
                continue;
            }
            let grade = grade(rules, puzzle, &solution);
            if grade >= search.least_grade {
                motifs.insert(motif);
                search.known.push(likeness);
                let found = GradedPuzzle {
                    puzzle,
                    motif,
                    grade,
                };
                kinds
                    .entry((grade.0 / BAND, motif))
                    .or_default()
                    .push(found);
            }
        }
    }
    let mut chosen = choose_in_turn(rules, kinds.into_values().rev().collect(), search.count);
    chosen.sort_by_key(|found| (found.grade, found.puzzle.turns));
    chosen
}

impl Search {
    fn puzzle_at(
        &self,
        rules: &Ruleset,
        position: Position,
        goal: Goal,
    ) -> Option<(Puzzle, Vec<Decision>)> {
        let is_for_beginners = self.source == Source::NearlyEmptyBoards;
        let mut widest = Puzzle {
            position,
            goal,
            turns: *self.turns.end(),
            answer: None,
        };
        if rules.count_moves(&position) < FEWEST_MOVES >> u8::from(is_for_beginners)
            || !is_promising(rules, widest)
        {
            return None;
        }
        if goal == Goal::Best {
            let [(best, chance), (_, next)] = best_moves(rules, &position, 2, GLANCE_NODES)[..]
            else {
                return None;
            };
            // A bonus would be a second move to judge.
            let ends_turn = rules.mover(&rules.play_unchecked(&position, best)) != widest.solver();
            widest.answer = Some((ends_turn && chance - next >= LEAD_AT_A_GLANCE).then_some(best)?);
        }
        let work = WORK * u64::from(self.effort) / 100;
        let mut judge = Judge::with_budget(rules, widest, work).shortest()?;
        let (solution, puzzle) = (judge.solution()?, judge.puzzle());
        let most_later = if goal == Goal::Save { 1 } else { MOST_ANSWERS };
        let is_narrow = solution[0].answers.len() == 1
            && solution.iter().all(|step| step.answers.len() <= most_later);
        let has_a_choice = goal == Goal::Best && !is_the_only_capture(rules, &solution);
        let fits = (has_a_choice || goal != Goal::Best && self.turns.contains(&puzzle.turns))
            && is_for_beginners == puzzle.is_for_beginners(rules);
        (is_narrow && fits).then_some((puzzle, solution))
    }
}

fn is_promising(rules: &Ruleset, puzzle: Puzzle) -> bool {
    let (position, solver) = (&puzzle.position, puzzle.solver());
    let stones_fit = match position {
        Position::Surakarta(position) => {
            let [own, other] = [solver, solver.opponent()].map(|one| position.stones(one).count());
            match puzzle.goal {
                Goal::Win => other <= puzzle.turns.into() && own <= other + 3,
                Goal::Save => own <= puzzle.turns.into(),
                Goal::Stone => other > puzzle.turns.into() && own.abs_diff(other) <= 1,
                Goal::Best => own.abs_diff(other) <= 1,
            }
        }
        Position::Eyvan(_) => puzzle.goal != Goal::Stone,
    };
    let wins_soon = || Prover::with_budget(rules, solver, WORK).wins_within(position, 2);
    // Whoever can simply take a stone needs no judgement.
    let takes_a_stone = || {
        rules.kind() == GameKind::Surakarta
            && Prover::with_budget(rules, solver, WORK)
                .for_a_stone(position)
                .wins_within(position, 1)
    };
    stones_fit
        && (puzzle.goal == Goal::Win || !wins_soon())
        && (puzzle.goal != Goal::Best || !takes_a_stone())
}

fn is_won_anyway(rules: &Ruleset, puzzle: Puzzle, solution: &[Decision]) -> bool {
    puzzle.goal == Goal::Win
        && puzzle.turns >= 3
        && best_moves(rules, &puzzle.position, 2, SIFTING_NODES)
            .into_iter()
            .any(|(mv, chance)| mv != solution[0].answers[0] && chance > CHANCE_OTHERWISE)
}

/// Takes the longest sound puzzle of each kind, then the next of each, and so on.
fn choose_in_turn(
    rules: &Ruleset,
    mut kinds: Vec<Vec<GradedPuzzle>>,
    count: usize,
) -> Vec<GradedPuzzle> {
    for kind in &mut kinds {
        kind.sort_by_key(|found| found.puzzle.turns);
    }
    let mut queues: Vec<_> = kinds.into_iter().map(Vec::into_iter).collect();
    let mut chosen = Vec::new();
    while chosen.len() < count && queues.iter().any(|queue| queue.len() > 0) {
        let next = queues
            .iter_mut()
            .filter_map(|queue| queue.rfind(|found| found.audit(rules).is_ok()));
        let wanted = count - chosen.len();
        chosen.extend(next.take(wanted));
    }
    chosen
}
