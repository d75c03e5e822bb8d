//! How boldly the search may prune in a game. `tune search` finds the numbers by matches.

use serde::{Deserialize, Serialize};

/// Margins are in the units of a value, and the gap of a move is how many nats less promising it is
/// than the first.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub(super) struct Pruning {
    /// A position that stands `futility_margin + futility_growth * depth` above beta is not searched.
    pub futility_margin: f32,
    pub futility_growth: f32,
    /// Nor is one that stands `despair_margin + despair_growth * depth * depth` below alpha.
    pub despair_margin: f32,
    pub despair_growth: f32,
    /// The table's move is searched a ply deeper if every other is worse by this much.
    pub singular_margin: f32,
    /// A position that stands this much above beta is first tried with a pass in place of a move,
    /// `pass_reduction + depth / 4` plies less deep.
    pub pass_margin: f32,
    pub pass_reduction: f32,
    /// A node of depth `d` tries `fewest_moves + moves_growth * d * d` quiet moves.
    pub fewest_moves: f32,
    pub moves_growth: f32,
    /// Nor does it try one whose gap is above `widest_gap + gap_growth * d`.
    pub widest_gap: f32,
    pub gap_growth: f32,
    /// The `n`th move at depth `d` is reduced by `reduction * ln(n) * ln(d)` plies, and by the rest
    /// of these.
    pub reduction: f32,
    pub closed_window_reduction: f32,
    pub reduction_per_gap: f32,
    /// For each hundred that the position stands below alpha, up to three.
    pub reduction_per_deficit: f32,

    /// What a move's record of cut-offs, and its being a killer, add to its promise at most, in nats.
    pub history_weight: f32,
    pub killer_weight: f32,
    /// How much of the evaluation's past error in like positions is made up for.
    pub correction_weight: f32,
}

impl Pruning {
    pub fn compiled_in(file: &str) -> Pruning {
        ron::from_str(file).expect("the built-in numbers are complete")
    }
}
