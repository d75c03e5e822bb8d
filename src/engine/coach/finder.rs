//! Finds puzzles in games that the engine plays against itself at low levels, where chances get
//! missed.

use std::collections::{BTreeMap, HashSet};
use std::sync::atomic::AtomicBool;

use super::motif::{Decision, Motif};
use super::prover::Prover;
use crate::engine::{Engine, Level, Limits, Options};
use crate::rules::{Game, History, Move, Player, Position, Ruleset};

/// The learner sits at the near side.
const SOLVER: Player = Player::One;
/// Every try in a puzzle has to be judged at once, so all of them together must fit this.
const WORK: u64 = 200_000;
/// With more right answers than this at any point, there is little to find.
const MOST_ANSWERS: usize = 4;
const LONGEST_GAME: usize = 400;
const LEVELS: [Level; 4] = [Level::ALL[0], Level::ALL[1], Level::ALL[2], Level::ALL[3]];

pub struct FoundPuzzle {
    pub position: Position,
    /// The fewest turns that force the win.
    pub turns: u8,
    pub motif: Motif,
    game: u64,
    first_move: Move,
    /// The most right answers at any point.
    answers: usize,
    /// The pieces that the eye must sort through.
    clutter: usize,
}

/// Up to `count` puzzles from as many different games, as varied as those games allow, easiest
/// first.
pub fn find_puzzles(
    rules: &Ruleset,
    seeds: impl Iterator<Item = u64>,
    most_turns: u8,
    count: usize,
) -> Vec<FoundPuzzle> {
    let mut kinds: BTreeMap<(u8, Motif), Vec<FoundPuzzle>> = BTreeMap::new();
    let mut seen = HashSet::new();
    for seed in seeds {
        let game = self_play(rules, seed);
        let fresh = game
            .positions()
            .iter()
            .map(|position| rules.identity(position))
            .filter(|&at| seen.insert(at));
        for puzzle in fresh.filter_map(|position| puzzle_at(rules, position, most_turns, seed)) {
            kinds
                .entry((puzzle.turns, puzzle.motif))
                .or_default()
                .push(puzzle);
        }
    }
    let chosen = choose_in_turn(kinds.into_values().collect(), count);
    let mut chosen: Vec<_> = chosen
        .into_iter()
        .map(|puzzle| without_idle_walls(rules, puzzle))
        .collect();
    chosen.sort_by_key(|puzzle| (puzzle.turns, puzzle.motif, puzzle.clutter));
    chosen
}

fn self_play(rules: &Ruleset, seed: u64) -> History {
    let level_of = |player| match player {
        Player::One => LEVELS[seed as usize % LEVELS.len()],
        Player::Two => LEVELS[seed as usize / LEVELS.len() % LEVELS.len()],
    };
    let mut engines = Player::BOTH.map(|player| {
        Engine::new(Options {
            strength: level_of(player).into(),
            hash_mb: 1,
            seed,
            ..Options::default()
        })
    });
    let mut history = History::new(rules.clone());
    while history.cursor() < LONGEST_GAME {
        let engine = &mut engines[history.mover() as usize];
        let Some(choice) = engine.search(
            &history,
            &Limits::default(),
            &AtomicBool::new(false),
            &mut |_| {},
        ) else {
            break;
        };
        history
            .play(choice.best)
            .expect("the engine plays legal moves");
    }
    history
}

fn puzzle_at(
    rules: &Ruleset,
    position: Position,
    most_turns: u8,
    game: u64,
) -> Option<FoundPuzzle> {
    let clutter = clutter_if_promising(rules, &position, most_turns)?;
    let mut prover = Prover::with_budget(rules, SOLVER, WORK);
    let turns = prover
        .quickest_win(&position, most_turns)
        .filter(|&turns| turns > 0)?;
    let solution = solution(rules, &mut prover, position, turns)?;
    let motif = Motif::of(rules, &solution);
    let answers = solution.iter().map(|step| step.winning.len()).max()?;
    let is_a_stroll = motif == Motif::Race && turns > 2;
    (answers <= MOST_ANSWERS && !is_a_stroll).then_some(FoundPuzzle {
        position,
        turns,
        motif,
        game,
        first_move: solution[0].winning[0],
        answers,
        clutter,
    })
}

/// Takes walls off the board one by one, for as long as the puzzle keeps its length and its idea
/// and gains no answers.
fn without_idle_walls(rules: &Ruleset, puzzle: FoundPuzzle) -> FoundPuzzle {
    let (Ruleset::Eyvan(eyvan), Position::Eyvan(position)) = (rules, &puzzle.position) else {
        return puzzle;
    };
    let tidier = eyvan.walls(position).into_iter().find_map(|idle| {
        let mut setup = eyvan.setup(position);
        setup.walls.retain(|&wall| wall != idle);
        let found = puzzle_at(
            rules,
            Position::Eyvan(eyvan.set_up(&setup).ok()?),
            puzzle.turns,
            puzzle.game,
        )?;
        let idea = |puzzle: &FoundPuzzle| (puzzle.turns, puzzle.motif, puzzle.first_move);
        (idea(&found) == idea(&puzzle) && found.answers <= puzzle.answers).then_some(found)
    });
    tidier.map_or(puzzle, |tidier| without_idle_walls(rules, tidier))
}

/// The walls or stones on the board, if a puzzle could start here.
fn clutter_if_promising(rules: &Ruleset, position: &Position, most_turns: u8) -> Option<usize> {
    match (rules, position) {
        _ if rules.mover(position) != SOLVER => None,
        (Ruleset::Eyvan(rules), Position::Eyvan(position)) => position
            .bonus()
            .is_none()
            .then(|| rules.walls(position).len()),
        (_, Position::Surakarta(position)) => {
            let [own, prey] =
                [SOLVER, SOLVER.opponent()].map(|player| position.stones(player).count());
            (prey <= most_turns.into()).then_some(own.abs_diff(prey + 2))
        }
        _ => None,
    }
}

/// The solver's decisions against the most stubborn defence, unless they are too much work to
/// judge.
fn solution(
    rules: &Ruleset,
    prover: &mut Prover,
    mut position: Position,
    mut turns: u8,
) -> Option<Vec<Decision>> {
    let mut decisions = Vec::new();
    while rules.decided(&position).is_none() {
        let mv = prover.stubborn_defence(&position, turns).or_else(|| {
            let mut winning = rules.legal_moves(&position);
            winning.retain(|&mv| prover.wins_after(&position, mv, turns));
            let first = *winning.first()?;
            decisions.push(Decision { position, winning });
            Some(first)
        });
        if prover.gave_up() {
            return None;
        }
        let next = rules.play_unchecked(&position, mv?);
        (position, turns) = (next, prover.turns_left(&position, &next, turns));
    }
    Some(decisions)
}

/// Takes the tidiest puzzle of each kind, then the next of each that starts with another move, and
/// so on.
fn choose_in_turn(mut kinds: Vec<Vec<FoundPuzzle>>, count: usize) -> Vec<FoundPuzzle> {
    kinds
        .iter_mut()
        .for_each(|kind| kind.sort_by_key(|puzzle| (puzzle.answers, puzzle.clutter)));
    let mut queues: Vec<_> = kinds.into_iter().map(Vec::into_iter).collect();
    let (mut chosen, mut games, mut starts) = (Vec::new(), HashSet::new(), HashSet::new());
    let mut is_new = |puzzle: &FoundPuzzle| {
        !games.contains(&puzzle.game)
            && starts.insert((puzzle.motif, puzzle.first_move))
            && games.insert(puzzle.game)
    };
    while chosen.len() < count && queues.iter().any(|queue| queue.len() > 0) {
        chosen.extend(
            queues
                .iter_mut()
                .filter_map(|queue| queue.find(&mut is_new)),
        );
    }
    chosen.truncate(count);
    chosen
}
