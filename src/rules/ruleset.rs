//! Either game behind one type, for code that learns only at run time which is played.

use serde::{Deserialize, Serialize};

use super::{
    Eyvan, EyvanPosition, EyvanSpec, Game, Move, NotationError, Player, Refusal, Route, RulesError,
    SetupError, Surakarta, SurakartaPosition, SurakartaSpec, Verdict,
};

/// Which box a game comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum GameKind {
    /// Castles and walls.
    Eyvan,
    /// Stones and loops.
    Surakarta,
}

/// The contents of a rules file, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum RulesSpec {
    /// Rules for Eyvan.
    Eyvan(EyvanSpec),
    /// Rules for Surakarta.
    Surakarta(SurakartaSpec),
}

/// The checked rules of either game.
///
/// ```
/// use eyvan::rules::{GameKind, History, RulesSpec, Ruleset, SurakartaSpec};
///
/// let rules = Ruleset::new(RulesSpec::Surakarta(SurakartaSpec::default()))?;
/// assert_eq!((rules.kind(), rules.columns()), (GameKind::Surakarta, 6));
///
/// let mut game: History = History::new(rules);
/// game.play_text("b2-b3")?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
///
/// Its [`Game`] methods panic on a position of the other game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(
    clippy::large_enum_variant,
    reason = "few exist, and the search reads the masks without a pointer"
)]
pub enum Ruleset {
    /// Eyvan, on any board.
    Eyvan(Eyvan),
    /// Surakarta, with any stalling rule.
    Surakarta(Surakarta),
}

/// A position of either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Position {
    /// Of Eyvan.
    Eyvan(EyvanPosition),
    /// Of Surakarta.
    Surakarta(SurakartaPosition),
}

impl From<EyvanPosition> for Position {
    fn from(position: EyvanPosition) -> Self {
        Self::Eyvan(position)
    }
}

impl From<SurakartaPosition> for Position {
    fn from(position: SurakartaPosition) -> Self {
        Self::Surakarta(position)
    }
}

/// Evaluates `$body` with the concrete game, and the concrete position if one is given.
macro_rules! with_game {
    ($rules:expr, |$game:ident| $body:expr) => {
        match $rules {
            Ruleset::Eyvan($game) => $body,
            Ruleset::Surakarta($game) => $body,
        }
    };
    ($rules:expr, |$game:ident, $position:ident| $body:expr) => {
        match ($rules, $position) {
            (Ruleset::Eyvan($game), Position::Eyvan($position)) => $body,
            (Ruleset::Surakarta($game), Position::Surakarta($position)) => $body,
            _ => panic!("the position belongs to another game"),
        }
    };
}

impl Ruleset {
    /// Checks the contents of a rules file.
    ///
    /// # Errors
    ///
    /// As for [`Eyvan::new`] or [`Surakarta::new`].
    pub fn new(spec: RulesSpec) -> Result<Self, RulesError> {
        match spec {
            RulesSpec::Eyvan(spec) => Eyvan::new(spec).map(Self::Eyvan),
            RulesSpec::Surakarta(spec) => Surakarta::new(spec).map(Self::Surakarta),
        }
    }

    /// The rules as a file would give them.
    pub fn spec(&self) -> RulesSpec {
        match self {
            Self::Eyvan(game) => RulesSpec::Eyvan(game.spec().clone()),
            Self::Surakarta(game) => RulesSpec::Surakarta(game.spec().clone()),
        }
    }

    /// Which game these rules are for.
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Eyvan(_) => GameKind::Eyvan,
            Self::Surakarta(_) => GameKind::Surakarta,
        }
    }

    /// The name given in the rules file.
    pub fn name(&self) -> &str {
        with_game!(self, |game| &game.spec().name)
    }

    /// The number of files.
    pub fn columns(&self) -> u8 {
        with_game!(self, |game| game.columns())
    }

    /// The number of ranks.
    pub fn rows(&self) -> u8 {
        with_game!(self, |game| game.rows())
    }
}

impl Game for Ruleset {
    type Position = Position;

    fn start(&self) -> Position {
        with_game!(self, |game| game.start().into())
    }

    fn mover(&self, position: &Position) -> Player {
        with_game!(self, |game, position| game.mover(position))
    }

    fn for_each_move(&self, position: &Position, visit: impl FnMut(Move)) {
        with_game!(self, |game, position| game.for_each_move(position, visit));
    }

    fn count_moves(&self, position: &Position) -> usize {
        with_game!(self, |game, position| game.count_moves(position))
    }

    fn check(&self, position: &Position, mv: Move) -> Result<Route, Refusal> {
        with_game!(self, |game, position| game.check(position, mv))
    }

    fn play_unchecked(&self, position: &Position, mv: Move) -> Position {
        with_game!(self, |game, position| game
            .play_unchecked(position, mv)
            .into())
    }

    fn decided(&self, position: &Position) -> Option<Verdict> {
        with_game!(self, |game, position| game.decided(position))
    }

    fn stalled(&self, position: &Position, occurrences: u32) -> Option<Verdict> {
        with_game!(self, |game, position| game.stalled(position, occurrences))
    }

    fn identity(&self, position: &Position) -> Position {
        with_game!(self, |game, position| game.identity(position).into())
    }

    fn parse_move(&self, position: &Position, text: &str) -> Result<Move, NotationError> {
        with_game!(self, |game, position| game.parse_move(position, text))
    }

    fn parse_position(&self, text: &str) -> Result<Position, SetupError> {
        with_game!(self, |game| game.parse_position(text).map(Position::from))
    }

    fn position_text(&self, position: &Position) -> String {
        with_game!(self, |game, position| game.position_text(position))
    }

    fn perft(&self, position: &Position, depth: u32) -> u64 {
        with_game!(self, |game, position| game.perft(position, depth))
    }
}
