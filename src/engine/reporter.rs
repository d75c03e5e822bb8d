//! Turns a search's findings into what its caller is told.

use super::limits::Budget;
use super::network::Features;
use super::report::Info;
use super::score::{Score, sigmoid};
use crate::rules::{Game, History, Move};

pub(super) struct Reporter<'a, S> {
    strategy: &'a S,
    history: &'a History,
    budget: &'a Budget<'a>,
}

impl<'a, S: Features> Reporter<'a, S> {
    pub fn new(strategy: &'a S, history: &'a History, budget: &'a Budget<'a>) -> Self {
        Self {
            strategy,
            history,
            budget,
        }
    }

    pub fn info(&self, rank: usize, depth: u32, score: Score, pv: Vec<Move>) -> Info {
        let (nodes, elapsed) = (self.budget.nodes(), self.budget.elapsed());
        Info {
            rank,
            depth,
            score,
            draw: self.draw_chance(score, &pv),
            nodes,
            elapsed,
            pv,
        }
    }

    /// The network's opinion at the end of the line, as far as the score leaves room for it.
    fn draw_chance(&self, score: Score, line: &[Move]) -> f32 {
        let value = match score {
            Score::Centi(value) => value,
            Score::Draw => return 1.0,
            Score::Win(_) | Score::Loss(_) => return 0.0,
        };
        let rules = self.history.game();
        let mut positions = vec![*self.history.position()];
        for &mv in line {
            positions.push(rules.play_unchecked(&positions[positions.len() - 1], mv));
        }
        let unfinished = positions
            .iter()
            .rev()
            .find(|end| rules.decided(end).is_none());
        let Some(end) = unfinished.and_then(S::own_position) else {
            return 0.0;
        };
        let chance = self
            .strategy
            .evaluate(&end, &self.strategy.survey(&end))
            .draw;
        chance.min(2.0 * sigmoid(-value.abs() as f32 / S::VALUE_PER_NAT))
    }
}
