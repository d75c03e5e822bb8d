//! How bad a move was, and how well a player played, from the chances of a review.

use super::astray::astray_moves;
use super::outlook::seen_by;
use crate::rules::{Game, History, Player};

/// A game is decided once a player's chance is this small.
const HOPELESS: f32 = 0.01;
const LEAST_WEIGHT: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Severity {
    pub(super) const LEAST_FALL: f32 = 0.1;

    /// Of a move that gives away this much of its player's chance. `None` if that is too little to mark.
    pub fn of(fall: f32) -> Option<Severity> {
        let grades = [
            (0.35, Self::Blunder),
            (0.2, Self::Mistake),
            (Self::LEAST_FALL, Self::Inaccuracy),
        ];
        let grade = grades.into_iter().find(|&(least, _)| fall >= least)?;
        Some(grade.1)
    }
}

/// From 0 to 1, given P1's chance before and after each of a player's moves. A move is as accurate as
/// the share of its player's odds that it keeps, so a walk from bad to worse costs as much as the first
/// wrong step. `None` without a move that mattered.
pub fn accuracy(player: Player, moves: impl Iterator<Item = [f32; 2]>) -> Option<f32> {
    let odds = |chance: f32| chance / (1.0 - chance);
    let (mut sum, mut weights) = (0.0, 0.0);
    for chances in moves {
        let [before, after] =
            chances.map(|chance| seen_by(player, chance).clamp(HOPELESS, 1.0 - HOPELESS));
        if before == HOPELESS || after == 1.0 - HOPELESS {
            continue;
        }
        let kept = (odds(after) / odds(before)).min(1.0);
        let weight = (4.0 * before * (1.0 - before))
            .max(2.0 * (1.0 - kept))
            .max(LEAST_WEIGHT);
        sum += weight * kept;
        weights += weight;
    }
    (weights > 0.0).then(|| sum / weights)
}

/// A player's accuracy in a reviewed line. A walk to the wrong goal may cost little against a weak
/// opponent, but each of its steps counts as a game thrown away.
pub fn accuracy_in(history: &History, chances: &[f32], player: Player) -> Option<f32> {
    let astray = astray_moves(history, player);
    let moves = history
        .positions()
        .iter()
        .zip(chances.windows(2))
        .enumerate();
    let own = moves.filter(|(_, (position, _))| history.game().mover(position) == player);
    let thrown = [1.0, 0.0].map(|chance| seen_by(player, chance));
    accuracy(
        player,
        own.map(|(ply, (_, pair))| {
            if astray.contains(&ply) {
                thrown
            } else {
                [pair[0], pair[1]]
            }
        }),
    )
}
