//! A mistake as a puzzle: another try at the position before it.

use std::sync::atomic::AtomicBool;

use super::Correction;
use crate::engine::win_chance;
use crate::rules::{History, Move, Outcome};

const NODES: u64 = 40_000;
/// A try is right if it gives away no more than this much of the chance, or this share of what the
/// mistake gave away.
const SLIGHT_LOSS: f32 = 0.05;
const SHARE_OF_THE_LOSS: f32 = 1.0 / 3.0;
const REFUTATION_PLIES: usize = 3;

#[derive(Clone, Debug)]
pub struct Retry {
    /// It begins at the position before the mistake.
    pub start: History,
    pub played: Move,
    pub correction: Correction,
    /// The mover's, before and after the mistake.
    pub chances: [f32; 2],
}

impl Retry {
    /// What follows a legal move that is no better. `None` for a move that is right.
    pub fn refutation(&self, mv: Move) -> Option<Vec<Move>> {
        let mut line = if mv == self.correction.better {
            return None;
        } else if mv == self.played {
            self.correction.punishment.clone()
        } else {
            let ([before, after], (chance, line)) = (self.chances, self.outlook(mv)?);
            let allowed = SLIGHT_LOSS.max((before - after) * SHARE_OF_THE_LOSS);
            (chance < before - allowed).then_some(line)?
        };
        line.truncate(REFUTATION_PLIES);
        Some(line)
    }

    /// The mover's chance after a move, and the play that is expected.
    fn outlook(&self, mv: Move) -> Option<(f32, Vec<Move>)> {
        let (mut after, mover) = (self.start.clone(), self.start.mover());
        after.play(mv).ok()?;
        if let Some(verdict) = after.verdict() {
            let chance = match verdict.outcome {
                Outcome::Win(winner) => f32::from(winner == mover),
                Outcome::Draw => 0.5,
            };
            return Some((chance, Vec::new()));
        }
        let stop = AtomicBool::new(false);
        let engine = &mut super::adviser();
        let (score, mut line) = super::best_line(engine, &after, NODES, &stop)?;
        super::lengthen(engine, &after, &mut line, REFUTATION_PLIES, &stop);
        let chance = win_chance(after.game(), score);
        let is_theirs = after.mover() != mover;
        Some((if is_theirs { 1.0 - chance } else { chance }, line))
    }
}
