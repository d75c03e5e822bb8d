//! The rules of both games, their notation, and the history of a game.
//!
//! | To | Use |
//! |---|---|
//! | play a game, with undo and the rule on repetition | [`History`] |
//! | list, check and play moves on bare positions, as a search does | [`Game`] |
//! | choose a game and its house rules | [`Eyvan`], [`Surakarta`], or [`Ruleset`] for either |
//! | set up a position | [`Game::parse_position`], [`Eyvan::set_up`], [`SurakartaPosition::new`] |
//!
//! `docs/rules.md` has the rules themselves, the notation and the position text.
//!
//! ```
//! use eyvan::rules::{Eyvan, History, Player, Refusal};
//!
//! let mut game = History::new(Eyvan::default());
//! game.play_text("e5")?;
//! assert_eq!(game.mover(), Player::Two);
//!
//! // In the open, a castle may not jump.
//! let jump = game.parse_move("e4")?;
//! assert!(matches!(game.play(jump), Err(Refusal::NoJumpHere { .. })));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc)]

pub(crate) mod cpu;
pub(crate) mod eyvan;
mod game;
mod history;
mod moves;
mod notation;
mod player;
mod refusal;
mod route;
mod ruleset;
mod setup;
pub(crate) mod square;
pub(crate) mod surakarta;
mod verdict;
mod wall;

pub use eyvan::{
    CannonRide, Eyvan, EyvanPosition, EyvanSetup, EyvanSpec, Figure, FigureUse, Hand, HorseWall,
    Jump, WallDirections,
};
pub use game::Game;
pub use history::{History, MoveError};
pub use moves::Move;
pub use notation::NotationError;
pub(crate) use notation::fold;
pub use player::{ByPlayer, Player};
pub use refusal::Refusal;
pub use route::{Leg, Route, Travel};
pub use ruleset::{GameKind, Position, RulesSpec, Ruleset};
pub use setup::{RulesError, RulesFault, SetupError};
pub use square::Square;
pub use surakarta::{Stalled, Surakarta, SurakartaPosition, SurakartaSpec};
pub use verdict::{Outcome, Reason, Verdict};
pub use wall::{Direction, Wall, WallSize};
