//! Tunes the search by matches (SPSA): two versions, whose numbers are nudged opposite ways at random,
//! play one opening from both sides, and the numbers follow the winner.

use std::collections::BTreeMap;

use rand::RngExt;

use super::self_play::{Habit, chance_move, search};
use super::{Random, TrainingError};
use crate::engine::network::Features;
use crate::engine::pruning::Pruning;
use crate::engine::score::for_mover;
use crate::engine::search::Memory;
use crate::rules::{History, Outcome, Player};

/// Each number is nudged by this share of itself, so one that is zero stays so.
const NUDGE: f32 = 0.3;
/// How much of its nudge a number follows for each game that is won.
const RATE: f32 = 0.008;
const OPENING_PLIES: usize = 10;
const LONGEST_GAME: usize = 120;

/// The fields of a [`Pruning`], by name.
#[derive(Clone)]
pub(super) struct Numbers(BTreeMap<String, f32>);

impl Numbers {
    pub fn read(file: &str) -> Result<Numbers, TrainingError> {
        let fields = ron::from_str::<Pruning>(file).and_then(|_| ron::from_str::<ron::Value>(file));
        let fields = fields.map_err(|error| TrainingError::BadNumbers(error.to_string()))?;
        Ok(Numbers(
            fields.into_rust().expect("every field is a number"),
        ))
    }

    pub fn file(&self) -> String {
        let lines = self
            .0
            .iter()
            .map(|(name, number)| format!("    {name}: {number:.3},\n"));
        format!("(\n{})\n", lines.collect::<String>())
    }

    fn nudged(&self, signs: &[f32], by: f32) -> Numbers {
        let mut nudged = self.clone();
        for (number, sign) in nudged.0.values_mut().zip(signs) {
            *number *= (sign * by).exp();
        }
        nudged
    }

    /// Plays two games, and learns from them.
    pub fn duel<S: Features>(&mut self, strategy: &S, nodes: u64, random: &mut Random) {
        let signs: Vec<f32> = self
            .0
            .iter()
            .map(|_| if random.random() { 1.0 } else { -1.0 })
            .collect();
        let [up, down] =
            [NUDGE, -NUDGE].map(|by| Pruning::compiled_in(&self.nudged(&signs, by).file()));
        let opening = opening(strategy, random);
        let lead = play(strategy, opening.clone(), [up, down], nodes)
            - play(strategy, opening, [down, up], nodes);
        *self = self.nudged(&signs, NUDGE * RATE * lead as f32);
    }
}

/// Chance moves that leave the game open. They are wild, since the likely ones would give the same few
/// games again and again.
fn opening<S: Features>(strategy: &S, random: &mut Random) -> History<S::Game> {
    const TRIES: usize = 20;
    let habit = Habit {
        temperature: 2.0,
        love_of_walls: 0.0,
    };
    let mut history = History::new(strategy.game().clone());
    for _ in 0..TRIES {
        history.seek(0);
        while history.verdict().is_none() && history.cursor() < OPENING_PLIES {
            let mv = chance_move(strategy, history.position(), habit, random);
            history.play(mv).expect("the engine's moves are legal");
        }
        let value = || search(strategy, S::pruning(), &history, 200, &mut Memory::new()).1;
        if history.verdict().is_none() && (value().abs() as f32) < S::VALUE_PER_NAT {
            break;
        }
    }
    history
}

/// One if P1 wins, and minus one if P2 does. A game ends once both sides think it nearly won.
fn play<S: Features>(
    strategy: &S,
    mut history: History<S::Game>,
    prunings: [Pruning; 2],
    nodes: u64,
) -> i32 {
    let (mut memories, mut leaders) = ([Memory::new(), Memory::new()], [0; 2]);
    while history.verdict().is_none() && history.cursor() < LONGEST_GAME {
        let (mover, side) = (history.mover(), history.mover() as usize);
        let (best, value) = search(
            strategy,
            prunings[side],
            &history,
            nodes,
            &mut memories[side],
        );
        let is_won = value.abs() > S::WON * 3 / 4;
        leaders[side] = for_mover(mover, value.signum()) * i32::from(is_won);
        if leaders[0] == leaders[1] && is_won {
            return leaders[0];
        }
        history.play(best).expect("the engine's moves are legal");
    }
    match history.verdict().map(|verdict| verdict.outcome) {
        Some(Outcome::Win(Player::One)) => 1,
        Some(Outcome::Win(Player::Two)) => -1,
        _ => 0,
    }
}
