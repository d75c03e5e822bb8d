//! Feats in real games. Lessons and puzzles earn none.

use serde::{Deserialize, Serialize};

use super::{GameResult, LoggedGame, Opponent};
use crate::engine::Level;
use crate::rules::{Figure, Game, GameKind, History, Move, Position, Travel};

const GRAND_TOUR_LOOPS: usize = 4;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display,
)]
#[strum(serialize_all = "lowercase")]
pub enum Badge {
    Jump,
    Cannon,
    Horse,
    Capture,
    /// A capture round four loops.
    Tour,
    /// A win over the computer without undo or hints.
    Unaided,
    /// Such a win over the highest level.
    Champion,
}

impl Badge {
    /// Those that can be earned in a game.
    pub fn of_game(kind: GameKind) -> &'static [Self] {
        match kind {
            GameKind::Eyvan => &[
                Self::Jump,
                Self::Cannon,
                Self::Horse,
                Self::Unaided,
                Self::Champion,
            ],
            GameKind::Surakarta => &[Self::Capture, Self::Tour, Self::Unaided, Self::Champion],
        }
    }

    /// Returns the key of its name. With `-how` added, that is the key of how it is earned.
    pub fn key(self) -> String {
        format!("badge-{self}")
    }

    /// What the move that led to the cursor has earned.
    pub fn for_last_move(history: &History) -> Vec<Self> {
        let Some(mv) = history.last_move() else {
            return Vec::new();
        };
        let before = &history.positions()[history.cursor() - 1];
        let route = history.game().check(before, mv).unwrap_or_default();
        let legs = |travel| route.iter().filter(|leg| leg.travel == travel).count();
        let bonus = match before {
            Position::Eyvan(position) if mv != Move::Pass => position.bonus(),
            _ => None,
        };
        earned([
            (Self::Jump, legs(Travel::Jump) > 0),
            (Self::Cannon, bonus == Some(Figure::Cannon)),
            (Self::Horse, bonus == Some(Figure::Horse)),
            (Self::Capture, legs(Travel::Loop) > 0),
            (Self::Tour, legs(Travel::Loop) >= GRAND_TOUR_LOOPS),
        ])
    }

    pub(super) fn for_result(game: &LoggedGame) -> Vec<Self> {
        let is_unaided_win =
            game.result == Some(GameResult::Win) && game.help.is_none() && game.entry.is_fair();
        let opponent = game.entry.opponent;
        earned([
            (
                Self::Unaided,
                is_unaided_win && matches!(opponent, Opponent::Animal(..) | Opponent::Even(_)),
            ),
            (
                Self::Champion,
                is_unaided_win && opponent.level() == Some(Level::MAX),
            ),
        ])
    }
}

fn earned<const N: usize>(feats: [(Badge, bool); N]) -> Vec<Badge> {
    feats
        .into_iter()
        .filter_map(|(badge, is_earned)| is_earned.then_some(badge))
        .collect()
}
