//! Why a set of rules or a set-up position is impossible.

use super::{NotationError, Player, Square, Wall};

/// A field of a rules file that cannot be played with.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {fault}")]
pub struct RulesError {
    /// The field's name in the file.
    pub field: &'static str,
    /// What is wrong with it.
    pub fault: RulesFault,
}

/// What is wrong with a field of a rules file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesFault {
    /// A number is too small or too large.
    #[error("{value} is out of range ({least} to {most})")]
    OutOfRange {
        /// The number given.
        value: i64,
        /// The smallest allowed.
        least: i64,
        /// The largest allowed.
        most: i64,
    },
    /// A square, perhaps a default one, lies outside the board.
    #[error("{0} is off the board")]
    OffBoard(Square),
    /// Both castles start here.
    #[error("both castles start on {0}")]
    SharedStart(Square),
    /// A castle starts here, on its own goal.
    #[error("a castle starts on its own goal, {0}")]
    StartOnGoal(Square),
    /// This player has nowhere to go.
    #[error("player {} has no goal", .0.number())]
    NoGoal(Player),
    /// Two figures stand here.
    #[error("two figures share {0}")]
    SharedFigure(Square),
}

impl RulesError {
    pub(crate) fn check_range(
        field: &'static str,
        value: i64,
        least: i64,
        most: i64,
    ) -> Result<(), Self> {
        if (least..=most).contains(&value) {
            return Ok(());
        }
        Err(Self {
            field,
            fault: RulesFault::OutOfRange { value, least, most },
        })
    }
}

/// A position that the rules cannot hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The position text cannot be read.
    #[error(transparent)]
    Notation(#[from] NotationError),
    /// A piece stands outside the board.
    #[error("{0} is off the board")]
    OffBoard(Square),
    /// Two pieces stand here.
    #[error("two pieces share {0}")]
    SharedSquare(Square),
    /// This wall is off the board, lies the wrong way or collides with another.
    #[error("the wall {0} does not fit")]
    WallDoesNotFit(Wall),
    /// The castle on this square has no path to a goal.
    #[error("the castle on {0} is shut in")]
    ShutIn(Square),
    /// There are more walls than two full racks hold.
    #[error("there are more than 40 walls of one size")]
    TooManyWalls,
    /// This square is marked as spent, but has no figure.
    #[error("{0} has no figure to spend")]
    NoFigure(Square),
    /// A bonus is pending although the mover has none to take.
    #[error("the mover has no bonus to take")]
    NoBonus,
    /// This player has more stones than the box holds.
    #[error("player {} has more than 12 stones", .0.number())]
    TooManyStones(Player),
    /// Both castles are home, or neither player has a stone.
    #[error("both players have won")]
    BothWon,
}
