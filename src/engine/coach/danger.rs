//! What the opponent could do on their next turn.

use crate::engine::Prover;
use crate::rules::{EyvanPosition, Game, History, Move, Player, Position, SurakartaPosition};

/// Each holds the opponent's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    /// With a bonus, the move may be only the first of the winning turn.
    Win(Move),
    Capture(Move),
}

impl Danger {
    pub fn threat(self) -> Move {
        match self {
            Self::Win(mv) | Self::Capture(mv) => mv,
        }
    }
}

/// The worst that `player` faces at the cursor, were it the opponent's turn.
pub fn danger(history: &History, player: Player) -> Option<Danger> {
    if history.verdict().is_some() {
        return None;
    }
    let (rules, opponent) = (history.game(), player.opponent());
    let position = with_mover(history.position(), opponent);
    if let Some(mv) = Prover::new(rules, opponent).settling_move(&position, 1) {
        return Some(Danger::Win(mv));
    }
    let is_capture = |mv: &Move| matches!(mv, Move::Capture(..));
    // A stone that would be lost for nothing matters more than an exchange.
    let can_be_answered = |&capture: &Move| {
        let replies = rules.legal_moves(&rules.play_unchecked(&position, capture));
        replies.into_iter().any(|reply| {
            matches!((capture, reply), (Move::Capture(_, one), Move::Capture(_, other)) if one == other)
        })
    };
    let captures = rules.legal_moves(&position).into_iter().filter(is_capture);
    captures.min_by_key(can_be_answered).map(Danger::Capture)
}

/// The same pieces with this player to move. The other player's bonus lapses.
pub fn with_mover(position: &Position, mover: Player) -> Position {
    match *position {
        Position::Eyvan(position) => Position::Eyvan(EyvanPosition {
            mover,
            bonus: position.bonus.filter(|_| position.mover == mover),
            ..position
        }),
        Position::Surakarta(position) => {
            Position::Surakarta(SurakartaPosition { mover, ..position })
        }
    }
}
