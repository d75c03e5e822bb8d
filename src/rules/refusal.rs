//! Why a move is not allowed.

use super::{Route, Square, Wall, WallSize};

/// The reason for refusing a move, with what an interface needs to point at the cause.
///
/// ```
/// use eyvan::rules::{Eyvan, History, Refusal};
///
/// let mut game = History::new(Eyvan::default());
/// game.play_text("d5h")?;
/// let Err(Refusal::WallInTheWay(wall)) = game.check(game.parse_move("e5")?) else { panic!() };
/// assert_eq!(wall.to_string(), "d5h");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The move belongs to another game.
    #[error("this game has no such move")]
    WrongGame,
    /// The square does not exist, or the wall would lie on the rim or beyond it.
    #[error("that place is not on the board")]
    OffBoard,
    /// The destination is no neighbour.
    #[error("a piece moves to a neighbouring square")]
    TooFar,
    /// A piece stands on the destination.
    #[error("{0} is taken")]
    Occupied(Square),
    /// This wall stands between the castle and its destination.
    #[error("the wall {0} is in the way")]
    WallInTheWay(Wall),
    /// The mover is not hemmed in as the `jump` switch requires.
    #[error("the castle is not hemmed in enough to jump over {over}")]
    NoJumpHere {
        /// The other castle.
        over: Square,
    },
    /// The mover holds no wall of this size.
    #[error("no {0} wall is left in hand")]
    NoWallLeft(WallSize),
    /// These rules allow horizontal walls only.
    #[error("walls may only lie across the board")]
    OnlyAcross,
    /// This wall already shuts one of the edges.
    #[error("the wall {0} is already there")]
    Overlaps(Wall),
    /// The two long walls would cross at their middles.
    #[error("it would cross the wall {0}")]
    Crosses(Wall),
    /// The castle on this square would have no path to a goal.
    #[error("it would shut in the castle on {0}")]
    ShutsIn(Square),
    /// The castle on this square would have no move.
    #[error("it would leave the castle on {0} no move")]
    TakesLastStep(Square),
    /// The cannon's bonus has to be taken or declined first.
    #[error("the cannon must ride to a square within its reach, or pass")]
    CannonPending,
    /// The horse's bonus has to be taken or declined first.
    #[error("the horse must take a wall, or pass")]
    HorsePending,
    /// Only a horse's bonus takes a wall.
    #[error("only a horse takes a wall")]
    NoHorse,
    /// The horse asks for a wall that is not there.
    #[error("there is no such wall to take")]
    NothingToTake,
    /// A pass outside a bonus, with a move to hand.
    #[error("a player who can move may not pass")]
    MustMove,
    /// The mover has no stone on this point.
    #[error("the mover has no stone on {0}")]
    NotYourStone(Square),
    /// No route with a loop joins the two points.
    #[error("a capture must go round a loop, and none leads there")]
    NoLoop,
    /// Every route is blocked.
    #[error("the stone on {by} blocks the route")]
    Blocked {
        /// The stone in the way of the most nearly open route.
        by: Square,
        /// That route, as far as the stone.
        route: Route,
    },
}
