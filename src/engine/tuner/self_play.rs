//! Games that the engine plays against itself.

use std::sync::atomic::AtomicBool;

use rand::RngExt;

use super::Random;
use crate::engine::limits::{Budget, Limits};

use crate::engine::pruning::Pruning;
use crate::engine::score::{DECISIVE, Value};
use crate::engine::search::{Memory, Style, Task};
use crate::engine::strategy::{Breadth, Candidate, Candidates, PositionOf, Strategy};
use crate::rules::{ByPlayer, Game, History, Move};

const LONGEST_GAME: usize = 160;
/// Only this share of the games goes on once it is as good as won, since little is learned there.
const PLAYED_OUT: f64 = 0.3;

/// One of these bounds the chance moves that open a game.
const LONGEST_OPENINGS: [usize; 4] = [8, 12, 16, 24];
/// A search meets bad positions too, so some moves are chance ones that lead to them.
const DETOUR_CHANCE: f64 = 0.07;
const DETOUR: Habit = Habit {
    temperature: 1.2,
    love_of_walls: 0.0,
};

/// How chance moves are drawn.
#[derive(Clone, Copy)]
pub(super) struct Habit {
    /// The higher it is, the less a move's promise counts.
    pub temperature: f32,
    /// Added to the log-odds of every wall.
    pub love_of_walls: f32,
}

pub(super) struct PlayedGame<G: Game> {
    pub game: G,
    pub turns: Vec<Turn<G>>,
}

pub(super) struct Turn<G: Game> {
    pub position: G::Position,
    pub played: Move,
    /// The search's best move and value.
    pub searched: Option<(Move, Value)>,
}

pub(super) fn play<S: Strategy>(
    strategy: &S,
    nodes: u64,
    random: &mut Random,
) -> PlayedGame<S::Game> {
    let mut history = History::new(strategy.game().clone());
    let mut memory = Memory::new();
    let mut turns = Vec::new();
    let longest_opening = LONGEST_OPENINGS[random.random_range(0..LONGEST_OPENINGS.len())];
    let opening = random.random_range(4..=longest_opening);
    // People hoard their walls or squander them, which self-play alone would never show. With a cooler
    // draw, one game of Koridor in ten would open the same way.
    let temperature = random.random_range(1.3..1.6 + 8.0 / longest_opening as f32);
    let habits = ByPlayer::from_fn(|_| Habit {
        temperature,
        love_of_walls: random.random_range(-3.5..0.5),
    });
    let enough = if random.random_bool(PLAYED_OUT) {
        DECISIVE
    } else {
        S::WON
    };
    while history.verdict().is_none() && turns.len() < LONGEST_GAME {
        let position = *history.position();
        let searched = (turns.len() >= opening)
            .then(|| search(strategy, S::pruning(), &history, nodes, &mut memory));
        let played = match searched {
            Some((best, _)) if !random.random_bool(DETOUR_CHANCE) => best,
            Some(_) => chance_move(strategy, &position, DETOUR, random),
            None => chance_move(strategy, &position, habits[history.mover()], random),
        };
        turns.push(Turn {
            position,
            played,
            searched,
        });
        history.play(played).expect("the engine's moves are legal");
        if searched.is_some_and(|(_, value)| value.abs() >= enough) {
            break;
        }
    }
    PlayedGame {
        game: strategy.game().clone(),
        turns,
    }
}

pub(super) fn search<S: Strategy>(
    strategy: &S,
    pruning: Pruning,
    history: &History<S::Game>,
    nodes: u64,
    memory: &mut Memory,
) -> (Move, Value) {
    const TABLE_MEGABYTES: usize = 16;
    let stop = AtomicBool::new(false);
    let budget = Budget::new(
        Limits {
            nodes: Some(nodes),
            ..Limits::default()
        },
        &stop,
    );
    memory.prepare(nodes.saturating_mul(8), 1, TABLE_MEGABYTES);
    let task = Task {
        strategy,
        positions: history.positions(),
        budget: &budget,
        pruning,
        rules: None,
        style: Style::default(),
    };
    let finding = task.run(memory, &mut |_, _, _| {});
    (
        strategy.move_of(history.position(), finding.best),
        finding.value,
    )
}

/// A legal move drawn by its promise.
pub(super) fn chance_move<S: Strategy>(
    strategy: &S,
    position: &PositionOf<S>,
    habit: Habit,
    random: &mut Random,
) -> Move {
    let (survey, mut list) = (strategy.survey(position), Candidates::new());
    strategy.candidates(position, &survey, Breadth::All, &mut list);

    // The greatest of the log-odds plus Gumbel noise is a draw from their softmax.
    let noisy = list.iter().map(|candidate| {
        let noise = -(-random.random::<f32>().ln()).ln();
        let mv = strategy.move_of(position, candidate.id());
        let love = if matches!(mv, Move::Wall(_)) {
            habit.love_of_walls
        } else {
            0.0
        };
        (
            candidate.promise() as f32 / Candidate::PROMISE_PER_NAT as f32
                + love
                + habit.temperature * noise,
            mv,
        )
    });
    noisy
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .expect("an unfinished game has a legal move")
        .1
}
