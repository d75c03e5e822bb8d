//! A Surakarta rules file: how a stalled game ends.

use serde::{Deserialize, Serialize};

/// What happens on a third repetition, or at the quiet limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stalled {
    /// The game is drawn.
    Draw,
    /// The player with more stones wins; equal stones draw.
    MoreStones,
    /// Nothing: the game goes on to the last stone.
    PlayOn,
}

/// The fields of a Surakarta rules file. Start from `default()`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SurakartaSpec {
    /// Shown in menus.
    pub name: String,
    /// How a stalled game ends.
    pub stalled: Stalled,
    /// The moves in a row without a capture that stall a game, 2 to 1000.
    pub quiet_limit: i64,
}

impl SurakartaSpec {
    pub(crate) const QUIET_LIMITS: (i64, i64) = (2, 1000);
}

impl Default for SurakartaSpec {
    fn default() -> Self {
        Self {
            name: "Surakarta".into(),
            stalled: Stalled::Draw,
            quiet_limit: 100,
        }
    }
}
