//! The computer opponent: one search, and a strategy for each game.

pub mod book;
pub mod coach;
mod lapses;
mod level;
mod limits;
mod line;
pub mod mirror;
mod network;
mod options;
mod prover;
mod pruning;
pub mod puzzle;
mod report;
mod reporter;
mod request;
mod score;
mod search;
mod solver;
mod stones;
mod strategy;
mod taste;
#[cfg(feature = "tools")]
pub mod tuner;
mod walls;

use std::sync::atomic::AtomicBool;

use self::level::{Handicap, Ladder};
pub use self::level::{Level, Rating, Strength};
use self::limits::Budget;
pub use self::limits::{Limits, TimeLeft};
use self::network::Features;
pub use self::options::Options;
pub use self::prover::Prover;
pub use self::report::{Choice, Info};
use self::request::{NODES_TO_FINISH, Request, is_drawn};
pub use self::score::Score;
use self::search::Memory;
use self::stones::Stones;
pub use self::taste::Taste;
use self::walls::Walls;
use crate::rules::{Game, GameKind, History, Position, Ruleset};

pub struct Engine {
    options: Options,
    memory: Memory,
    /// The rules under which `memory` holds true.
    remembered_rules: Option<Ruleset>,
    /// The ply and the position in which the engine last announced a win.
    announced_win: Option<(usize, Position)>,
}

impl Engine {
    pub fn new(options: Options) -> Self {
        Engine {
            options,
            memory: Memory::new(),
            remembered_rules: None,
            announced_win: None,
        }
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn set_options(&mut self, options: Options) {
        let before = std::mem::replace(&mut self.options, options);
        if (before.strength, before.hash_mb) != (options.strength, options.hash_mb) {
            self.new_game();
        }
    }

    pub fn new_game(&mut self) {
        *self = Engine::new(self.options);
    }

    /// Chooses a move at the history's cursor, calling `report` for each line after each depth.
    /// `None` once the game is over.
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
        let handicap = self.recall(history);
        let request = Request {
            history,
            options: self.options,
            handicap,
            budget: Budget::new(*limits, stop),
            memory: &mut self.memory,
            report,
        };
        let is_beginner = handicap.is_some_and(Handicap::is_beginner);
        let choice = match history.game() {
            Ruleset::Eyvan(game) => request.answer(&Walls::new(game)),
            Ruleset::Surakarta(game) => request.answer(&Stones::new(game, is_beginner)),
        };
        if matches!(choice.score, Score::Win(_)) {
            self.announced_win = Some((history.cursor(), *history.position()));
        }
        Some(choice)
    }

    /// Forgets what does not belong to this game, and gives the handicap for its next move.
    fn recall(&mut self, history: &History) -> Option<Handicap> {
        let rules = history.game();
        let handicap = ladder(rules.kind()).handicap(self.options.strength);
        let is_same_game = self.remembered_rules.as_ref() == Some(rules);
        let is_finishing = self.announced_win.is_some_and(|(ply, position)| {
            let is_earlier = ply < history.cursor() && history.positions()[ply] == position;
            is_same_game && is_earlier && rules.mover(&position) == history.mover()
        });
        if is_finishing {
            return handicap
                .map(|handicap| Handicap::flawless(handicap.nodes.max(NODES_TO_FINISH)));
        }
        // A handicapped level starts afresh, so that its move depends on nothing but the game and
        // the seed.
        if handicap.is_some() || !is_same_game {
            self.new_game();
            self.remembered_rules = Some(rules.clone());
        }
        handicap
    }
}

/// Whether the position at the cursor is an ending in which neither player can force a win.
pub fn is_dead_draw(history: &History, stop: &AtomicBool) -> bool {
    let budget = Budget::new(Limits::default(), stop);
    history.verdict().is_none()
        && match history.game() {
            Ruleset::Eyvan(game) => is_drawn(&Walls::new(game), history, &budget),
            Ruleset::Surakarta(game) => is_drawn(&Stones::new(game, false), history, &budget),
        }
}

fn ladder(kind: GameKind) -> &'static Ladder {
    match kind {
        GameKind::Eyvan => &walls::LADDER,
        GameKind::Surakarta => &stones::LADDER,
    }
}

/// A level's place on the dial, as matches on the boxed board measure it.
pub fn rating(kind: GameKind, level: Level) -> Rating {
    ladder(kind).rating(level)
}

/// `None` for the last level, which plays the best move that it finds.
pub fn taste(kind: GameKind, level: Level) -> Option<Taste> {
    Some(ladder(kind).handicap(level.into())?.liking?.0)
}

/// The mover's chance of winning, from 0 to 1, with a draw counting as half.
pub fn win_chance(rules: &Ruleset, score: Score) -> f32 {
    let value_per_nat = match rules {
        Ruleset::Eyvan(_) => Walls::VALUE_PER_NAT,
        Ruleset::Surakarta(_) => Stones::VALUE_PER_NAT,
    };
    match score {
        Score::Centi(value) => score::sigmoid(value as f32 / value_per_nat),
        Score::Win(_) => 1.0,
        Score::Loss(_) => 0.0,
        Score::Draw => 0.5,
    }
}
