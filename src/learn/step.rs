//! One move of a lesson, fitted to wherever the learner's earlier moves have led.

use std::mem::discriminant;

use super::Translated;
use super::asks::Ask;
use crate::rules::{History, Move, Refusal, Square};

#[derive(Debug)]
pub struct Step {
    pub prompt: Translated,
    /// The move that is pointed at, wherever it fits.
    pub arrow: Move,
    /// All of these must hold. With none, only `arrow` will do.
    pub asks: Vec<Ask>,
    /// The step asks for a move that the rules refuse in this way.
    pub refusal: Option<Refusal>,
    /// The opponent's answer, wherever it lets the lesson go on.
    pub reply: Option<Move>,
    /// A piece that the prompt speaks of.
    pub ring: Option<Square>,
}

impl Step {
    pub fn accepts(&self, before: &History, mv: Move) -> bool {
        let has_outcome = before.check(mv).err().as_ref().map(discriminant)
            == self.refusal.as_ref().map(discriminant);
        let is_asked_for = if self.asks.is_empty() {
            mv == self.arrow
        } else {
            self.asks.iter().all(|ask| ask.holds(before, mv))
        };
        has_outcome && is_asked_for
    }

    pub fn arrow_in(&self, history: &History) -> Option<Move> {
        let (columns, rows) = (history.game().columns(), history.game().rows());
        let castle_moves = (0..rows)
            .rev()
            .flat_map(|rank| (0..columns).filter_map(move |file| Square::new(file, rank)))
            .map(Move::Castle);
        [self.arrow]
            .into_iter()
            .chain(history.legal_moves())
            .chain(castle_moves)
            .find(|&mv| self.accepts(history, mv))
    }

    /// After a move of the learner's own, the written reply may be illegal or spoil the `next`
    /// step. Then the opponent heads for a goal, or steps.
    pub fn reply_in(&self, history: &History, next: Option<&Step>) -> Option<Move> {
        let written = self.reply?;
        let (mut walks, nearer) = (history.legal_moves(), Ask::Nearer(1));
        walks.retain(|&mv| Ask::Walks.holds(history, mv));
        walks.sort_by_key(|&mv| !nearer.holds(history, mv));
        [written].into_iter().chain(walks).find(|&reply| {
            let mut after = history.clone();
            after.play(reply).is_ok() && next.is_none_or(|next| next.arrow_in(&after).is_some())
        })
    }
}
