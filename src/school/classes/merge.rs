//! Merges the classes of two computers. Their order makes no difference.

use super::{Class, Classes};
use crate::storage::ron_text;

impl Classes {
    pub fn merge(&mut self, other: &Self) {
        for class in &other.classes {
            match self.get_mut(class.id) {
                Some(own) => own.merge(class),
                None => self.classes.push(class.clone()),
            }
        }
        self.letterhead = self.letterhead.take().or_else(|| other.letterhead.clone());
    }
}

impl Class {
    /// The name and the work are those that have been changed more often. A tie goes by their texts.
    fn merge(&mut self, other: &Self) {
        if (other.edits.name, other.name.as_str()) > (self.edits.name, self.name.as_str()) {
            (self.edits.name, self.name) = (other.edits.name, other.name.clone());
        }
        let work = |class: &Self| (class.edits.work, ron_text::write_compactly(&class.work));
        if work(other) > work(self) {
            (self.edits.work, self.work) = (other.edits.work, other.work.clone());
        }
        for (&pupil, &moves) in &other.edits.moves {
            let own = self.edits.moves.entry(pupil).or_default();
            *own = moves.max(*own);
        }
        for pupil in &other.pupils {
            if !self.pupils.contains(pupil) {
                self.pupils.push(*pupil);
            }
        }
        let moves = &self.edits.moves;
        self.pupils
            .retain(|pupil| moves.get(pupil).is_none_or(|moves| moves.is_multiple_of(2)));
    }
}
