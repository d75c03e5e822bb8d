//! Finds puzzles that are worth solving, and picks a varied set of them.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;

use super::{
    Decision, Goal, GradedPuzzle, Judge, Likeness, Motif, Puzzle, SOLVER, grade, positions,
};
use crate::engine::{Engine, Limits, Options, Rating, win_chance};
use crate::engine::{Prover, coach};
use crate::rules::{Game, Hand, History, Position, Ruleset};

/// Every try in a puzzle has to be judged at once, so all of them together must fit this.
const WORK: u64 = 300_000;
/// The first move is the only right one. With more answers than this later, there is little to find.
const MOST_ANSWERS: usize = 3;
/// With fewer moves to choose from, guessing will do.
const FEWEST_MOVES: usize = 6;
/// A proof looks only a few turns ahead. A search of so many nodes then has to give the solver this
/// chance, so that a saved game is not lost anyway, nor a stone won at too high a price.
const OUTLOOK_NODES: u64 = 30_000;
const CHANCE_WHEN_SAVED: f32 = 0.45;
const CHANCE_WITH_A_STONE: f32 = 0.65;
/// A win of three turns or more is no puzzle where another move leaves a better chance than this.
const CHANCE_OTHERWISE: f32 = 0.9;
/// Below this, castle moves that win are the plain way to the goal.
const EASIEST_LONG_RACE: Rating = Rating(550);
/// In a harder puzzle of Eyvan, the opponent has walls to use.
const HARDEST_WITHOUT_WALLS: Rating = Rating(1000);
/// Puzzles are picked evenly from bands of grades as wide as this.
const BAND: u16 = 250;

pub struct Search {
    pub goal: Goal,
    pub turns: RangeInclusive<u8>,
    pub count: usize,
    /// The percentage of `WORK` that a position may take.
    pub effort: u8,
    /// No puzzle like one of these is found.
    pub known: Vec<Likeness>,
}

/// Up to `count` puzzles from as many different games, as varied as those games allow, easiest
/// first. A seed stands for a game.
pub fn find_puzzles(
    rules: &Ruleset,
    seeds: impl Iterator<Item = u64>,
    mut search: Search,
) -> Vec<GradedPuzzle> {
    let mut kinds: BTreeMap<_, Vec<_>> = BTreeMap::new();
    let work = WORK * u64::from(search.effort) / 100;
    for seed in seeds {
        let mut motifs = HashSet::new();
        for position in positions::from_self_play(rules, seed) {
            let widest = Puzzle {
                position,
                goal: search.goal,
                turns: *search.turns.end(),
            };
            let Some((puzzle, solution)) = puzzle_within(rules, widest, work) else {
                continue;
            };
            let motif = Motif::of(rules, puzzle.goal, &solution);
            let likeness = Likeness::of(rules, motif, &solution);
            if !search.turns.contains(&puzzle.turns)
                || motifs.contains(&motif)
                || search.known.iter().any(|known| known.is_like(&likeness))
                || !has_a_good_outlook(rules, puzzle.goal, &solution)
                || is_won_anyway(rules, puzzle, &solution)
            {
                continue;
            }
            let grade = grade(rules.kind(), &mut Judge::new(rules, puzzle));
            let found = GradedPuzzle {
                puzzle,
                motif,
                grade,
            };
            if !suits_its_grade(found) {
                continue;
            }
            motifs.insert(motif);
            search.known.push(likeness);
            let kind = (grade.0 / BAND, motif);
            kinds.entry(kind).or_default().push((seed, found));
        }
    }
    let mut chosen = choose_in_turn(kinds.into_values().rev().collect(), search.count);
    chosen.sort_by_key(|found| (found.grade, found.puzzle.turns));
    chosen
}

fn puzzle_within(rules: &Ruleset, widest: Puzzle, work: u64) -> Option<(Puzzle, Vec<Decision>)> {
    if !is_promising(rules, widest) {
        return None;
    }
    let mut judge = Judge::with_budget(rules, widest, work).shortest()?;
    let solution = judge.solution()?;
    let most_later = if widest.goal == Goal::Save {
        1
    } else {
        MOST_ANSWERS
    };
    let is_narrow = solution[0].answers.len() == 1
        && solution.iter().all(|step| step.answers.len() <= most_later);
    is_narrow.then_some((judge.puzzle(), solution))
}

fn is_promising(rules: &Ruleset, puzzle: Puzzle) -> bool {
    let position = &puzzle.position;
    let stones_fit = match position {
        Position::Surakarta(position) => {
            let [own, other] = [SOLVER, SOLVER.opponent()].map(|one| position.stones(one).count());
            match puzzle.goal {
                Goal::Win => other <= puzzle.turns.into() && own <= other + 3,
                Goal::Save => own <= puzzle.turns.into(),
                Goal::Stone => other > puzzle.turns.into() && own.abs_diff(other) <= 1,
            }
        }
        Position::Eyvan(_) => puzzle.goal != Goal::Stone,
    };
    stones_fit
        && rules.count_moves(position) >= FEWEST_MOVES
        && (puzzle.goal == Goal::Win
            || !Prover::with_budget(rules, SOLVER, WORK).wins_within(position, 2))
}

fn suits_its_grade(
    GradedPuzzle {
        puzzle,
        motif,
        grade,
    }: GradedPuzzle,
) -> bool {
    let Position::Eyvan(position) = puzzle.position else {
        return true;
    };
    let is_a_stroll = motif == Motif::Race && puzzle.turns > 2 && grade < EASIEST_LONG_RACE;
    let has_walls = position.hand(SOLVER.opponent()) != Hand::default();
    !is_a_stroll && (has_walls || grade <= HARDEST_WITHOUT_WALLS)
}

fn has_a_good_outlook(rules: &Ruleset, goal: Goal, solution: &[Decision]) -> bool {
    let least = match goal {
        Goal::Win => return true,
        Goal::Save => CHANCE_WHEN_SAVED,
        Goal::Stone => CHANCE_WITH_A_STONE,
    };
    let (last, stop) = (&solution[solution.len() - 1], AtomicBool::new(false));
    let history = History::from_position(rules.clone(), last.position);
    let mv = last.answers[0];
    coach::score_after(&mut coach::adviser(), &history, mv, OUTLOOK_NODES, &stop)
        .is_some_and(|score| win_chance(rules, score) >= least)
}

fn is_won_anyway(rules: &Ruleset, puzzle: Puzzle, solution: &[Decision]) -> bool {
    if puzzle.goal != Goal::Win || puzzle.turns < 3 {
        return false;
    }
    let mut engine = Engine::new(Options {
        lines: 2,
        ..*coach::adviser().options()
    });
    let limits = Limits {
        nodes: Some(OUTLOOK_NODES),
        ..Limits::default()
    };
    let (start, mut best) = (puzzle.start(rules), BTreeMap::new());
    engine.search(&start, &limits, &AtomicBool::new(false), &mut |info| {
        best.insert(info.rank, (info.pv.first().copied(), info.score));
    });
    best.into_values().any(|(mv, score)| {
        mv != Some(solution[0].answers[0]) && win_chance(rules, score) > CHANCE_OTHERWISE
    })
}

/// Takes the longest puzzle of each kind, then the next of each, and so on. Each comes with the seed
/// of its game.
fn choose_in_turn(mut kinds: Vec<Vec<(u64, GradedPuzzle)>>, count: usize) -> Vec<GradedPuzzle> {
    for kind in &mut kinds {
        kind.sort_by_key(|(_, found)| found.puzzle.turns);
    }
    let mut queues: Vec<_> = kinds.into_iter().map(Vec::into_iter).collect();
    let (mut chosen, mut games) = (Vec::new(), HashSet::new());
    while chosen.len() < count && queues.iter().any(|queue| queue.len() > 0) {
        let next = queues
            .iter_mut()
            .filter_map(|queue| queue.rfind(|&(game, _)| games.insert(game)));
        chosen.extend(next.map(|(_, found)| found));
    }
    chosen.truncate(count);
    chosen
}
