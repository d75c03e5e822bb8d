//! The computer opponent: one search, and a strategy for each game.

pub mod coach;
pub mod learn;
mod level;
mod limits;
mod line;
mod network;
mod score;
mod search;
mod stones;
mod strategy;
mod walls;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use self::level::Level;
use self::level::{Handicap, Lapses};
use self::limits::Budget;
pub use self::limits::{Limits, TimeLeft};
pub use self::score::Score;
use self::search::{LONGEST_CYCLE, Memory, Task};
use self::stones::Stones;
use self::strategy::{PositionOf, Strategy, mix};
use self::walls::Walls;
use crate::rules::{History, Move, Position, Ruleset};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub level: Level,
    /// Only the top level uses more than one, and it uses at most [`Options::MOST_THREADS`].
    pub threads: usize,
    /// The most that the transposition table may grow to.
    pub hash_mb: usize,
    /// Decides the errors of levels 1 to 7: the same seed and game give the same move.
    pub seed: u64,
}

impl Options {
    pub const MOST_THREADS: usize = 32;
}

impl Default for Options {
    fn default() -> Self {
        Options {
            level: Level::MAX,
            threads: 1,
            hash_mb: 64,
            seed: 0,
        }
    }
}

/// What a search has found so far.
#[derive(Clone, Debug)]
pub struct Info {
    pub depth: u32,
    pub score: Score,
    pub nodes: u64,
    pub elapsed: Duration,
    /// The best move and the play that is expected to follow.
    pub pv: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub best: Move,
    pub score: Score,
}

pub struct Engine {
    options: Options,
    memory: Memory,
    /// The rules under which `memory` holds true.
    remembered_rules: Option<Ruleset>,
}

impl Engine {
    pub fn new(options: Options) -> Self {
        Engine {
            options,
            memory: Memory::new(),
            remembered_rules: None,
        }
    }

    pub fn set_options(&mut self, options: Options) {
        if options != self.options {
            *self = Engine::new(options);
        }
    }

    pub fn new_game(&mut self) {
        *self = Engine::new(self.options);
    }

    /// Chooses a move at the history's cursor, calling `report` after each depth. `None` once the
    /// game is over.
    pub fn search(
        &mut self,
        history: &History,
        limits: &Limits,
        stop: &AtomicBool,
        report: &mut dyn FnMut(&Info),
    ) -> Option<Choice> {
        if history.verdict().is_some() {
            return None;
        }
        let ladder = match history.game() {
            Ruleset::Eyvan(_) => &walls::LADDER,
            Ruleset::Surakarta(_) => &stones::LADDER,
        };
        let handicap = self.options.level.handicap(ladder);
        let nodes = limits
            .nodes
            .into_iter()
            .chain(handicap.map(|handicap| handicap.nodes))
            .min();
        let request = Request {
            history,
            handicap,
            budget: Budget::new(Limits { nodes, ..*limits }, stop),
            report,
        };
        let is_beginner = handicap.is_some_and(|handicap| handicap.oversight > 0);
        Some(match history.game() {
            Ruleset::Eyvan(game) => self.answer(
                request,
                &Walls::new(game, is_beginner),
                |position| match position {
                    Position::Eyvan(position) => Some(*position),
                    _ => None,
                },
            ),
            Ruleset::Surakarta(game) => self.answer(
                request,
                &Stones { game, is_beginner },
                |position| match position {
                    Position::Surakarta(position) => Some(*position),
                    _ => None,
                },
            ),
        })
    }

    fn answer<S: Strategy>(
        &mut self,
        request: Request,
        strategy: &S,
        unwrap: fn(&Position) -> Option<PositionOf<S>>,
    ) -> Choice {
        let Request {
            history,
            handicap,
            budget,
            report,
        } = request;
        // A handicapped level starts afresh, so that its move depends on nothing but the game and
        // the seed.
        if handicap.is_some() || self.remembered_rules.as_ref() != Some(history.game()) {
            self.new_game();
            self.remembered_rules = Some(history.game().clone());
        }
        let threads = if handicap.is_some() {
            1
        } else {
            self.options.threads.clamp(1, Options::MOST_THREADS)
        };
        self.memory.prepare(
            budget.expected_nodes(threads),
            threads,
            self.options.hash_mb,
        );

        let recent = (history.cursor() + 1).saturating_sub(LONGEST_CYCLE)..=history.cursor();
        let positions: Vec<_> = history.positions()[recent]
            .iter()
            .filter_map(unwrap)
            .collect();
        let root = positions
            .last()
            .expect("the strategy is for the history's game");
        let seed = mix(
            history.cursor() as u64,
            self.options.seed,
            strategy.key(root),
        );
        let lapses = handicap.map(|handicap| Lapses { handicap, seed });
        let finding = Task {
            strategy,
            positions: &positions,
            budget: &budget,
            lapses,
        }
        .run(&mut self.memory, &mut |finding, line| {
            let pv = line::legal_start(history, line.take(finding.depth as usize + 1));
            let (depth, score) = (finding.depth, Score::from_value(finding.value));
            report(&Info {
                depth,
                score,
                nodes: budget.nodes(),
                elapsed: budget.elapsed(),
                pv,
            });
        });
        Choice {
            best: strategy.move_of(root, finding.best),
            score: Score::from_value(finding.value),
        }
    }
}

struct Request<'a> {
    history: &'a History,
    handicap: Option<Handicap>,
    budget: Budget<'a>,
    report: &'a mut dyn FnMut(&Info),
}

/// The mover's chance of winning, from 0 to 1, with a draw counting as half.
pub fn win_chance(rules: &Ruleset, score: Score) -> f32 {
    let value_per_nat = match rules {
        Ruleset::Eyvan(_) => walls::VALUE_PER_NAT,
        Ruleset::Surakarta(_) => stones::VALUE_PER_NAT,
    };
    match score {
        Score::Centi(value) => score::sigmoid(value as f32 / value_per_nat),
        Score::Win(_) => 1.0,
        Score::Loss(_) => 0.0,
    }
}
