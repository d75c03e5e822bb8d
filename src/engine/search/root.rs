//! Iterative deepening at the root.

use std::cmp::Reverse;

use super::node::{Node, Window};
use super::{MAX_DEPTH, Worker};
use crate::engine::score::{DECISIVE, INFINITE, Value, WIN};
use crate::engine::strategy::{Breadth, Candidates, MoveId, PositionOf, Strategy};
use crate::rules::Game;

/// The best move found at one depth.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Finding {
    pub best: MoveId,
    pub value: Value,
    pub depth: u32,
}

impl<S: Strategy> Worker<'_, S> {
    /// Searches ever deeper until the budget or the game runs out. The position must have a legal
    /// move.
    pub(super) fn deepen(
        &mut self,
        position: &PositionOf<S>,
        report: &mut dyn FnMut(Finding),
    ) -> Finding {
        let survey = self.strategy.survey(position);
        let mut moves = self.root_moves(position, &survey);
        let mut finding = Finding {
            best: moves[0],
            value: self.strategy.evaluate(position, &survey),
            depth: 0,
        };
        let mut times_confirmed = 0;
        for depth in 1..=MAX_DEPTH {
            self.may_stop = depth > 1;
            let Some(value) = self.aspire(position, &survey, &mut moves, depth, finding.value)
            else {
                break;
            };
            times_confirmed = if value == finding.value {
                times_confirmed + 1
            } else {
                0
            };
            finding = Finding {
                best: moves[0],
                value,
                depth,
            };
            self.book_nodes();
            report(finding);
            let is_forced = moves.len() == 1 && self.budget.is_timed();
            if self.is_stopped || is_forced || is_settled(finding, times_confirmed) {
                break;
            }
            if !self.budget.allows_iteration(depth + 1) {
                break;
            }
        }
        self.book_nodes();
        finding
    }

    /// The legal moves that this level notices, the most promising first.
    fn root_moves(&self, position: &PositionOf<S>, survey: &S::Survey) -> Vec<MoveId> {
        let mut list = Candidates::new();
        self.list_moves(
            &Node::new(position, survey, 1, 0, Window::FULL),
            Breadth::All,
            &mut list,
        );
        list.sort_unstable_by(|a, b| b.cmp(a));
        let ids = list.iter().map(|candidate| candidate.id());
        let mut children: Vec<_> = ids
            .filter_map(|id| Some((id, self.strategy.play(position, survey, id)?)))
            .collect();
        // Where the result is certain, many moves are worth the same, and the first of them is
        // played.
        if self.strategy.proof(position, survey).is_some() {
            children.sort_by_cached_key(|(_, child)| Reverse(self.progress_made(position, child)));
        }
        children.into_iter().map(|(id, _)| id).collect()
    }

    fn progress_made(&self, parent: &PositionOf<S>, child: &PositionOf<S>) -> Value {
        let (game, value) = (
            self.strategy.game(),
            self.strategy.progress(child, &self.strategy.survey(child)),
        );
        if game.mover(child) == game.mover(parent) {
            value
        } else {
            -value
        }
    }

    /// Searches with a narrow window round `guess`, widening it until the value fits. An
    /// interrupted search has a value only if some move beat the window's floor.
    fn aspire(
        &mut self,
        position: &PositionOf<S>,
        survey: &S::Survey,
        moves: &mut [MoveId],
        depth: u32,
        guess: Value,
    ) -> Option<Value> {
        let mut margin = if depth >= 5 && guess.abs() < DECISIVE {
            30 + guess.abs() / 16
        } else {
            2 * INFINITE
        };
        let mut window = Window {
            alpha: (guess - margin).max(-INFINITE),
            beta: (guess + margin).min(INFINITE),
        };
        let mut at_least = None;
        loop {
            let mut node = Node::new(position, survey, depth as i32, 0, window);
            self.try_root_moves(&mut node, moves);
            margin *= 3;
            if self.is_stopped {
                return node.best.map(|_| node.value).or(at_least);
            } else if node.is_refuted() {
                at_least = Some(node.value);
                window.beta = (node.value + margin).min(INFINITE);
            } else if node.best.is_none() {
                window.alpha = (node.value - margin).max(-INFINITE);
            } else {
                return Some(node.value);
            }
        }
    }

    /// Each move that proves best so far goes to the front of `moves`.
    fn try_root_moves(&mut self, node: &mut Node<S>, moves: &mut [MoveId]) {
        const GENEROSITY: i32 = 3;
        for index in 0..moves.len() {
            self.try_move(node, moves[index]);
            if node.best == Some(moves[index]) {
                moves[..=index].rotate_right(1);
            }
            if self.is_stopped || node.is_refuted() || node.has_tried_enough(GENEROSITY) {
                break;
            }
        }
    }
}

/// Whether the game is decided, and a deeper search is unlikely to find a quicker win or a slower
/// loss.
fn is_settled(finding: Finding, times_confirmed: u32) -> bool {
    let plies_to_end = (WIN - finding.value.abs()).unsigned_abs();
    finding.value.abs() >= DECISIVE && (finding.depth > plies_to_end || times_confirmed >= 5)
}
