//! The editor's earlier and undone boards.

use std::collections::VecDeque;

use crate::rules::History;

const MOST_KEPT: usize = 500;

#[derive(Default)]
pub struct UndoStack {
    earlier: VecDeque<History>,
    undone: Vec<History>,
}

impl UndoStack {
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The boards that were put aside for another game's, up to the present one.
    pub(super) fn put_aside<'a>(
        &'a self,
        present: &'a History,
    ) -> impl Iterator<Item = &'a History> {
        let successors = self.earlier.iter().skip(1).chain([present]);
        let pairs = self.earlier.iter().zip(successors);
        pairs
            .filter(|(board, next)| board.game().kind() != next.game().kind())
            .map(|(board, _)| board)
    }

    /// `board` is about to be changed.
    pub(super) fn push(&mut self, board: &History) {
        if self.earlier.len() == MOST_KEPT {
            self.earlier.pop_front();
        }
        self.earlier.push_back(board.clone());
        self.undone.clear();
    }

    pub(super) fn undo(&mut self, board: &History) -> Option<History> {
        let earlier = self.earlier.pop_back()?;
        self.undone.push(board.clone());
        Some(earlier)
    }

    pub(super) fn redo(&mut self, board: &History) -> Option<History> {
        let later = self.undone.pop()?;
        self.earlier.push_back(board.clone());
        Some(later)
    }
}
