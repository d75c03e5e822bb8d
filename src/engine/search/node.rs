//! Principal-variation search below the root.

use std::cell::OnceCell;

use arrayvec::ArrayVec;

use super::order::Context;
use super::table::{Bound, Entry};
use super::{MAX_PLY, NO_MOVE, Worker, claims};
use crate::engine::pruning::Pruning;
use crate::engine::score::{
    DECISIVE, INFINITE, Value, WIN, delayed, for_mover, undecided, unproved,
};
use crate::engine::strategy::{Breadth, Candidate, Candidates, MoveId, PositionOf, Strategy, mix};
use crate::rules::{Game, Outcome, Verdict};

/// Up to this depth, only likely moves are listed and hopeless positions are given up.
const SHALLOW: i32 = 3;
const SINGULAR_DEPTH: i32 = 5;
const DEEPEST_FUTILITY: i32 = 7;
/// In a shallow search, no record of cut-offs makes up for this many nats less promise than the best.
const HOPELESS_GAP: i32 = 8 * Candidate::PROMISE_PER_NAT;
/// A hurried search follows captures this far. It is even, so that the opponent has the last word.
const HURRIED_PLY: usize = 4;

/// Moves that wait, each with its gap and with how many came before it.
pub(super) type PutOff = ArrayVec<(MoveId, f32, i32), 16>;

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
    /// A position that the table and the shortlists know needs none.
    survey: &'p OnceCell<S::Survey>,
    key: u64,
    pub depth: i32,
    pub ply: usize,
    pub window: Window,
    pub best: Option<MoveId>,
    pub value: Value,
    pub tried: i32,
    /// The evaluation, where one applies.
    standing: Option<Value>,
    /// The plies that the first move is searched deeper.
    first_extension: i32,
    /// Whether a handicap has hidden some of the moves.
    pub has_overlooked: bool,
    /// The first quiet moves that did not cause a cut-off.
    failed: ArrayVec<MoveId, 24>,
}

impl<'p, S: Strategy> Node<'p, S> {
    pub fn new(
        position: &'p PositionOf<S>,
        survey: &'p OnceCell<S::Survey>,
        key: u64,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Self {
        Node {
            position,
            survey,
            key,
            depth,
            ply,
            window,
            best: None,
            value: -INFINITE,
            tried: 0,
            standing: None,
            first_extension: 0,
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
    pub fn is_past_trying(&self, pruning: &Pruning, gap: f32, generosity: f32) -> bool {
        let depth = self.depth as f32;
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
            self.corrections.of(structure, mover) as f32 * self.pruning.correction_weight;
        let (survey, clock) = (OnceCell::new(), strategy.clock(position));
        let surveyed = || survey.get_or_init(|| strategy.survey(position));
        // What is in the table had no proof when it was put there.
        if known.is_none_or(|entry| entry.clock != clock)
            && let Some(value) = strategy.proof(position, surveyed())
        {
            return delayed(value, ply as i32);
        }
        let estimate = known.map_or_else(
            || self.estimate(position, surveyed(), key),
            |entry| entry.estimate,
        );
        let standing = undecided(estimate + correction as Value);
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
            clock,
        };
        let is_cut_short = self.is_hurried && ply >= HURRIED_PLY;
        let is_hopeless = self.is_hopeless(standing, depth, window);
        let stands = is_hopeless && !S::HAS_CAPTURES || self.stands(standing, depth, window);
        if ply >= MAX_PLY || !is_mid_turn && (is_cut_short || stands) {
            if known.is_none() {
                self.table.store(key, entry);
            }
            return standing;
        }

        // A node that the table knows no move for is probably unimportant.
        let depth = depth - i32::from(entry.best.is_none() && depth > SHALLOW);
        let depth = if is_hopeless && !is_mid_turn {
            0
        } else {
            depth
        };
        let mut node = Node::new(position, &survey, key, depth, ply, window);

        if depth == 0 && !is_mid_turn {
            node.value = standing;
            node.window.alpha = window.alpha.max(standing);
            self.try_moves(&mut node, None, None);
        } else if is_mid_turn {
            self.try_likely_moves(&mut node, entry.best);
        } else {
            node.standing = Some(standing);
            self.try_passing(&mut node, standing);
            if let Some(known) = known {
                self.weigh_known_move(&mut node, known);
            }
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
    fn stands(&self, estimate: Value, depth: i32, window: Window) -> bool {
        if depth == 0 {
            return !S::HAS_CAPTURES || estimate >= window.beta;
        }
        let margin = self.pruning.futility_margin + self.pruning.futility_growth * depth as f32;
        let is_far_ahead = estimate - margin as Value >= window.beta;
        is_far_ahead && depth <= DEEPEST_FUTILITY && window.allows_guess()
    }

    /// Whether no quiet move is likely to reach alpha.
    fn is_hopeless(&self, estimate: Value, depth: i32, window: Window) -> bool {
        let margin =
            self.pruning.despair_margin + self.pruning.despair_growth * (depth * depth) as f32;
        let is_far_behind = estimate + margin as Value <= window.alpha;
        is_far_behind && depth <= SHALLOW && !window.is_open() && window.alpha < DECISIVE
    }

    pub(super) fn estimate(&self, position: &PositionOf<S>, survey: &S::Survey, key: u64) -> Value {
        let strategy = self.strategy;
        let network = || {
            let evaluation = strategy.evaluate(position, survey);
            evaluation.value + (self.draw_value(position) as f32 * evaluation.stall) as Value
        };
        undecided(self.lapses.map_or_else(network, |lapses| {
            let error = lapses.misjudgement(key, strategy.structure(position));
            lapses.blend(strategy.progress(position, survey), network, S::WON)
                + for_mover(strategy.game().mover(position), error)
        }))
    }

    /// Tries the other moves shallowly beside the table's. If none comes near it, it is searched deeper,
    /// and if another refutes the node as well, less deep.
    fn weigh_known_move(&mut self, node: &mut Node<S>, known: Entry) {
        let is_telling = known.depth >= node.depth - SHALLOW
            && known.bound != Bound::Upper
            && known.value.abs() < DECISIVE;
        let is_worthwhile = node.depth >= SINGULAR_DEPTH && node.ply < self.extendable_plies;
        if known.best.is_none() || !is_telling || !is_worthwhile || node.is_refuted() {
            return;
        }
        let beta = known.value - self.pruning.singular_margin as Value;
        let (depth, window) = (
            (node.depth - 1) / 2,
            Window {
                alpha: beta - 1,
                beta,
            },
        );
        let mut rest = Node::new(
            node.position,
            node.survey,
            node.key,
            depth,
            node.ply,
            window,
        );
        rest.standing = node.standing;
        self.try_moves(&mut rest, known.best, Some(Breadth::Likely));
        if !rest.is_refuted() {
            node.first_extension = 1;
        } else if beta >= node.window.beta && node.window.allows_guess() {
            node.value = beta;
        } else if known.value >= node.window.beta {
            node.first_extension = -1;
        }
    }

    /// Refutes the node if the mover stays ahead even after giving up the turn.
    fn try_passing(&mut self, node: &mut Node<S>, standing: Value) {
        let is_ahead = standing - self.pruning.pass_margin as Value >= node.window.beta;
        let may_pass = node.depth > 1 && self.played[node.ply] != NO_MOVE;
        if !(is_ahead && may_pass && node.window.allows_guess()) {
            return;
        }
        let Some(child) = self.strategy.pass(node.position) else {
            return;
        };
        let reduction = (self.pruning.pass_reduction + node.depth as f32 / 4.0) as i32;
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
            self.try_moves(node, first, Some(Breadth::Likely));
        }
        if node.depth > SHALLOW || node.value <= -DECISIVE {
            self.try_moves(node, first, Some(Breadth::All));
        }
        if node.tried == 0 {
            node.value = delayed(-WIN, node.ply as i32);
        }
        node.doubt_loss();
    }

    fn try_moves(
        &mut self,
        node: &mut Node<S>,
        already_tried: Option<MoveId>,
        breadth: Option<Breadth>,
    ) {
        if node.is_refuted() {
            return;
        }
        let mut list = Candidates::new();
        self.list_moves(node, breadth, &mut list);
        let list = Candidate::padded(&mut list);
        let generosity = if node.window.is_open() { 2.0 } else { 1.0 };
        let mut ceiling = Candidate::ABOVE_ALL;
        let (mut first_quiet, mut put_off) = (None, PutOff::new());
        while let Some(candidate) = Candidate::next_below(list, ceiling) {
            ceiling = candidate;
            let mut gap = 0.0;
            if !self.strategy.is_forcing(node.position, candidate.id()) {
                gap = candidate.gap_below(*first_quiet.get_or_insert(candidate));
                if node.is_past_trying(&self.pruning, gap, generosity) {
                    break;
                }
            }
            if Some(candidate.id()) != already_tried {
                self.try_or_put_off(node, candidate.id(), gap, &mut put_off);
            }
            if node.is_refuted() || self.is_stopped {
                break;
            }
        }
        self.try_put_off(node, put_off);
    }

    /// A move that another thread is searching waits, unless it is the first.
    pub(super) fn try_or_put_off(
        &mut self,
        node: &mut Node<S>,
        id: MoveId,
        gap: f32,
        put_off: &mut PutOff,
    ) {
        let Some(claims) = self
            .claims
            .filter(|_| node.depth >= claims::LEAST_DEPTH && node.tried > 0)
        else {
            return self.try_move(node, id, gap);
        };
        let key = mix(node.depth as u64, node.key, id.0.into());
        if claims.is_taken(key) && !put_off.is_full() {
            put_off.push((id, gap, node.tried));
            node.tried += 1;
        } else {
            claims.during(key, || self.try_move(node, id, gap));
        }
    }

    pub(super) fn try_put_off(&mut self, node: &mut Node<S>, put_off: PutOff) {
        for (id, gap, place) in put_off {
            if !node.is_refuted() && !self.is_stopped {
                let tried = std::mem::replace(&mut node.tried, place);
                self.try_move(node, id, gap);
                node.tried = tried;
            }
        }
    }

    /// Without a breadth, it lists the captures.
    pub(super) fn list_moves(
        &mut self,
        node: &mut Node<S>,
        breadth: Option<Breadth>,
        list: &mut Candidates,
    ) {
        let strategy = self.strategy;
        match breadth {
            None => strategy.captures(node.position, list),
            Some(breadth) => self
                .shortlists
                .fill(node.key ^ breadth as u64, list, |list| {
                    let survey = node.survey.get_or_init(|| strategy.survey(node.position));
                    strategy.candidates(node.position, survey, breadth, list);
                    if breadth == Breadth::Likely && self.lapses.is_none() {
                        let quiet = list
                            .iter()
                            .filter(|next| !strategy.is_forcing(node.position, next.id()));
                        let least = quiet
                            .max()
                            .map_or(i32::MIN, |best| best.promise() - HOPELESS_GAP);
                        Candidate::keep_above(list, least);
                    }
                }),
        }
        if let Some(lapses) = self.lapses.filter(|lapses| lapses.handicap.oversight > 0) {
            let is_noticed = |id| !lapses.overlooks(id, self.strategy.obscurity(node.position, id));
            // One move has to remain.
            let has_obvious_move = list
                .iter()
                .any(|next| self.strategy.obscurity(node.position, next.id()) == 0);
            if has_obvious_move || breadth.is_none() {
                let all = list.len();
                list.retain(|candidate| is_noticed(candidate.id()));
                node.has_overlooked |= list.len() < all;
            }
        }
        self.experience.advise(
            self.context(node),
            self.killers[node.ply],
            &self.pruning,
            list,
        );
    }

    fn context(&self, node: &Node<S>) -> Context {
        Context {
            mover: self.strategy.game().mover(node.position),
            previous: self.played[node.ply],
        }
    }

    /// Searches one move, and updates the node with the result.
    fn try_move(&mut self, node: &mut Node<S>, id: MoveId, gap: f32) {
        let child = self.strategy.play(node.position, id);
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
        let extension = node.first_extension * i32::from(node.tried == 1);
        let depth = (node.depth + extension - i32::from(!self.strategy.is_mid_turn(child))).max(0);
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
        let pruning = &self.pruning;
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
