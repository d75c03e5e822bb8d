//! The small neural network that corrects a game's formula evaluation.
//!
//! Each player's view of the position switches on some features, whose rows are summed and clipped.
//! The two sums and a few plain measurements go through one hidden layer to give the mover's
//! log-odds of winning.

pub(super) const FEATURES: usize = 2048;
pub(super) const WIDTH: usize = 32;
pub(super) const MEASUREMENTS: usize = 16;
pub(super) const INPUTS: usize = 2 * WIDTH + MEASUREMENTS;
pub(super) const HIDDEN: usize = 16;

/// Weights are stored as multiples of one over this.
pub(super) const UNIT: f32 = 1024.0;

/// Where each part of the network lies in the flat list of its weights.
pub(super) mod layout {
    use super::{FEATURES, HIDDEN, INPUTS, WIDTH};

    pub const HIDDEN_WEIGHTS: usize = FEATURES * WIDTH;
    pub const OUTPUT_WEIGHTS: usize = HIDDEN_WEIGHTS + INPUTS * HIDDEN;
    /// Weights straight from the inputs to the output.
    pub const DIRECT_WEIGHTS: usize = OUTPUT_WEIGHTS + HIDDEN;
    pub const TOTAL: usize = DIRECT_WEIGHTS + INPUTS;
}

/// A sum of feature rows.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Sum([i16; WIDTH]);

impl Sum {
    pub const ZERO: Sum = Sum([0; WIDTH]);
}

pub(super) struct Network {
    rows: Box<[Sum; FEATURES]>,
    /// The weights from [`layout::HIDDEN_WEIGHTS`] on.
    head: Vec<f32>,
}

impl Network {
    pub fn new(weights: &[i16]) -> Network {
        let (rows, head) = weights.split_at(layout::HIDDEN_WEIGHTS);
        let rows: Box<[Sum]> = rows.as_chunks().0.iter().copied().map(Sum).collect();
        let rows = rows
            .try_into()
            .ok()
            .expect("there is a row for each feature");
        Network {
            rows,
            head: head
                .iter()
                .map(|&weight| f32::from(weight) / UNIT)
                .collect(),
        }
    }

    #[inline(always)]
    pub fn add(&self, sum: &mut Sum, feature: usize) {
        let row = &self.rows[feature % FEATURES];
        for lane in 0..WIDTH {
            sum.0[lane] = sum.0[lane].wrapping_add(row.0[lane]);
        }
    }

    /// `sums` has the mover's view first.
    #[inline(always)]
    pub fn log_odds(&self, sums: &[Sum; 2], measurements: &[f32; MEASUREMENTS]) -> f32 {
        let mut inputs = [0.0; INPUTS];
        for (inputs, sum) in inputs.as_chunks_mut::<WIDTH>().0.iter_mut().zip(sums) {
            for (input, &lane) in inputs.iter_mut().zip(&sum.0) {
                *input = f32::from(lane.clamp(0, UNIT as i16)) * (1.0 / UNIT);
            }
        }
        inputs[2 * WIDTH..].copy_from_slice(measurements);
        forward(&self.head, &inputs).1
    }
}

/// The hidden layer's activations and the output, for the weights from [`layout::HIDDEN_WEIGHTS`]
/// on.
#[inline(always)]
pub(super) fn forward(head: &[f32], inputs: &[f32; INPUTS]) -> ([f32; HIDDEN], f32) {
    // Separate running sums keep the additions from waiting for each other.
    const STRANDS: usize = 4;
    let (hidden_weights, rest) = head.split_at(INPUTS * HIDDEN);
    let (output_weights, direct_weights) = rest.split_at(HIDDEN);
    let mut strands = [[0.0; HIDDEN]; STRANDS];
    let rows = hidden_weights
        .as_chunks::<HIDDEN>()
        .0
        .as_chunks::<STRANDS>()
        .0;
    for (rows, inputs) in rows.iter().zip(inputs.as_chunks::<STRANDS>().0) {
        for strand in 0..STRANDS {
            add_scaled(&mut strands[strand], &rows[strand], inputs[strand]);
        }
    }
    let (mut hidden, mut terms) = ([0.0; HIDDEN], [0.0; HIDDEN]);
    for lane in 0..HIDDEN {
        let sum = (strands[0][lane] + strands[1][lane]) + (strands[2][lane] + strands[3][lane]);
        hidden[lane] = if sum > 0.0 { sum } else { 0.0 };
        terms[lane] = hidden[lane] * output_weights[lane];
    }
    for (inputs, weights) in inputs
        .as_chunks::<HIDDEN>()
        .0
        .iter()
        .zip(direct_weights.as_chunks::<HIDDEN>().0)
    {
        for lane in 0..HIDDEN {
            terms[lane] += inputs[lane] * weights[lane];
        }
    }
    (hidden, terms.iter().sum())
}

#[inline(always)]
pub(super) fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], factor: f32) {
    for lane in 0..N {
        sum[lane] += row[lane] * factor;
    }
}
