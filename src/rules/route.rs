//! The way that a piece takes during a move.

use super::Square;

/// How a piece covers one leg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Travel {
    /// Straight to a neighbouring square.
    Slide,
    /// Over the other castle.
    Jump,
    /// Round a three-quarter circle, from one of its mouths to the other.
    Loop,
}

/// One part of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    /// Where it starts.
    pub from: Square,
    /// Where it ends.
    pub to: Square,
    /// How the piece gets there.
    pub travel: Travel,
}

/// The legs of a move, in order. It is empty where no castle or stone moves.
///
/// ```
/// use eyvan::rules::{Game, Surakarta, Travel};
///
/// let rules = Surakarta::default();
/// let position = rules.parse_position("6/6/6/6/1o4/1x4 1 0")?;
/// let route = rules.check(&position, rules.parse_move(&position, "b1xb2")?)?;
/// assert_eq!(route.iter().map(|leg| leg.travel).collect::<Vec<_>>(), [Travel::Loop, Travel::Slide]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Route = Vec<Leg>;
