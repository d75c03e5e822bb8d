//! Estimates how hard a puzzle is, from what must be seen in it and from how strong the engine must be
//! to solve it.

use std::sync::atomic::AtomicBool;

use super::{Decision, Judge, Puzzle};
use crate::engine::{self, Engine, Level, Options, Rating, coach};
use crate::rules::{Figure, Game, GameKind, Move, Position, Ruleset, Travel};

/// For each level. The last two vary little, and take long.
const TRIES: [u64; Level::ALL.len()] = [8, 8, 8, 8, 8, 6, 3, 1];
/// Those at which level 8 is rated.
const MOST_NODES: u64 = 200_000;
/// How far the first and last levels' stretches of the dial reach beyond them.
const MARGIN: f32 = 150.0;

/// Only a beginner's puzzle is graded lower.
const LEAST_OTHER_GRADE: usize = 500;

/// What each thing that must be seen adds to a grade.
mod cost {
    pub const ANY_PUZZLE: usize = 100;
    pub const FURTHER_TURN: usize = 110;
    /// For each move of a piece that there is to choose from.
    pub const CHOICE: usize = 3;
    pub const WALL_IN_HAND: usize = 60;
    pub const WALL_TO_READ: usize = 25;
    pub const STONE: usize = 12;
    /// For each jump, loop or cannon ride of the solution.
    pub const SPECIAL_MOVE: usize = 40;
    /// What a wall is taken for shows only later.
    pub const HORSE: usize = 180;
    /// For a step in Surakarta, which nothing on the board points to.
    pub const QUIET_MOVE: usize = 60;
}

/// A weak engine misses other things than a child does, so it has no say in a beginner's puzzle.
pub fn grade(rules: &Ruleset, puzzle: Puzzle, solution: &[Decision]) -> Rating {
    let mut grade = to_be_seen(rules, puzzle, solution);
    if !puzzle.is_for_beginners(rules) {
        grade = grade.max(LEAST_OTHER_GRADE);
        if !is_the_only_capture(rules, solution) {
            grade = grade.max(by_levels(rules.kind(), &mut Judge::new(rules, puzzle)) as usize);
        }
    }
    Rating(((grade + 5) / 10 * 10) as u16)
}

/// A person tries that first, whatever an engine thinks of it.
pub(super) fn is_the_only_capture(rules: &Ruleset, solution: &[Decision]) -> bool {
    let mut captures = rules.legal_moves(&solution[0].position);
    captures.retain(|mv| matches!(mv, Move::Capture(..)));
    solution.len() == 1 && captures.len() == 1 && captures == solution[0].answers
}

fn to_be_seen(rules: &Ruleset, puzzle: Puzzle, solution: &[Decision]) -> usize {
    let (walls, choices): (Vec<_>, Vec<_>) = (rules.legal_moves(&puzzle.position).into_iter())
        .partition(|mv| matches!(mv, Move::Wall(_)));
    let routes = solution
        .iter()
        .flat_map(|step| rules.check(&step.position, step.answers[0]));
    let jumps_and_loops = routes
        .flatten()
        .filter(|leg| matches!(leg.travel, Travel::Jump | Travel::Loop));
    let bonuses = solution.iter().filter_map(|step| match step.position {
        Position::Eyvan(position) => position.bonus(),
        Position::Surakarta(_) => None,
    });
    let bonuses = bonuses.map(|figure| {
        if figure == Figure::Horse {
            cost::HORSE
        } else {
            cost::SPECIAL_MOVE
        }
    });
    let each_thing = match rules.kind() {
        GameKind::Eyvan => cost::WALL_TO_READ,
        GameKind::Surakarta => cost::STONE,
    };
    cost::ANY_PUZZLE
        + cost::FURTHER_TURN * usize::from(puzzle.turns - 1)
        + cost::CHOICE * choices.len()
        + cost::WALL_IN_HAND * usize::from(!walls.is_empty())
        + each_thing * puzzle.clutter(rules)
        + cost::SPECIAL_MOVE * jumps_and_loops.count()
        + bonuses.sum::<usize>()
        + cost::QUIET_MOVE * usize::from(matches!(solution[0].answers[0], Move::Step(..)))
}

/// Each level stands for the stretch of the dial that is nearest to it, and adds as much of that as
/// the share of its tries that fail. The first level that never fails ends the climb.
fn by_levels(kind: GameKind, judge: &mut Judge) -> f32 {
    let rating = |level| f32::from(engine::rating(kind, level).0);
    let mut bottom = rating(Level::ALL[0]) - MARGIN;
    let mut grade = bottom;
    for (level, tries) in Level::ALL.into_iter().zip(TRIES) {
        let failures = (0..tries)
            .filter(|&seed| !is_solved_at(level, seed, judge))
            .count();
        if failures == 0 {
            break;
        }
        let top = level.stronger().map_or(rating(level) + MARGIN, |next| {
            rating(level).midpoint(rating(next))
        });
        grade += (top - bottom) * failures as f32 / tries as f32;
        bottom = top;
    }
    grade
}

/// Whether the engine finds every move of the puzzle. It is not told the goal.
pub fn is_solved_at(level: Level, seed: u64, judge: &mut Judge) -> bool {
    let mut engine = Engine::new(Options {
        strength: level.into(),
        hash_mb: 4,
        seed,
        shuns_draws: false,
        ..Options::default()
    });
    judge.play_out(|_, history| {
        coach::search(&mut engine, history, MOST_NODES, &AtomicBool::new(false))
            .map(|choice| choice.best)
    })
}
