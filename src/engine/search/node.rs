//! Principal-variation search below the root.

use arrayvec::ArrayVec;

use super::order::Context;
use super::table::{Bound, Entry};
use super::{MAX_PLY, NO_MOVE, Worker};
use crate::engine::score::{
    DECISIVE, INFINITE, Value, WIN, delayed, for_mover, undecided, unproved,
};
use crate::engine::strategy::{Breadth, Candidate, Candidates, MoveId, PositionOf, Strategy};
use crate::rules::{Game, Outcome, Verdict};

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

    /// Whether a guess that the mover reaches beta is good enough. It is not where the mover is to be
    /// proved lost.
    fn allows_guess(self) -> bool {
        !self.is_open() && self.beta > -DECISIVE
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
    /// The evaluation, where one applies.
    standing: Option<Value>,
    /// Whether a handicap has hidden some of the moves.
    pub has_overlooked: bool,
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
            standing: None,
            has_overlooked: false,
            failed: ArrayVec::new(),
        }
    }

    pub fn is_refuted(&self) -> bool {
        self.value >= self.window.beta
    }

    /// A loss is not proved while some moves are overlooked.
    pub fn doubt_loss(&mut self) {
        if self.has_overlooked && self.value < 0 {
            self.value = unproved(self.value);
        }
    }

    /// Whether a quiet move with this gap comes too late to be tried. A loss stands only once every
    /// move has been.
    pub fn is_past_trying(&self, gap: f32, generosity: f32) -> bool {
        let (pruning, depth) = (S::PRUNING, self.depth as f32);
        let enough = pruning.fewest_moves + pruning.moves_growth * depth * depth;
        let widest = pruning.widest_gap + pruning.gap_growth * depth;
        (self.tried as f32 >= enough * generosity || gap > widest * generosity)
            && self.value > -DECISIVE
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
        let draw = self.draw_value(position);
        let worth = |verdict: Verdict| match verdict.outcome {
            Outcome::Win(winner) => delayed(
                if winner == game.mover(position) {
                    WIN
                } else {
                    -WIN
                },
                ply as i32,
            ),
            Outcome::Draw => draw,
        };
        if let Some(verdict) = game.decided(position).or_else(|| game.stalled(position, 1)) {
            return worth(verdict);
        }
        let key = self.strategy.key(position);
        let table_key = key ^ self.strategy.table_salt(position);
        self.table.prefetch(table_key);
        if self.is_repetition(key, ply, self.strategy.reversible_plies(position)) {
            // Where the rules play on for ever, going round in circles is as good as a draw.
            let value = game.stalled(position, 3).map_or(draw, worth);
            // A win by repetition holds only on this line, so the table must not take it for a proof.
            return if ply > 1 { unproved(value) } else { value };
        }
        let quickest_win = WIN - ply as i32 - 1;
        if window.alpha >= quickest_win {
            return quickest_win;
        }
        self.line.push(key);
        let value = self.search_unfinished(position, table_key, depth, ply, window);
        self.line.pop();
        value
    }

    /// What a draw is worth to the player to move.
    pub(super) fn draw_value(&self, position: &PositionOf<S>) -> Value {
        let value = self.draw_for_first_player;
        for_mover(self.strategy.game().mover(position), value)
    }

    /// Answers from the table if it can. A proof there stands, unless a quicker one is found.
    fn search_unfinished(
        &mut self,
        position: &PositionOf<S>,
        key: u64,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Value {
        let known = self.table.probe(key);
        let clock = self.strategy.clock(position);
        let trusted = known.filter(|entry| entry.value.abs() < DECISIVE || entry.clock == clock);
        let Some(entry) = trusted else {
            return self.search_afresh(position, key, known, depth, ply, window);
        };
        let value = delayed(entry.value, ply as i32);
        let is_deep_enough = entry.depth >= depth && (!window.is_open() || depth == 0);
        if is_deep_enough && entry.settles(value, window.alpha, window.beta) {
            return value;
        }
        if !entry.is_proof() {
            return self.search_afresh(position, key, known, depth, ply, window);
        }
        if value > 0 && value < window.beta {
            value.max(self.search_afresh(position, key, known, depth, ply, window))
        } else if value < 0 && value > window.alpha {
            value.min(self.search_afresh(position, key, known, depth, ply, window))
        } else {
            value
        }
    }

    /// Answers from a proof or the evaluation if it can, and otherwise by trying moves.
    fn search_afresh(
        &mut self,
        position: &PositionOf<S>,
        key: u64,
        known: Option<Entry>,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Value {
        let strategy = self.strategy;
        let is_mid_turn = strategy.is_mid_turn(position);
        let (mover, structure) = (
            strategy.game().mover(position),
            strategy.structure(position),
        );
        let correction =
            self.corrections.of(structure, mover) as f32 * S::PRUNING.correction_weight;
        let corrected = |estimate: Value| undecided(estimate + correction as Value);
        if let Some(entry) = known
            && !is_mid_turn
            && Self::stands(corrected(entry.estimate), depth, window)
        {
            return corrected(entry.estimate);
        }

        let survey = strategy.survey(position);
        if let Some(value) = strategy.proof(position, &survey) {
            return delayed(value, ply as i32);
        }
        let estimate = known.map_or_else(
            || self.estimate(position, &survey, key),
            |entry| entry.estimate,
        );
        let standing = corrected(estimate);
        let entry = Entry {
            best: known.and_then(|entry| entry.best),
            value: standing,
            estimate,
            depth: 0,
            bound: if S::HAS_CAPTURES {
                Bound::Lower
            } else {
                Bound::Exact
            },
            clock: strategy.clock(position),
        };
        let is_cut_short = self.is_hurried && ply >= HURRIED_PLY;
        if ply >= MAX_PLY || !is_mid_turn && (is_cut_short || Self::stands(standing, depth, window))
        {
            self.table.store(key, entry);
            return standing;
        }

        // A node that the table knows no move for is probably unimportant.
        let depth = depth - i32::from(entry.best.is_none() && depth > SHALLOW);
        let mut node = Node::new(position, &survey, depth, ply, window);
        if depth == 0 && !is_mid_turn {
            node.value = standing;
            node.window.alpha = window.alpha.max(standing);
            self.try_moves(&mut node, None, Breadth::Forcing);
        } else if is_mid_turn {
            self.try_likely_moves(&mut node, entry.best);
        } else {
            node.standing = Some(standing);
            self.try_passing(&mut node, standing);
            self.try_likely_moves(&mut node, entry.best);
        }
        if self.is_stopped {
            return node.value;
        }
        let bound = match node.value {
            value if value >= window.beta => Bound::Lower,
            value if value <= window.alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        let shows_error = match bound {
            Bound::Lower => node.value > standing,
            Bound::Upper => node.value < standing,
            Bound::Exact => true,
        };
        if shows_error && !is_mid_turn && node.tried > 0 {
            self.corrections
                .note(structure, mover, depth, node.value - estimate);
        }
        let entry = Entry {
            best: node.best.or(entry.best),
            value: delayed(node.value, -(ply as i32)),
            depth,
            bound,
            ..entry
        };
        self.table.store(key, entry);
        node.value
    }

    /// Whether the evaluation can stand in for a search.
    fn stands(estimate: Value, depth: i32, window: Window) -> bool {
        if depth == 0 {
            return !S::HAS_CAPTURES || estimate >= window.beta;
        }
        let margin = S::PRUNING.futility_margin + S::PRUNING.futility_growth * depth as f32;
        let is_far_ahead = estimate - margin as Value >= window.beta;
        is_far_ahead && depth <= DEEPEST_FUTILITY && window.allows_guess()
    }

    fn estimate(&self, position: &PositionOf<S>, survey: &S::Survey, key: u64) -> Value {
        let strategy = self.strategy;
        let network = || {
            let dread = match self.draw_value(position) {
                0 => 0.0,
                draw => draw as f32 * strategy.stall_chance(position, survey),
            };
            strategy.evaluate(position, survey) + dread as Value
        };
        undecided(self.lapses.map_or_else(network, |lapses| {
            let error = lapses.misjudgement(key, strategy.structure(position));
            lapses.blend(|| strategy.progress(position, survey), network)
                + for_mover(strategy.game().mover(position), error)
        }))
    }

    /// Refutes the node if the mover stays ahead even after giving up the turn.
    fn try_passing(&mut self, node: &mut Node<S>, standing: Value) {
        let is_ahead = standing - S::PRUNING.pass_margin as Value >= node.window.beta;
        let may_pass = node.depth > 1 && self.played[node.ply] != NO_MOVE;
        if !(is_ahead && may_pass && node.window.allows_guess()) {
            return;
        }
        let Some(child) = self.strategy.pass(node.position) else {
            return;
        };
        let reduction = (S::PRUNING.pass_reduction + node.depth as f32 / 4.0) as i32;
        self.played[node.ply + 1] = NO_MOVE;
        let value = self.descend(node, &child, (node.depth - reduction).max(0), node.window);
        if value >= node.window.beta {
            node.value = if value < DECISIVE { value } else { standing };
        }
    }

    fn try_likely_moves(&mut self, node: &mut Node<S>, first: Option<MoveId>) {
        if node.is_refuted() {
            return;
        }
        self.killers[node.ply + 2] = Default::default();
        if let Some(id) = first {
            self.try_move(node, id, 0.0);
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
        node.doubt_loss();
    }

    fn try_moves(&mut self, node: &mut Node<S>, already_tried: Option<MoveId>, breadth: Breadth) {
        if node.is_refuted() {
            return;
        }
        let mut list = Candidates::new();
        self.list_moves(node, breadth, &mut list);
        let generosity = if node.window.is_open() { 2.0 } else { 1.0 };
        let mut ceiling = Candidate::ABOVE_ALL;
        let mut first_quiet = None;
        while let Some(candidate) = Candidate::next_below(&list, ceiling) {
            ceiling = candidate;
            let mut gap = 0.0;
            if !self.strategy.is_forcing(node.position, candidate.id()) {
                gap = candidate.gap_below(*first_quiet.get_or_insert(candidate));
                if node.is_past_trying(gap, generosity) {
                    break;
                }
            }
            if Some(candidate.id()) != already_tried {
                self.try_move(node, candidate.id(), gap);
            }
            if node.is_refuted() || self.is_stopped {
                break;
            }
        }
    }

    pub(super) fn list_moves(&self, node: &mut Node<S>, breadth: Breadth, list: &mut Candidates) {
        self.strategy
            .candidates(node.position, node.survey, breadth, list);
        if let Some(lapses) = self.lapses.filter(|lapses| lapses.handicap.oversight > 0) {
            let is_noticed = |id| !lapses.overlooks(id, self.strategy.obscurity(node.position, id));
            // Only an obvious move is sure to be legal, and one legal move has to remain.
            let has_obvious_move = list
                .iter()
                .any(|next| self.strategy.obscurity(node.position, next.id()) == 0);
            if has_obvious_move || breadth == Breadth::Forcing {
                let all = list.len();
                list.retain(|candidate| is_noticed(candidate.id()));
                node.has_overlooked |= list.len() < all;
            }
        }
        self.experience.advise(
            self.context(node),
            self.killers[node.ply],
            &S::PRUNING,
            list,
        );
    }

    fn context(&self, node: &Node<S>) -> Context {
        Context {
            mover: self.strategy.game().mover(node.position),
            previous: self.played[node.ply],
        }
    }

    /// Searches one move, if it is legal, and updates the node with the result.
    pub(super) fn try_move(&mut self, node: &mut Node<S>, id: MoveId, gap: f32) {
        let Some(child) = self.strategy.play(node.position, node.survey, id) else {
            return;
        };
        let is_quiet = !self.strategy.is_forcing(node.position, id);
        self.played[node.ply + 1] = id;
        node.tried += 1;
        let reduction = if is_quiet {
            self.reduction(node, gap)
        } else {
            0
        };
        let value = if node.ply == 0 {
            self.scout_from_root(node, id, &child, reduction)
        } else {
            self.scout(node, &child, reduction, node.window)
        };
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
    pub(super) fn scout(
        &mut self,
        node: &Node<S>,
        child: &PositionOf<S>,
        reduction: i32,
        window: Window,
    ) -> Value {
        // A move and its bonus use up one ply of depth between them.
        let depth = (node.depth - i32::from(!self.strategy.is_mid_turn(child))).max(0);
        if node.tried > 1 && depth > 0 {
            let reduction = reduction.clamp(0, depth - 1);
            let mut value = self.descend(node, child, depth - reduction, window.closed());
            if value > window.alpha && reduction > 0 {
                value = self.descend(node, child, depth, window.closed());
            }
            if value <= window.alpha || value >= window.beta {
                return value;
            }
        }
        self.descend(node, child, depth, window)
    }

    fn reduction(&self, node: &Node<S>, gap: f32) -> i32 {
        let pruning = S::PRUNING;
        let deficit = node
            .standing
            .map_or(0, |standing| (node.window.alpha - standing).clamp(0, 300));
        let plies = pruning.reduction * rough_ln(node.depth) * rough_ln(node.tried)
            + pruning.closed_window_reduction * f32::from(!node.window.is_open())
            + pruning.reduction_per_gap * gap
            + pruning.reduction_per_deficit * deficit as f32 / 100.0;
        plies as i32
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
