//! Fits the network to winning chances: cross-entropy, back-propagation and AdamW.

use rand::RngExt;

use super::Random;
use super::lessons::Lesson;
use crate::engine::network::{HIDDEN, INPUTS, WIDTH, add_scaled, forward, layout};
use crate::engine::score::sigmoid;
use crate::rules::cpu::accelerated;

const BATCH: usize = 512;
const MOMENTUM: f32 = 0.9;
const ENERGY_MEMORY: f32 = 0.995;
/// Shrinks the rows of rare features, which would otherwise learn their few games by heart.
const DECAY: f32 = 0.5;

pub(super) struct ValueFit {
    pub weights: Vec<f32>,
    /// Running means of each weight's gradient and of its square.
    moments: [Vec<f32>; 2],
    batches: i32,
}

impl ValueFit {
    pub fn new(weights: Vec<f32>) -> ValueFit {
        ValueFit {
            weights,
            moments: [vec![0.0; layout::TOTAL], vec![0.0; layout::TOTAL]],
            batches: 0,
        }
    }

    /// A network whose output is its first measurement.
    pub fn untrained(random: &mut Random) -> ValueFit {
        let mut weights = vec![0.0; layout::TOTAL];
        weights[..layout::HIDDEN_WEIGHTS].fill_with(|| random.random_range(-0.02..0.03));
        weights[layout::HIDDEN_WEIGHTS..layout::OUTPUT_WEIGHTS]
            .fill_with(|| random.random_range(-0.2..0.2));
        weights[layout::DIRECT_WEIGHTS + 2 * WIDTH] = 1.0;
        ValueFit::new(weights)
    }

    /// How far the network's chance is above the lesson's.
    pub fn error(&self, lesson: &Lesson) -> f32 {
        sigmoid(
            forward(
                &self.weights[layout::HIDDEN_WEIGHTS..],
                &self.inputs(lesson),
            )
            .1,
        ) - lesson.chance
    }

    /// The learning rate falls from `rate` to nothing over the draws.
    pub fn fit<'a>(&mut self, draws: usize, rate: f32, mut draw: impl FnMut() -> Lesson<'a>) {
        let batches = draws.div_ceil(BATCH);
        let mut gradients = vec![0.0; layout::TOTAL];
        for batch in 0..batches {
            let lessons: Vec<Lesson> = (0..BATCH).map(|_| draw()).collect();
            accelerated(
                #[inline(always)]
                || {
                    for lesson in &lessons {
                        self.back_propagate(lesson, &mut gradients);
                    }
                    self.descend(&gradients, rate * (1.0 - batch as f32 / batches as f32));
                },
            );
            gradients.fill(0.0);
        }
    }

    #[inline(always)]
    fn inputs(&self, lesson: &Lesson) -> [f32; INPUTS] {
        let rows = self.weights.as_chunks::<WIDTH>().0;
        let mut inputs = [0.0; INPUTS];
        for (inputs, view) in inputs
            .as_chunks_mut::<WIDTH>()
            .0
            .iter_mut()
            .zip(lesson.views)
        {
            let mut sum = [0.0; WIDTH];
            for &feature in view {
                add_scaled(&mut sum, &rows[usize::from(feature)], 1.0);
            }
            for lane in 0..WIDTH {
                inputs[lane] = sum[lane].clamp(0.0, 1.0);
            }
        }
        inputs[2 * WIDTH..].copy_from_slice(lesson.measurements);
        inputs
    }

    #[inline(always)]
    fn back_propagate(&self, lesson: &Lesson, gradients: &mut [f32]) {
        let inputs = self.inputs(lesson);
        let (hidden, log_odds) = forward(&self.weights[layout::HIDDEN_WEIGHTS..], &inputs);
        let error = sigmoid(log_odds) - lesson.chance;

        let mut hidden_errors = [0.0; HIDDEN];
        for lane in 0..HIDDEN {
            gradients[layout::OUTPUT_WEIGHTS + lane] += error * hidden[lane];
            let slope = if hidden[lane] > 0.0 {
                self.weights[layout::OUTPUT_WEIGHTS + lane]
            } else {
                0.0
            };
            hidden_errors[lane] = error * slope;
        }
        let hidden_gradients = gradients[layout::HIDDEN_WEIGHTS..]
            .as_chunks_mut::<HIDDEN>()
            .0;
        for (row, &input) in hidden_gradients.iter_mut().zip(&inputs) {
            add_scaled(row, &hidden_errors, input);
        }
        let direct_gradients = gradients
            .last_chunk_mut()
            .expect("the direct weights come last");
        add_scaled(direct_gradients, &inputs, error);

        let hidden_weights = self.weights[layout::HIDDEN_WEIGHTS..]
            .as_chunks::<HIDDEN>()
            .0;
        for (side, view) in lesson.views.into_iter().enumerate() {
            let mut sum_errors = [0.0; WIDTH];
            for (sum_error, index) in sum_errors.iter_mut().zip(side * WIDTH..) {
                let through_hidden = dot(&hidden_weights[index], &hidden_errors);
                let is_clipped = (inputs[index] <= 0.0) | (inputs[index] >= 1.0);
                let direct = error * self.weights[layout::DIRECT_WEIGHTS + index];
                *sum_error = f32::from(u8::from(!is_clipped)) * (through_hidden + direct);
            }
            for &feature in view {
                add_scaled(
                    &mut gradients.as_chunks_mut::<WIDTH>().0[usize::from(feature)],
                    &sum_errors,
                    1.0,
                );
            }
        }
    }

    #[inline(always)]
    fn descend(&mut self, gradients: &[f32], rate: f32) {
        // Keeps the moments of unused weights from decaying into denormal numbers, which are very
        // slow.
        const FLOOR: f32 = 1e-9;
        const DAMPING: f32 = 0.03;
        self.batches += 1;
        let step = rate * (1.0 - ENERGY_MEMORY.powi(self.batches)).sqrt();
        let [means, energies] = &mut self.moments;
        for (((weight, mean), energy), gradient) in self
            .weights
            .iter_mut()
            .zip(means)
            .zip(energies)
            .zip(gradients)
        {
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * gradient + FLOOR;
            *energy = ENERGY_MEMORY * *energy + (1.0 - ENERGY_MEMORY) * gradient * gradient + FLOOR;
            *weight -= step * *mean / (energy.sqrt() + DAMPING);
        }
        self.weights[..layout::HIDDEN_WEIGHTS]
            .iter_mut()
            .for_each(|weight| *weight *= 1.0 - rate * DECAY);
    }
}

#[inline(always)]
fn dot(a: &[f32; HIDDEN], b: &[f32; HIDDEN]) -> f32 {
    let mut sums = [0.0; 4];
    for lane in 0..HIDDEN {
        sums[lane % 4] += a[lane] * b[lane];
    }
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}
