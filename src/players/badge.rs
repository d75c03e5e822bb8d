//! Feats in real games and in puzzles.

use serde::{Deserialize, Serialize};

use super::{GameResult, LoggedGame, Opponent, Progress};
use crate::engine::Level;
use crate::learn::puzzle_prefix;
use crate::rules::{Figure, Game, GameKind, History, Move, Position, Ruleset, Travel};

const GRAND_TOUR_LOOPS: usize = 4;
const BUILDERS_STEPS: usize = 3;
const STREAK: usize = 3;
const KEEPERS_STONES: usize = 6;
const SCHOLARS_PUZZLES: usize = 25;
const RUNNERS_PUZZLES: usize = 10;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Badge {
    Jump,
    Cannon,
    Horse,
    /// A wall that lengthens the other castle's way by three steps.
    Builder,
    Capture,
    /// A capture round four loops.
    Tour,
    /// Three turns in a row that each capture.
    Streak,
    /// The last capture, with six stones left.
    Keeper,
    /// A win over the computer without undo or hints.
    Unaided,
    /// Such a win over the highest level.
    Champion,
    /// A puzzle solved at the first try.
    Solver,
    Scholar,
    Runner,
}

impl Badge {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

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
        let mover = history.game().mover(before);
        let own_moves = history.moves()[..history.cursor()].iter().rev().step_by(2);
        let captures = own_moves
            .take_while(|mv| matches!(mv, Move::Capture(..)))
            .count();
        let is_kept = matches!(history.position(), Position::Surakarta(position)
            if position.stones(mover.opponent()).count() == 0 && position.stones(mover).count() >= KEEPERS_STONES);
        earned([
            (
                Self::Builder,
                steps_cost_by_last_move(history) >= BUILDERS_STEPS,
            ),
            (Self::Streak, captures >= STREAK),
            (Self::Keeper, is_kept),
            (Self::Jump, legs(Travel::Jump) > 0),
            (Self::Cannon, bonus == Some(Figure::Cannon)),
            (Self::Horse, bonus == Some(Figure::Horse)),
            (Self::Capture, legs(Travel::Loop) > 0),
            (Self::Tour, legs(Travel::Loop) >= GRAND_TOUR_LOOPS),
        ])
    }

    /// What the puzzles solved so far have earned.
    pub(super) fn for_puzzles(progress: &Progress) -> Vec<Self> {
        let games = [GameKind::Eyvan, GameKind::Surakarta];
        let solved = games.map(|game| {
            progress
                .done
                .iter()
                .filter(|id| id.starts_with(puzzle_prefix(game)))
                .count()
        });
        earned([
            (Self::Scholar, solved[0] + solved[1] >= SCHOLARS_PUZZLES),
            (
                Self::Runner,
                games
                    .iter()
                    .any(|&game| progress.career(game).puzzles.best_run >= RUNNERS_PUZZLES),
            ),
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

/// How much longer the move that led to the cursor has made the other castle's way.
pub fn steps_cost_by_last_move(history: &History) -> usize {
    match (
        history.game(),
        history.last_move(),
        &history.positions()[..=history.cursor()],
    ) {
        (
            Ruleset::Eyvan(game),
            Some(Move::Wall(_)),
            [.., Position::Eyvan(before), Position::Eyvan(after)],
        ) => {
            let way = |position| {
                game.shortest_path(position, game.mover(before).opponent())
                    .len()
            };
            way(after).saturating_sub(way(before))
        }
        _ => 0,
    }
}

fn earned<const N: usize>(feats: [(Badge, bool); N]) -> Vec<Badge> {
    feats
        .into_iter()
        .filter_map(|(badge, is_earned)| is_earned.then_some(badge))
        .collect()
}
