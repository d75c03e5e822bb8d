//! The small neural network that values a position and ranks its moves.
//!
//! Each player's view of the position switches on some features, whose rows are summed and clipped.
//! The two sums and a few plain measurements are the inputs. One hidden layer turns them into the
//! mover's log-odds of winning. Another turns them into a context, and a move's log-odds of being
//! best are the sum of its traits' rows times that context. One more row gives the log-odds that the
//! game is about to stall.

use super::score::Value;
use super::strategy::{Breadth, Candidate, Candidates, MoveId, PositionOf, Strategy};
use crate::rules::cpu::accelerated;
use crate::rules::{Game, Player};

pub(super) const WIDTH: usize = 32;
pub(super) const MEASUREMENTS: usize = 16;
pub(super) const INPUTS: usize = 2 * WIDTH + MEASUREMENTS;
pub(super) const HIDDEN: usize = 16;
/// The first lane of the context is always one.
pub(super) const CONTEXT: usize = 8;

/// Weights and inputs are stored as multiples of one over this.
pub(super) const UNIT: i32 = 1024;
/// No weight, measurement or lane of the context is larger, so that their sums fit their integers.
pub(super) const LARGEST: f32 = 5.0;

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

    /// The moves that the network ranks. Some may be illegal.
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
    /// The rows that the inputs are multiplied by: the hidden layer's, the context's, and one that
    /// leads straight to the output.
    pub const HEAD_ROWS: usize = HIDDEN + CONTEXT + 1;
    /// The context's first lane needs no row, so this one has its place.
    pub const STALL_ROW: usize = HIDDEN;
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

/// Aligned for vector loads.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Row<const N: usize>([i16; N]);

impl<const N: usize> Row<N> {
    fn all_in(numbers: &[i16]) -> Box<[Self]> {
        numbers.as_chunks().0.iter().copied().map(Row).collect()
    }

    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for lane in 0..N {
            self.0[lane] = self.0[lane].wrapping_add(other.0[lane]);
        }
    }

    /// In units of one over the square of [`UNIT`].
    #[inline(always)]
    fn dot(&self, other: &Self) -> i32 {
        let mut sum = 0i32;
        for lane in 0..N {
            sum = sum.wrapping_add(i32::from(self.0[lane]) * i32::from(other.0[lane]));
        }
        sum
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
pub(super) struct Active(arrayvec::ArrayVec<u16, 640>);

impl Active {
    #[inline(always)]
    pub fn new() -> Active {
        Active(arrayvec::ArrayVec::new())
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

pub(super) fn value<S: Features>(strategy: &S, inputs: &Inputs) -> Value {
    let network = strategy.network();
    let log_odds = accelerated(
        #[inline(always)]
        || {
            let mut sum = i64::from(network.head[Shape::HEAD_ROWS - 1].dot(inputs));
            for (row, &weight) in network.head.iter().zip(&network.output) {
                sum += i64::from(row.dot(inputs).max(0) / UNIT) * i64::from(weight);
            }
            sum
        },
    );
    (log_odds as f32 * (S::VALUE_PER_NAT / (UNIT * UNIT) as f32)) as Value
}

/// The chance that the players will soon be repeating their moves.
pub(super) fn stall_chance(network: &Network, inputs: &Inputs) -> f32 {
    let log_odds = accelerated(
        #[inline(always)]
        || network.head[Shape::STALL_ROW].dot(inputs),
    );
    // A parabola in place of the sigmoid: quick, and the same on every machine.
    let rise = (log_odds as f32 / (4 * UNIT * UNIT) as f32).clamp(-1.0, 1.0);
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
    const LIMIT: i32 = LARGEST as i32 * UNIT;
    let network = strategy.network();
    accelerated(
        #[inline(always)]
        || {
            let mut context = Row([UNIT as i16; CONTEXT]);
            for (lane, row) in context.0.iter_mut().zip(&network.head[HIDDEN..]).skip(1) {
                *lane = (row.dot(inputs) / UNIT).clamp(-LIMIT, LIMIT) as i16;
            }
            let rows = &network.traits[..];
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
                    let promise = sum.dot(&context) / (UNIT * UNIT / Candidate::PROMISE_PER_NAT);
                    list.push(Candidate::new(id, promise));
                },
            );
        },
    );
}
