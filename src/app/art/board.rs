//! A whole board of either game, without its pieces.

use tiny_skia::Pixmap;

use super::{Side, border, canvas::Canvas, circuits, half_size, slab, squares};
use crate::{
    rules::{ByPlayer, Ruleset},
    theme::Theme,
};

/// Covers exactly twice [`half_size`]. `flipped` shows it from P2's seat, with the figures still
/// upright.
pub fn board(
    rules: &Ruleset,
    theme: &Theme,
    sides: ByPlayer<Side>,
    flipped: bool,
    pixels_per_unit: f32,
) -> Pixmap {
    let half = half_size(rules);
    let mut canvas = Canvas::new(half.map(|side| 2.0 * side), pixels_per_unit);
    slab::paint_board(&mut canvas, rules, theme);
    border::paint(&mut canvas, half, theme);
    match rules {
        Ruleset::Eyvan(game) => squares::paint(&mut canvas, rules, game, theme, sides, flipped),
        Ruleset::Surakarta(_) => circuits::paint(&mut canvas, rules, theme),
    }
    canvas.into_pixmap()
}
