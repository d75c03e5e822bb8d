//! Iterative deepening at the root.

use std::cell::OnceCell;
use std::cmp::Reverse;

use super::node::{Node, PutOff, Window};
use super::{MAX_DEPTH, Worker};
use crate::engine::score::{DECISIVE, INFINITE, Value, WIN};
use crate::engine::strategy::{Breadth, Candidates, MoveId, PositionOf, Strategy};
use crate::rules::Game;

/// A first move and its value at one depth.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Finding {
    pub best: MoveId,
    pub value: Value,
    pub depth: u32,
}

/// What one thread has found so far.
pub(super) struct Root<'p, S: Strategy> {
    pub position: &'p PositionOf<S>,
    /// The legal moves that this level notices, the best first.
    moves: Vec<MoveId>,
    has_overlooked: bool,
    /// One for each line that is wanted, the best first.
    pub findings: Vec<Finding>,
    /// How many depths in a row have left the best value as it was.
    times_confirmed: u32,
}

impl<S: Strategy> Root<'_, S> {
    pub fn best(&self) -> Finding {
        self.findings[0]
    }

    /// Takes a win that was proved outside the search for the best line.
    pub fn settle(&mut self, best: MoveId, value: Value) {
        let finding = Finding {
            best,
            value,
            ..self.best()
        };
        let place = self
            .findings
            .iter()
            .position(|earlier| earlier.best == best);
        self.findings
            .remove(place.unwrap_or(self.findings.len() - 1));
        self.findings.insert(0, finding);
        to_front(&mut self.moves, Some(best));
    }

    /// Whether every line is decided, and a deeper search is unlikely to find a quicker win or a
    /// slower loss.
    fn is_settled(&self) -> bool {
        self.findings.iter().all(|finding| {
            let plies_to_end = (WIN - finding.value.abs()).unsigned_abs();
            finding.value.abs() >= DECISIVE
                && (finding.depth > plies_to_end || self.times_confirmed >= 5)
        })
    }
}

impl<S: Strategy> Worker<'_, S> {
    /// The position must have a legal move.
    pub(super) fn root<'p>(&mut self, position: &'p PositionOf<S>, lines: usize) -> Root<'p, S> {
        let strategy = self.strategy;
        let survey = strategy.survey(position);
        let mut list = Candidates::new();
        let (lazy, key) = (OnceCell::new(), strategy.table_key(position));
        let mut node = Node::new(position, &lazy, key, 1, 0, Window::FULL);
        self.list_moves(&mut node, Some(Breadth::All), &mut list);
        let mut has_overlooked = node.has_overlooked;
        list.sort_by(|a, b| b.cmp(a));
        let mut moves: Vec<_> = list.iter().map(|candidate| candidate.id()).collect();
        self.promote_favourites(position, &survey, &mut moves);
        // Where the result is certain, many moves are worth the same, and the first of them is
        // played.
        if strategy.proof(position, &survey).is_some() {
            moves.sort_by_cached_key(|&id| Reverse(self.progress_made(position, id)));
        }
        // The moves of an earlier proof, and of a win in this very turn, must not be cut as late ones.
        let known = self.table.probe(key);
        for first in [
            known.and_then(|entry| entry.best),
            strategy.win_at_once(position),
        ] {
            to_front(&mut moves, first);
        }
        let whim = self
            .lapses
            .and_then(|lapses| strategy.whim(position, &survey, lapses.fancy()));
        if let Some(whim) = whim.filter(|_| strategy.win_at_once(position).is_none()) {
            (moves, has_overlooked) = (vec![whim], true);
        }
        let value = strategy.evaluate(position, &survey).value;
        let unsearched = |&best| Finding {
            best,
            value,
            depth: 0,
        };
        Root {
            position,
            findings: moves.iter().take(lines).map(unsearched).collect(),
            moves,
            has_overlooked,
            times_confirmed: 0,
        }
    }

    /// A level always thinks of the most promising moves that are to its taste, right after the first move.
    fn promote_favourites(
        &self,
        position: &PositionOf<S>,
        survey: &S::Survey,
        moves: &mut Vec<MoveId>,
    ) {
        const PROMOTED: usize = 3;
        if self.variety.favour == 0 {
            return;
        }
        let mut list = Candidates::new();
        self.strategy
            .candidates(position, survey, Breadth::All, &mut list);
        list.retain(|candidate| self.variety.is_favourite(candidate.id()));
        list.sort_by(|a, b| b.cmp(a));
        for candidate in list.iter().take(PROMOTED).rev() {
            if moves[0] != candidate.id() {
                moves.retain(|&id| id != candidate.id());
                moves.insert(1, candidate.id());
            }
        }
    }

    /// Searches one ply deeper. False if nothing came of it before the budget ran out.
    pub(super) fn deepen(&mut self, root: &mut Root<S>) -> bool {
        let (earlier, depth) = (root.best(), root.best().depth + 1);
        (self.may_stop, self.extendable_plies) = (depth > 1, 2 * depth as usize);
        let mut findings = Vec::new();
        for line in 0..root.findings.len() {
            let Some(value) = self.aspire(root, line, depth) else {
                break;
            };
            let best = root.moves[line];
            findings.push(Finding { best, value, depth });
            if self.is_stopped {
                break;
            }
        }
        self.book_nodes();
        // Values from two depths cannot be ranked together.
        if findings.len() < root.findings.len() {
            return false;
        }
        findings.sort_by_key(|finding| Reverse(finding.value));
        for (id, finding) in root.moves.iter_mut().zip(&findings) {
            *id = finding.best;
        }
        root.findings = findings;
        root.times_confirmed = if root.best().value == earlier.value {
            root.times_confirmed + 1
        } else {
            0
        };
        true
    }

    pub(super) fn should_deepen(&self, root: &Root<S>) -> bool {
        let depth = root.best().depth;
        let is_forced = root.moves.len() == 1 && self.budget.is_timed();
        let is_done = self.is_stopped || is_forced || root.is_settled() || depth == MAX_DEPTH;
        depth == 0 || !is_done && self.budget.allows_iteration(depth + 1)
    }

    fn progress_made(&self, parent: &PositionOf<S>, id: MoveId) -> Value {
        let child = &self.strategy.play(parent, id);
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

    /// Finds the best of the moves from the `line`th on, with a narrow window round its last value
    /// that widens until the value fits. An interrupted search has a value only if some move beat
    /// the window's floor.
    fn aspire(&mut self, root: &mut Root<S>, line: usize, depth: u32) -> Option<Value> {
        let guess = root.findings[line].value;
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
            let (survey, key) = (OnceCell::new(), self.strategy.table_key(root.position));
            let mut node = Node::new(root.position, &survey, key, depth as i32, 0, window);
            node.has_overlooked = root.has_overlooked;
            let is_complete = self.try_root_moves(&mut node, &mut root.moves[line..]);
            margin *= 3;
            if !is_complete {
                // A loss stands only once every move has been tried.
                let value = node.best.map(|_| node.value).or(at_least);
                return value.filter(|&value| value > -DECISIVE);
            } else if node.is_refuted() {
                at_least = Some(node.value);
                window.beta = (node.value + margin).min(INFINITE);
            } else if node.best.is_none() {
                window.alpha = (node.value - margin).max(-INFINITE);
            } else {
                node.doubt_loss();
                return Some(node.value);
            }
        }
    }

    /// Each move that proves best so far goes to the front of `moves`. False if it was interrupted.
    fn try_root_moves(&mut self, node: &mut Node<S>, moves: &mut [MoveId]) -> bool {
        const GENEROSITY: f32 = 3.0;
        let mut put_off = PutOff::new();
        for index in 0..moves.len() {
            self.try_or_put_off(node, moves[index], 0.0, &mut put_off);
            to_front(moves, node.best);
            if self.is_stopped
                || node.is_refuted()
                || node.is_past_trying(&self.pruning, 0.0, GENEROSITY)
            {
                break;
            }
        }
        self.try_put_off(node, put_off);
        to_front(moves, node.best);
        !self.is_stopped
    }

    /// Whether a handicapped level puts its pieces back as they were a few turns ago. Its search is too
    /// short to see that this leads nowhere.
    fn dithers(&self, position: &PositionOf<S>, child: &PositionOf<S>) -> bool {
        let mover = self.strategy.game().mover(position);
        let mut recent = self
            .recent
            .iter()
            .rev()
            .take(self.strategy.reversible_plies(child));
        self.lapses.is_some()
            && recent.any(|earlier| self.strategy.stands_alike(earlier, child, mover))
    }

    /// A first move's value, with the liking for it that the search was asked to have.
    pub(super) fn scout_from_root(
        &mut self,
        node: &Node<S>,
        id: MoveId,
        child: &PositionOf<S>,
        reduction: i32,
    ) -> Value {
        if self.line.contains(&self.strategy.key(child)) || self.dithers(node.position, child) {
            // Going back to an earlier position gets nowhere, so half of what it has over a draw is
            // written off.
            let value = self.scout(node, child, 0, Window::FULL);
            let draw = self.draw_value(node.position);
            return if (draw..DECISIVE).contains(&value) {
                value.midpoint(draw)
            } else {
                value
            };
        }
        let liking = self.variety.liking(id);
        let shifted = |value: Value, by: Value| {
            if value.abs() < DECISIVE {
                value + by
            } else {
                value
            }
        };
        let window = Window {
            alpha: shifted(node.window.alpha, -liking),
            beta: shifted(node.window.beta, -liking),
        };
        shifted(self.scout(node, child, reduction, window), liking)
    }
}

fn to_front(moves: &mut [MoveId], first: Option<MoveId>) {
    if let Some(index) = moves.iter().position(|&id| Some(id) == first) {
        moves[..=index].rotate_right(1);
    }
}
