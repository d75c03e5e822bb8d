//! A review, as it is kept in the notes of a line.

use super::{Chance, MoveMark, NodeId, Tree};
use crate::engine::coach::{Review, Severity, Thoroughness, seen_by};
use crate::rules::Move;

impl Tree {
    /// Writes in the review of the line of these moves, in place of any earlier one. A mark that
    /// somebody has given stays.
    pub fn keep_review(&mut self, moves: &[Move], review: &Review) {
        let line = self.find(moves);
        for &id in &line {
            let own_mark = self.severity(id).map(MoveMark::from);
            let notes = self.notes_mut(id);
            if notes.correction.take().is_some() {
                notes
                    .mark
                    .take_if(|&mut mark| Some(mark) == own_mark || mark == MoveMark::Mistake);
            }
        }
        for (&id, &chance) in line.iter().zip(&review.chances) {
            self.notes_mut(id).chance = Some(Chance::new(chance));
        }
        for mistake in &review.mistakes {
            if let Some(&id) = line.get(mistake.ply + 1) {
                self.notes_mut(id).correction = Some(mistake.correction.clone());
                let own_mark = self.severity(id).map(MoveMark::from);
                self.notes_mut(id).mark = self.notes(id).mark.or(own_mark);
            }
        }
        self.notes_mut(NodeId::ROOT).is_review_quick = review.thoroughness == Thoroughness::Quick;
    }

    /// The mover's chance before and after a move.
    pub fn chances_round(&self, id: NodeId) -> Option<[f32; 2]> {
        let own = |at| {
            Some(seen_by(
                self.move_to(id)?.player,
                self.notes(at).chance?.share(),
            ))
        };
        Some([own(self.parent(id)?)?, own(id)?])
    }

    /// `None` unless a review has corrected the move.
    pub fn severity(&self, id: NodeId) -> Option<Severity> {
        self.notes(id).correction.as_ref()?;
        Some(match self.chances_round(id) {
            Some([before, after]) => Severity::of(before - after).unwrap_or(Severity::Inaccuracy),
            None => Severity::Mistake,
        })
    }
}
