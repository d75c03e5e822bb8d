//! Principal-variation search below the root.

use arrayvec::ArrayVec;

use super::order::Context;
use super::table::{Bound, Entry};
use super::{MAX_PLY, Worker};
use crate::engine::score::{DECISIVE, DRAW, INFINITE, Value, WIN, delayed};
use crate::engine::strategy::{Breadth, Candidate, Candidates, MoveId, PositionOf, Strategy};
use crate::rules::{Game, Outcome, Player, Verdict};

/// Up to this depth, only likely moves are listed and hopeless positions are given up.
const SHALLOW: i32 = 3;
const DEEPEST_FUTILITY: i32 = 7;
/// A hurried search follows captures this far. It is even, so that the opponent has the last word.
const HURRIED_PLY: usize = 4;

/// The values between which a search has to be exact.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: Value,
    pub beta: Value,
}

impl Window {
    pub const FULL: Window = Window {
        alpha: -INFINITE,
        beta: INFINITE,
    };

    fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn closed(self) -> Window {
        Window {
            alpha: self.alpha,
            beta: self.alpha + 1,
        }
    }

    fn reversed(self) -> Window {
        Window {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }
}

/// A position whose moves are being tried.
pub(super) struct Node<'p, S: Strategy> {
    pub position: &'p PositionOf<S>,
    pub survey: &'p S::Survey,
    pub depth: i32,
    pub ply: usize,
    pub window: Window,
    pub best: Option<MoveId>,
    pub value: Value,
    pub tried: i32,
    /// The first quiet moves that did not cause a cut-off.
    failed: ArrayVec<MoveId, 24>,
}

impl<'p, S: Strategy> Node<'p, S> {
    pub fn new(
        position: &'p PositionOf<S>,
        survey: &'p S::Survey,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Self {
        Node {
            position,
            survey,
            depth,
            ply,
            window,
            best: None,
            value: -INFINITE,
            tried: 0,
            failed: ArrayVec::new(),
        }
    }

    pub fn is_refuted(&self) -> bool {
        self.value >= self.window.beta
    }

    /// Whether enough quiet moves have been tried. A loss stands only once every move has been.
    pub fn has_tried_enough(&self, generosity: i32) -> bool {
        let enough =
            S::PRUNING.fewest_moves + S::PRUNING.moves_growth * self.depth * self.depth / 4;
        self.tried >= enough * generosity && self.value > -DECISIVE
    }
}

impl<S: Strategy> Worker<'_, S> {
    fn search(
        &mut self,
        position: &PositionOf<S>,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Value {
        if !self.count_node() {
            return 0;
        }
        let game = self.strategy.game();
        let worth = |verdict: Verdict| match verdict.outcome {
            Outcome::Win(winner) => delayed(
                if winner == game.mover(position) {
                    WIN
                } else {
                    -WIN
                },
                ply as i32,
            ),
            Outcome::Draw => DRAW,
        };
        if let Some(verdict) = game.decided(position).or_else(|| game.stalled(position, 1)) {
            return worth(verdict);
        }
        let key = self.strategy.key(position);
        if self.is_repetition(key, ply, self.strategy.reversible_plies(position)) {
            // Where the rules play on for ever, going round in circles is as good as a draw.
            return game.stalled(position, 3).map_or(DRAW, worth);
        }
        let quickest_win = WIN - ply as i32 - 1;
        if window.alpha >= quickest_win {
            return quickest_win;
        }
        self.line.push(key);
        let value = self.search_unfinished(
            position,
            key ^ self.strategy.table_salt(position),
            depth,
            ply,
            window,
        );
        self.line.pop();
        value
    }

    /// Answers from the table, a proof or the evaluation if it can, and otherwise by trying moves.
    fn search_unfinished(
        &mut self,
        position: &PositionOf<S>,
        key: u64,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Value {
        let is_mid_turn = self.strategy.is_mid_turn(position);
        let known = self.table.probe(key);
        if let Some(entry) = known {
            let value = delayed(entry.value, ply as i32);
            let is_deep_enough = entry.depth >= depth && (!window.is_open() || depth == 0);
            if is_deep_enough && entry.settles(value, window.alpha, window.beta) {
                return value;
            }
            if !is_mid_turn && Self::stands(entry.estimate, depth, window) {
                return entry.estimate;
            }
        }

        let survey = self.strategy.survey(position);
        if let Some(value) = self.strategy.proof(position, &survey) {
            return delayed(value, ply as i32);
        }
        let estimate = known.map_or_else(
            || self.estimate(position, &survey, key),
            |entry| entry.estimate,
        );
        let is_cut_short = self.is_hurried && ply >= HURRIED_PLY;
        if ply >= MAX_PLY || !is_mid_turn && (is_cut_short || Self::stands(estimate, depth, window))
        {
            let bound = if S::HAS_CAPTURES {
                Bound::Lower
            } else {
                Bound::Exact
            };
            self.table.store(
                key,
                Entry {
                    best: None,
                    value: estimate,
                    estimate,
                    depth: 0,
                    bound,
                },
            );
            return estimate;
        }

        // A node that the table knows no move for is probably unimportant.
        let first = known.and_then(|entry| entry.best);
        let depth = depth - i32::from(first.is_none() && depth > SHALLOW);
        let mut node = Node::new(position, &survey, depth, ply, window);
        if depth == 0 && !is_mid_turn {
            node.value = estimate;
            node.window.alpha = window.alpha.max(estimate);
            self.try_moves(&mut node, None, Breadth::Forcing);
        } else {
            self.try_likely_moves(&mut node, first);
        }
        if !self.is_stopped {
            let bound = match node.value {
                value if value >= window.beta => Bound::Lower,
                value if value <= window.alpha => Bound::Upper,
                _ => Bound::Exact,
            };
            let value = delayed(node.value, -(ply as i32));
            self.table.store(
                key,
                Entry {
                    best: node.best.or(first),
                    value,
                    estimate,
                    depth,
                    bound,
                },
            );
        }
        node.value
    }

    /// Whether the evaluation can stand in for a search.
    fn stands(estimate: Value, depth: i32, window: Window) -> bool {
        if depth == 0 {
            return !S::HAS_CAPTURES || estimate >= window.beta;
        }
        let is_far_ahead = estimate - S::PRUNING.futility_margin * depth >= window.beta;
        is_far_ahead && depth <= DEEPEST_FUTILITY && !window.is_open() && window.beta > -DECISIVE
    }

    fn estimate(&self, position: &PositionOf<S>, survey: &S::Survey, key: u64) -> Value {
        let error = self.lapses.map_or(0, |lapses| {
            lapses.misjudgement(key, self.strategy.hard_part(position))
        });
        let error = if self.strategy.game().mover(position) == Player::One {
            error
        } else {
            -error
        };
        (self.strategy.evaluate(position, survey) + error).clamp(1 - DECISIVE, DECISIVE - 1)
    }

    fn try_likely_moves(&mut self, node: &mut Node<S>, first: Option<MoveId>) {
        self.killers[node.ply + 2] = Default::default();
        if let Some(id) = first {
            self.try_move(node, id);
        }
        if node.depth <= SHALLOW {
            self.try_moves(node, first, Breadth::Likely);
        }
        if node.depth > SHALLOW || node.value <= -DECISIVE {
            self.try_moves(node, first, Breadth::All);
        }
        if node.tried == 0 {
            node.value = delayed(-WIN, node.ply as i32);
        }
    }

    fn try_moves(&mut self, node: &mut Node<S>, already_tried: Option<MoveId>, breadth: Breadth) {
        if node.is_refuted() {
            return;
        }
        let mut list = Candidates::new();
        self.list_moves(node, breadth, &mut list);
        let generosity = if node.window.is_open() { 2 } else { 1 };
        let mut ceiling = Candidate::ABOVE_ALL;
        while let Some(candidate) = Candidate::next_below(&list, ceiling) {
            ceiling = candidate;
            if node.has_tried_enough(generosity)
                && !self.strategy.is_forcing(node.position, candidate.id())
            {
                break;
            }
            if Some(candidate.id()) != already_tried {
                self.try_move(node, candidate.id());
            }
            if node.is_refuted() || self.is_stopped {
                break;
            }
        }
    }

    pub(super) fn list_moves(&self, node: &Node<S>, breadth: Breadth, list: &mut Candidates) {
        self.strategy
            .candidates(node.position, node.survey, breadth, list);
        if let Some(lapses) = self.lapses.filter(|lapses| lapses.handicap.oversight > 0) {
            let is_noticed = |id| !lapses.overlooks(id, self.strategy.obscurity(node.position, id));
            // Only an obvious move is sure to be legal, and one legal move has to remain.
            let has_obvious_move = list
                .iter()
                .any(|next| self.strategy.obscurity(node.position, next.id()) == 0);
            if has_obvious_move || breadth == Breadth::Forcing {
                list.retain(|candidate| is_noticed(candidate.id()));
            }
        }
        self.experience
            .advise(self.context(node), self.killers[node.ply], list);
    }

    fn context(&self, node: &Node<S>) -> Context {
        Context {
            mover: self.strategy.game().mover(node.position),
            previous: self.played[node.ply],
        }
    }

    /// Searches one move, if it is legal, and updates the node with the result.
    pub(super) fn try_move(&mut self, node: &mut Node<S>, id: MoveId) {
        let Some(child) = self.strategy.play(node.position, node.survey, id) else {
            return;
        };
        let is_quiet = !self.strategy.is_forcing(node.position, id);
        self.played[node.ply + 1] = id;
        node.tried += 1;
        let value = self.scout(node, &child, is_quiet);
        if self.is_stopped {
            return;
        }
        node.value = node.value.max(value);
        if value > node.window.alpha {
            node.best = Some(id);
            node.window.alpha = value;
        }
        if is_quiet && node.is_refuted() {
            self.killers[node.ply].note(id);
            self.experience
                .reward(self.context(node), node.depth, id, &node.failed);
        } else if is_quiet && !node.failed.is_full() {
            node.failed.push(id);
        }
    }

    /// Later moves are first searched shallowly and with a closed window, and properly only if they
    /// surprise.
    fn scout(&mut self, node: &Node<S>, child: &PositionOf<S>, is_quiet: bool) -> Value {
        // A move and its bonus use up one ply of depth between them.
        let depth = (node.depth - i32::from(!self.strategy.is_mid_turn(child))).max(0);
        if node.ply == 0 && self.line.contains(&self.strategy.key(child)) {
            // Going back to an earlier position gets nowhere, so half of any advantage is written
            // off.
            let value = self.descend(node, child, depth, Window::FULL);
            return if (1..DECISIVE).contains(&value) {
                value / 2
            } else {
                value
            };
        }
        if node.tried > 1 && depth > 0 {
            let reduction = if is_quiet {
                self.reduction(node).min(depth - 1)
            } else {
                0
            };
            let mut value = self.descend(node, child, depth - reduction, node.window.closed());
            if value > node.window.alpha && reduction > 0 {
                value = self.descend(node, child, depth, node.window.closed());
            }
            if value <= node.window.alpha || value >= node.window.beta {
                return value;
            }
        }
        self.descend(node, child, depth, node.window)
    }

    fn reduction(&self, node: &Node<S>) -> i32 {
        let plies = S::PRUNING.reduction * rough_ln(node.depth) * rough_ln(node.tried);
        (plies + if node.window.is_open() { 0.0 } else { 0.7 }) as i32
    }

    fn descend(
        &mut self,
        node: &Node<S>,
        child: &PositionOf<S>,
        depth: i32,
        window: Window,
    ) -> Value {
        if self.strategy.game().mover(child) == self.strategy.game().mover(node.position) {
            self.search(child, depth, node.ply + 1, window)
        } else {
            -self.search(child, depth, node.ply + 1, window.reversed())
        }
    }
}

/// A logarithm read off a float's bits: quick, and the same on every machine.
fn rough_ln(number: i32) -> f32 {
    let above_one = (number.max(1) as f32).to_bits() - 1f32.to_bits();
    above_one as f32 * (std::f32::consts::LN_2 / (1 << 23) as f32)
}
