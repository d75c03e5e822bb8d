//! The small neural network that values a position and ranks its moves.
//!
//! Each player's view of the position switches on some features, whose rows are summed and clipped.
//! The two sums and a few plain measurements are the inputs. One hidden layer turns them into the
//! mover's log-odds of winning. Another turns them into a context, and a move's log-odds of being
//! best are the sum of its traits' rows times that context. Two more rows tell how near a stall is,
//! and how likely a draw.

mod vector;

use arrayvec::ArrayVec;

use self::vector::{AT_ONCE, Row};
use super::score::Value;
use super::strategy::{
    Breadth, Candidate, Candidates, Evaluation, MOST_CANDIDATES, MoveId, PositionOf, Strategy,
};
use crate::rules::cpu::accelerated;
use crate::rules::{Game, Player};

pub(super) const WIDTH: usize = 64;
pub(super) const MEASUREMENTS: usize = 16;
pub(super) const INPUTS: usize = 2 * WIDTH + MEASUREMENTS;
pub(super) const HIDDEN: usize = 29;
pub(super) const CONTEXT: usize = 16;

/// Weights and inputs are stored as multiples of one over this.
pub(super) const UNIT: i32 = 1024;
/// No weight or measurement is larger, so that their sums fit their integers.
pub(super) const LARGEST: f32 = 5.0;
/// The same for a lane of the context.
pub(super) const LARGEST_CONTEXT: f32 = 4.0;

/// The traits of one move.
pub(super) type Traits = [usize; 6];

/// What a game shows the network.
pub(super) trait Features: Strategy {
    const SHAPE: Shape;
    /// A position that is worth this much is `e` times as likely to be won as lost.
    const VALUE_PER_NAT: f32;

    fn network(&self) -> &Network;

    /// The features of one player's view.
    fn for_each_feature(
        &self,
        position: &PositionOf<Self>,
        survey: &Self::Survey,
        player: Player,
        on: impl FnMut(usize),
    );

    /// An untrained network trusts the first, which is a rough guess at the log-odds. The second is
    /// always one.
    fn measurements(
        &self,
        position: &PositionOf<Self>,
        survey: &Self::Survey,
    ) -> [f32; MEASUREMENTS];

    /// The moves that the network ranks.
    fn for_each_move(
        &self,
        position: &PositionOf<Self>,
        survey: &Self::Survey,
        breadth: Breadth,
        visit: impl FnMut(MoveId, Traits),
    );
}

/// How many rows a game's network has, and so where each part lies in the flat list of its weights.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub features: usize,
    pub traits: usize,
}

impl Shape {
    /// The rows that the inputs are multiplied by begin with the hidden layer's. This one leads
    /// straight to the output.
    pub const DIRECT_ROW: usize = HIDDEN;
    pub const STALL_ROW: usize = HIDDEN + 1;
    pub const DRAW_ROW: usize = HIDDEN + 2;

    pub const FIRST_CONTEXT_ROW: usize = HIDDEN + 3;
    pub const HEAD_ROWS: usize = Self::FIRST_CONTEXT_ROW + CONTEXT;
    pub const OUTPUT_START: usize = Self::HEAD_ROWS * INPUTS;
    pub const TRAITS_START: usize = Self::OUTPUT_START + HIDDEN;

    pub const fn features_start(self) -> usize {
        Self::TRAITS_START + self.traits * CONTEXT
    }

    pub const fn weights(self) -> usize {
        self.features_start() + self.features * WIDTH
    }

    /// A weights file is the flat list as little-endian 16-bit numbers. `None` if it has the wrong
    /// length.
    pub fn numbers_in(self, file: &[u8]) -> Option<Vec<i16>> {
        let pairs = file.as_chunks().0.iter().copied();
        (file.len() == 2 * self.weights()).then(|| pairs.map(i16::from_le_bytes).collect())
    }
}

#[repr(align(64))]
struct CacheLine(Row<WIDTH>);

pub(super) type Inputs = Row<INPUTS>;

pub(super) struct Network {
    head: Box<[Inputs]>,
    output: [i16; HIDDEN],
    traits: Box<[Row<CONTEXT>]>,
    features: Box<[CacheLine]>,
}

impl Network {
    pub fn new(shape: Shape, weights: &[i16]) -> Network {
        let (head, rest) = weights.split_at(Shape::OUTPUT_START);
        let (output, rest) = rest.split_first_chunk().expect("the weights fit the shape");
        let (traits, features) = rest.split_at(shape.traits * CONTEXT);
        Network {
            head: Row::all_in(head),
            output: *output,
            traits: Row::all_in(traits),
            features: Row::all_in(features).into_iter().map(CacheLine).collect(),
        }
    }

    pub fn compiled_in(shape: Shape, file: &[u8]) -> Network {
        let numbers = shape.numbers_in(file);
        Network::new(shape, &numbers.expect("the built-in weights fit the shape"))
    }
}

pub(super) fn inputs<S: Features>(
    strategy: &S,
    position: &PositionOf<S>,
    survey: &S::Survey,
) -> Inputs {
    accelerated(
        #[inline(always)]
        || {
            let (rows, mover) = (
                &strategy.network().features[..],
                strategy.game().mover(position),
            );
            let mut inputs = Row([0; INPUTS]);
            let (views, measurements) = inputs.0.as_chunks_mut::<WIDTH>();
            for (view, player) in views.iter_mut().zip([mover, mover.opponent()]) {
                // Listing the features first lets the sum stay in registers.
                let mut active = Active::new();
                strategy.for_each_feature(
                    position,
                    survey,
                    player,
                    #[inline(always)]
                    |feature| active.push(feature),
                );
                let mut sum = Row([0; WIDTH]);
                for feature in active.iter() {
                    sum.add(&rows[feature].0);
                }
                for (input, lane) in view.iter_mut().zip(&sum.0) {
                    *input = (*lane).clamp(0, UNIT as i16);
                }
            }
            for (input, number) in measurements
                .iter_mut()
                .zip(strategy.measurements(position, survey))
            {
                *input = (number.clamp(-LARGEST, LARGEST) * UNIT as f32) as i16;
            }
            inputs
        },
    )
}

/// The features that are on in one view.
pub(super) struct Active(ArrayVec<u16, 640>);

impl Active {
    #[inline(always)]
    pub fn new() -> Active {
        Active(ArrayVec::new())
    }

    #[inline(always)]
    pub fn push(&mut self, feature: usize) {
        self.0.push(feature as u16);
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|&feature| feature.into())
    }
}

pub(super) fn evaluate<S: Features>(strategy: &S, inputs: &Inputs) -> Evaluation {
    const ONE: f32 = (UNIT * UNIT) as f32;
    let network = strategy.network();
    accelerated(
        #[inline(always)]
        || {
            let sums: [_; Shape::FIRST_CONTEXT_ROW] = products(&network.head, inputs);
            let mut log_odds = sums[Shape::DIRECT_ROW] / 16;
            for (sum, &weight) in sums.iter().zip(&network.output) {
                log_odds += (*sum).max(0) / UNIT * i32::from(weight) / 16;
            }
            Evaluation {
                value: (log_odds as f32 * (16.0 * S::VALUE_PER_NAT / ONE)) as Value,
                stall: rough_sigmoid(sums[Shape::STALL_ROW] as f32 / ONE),
                draw: rough_sigmoid(sums[Shape::DRAW_ROW] as f32 / ONE),
            }
        },
    )
}

/// The inputs times each of the first `N` rows, in units of one over the square of [`UNIT`].
#[inline(always)]
fn products<const N: usize>(rows: &[Inputs], inputs: &Inputs) -> [i32; N] {
    let mut sums = [0; N];
    for (sums, rows) in sums.as_chunks_mut().0.iter_mut().zip(rows.as_chunks().0) {
        *sums = inputs.times(rows);
    }
    sums
}

/// A parabola in place of the sigmoid: quick, and the same on every machine.
#[inline(always)]
fn rough_sigmoid(log_odds: f32) -> f32 {
    let rise = (log_odds / 4.0).clamp(-1.0, 1.0);
    0.5 + rise * (1.0 - rise.abs() / 2.0)
}

/// Lists the moves that the network ranks, with their promise.
pub(super) fn rank_moves<S: Features>(
    strategy: &S,
    position: &PositionOf<S>,
    survey: &S::Survey,
    inputs: &Inputs,
    breadth: Breadth,
    list: &mut Candidates,
) {
    const LIMIT: i32 = LARGEST_CONTEXT as i32 * UNIT;
    let network = strategy.network();
    accelerated(
        #[inline(always)]
        || {
            let sums: [_; CONTEXT] = products(&network.head[Shape::FIRST_CONTEXT_ROW..], inputs);
            let mut context = Row([0; CONTEXT]);
            for (lane, sum) in context.0.iter_mut().zip(sums) {
                *lane = (sum / UNIT).clamp(-LIMIT, LIMIT) as i16;
            }
            let (rows, first) = (&network.traits[..], list.len());
            let mut sums = ArrayVec::<_, { MOST_CANDIDATES + AT_ONCE }>::new();
            strategy.for_each_move(
                position,
                survey,
                breadth,
                #[inline(always)]
                |id, traits| {
                    let mut sum = Row([0; CONTEXT]);
                    for index in traits {
                        sum.add(&rows[index]);
                    }
                    sums.push(sum);
                    list.push(Candidate::new(id, 0));
                },
            );
            sums.extend([Row([0; CONTEXT]); AT_ONCE]);
            for (candidates, sums) in list[first..].chunks_mut(AT_ONCE).zip(sums.as_chunks().0) {
                for (candidate, product) in candidates.iter_mut().zip(context.times(sums)) {
                    let promise = product / (UNIT * UNIT / Candidate::PROMISE_PER_NAT);
                    *candidate = Candidate::new(candidate.id(), promise);
                }
            }
        },
    );
}
