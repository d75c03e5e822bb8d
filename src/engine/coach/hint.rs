//! A good move, with a plain reason that is true of it.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{Plan, stone_reasons, wall_reasons};
use crate::engine::{Choice, Engine, Score};
use crate::rules::{Figure, History, Move, Outcome, Position, Ruleset, Square};

const NODES: u64 = 150_000;
const NODES_TO_COMPARE: u64 = 40_000;
/// How much worse than the best a move may be and still keep a plan, in hundredths of a step and of
/// a stone. With less than a step, a castle is sent to and fro.
const STEP_MARGIN: i32 = 120;
const STONE_MARGIN: i32 = 40;
/// More than any estimate.
const PROVED: i32 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub best: Move,
    pub reason: HintReason,
    pub plan: Option<Plan>,
    /// The last hint's castle had not arrived, and is now sent elsewhere.
    pub changes_plan: bool,
}

/// A fact about a move, checked on the board. A "way" is a shortest path to a goal, in steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintReason {
    /// The move wins the game.
    Wins,
    /// No other move is legal.
    OnlyMove,
    /// The opponent could have won on their next turn, and now cannot.
    StopsTheirWin,
    /// The wall makes the opponent's way this much longer.
    LengthensTheirWay { steps: u8 },
    /// After this wall, the opponent's worst wall costs fewer steps than it would have.
    GuardsOwnWay,
    /// After this wall, a second one could make the opponent's way this much longer, and more walls or
    /// a worse one could than before.
    PreparesWall { steps: u8 },
    /// The opponent can no longer reach this one of their two goals.
    ShutsTheirGoal { goal: Square },
    /// This one of the opponent's two goals is so many steps further off.
    PutsOffTheirGoal { goal: Square, steps: u8 },
    /// A wall of the opponent's that would have cost this many steps is now illegal or harmless.
    ForestallsWall { steps: u8 },
    /// The opponent is further from the nearest figure of this kind that they have not spent.
    KeepsThemFrom(Figure),
    /// The opponent has fewer shortest ways.
    NarrowsTheirWay,
    /// The mover's way is no longer, and several squares beside it are further off or shut off.
    ClosesOwnDetour,
    /// The castle comes nearer to the nearest figure of this kind that its player has not spent.
    HeadsFor(Figure),
    /// The castle comes nearer to a goal, with this many steps left.
    ShortensOwnWay { left: u8 },
    /// The castle jumps over the other one.
    Jumps,
    /// The castle lands on a cannon and may ride.
    ReachesCannon,
    /// The castle lands on a horse and may take a wall.
    ReachesHorse,
    /// Taking this wall off the board makes the mover's way this much shorter.
    OpensOwnWay { steps: u8 },
    /// The wall taken off the board goes to the mover's hand.
    GainsWall,
    /// The opponent is left with one wall fewer in hand.
    TakesTheirWall,
    /// Declining keeps the figure for later.
    KeepsBonus,
    /// The move captures this stone.
    Captures { stone: Square },
    /// This stone could be captured where it stands, and cannot be after the move.
    EscapesCapture { stone: Square },
    /// This stone could be captured for nothing, and after the move its captor would be captured in
    /// turn.
    Guards { stone: Square },
    /// The move lets the opponent capture this stone, but its captor would be captured in turn.
    OffersTrade { stone: Square },
    /// This opposing stone could not be captured, and after the move it can; the opponent has no
    /// capture.
    Threatens { stone: Square },
    /// The stone steps out of a corner, where it could never capture.
    LeavesCorner,
    /// The stone steps to a point where the two circuits cross.
    JoinsBothCircuits,
    /// The mover's stones are the nearest to more of the ways into the loops.
    TakesLoop,
    /// The stone steps to a point where a circuit crosses itself.
    ReachesCrossing,
    /// The mover's stones have more steps open to them than before.
    MakesRoom,
    /// The stone comes nearer to the middle of the board.
    NearsMiddle,
    /// Nothing plainer is true: the move prepares for later.
    Prepares,
}

impl HintReason {
    /// The point, before the move, of the stone that the reason is about.
    pub fn stone(self) -> Option<Square> {
        match self {
            Self::Captures { stone }
            | Self::EscapesCapture { stone }
            | Self::Guards { stone }
            | Self::OffersTrade { stone }
            | Self::Threatens { stone } => Some(stone),
            _ => None,
        }
    }
}

/// The hint for the position at the cursor. It keeps to `plan`, that of the mover's last hint,
/// unless another move is clearly better. `None` once the game is over, or if stopped.
pub fn hint(history: &History, plan: Option<&Plan>, stop: &AtomicBool) -> Option<Hint> {
    let mut engine = super::adviser();
    let (score, line) = super::best_line(&mut engine, history, NODES, stop)?;
    let choice = Choice {
        best: line[0],
        score,
    };
    let unreached = plan.and_then(|plan| plan.unreached_destination(history));
    let plan = plan.and_then(|plan| plan.updated(history));
    let best = match &plan {
        // A win is found again at each move, and must not be strayed from.
        Some(plan) if !matches!(choice.score, Score::Win(_)) => {
            keep_to(plan, &mut engine, history, choice.best, stop)
        }
        _ => choice.best,
    };
    let plan = plan
        .and_then(|plan| plan.with_move(history, best))
        .or_else(|| Plan::from_line(history, &line).filter(|_| best == choice.best));
    (!stop.load(Ordering::Relaxed)).then(|| Hint {
        best,
        reason: explain(history, best),
        changes_plan: (unreached.zip(plan.as_ref()))
            .is_some_and(|(old, plan)| old != plan.destination()),
        plan,
    })
}

/// The plan's best move if that is nearly as good as `best`, and else `best`.
fn keep_to(
    plan: &Plan,
    engine: &mut Engine,
    history: &History,
    best: Move,
    stop: &AtomicBool,
) -> Move {
    let moves = plan.next_moves(history);
    if moves.is_empty() || moves.contains(&best) || plan.with_move(history, best).is_some() {
        return best;
    }
    let margin = match history.game() {
        Ruleset::Eyvan(_) => STEP_MARGIN,
        Ruleset::Surakarta(_) => STONE_MARGIN,
    };
    let mut worth = |mv| match super::score_after(engine, history, mv, NODES_TO_COMPARE, stop) {
        Some(Score::Centi(value)) => value,
        Some(Score::Draw) => 0,
        Some(Score::Win(_)) => PROVED,
        Some(Score::Loss(plies)) => plies as i32 * 2 * margin - PROVED,
        None => -PROVED,
    };
    let least = worth(best) - margin;
    moves
        .into_iter()
        .map(|mv| (worth(mv), mv))
        .max()
        .filter(|&(value, _)| value >= least)
        .map_or(best, |(_, mv)| mv)
}

/// The most telling fact about a legal move at the cursor.
pub fn explain(history: &History, mv: Move) -> HintReason {
    let mut after = history.clone();
    if after.play(mv).is_ok()
        && after
            .verdict()
            .is_some_and(|end| end.outcome == Outcome::Win(history.mover()))
    {
        return HintReason::Wins;
    }
    if history.legal_moves().len() == 1 {
        return HintReason::OnlyMove;
    }
    let reason = match (history.game(), history.position()) {
        (Ruleset::Eyvan(rules), Position::Eyvan(position)) => {
            wall_reasons::explain(rules, position, mv)
        }
        (Ruleset::Surakarta(rules), Position::Surakarta(position)) => {
            stone_reasons::explain(rules, position, mv)
        }
        _ => None,
    };
    reason.unwrap_or(HintReason::Prepares)
}
