//! What can be done to a study besides playing a move in it.

use super::{Snapshot, TooDeep};
use crate::{
    app::table::Study,
    engine::coach::{Review, Thoroughness},
    record::{Drawing, MoveMark, NodeId, Notes},
    rules::Move,
};

/// Each is about the move that is selected, unless it names another.
#[derive(Clone, Debug)]
pub enum StudyEdit {
    Promote,
    Delete,
    Undo,
    Redo,
    Comment(NodeId, String),
    Mark(Option<MoveMark>),
    Draw(Drawing),
    ClearDrawings,
    /// Naming a game turns it into a study.
    Name(String),
    Flip(bool),
    /// The results for the line of these moves.
    Reviewed(Vec<Move>, Box<Review>),
}

impl Study {
    /// Whether the edit would change anything.
    pub fn allows(&self, edit: &StudyEdit) -> bool {
        match edit {
            StudyEdit::Promote => self.tree().branch_of(self.at).is_some(),
            StudyEdit::Delete | StudyEdit::Mark(_) => self.at != NodeId::ROOT,
            StudyEdit::Undo => !self.undos.is_empty(),
            StudyEdit::Redo => !self.redos.is_empty(),
            StudyEdit::Comment(id, _) => *id == self.at,
            StudyEdit::ClearDrawings => !self.notes().drawings().is_empty(),
            StudyEdit::Flip(is_flipped) => {
                (self.record.study.as_ref()).is_some_and(|tags| tags.is_flipped != *is_flipped)
            }
            StudyEdit::Draw(_) | StudyEdit::Name(_) | StudyEdit::Reviewed(..) => true,
        }
    }

    pub fn edit(&mut self, edit: StudyEdit) -> Result<(), TooDeep> {
        let at = self.at;
        match edit {
            StudyEdit::Promote => self.change(|tree| tree.promote(at))?,
            StudyEdit::Delete => {
                self.change(|tree| tree.delete(at))?;
                self.go_to(self.tree().parent(at).unwrap_or(at));
            }
            StudyEdit::Undo => {
                self.redos.push(self.snapshot());
                let earlier = self.undos.pop_back();
                self.restore(earlier);
            }
            StudyEdit::Redo => {
                self.undos.push_back(self.snapshot());
                let later = self.redos.pop();
                self.restore(later);
            }
            StudyEdit::Comment(_, text) if self.is_typing => {
                self.record.tree.notes_mut(at).set_comment(&text);
                self.note_change();
            }
            StudyEdit::Comment(_, text) => {
                self.annotate(|notes| notes.set_comment(&text))?;
                self.is_typing = true;
            }
            StudyEdit::Mark(mark) => self.annotate(|notes| notes.mark = mark)?,
            StudyEdit::Draw(drawing) => self.annotate(|notes| notes.toggle(drawing))?,
            StudyEdit::ClearDrawings => self.annotate(Notes::clear_drawings)?,
            StudyEdit::Name(name) => {
                self.become_study().name = name;
                self.catch_up();
            }
            StudyEdit::Flip(is_flipped) => {
                self.become_study().is_flipped = is_flipped;
                self.note_change();
            }
            StudyEdit::Reviewed(moves, review) => self.keep_review(&moves, &review)?,
        }
        Ok(())
    }

    fn annotate(&mut self, change: impl FnOnce(&mut Notes)) -> Result<(), TooDeep> {
        let at = self.at;
        self.change(|tree| change(tree.notes_mut(at)))
    }

    fn restore(&mut self, snapshot: Option<Snapshot>) {
        if let Some(Snapshot { tree, at }) = snapshot {
            (self.record.tree, self.at, self.is_typing) = (tree, at, false);
            self.catch_up();
        }
    }

    /// A deep review takes the place of its line's quick one in the steps of undo too, and is no step itself.
    fn keep_review(&mut self, moves: &[Move], review: &Review) -> Result<(), TooDeep> {
        if !self.is_review_quick() || review.thoroughness == Thoroughness::Quick {
            return self.change(|tree| tree.keep_review(moves, review));
        }
        let snapshots = self.undos.iter_mut().chain(&mut self.redos);
        for tree in snapshots
            .map(|step| &mut step.tree)
            .chain([&mut self.record.tree])
        {
            if tree.notes(NodeId::ROOT).is_review_quick && tree.moves_to(tree.end()) == moves {
                tree.keep_review(moves, review);
            }
        }
        self.catch_up();
        Ok(())
    }
}
