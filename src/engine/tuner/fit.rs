//! Fits the network to winning chances and best moves: cross-entropy, back-propagation and AdamW.

use rand::RngExt;

use super::Random;
use super::lessons::Lesson;
use crate::engine::network::{
    Active, CONTEXT, Features, HIDDEN, INPUTS, LARGEST, LARGEST_CONTEXT, Shape, Traits, UNIT, WIDTH,
};
use crate::engine::score::sigmoid;
use crate::engine::strategy::Breadth;
use crate::rules::Game;
use crate::rules::cpu::accelerated;

pub(super) const BATCH: usize = 4096;
const MOMENTUM: f32 = 0.9;
const ENERGY_MEMORY: f32 = 0.995;
/// Shrinks the rows of rare features and traits, which would otherwise learn their few games by heart.
const DECAY: f32 = 0.2;
const HEAD_DECAY: f32 = 0.02;
/// The rows of traits learn this many times as fast, since they are far from learning by heart.
const TRAIT_HASTE: f32 = 4.0;
/// How much a wrong move counts beside a wrong value, in the layer that the two share.
const MOVE_WEIGHT: f32 = 0.2;
const STALL_WEIGHT: f32 = 0.15;

/// A move that is this unlikely teaches too little to be worth its time.
const NEGLIGIBLE: f32 = 0.002;

pub(super) struct Fit {
    shape: Shape,
    weights: Vec<f32>,
    gradients: Vec<f32>,
    /// Running means of each weight's gradient and of its square.
    moments: [Vec<f32>; 2],
    batches: i32,
    /// The moves of the lesson at hand, each with the sum of its traits' rows and its odds.
    moves: Vec<(Traits, [f32; CONTEXT], f32)>,
}

/// How far the network was from a lesson.
#[derive(Clone, Copy, Default)]
pub(super) struct Miss {
    pub chance: Option<f32>,
    /// Minus the logarithm of the chance that it gave the best move.
    pub surprise: Option<f32>,
}

impl Fit {
    fn new(shape: Shape, weights: Vec<f32>) -> Fit {
        let zeros = || vec![0.0; shape.weights()];
        Fit {
            shape,
            weights,
            gradients: zeros(),
            moments: [zeros(), zeros()],
            batches: 0,
            moves: Vec::new(),
        }
    }

    pub fn from_numbers(shape: Shape, numbers: &[i16]) -> Fit {
        let weights = numbers
            .iter()
            .map(|&number| f32::from(number) / UNIT as f32);
        Fit::new(shape, weights.collect())
    }

    /// A network whose value follows its first measurement, and to which all moves are alike.
    pub fn untrained(shape: Shape, random: &mut Random) -> Fit {
        let first_measurement = |row: usize| row * INPUTS + 2 * WIDTH;
        let mut weights = vec![0.0; shape.weights()];
        for row in (0..HIDDEN).chain(Shape::FIRST_CONTEXT_ROW..Shape::HEAD_ROWS) {
            weights[row * INPUTS..][..INPUTS].fill_with(|| random.random_range(-0.15..0.15));
        }
        weights[first_measurement(Shape::DIRECT_ROW)] = 2.0;
        weights[first_measurement(Shape::FIRST_CONTEXT_ROW) + 1] = 1.0;
        weights[shape.features_start()..].fill_with(|| random.random_range(-0.02..0.03));
        Fit::new(shape, weights)
    }

    /// The weights, rounded for play.
    pub fn numbers(&self) -> Vec<i16> {
        let round = |weight: &f32| (weight * UNIT as f32).round() as i16;
        self.weights.iter().map(round).collect()
    }

    /// Adds a lesson's gradients to those that [`Fit::descend`] will follow.
    pub fn study<S: Features>(&mut self, strategy: &S, lesson: &Lesson<S::Game>) -> Miss {
        let (position, survey) = (&lesson.position, strategy.survey(&lesson.position));
        accelerated(
            #[inline(always)]
            || {
                let mover = strategy.game().mover(position);
                let mut views = [Active::new(), Active::new()];
                for (view, player) in views.iter_mut().zip([mover, mover.opponent()]) {
                    strategy.for_each_feature(
                        position,
                        &survey,
                        player,
                        #[inline(always)]
                        |feature| view.push(feature),
                    );
                }
                let mut inputs = self.sums(&views);
                let measurements = strategy.measurements(position, &survey);
                inputs[2 * WIDTH..]
                    .copy_from_slice(&measurements.map(|number| number.clamp(-LARGEST, LARGEST)));

                let (mut errors, mut miss) = ([0.0; INPUTS], Miss::default());
                if let Some(chance) = lesson.chance {
                    miss.chance = Some(self.study_value(&inputs, chance, &mut errors));
                }
                for (row, chance) in [
                    (Shape::STALL_ROW, lesson.stall),
                    (Shape::DRAW_ROW, lesson.draw),
                ] {
                    let error = sigmoid(self.head(row, &inputs)) - chance;
                    self.blame(row, STALL_WEIGHT * error, &inputs, &mut errors);
                }
                if let Some(best) = lesson.best {
                    let mut chosen = None;
                    self.moves.clear();
                    strategy.for_each_move(
                        position,
                        &survey,
                        Breadth::All,
                        #[inline(always)]
                        |id, traits| {
                            if id == best {
                                chosen = Some(self.moves.len());
                            }
                            self.moves.push((traits, [0.0; CONTEXT], 0.0));
                        },
                    );
                    if let Some(chosen) = chosen {
                        miss.surprise = Some(self.study_moves(&inputs, chosen, &mut errors));
                    }
                }
                self.study_views(&views, &inputs, &errors);
                miss
            },
        )
    }

    /// The inputs, as far as the two views give them.
    #[inline(always)]
    fn sums(&self, views: &[Active; 2]) -> [f32; INPUTS] {
        let rows = self.weights[self.shape.features_start()..]
            .as_chunks::<WIDTH>()
            .0;
        let mut inputs = [0.0; INPUTS];
        for (inputs, view) in inputs.as_chunks_mut::<WIDTH>().0.iter_mut().zip(views) {
            let mut sum = [0.0; WIDTH];
            for feature in view.iter() {
                add_scaled(&mut sum, &rows[feature], 1.0);
            }
            for lane in 0..WIDTH {
                inputs[lane] = sum[lane].clamp(0.0, 1.0);
            }
        }
        inputs
    }

    #[inline(always)]
    fn head(&self, row: usize, inputs: &[f32; INPUTS]) -> f32 {
        dot(&self.weights.as_chunks().0[row], inputs)
    }

    /// Passes the error of one row of the head back to its weights and to the inputs.
    #[inline(always)]
    fn blame(
        &mut self,
        row: usize,
        error: f32,
        inputs: &[f32; INPUTS],
        errors: &mut [f32; INPUTS],
    ) {
        add_scaled(&mut self.gradients.as_chunks_mut().0[row], inputs, error);
        add_scaled(errors, &self.weights.as_chunks().0[row], error);
    }

    #[inline(always)]
    fn study_value(
        &mut self,
        inputs: &[f32; INPUTS],
        chance: f32,
        errors: &mut [f32; INPUTS],
    ) -> f32 {
        let mut hidden = [0.0; HIDDEN];
        let mut log_odds = self.head(Shape::DIRECT_ROW, inputs);
        for (row, unit) in hidden.iter_mut().enumerate() {
            *unit = self.head(row, inputs).max(0.0);
            log_odds += *unit * self.weights[Shape::OUTPUT_START + row];
        }

        let error = sigmoid(log_odds) - chance;
        self.blame(Shape::DIRECT_ROW, error, inputs, errors);
        for (row, unit) in hidden.into_iter().enumerate() {
            if unit > 0.0 {
                self.gradients[Shape::OUTPUT_START + row] += error * unit;
                self.blame(
                    row,
                    error * self.weights[Shape::OUTPUT_START + row],
                    inputs,
                    errors,
                );
            }
        }
        error
    }

    #[inline(always)]
    fn study_moves(
        &mut self,
        inputs: &[f32; INPUTS],
        chosen: usize,
        errors: &mut [f32; INPUTS],
    ) -> f32 {
        let mut context = [0.0; CONTEXT];
        for (lane, number) in context.iter_mut().enumerate() {
            *number = self
                .head(Shape::FIRST_CONTEXT_ROW + lane, inputs)
                .clamp(-LARGEST_CONTEXT, LARGEST_CONTEXT);
        }
        let rows = self.weights[Shape::TRAITS_START..].as_chunks().0;
        let mut greatest = f32::MIN;
        for (traits, sum, odds) in &mut self.moves {
            for &index in &*traits {
                add_scaled(sum, &rows[index], 1.0);
            }
            *odds = dot(sum, &context);
            greatest = greatest.max(*odds);
        }
        let mut total = 0.0;
        for (_, _, odds) in &mut self.moves {
            // Most moves are so unlikely that the exponential is not worth its time.
            *odds = if *odds < greatest - 10.0 {
                1e-5
            } else {
                (*odds - greatest).exp()
            };
            total += *odds;
        }

        let gradients = self.gradients[Shape::TRAITS_START..].as_chunks_mut().0;
        let mut context_errors = [0.0; CONTEXT];
        // The errors must add up to nothing, or the rows that every move has would drift to their limit.
        let chance_of = |odds: f32| {
            if odds / total > NEGLIGIBLE {
                odds / total
            } else {
                0.0
            }
        };
        let counted: f32 = self.moves.iter().map(|&(_, _, odds)| chance_of(odds)).sum();
        for (number, (traits, sum, odds)) in self.moves.iter().enumerate() {
            let error = chance_of(*odds) - counted * f32::from(number == chosen);
            if error != 0.0 {
                add_scaled(&mut context_errors, sum, MOVE_WEIGHT * error);
                for &index in traits {
                    add_scaled(&mut gradients[index], &context, MOVE_WEIGHT * error);
                }
            }
        }
        for (lane, error) in context_errors.into_iter().enumerate() {
            // Pushing a clipped lane further would only blow up its weights.
            if context[lane].abs() < LARGEST_CONTEXT || context[lane] * error > 0.0 {
                self.blame(Shape::FIRST_CONTEXT_ROW + lane, error, inputs, errors);
            }
        }
        (total / self.moves[chosen].2).ln()
    }

    #[inline(always)]
    fn study_views(&mut self, views: &[Active; 2], inputs: &[f32; INPUTS], errors: &[f32; INPUTS]) {
        let rows = self.gradients[self.shape.features_start()..]
            .as_chunks_mut::<WIDTH>()
            .0;
        for (side, view) in views.iter().enumerate() {
            let mut sum_errors = [0.0; WIDTH];
            for (error, index) in sum_errors.iter_mut().zip(side * WIDTH..) {
                let is_clipped = (inputs[index] <= 0.0) | (inputs[index] >= 1.0);
                *error = f32::from(!is_clipped) * errors[index];
            }
            for feature in view.iter() {
                add_scaled(&mut rows[feature], &sum_errors, 1.0);
            }
        }
    }

    /// Forgets the lessons studied since the last descent.
    pub fn forget(&mut self) {
        self.gradients.fill(0.0);
    }

    pub fn descend(&mut self, rate: f32) {
        // Keeps the moments and weights that nothing uses from decaying into denormal numbers, which
        // are very slow.
        const FLOOR: f32 = 1e-9;
        const DAMPING: f32 = 0.06;
        self.batches += 1;
        let step = rate * (1.0 - ENERGY_MEMORY.powi(self.batches)).sqrt();
        let features = self.shape.features_start();
        let [means, energies] = &mut self.moments;
        accelerated(
            #[inline(always)]
            || {
                let parts = [
                    (0..Shape::TRAITS_START, 1.0, HEAD_DECAY),
                    (Shape::TRAITS_START..features, TRAIT_HASTE, DECAY),
                    (features..self.weights.len(), 1.0, DECAY),
                ];
                for (part, haste, decay) in parts {
                    let moments = means[part.clone()]
                        .iter_mut()
                        .zip(&mut energies[part.clone()]);
                    let weights = self.weights[part.clone()]
                        .iter_mut()
                        .zip(&mut self.gradients[part]);
                    for ((weight, gradient), (mean, energy)) in weights.zip(moments) {
                        *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * *gradient + FLOOR;
                        *energy = ENERGY_MEMORY * *energy
                            + (1.0 - ENERGY_MEMORY) * *gradient * *gradient
                            + FLOOR;
                        let moved = *weight - haste * step * *mean / (energy.sqrt() + DAMPING);
                        *weight = (moved * (1.0 - rate * decay)).clamp(-LARGEST, LARGEST);
                        *gradient = 0.0;
                    }
                }
            },
        );
    }
}

#[inline(always)]
fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], factor: f32) {
    for lane in 0..N {
        sum[lane] += row[lane] * factor;
    }
}

/// `N` is a multiple of 8. The separate running sums can be added as vectors.
#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    for half in [4, 2, 1] {
        for lane in 0..half {
            sums[lane] += sums[lane + half];
        }
    }
    sums[0]
}
