//! A mistake as a puzzle: another try at the position before it.

use std::sync::atomic::AtomicBool;

use super::Correction;
use super::outlook::Outlook;
use crate::rules::{History, Move};

const NODES: u64 = 60_000;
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
        let (mover, stop) = (self.start.mover(), AtomicBool::new(false));
        let after = |mv| Outlook::after(&mut super::adviser(), &self.start, mv, NODES, &stop);
        let mut line = self.correction.punishment.clone();
        if mv != self.played {
            let ([before, after_mistake], tried) = (self.chances, after(mv)?);
            let allowed = SLIGHT_LOSS.max((before - after_mistake) * SHARE_OF_THE_LOSS);
            let chance = tried.chance_of(mover);
            // The better move is searched alike, since a short search may not see all that it is worth.
            let is_right = mv == self.correction.better
                || chance > after_mistake
                    && chance
                        >= after(self.correction.better)?.chance_of(mover).min(before) - allowed;
            if is_right && chance > 0.0 {
                return None;
            }
            let mut game = self.start.clone();
            game.play(mv).ok()?;
            line = tried.line;
            super::lengthen(
                &mut super::adviser(),
                &game,
                &mut line,
                REFUTATION_PLIES,
                &stop,
            );
        }
        line.truncate(REFUTATION_PLIES);
        Some(line)
    }
}
