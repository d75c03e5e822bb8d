//! Why a move was a mistake. Like a hint's reason, it is read off the board and not from the score.

use super::Correction;
use crate::rules::{Figure, Game, Move, Square, Wall};

/// A reason is worked out while a frame waits.
pub(super) const WORK: u64 = 60_000;

/// Each is a fact about the move, the punishing line or the better move. "The player" made the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeReason {
    /// The better move won by force within so many turns.
    MissesWin { turns: u8 },
    /// The opponent now wins by force within so many turns.
    AllowsWin { turns: u8 },
    /// The castle makes for the opponent's goal.
    WrongGoal,
    /// The opponent's walls make the player's way this much longer.
    AllowsWalls { steps: u8 },
    /// The better move was a wall that made the opponent's way this much longer than this one does.
    MissesWall { steps: u8 },
    /// This wall of the opponent's can cost so many steps, and after the better move it could not.
    LeavesWallOpen { wall: Wall, steps: u8 },
    /// After the better move, a wall of the player's could have cost this many steps, and none can now.
    MissesThreat { steps: u8 },
    /// The opponent's walls cut off this one of the player's two goals.
    LosesGoal { goal: Square },
    /// The better move cut off this one of the opponent's two goals, or put it further off.
    LeavesGoal { goal: Square },
    /// The wall makes the opponent's way no longer.
    IdleWall,
    /// The wall costs the opponent so many steps, and leaves the player so many walls against so many.
    SpendsWall { steps: u8, left: u8, theirs: u8 },
    /// The better move left the player's own way this much shorter.
    LosesSteps { steps: u8 },
    /// The opponent gets to use this figure.
    AllowsBonus(Figure),
    /// The better move came nearer to this figure, or used it.
    MissesBonus(Figure),
    /// After the line the player has so many steps to go against so many, which is worse than before.
    FallsBehind { left: u8, theirs: u8 },
    /// The better move won a stone by force, and this one does not.
    MissesStone,
    /// The line takes so many stones more from the player than from the opponent, for good.
    LosesStones { count: u8 },
    /// The move and the line take so many stones from each, and leaves the player so many against so many.
    AllowsExchange { count: u8, left: u8, theirs: u8 },
    /// The better move captured this stone.
    MissesCapture { stone: Square },
    /// The player holds so many ways into the loops fewer than after the better move.
    LosesLoops { count: u8 },
    /// After the line the player holds so many ways into the loops fewer than before.
    YieldsLoops { count: u8 },
    /// The stone leaves this point, where a circuit crosses itself.
    LeavesCrossing { point: Square },
    /// The better move took such a point.
    MissesCrossing { point: Square },
    /// The player's stones have so many steps fewer open to them than after the better move.
    LosesRoom { steps: u8 },
    /// Nothing plainer is true.
    WorsePosition,
}

/// A mistake in one game's own positions.
pub(super) struct Case<G: Game> {
    pub before: G::Position,
    pub played: Move,
    pub better_move: Move,
    pub better: G::Position,
    /// After the move that was played, and after each of the punishment's.
    pub line: Vec<G::Position>,
}

impl<G: Game> Case<G> {
    pub fn new(rules: &G, before: &G::Position, played: Move, correction: &Correction) -> Self {
        let mut line = vec![rules.play_unchecked(before, played)];
        for &mv in &correction.punishment {
            line.push(rules.play_unchecked(&line[line.len() - 1], mv));
        }
        let better_move = correction.better;
        Case {
            before: *before,
            played,
            better_move,
            better: rules.play_unchecked(before, better_move),
            line,
        }
    }

    pub fn end(&self) -> &G::Position {
        &self.line[self.line.len() - 1]
    }
}
