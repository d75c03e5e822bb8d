//! A game or a position on the study board: its tree of moves, and the place in it.

mod edit;
mod review;

use std::{
    collections::VecDeque,
    sync::atomic::{AtomicU64, Ordering},
};

use crate::{
    record::{NodeId, Notes, Record, StudyTags, Tree},
    rules::{Move, Player, Verdict},
};

pub use edit::StudyEdit;
pub use review::{Explanation, Verdicts};

const MOST_UNDOS: usize = 200;

/// While it is on the table, the `Rules` resource holds only the line on the board.
#[derive(Clone)]
pub struct Study {
    /// What is saved. A game's own moves never change: an edit of them turns it into a study.
    record: Record,
    at: NodeId,
    /// The line starts at the root.
    main_line: Vec<NodeId>,
    verdicts: Option<Verdicts>,
    /// The end that the board does not show, and where it came.
    conclusion: Option<(NodeId, Verdict)>,
    undos: VecDeque<Snapshot>,
    redos: Vec<Snapshot>,
    /// One undo takes back all the typing of a comment.
    is_typing: bool,
    /// It is new after each change, and no two studies share one.
    edition: u64,
}

#[derive(Clone)]
struct Snapshot {
    tree: Tree,
    at: NodeId,
}

/// The tree is as it was, since a record could not hold the change.
pub struct TooDeep;

impl Study {
    /// Moves that have been undone are shown too.
    pub(super) fn new(mut record: Record) -> Self {
        let plies = record.history.moves().len();
        record.tree.follow(&record.history, plies);
        let end = record.tree.end();
        let mut study = Self {
            at: match record.study {
                Some(_) => record.tree.bookmark,
                None => record.tree.path(end)[record.history.cursor()],
            },
            conclusion: record.conclusion.map(|verdict| (end, verdict)),
            record,
            main_line: Vec::new(),
            verdicts: None,
            undos: VecDeque::new(),
            redos: Vec::new(),
            is_typing: false,
            edition: 0,
        };
        study.catch_up();
        study
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub(super) fn record_mut(&mut self) -> &mut Record {
        &mut self.record
    }

    /// Tests if the main line ends the game.
    pub(super) fn has_ended(&self) -> bool {
        let mut history = self.record.history.clone();
        history.seek(usize::MAX);
        history.verdict().or(self.record.conclusion).is_some()
    }

    pub fn tree(&self) -> &Tree {
        &self.record.tree
    }

    pub fn at(&self) -> NodeId {
        self.at
    }

    pub fn notes(&self) -> &Notes {
        self.tree().notes(self.at)
    }

    pub fn main_line(&self) -> &[NodeId] {
        &self.main_line
    }

    /// `None` until the whole main line has been reviewed.
    pub fn verdicts(&self) -> Option<&Verdicts> {
        self.verdicts.as_ref()
    }

    pub fn edition(&self) -> u64 {
        self.edition
    }

    /// `None` for a game.
    pub fn name(&self) -> Option<&str> {
        Some(&self.record.study.as_ref()?.name)
    }

    /// A resignation or the like, at the move after which it came.
    pub fn conclusion(&self) -> Option<Verdict> {
        let (end, verdict) = self.conclusion?;
        (end == self.at).then_some(verdict)
    }

    /// The move that stands so many places further on among the alternatives to this one.
    pub fn sibling(&self, places: isize) -> Option<NodeId> {
        let all = self.tree().children(self.tree().parent(self.at)?);
        let own = all.iter().position(|&one| one == self.at)?;
        all.get(own.checked_add_signed(places)?).copied()
    }

    /// The last position of the line on the board.
    pub(super) fn line_end(&self) -> NodeId {
        self.tree().last_after(self.at)
    }

    pub(super) fn go_to(&mut self, id: NodeId) {
        self.is_typing &= id == self.at;
        self.at = id;
        self.record.tree.bookmark = id;
    }

    /// Each move comes with who is to move after it. Ends at the first of them.
    pub(super) fn add_line(
        &mut self,
        from: NodeId,
        line: &[(Move, Player)],
    ) -> Result<(), TooDeep> {
        let known = line
            .iter()
            .try_fold(from, |at, &(mv, _)| self.tree().child(at, mv));
        if known.is_none() {
            self.change(|tree| {
                line.iter()
                    .fold(from, |at, &(mv, mover)| tree.add(at, mv, mover));
            })?;
        }
        let first = line
            .first()
            .and_then(|&(mv, _)| self.tree().child(from, mv));
        self.go_to(first.unwrap_or(from));
        Ok(())
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            tree: self.tree().clone(),
            at: self.at,
        }
    }

    /// Changes the tree as one step of undo.
    fn change(&mut self, change: impl FnOnce(&mut Tree)) -> Result<(), TooDeep> {
        let before = self.snapshot();
        change(&mut self.record.tree);
        if self.tree().is_too_deep() {
            self.record.tree = before.tree;
            return Err(TooDeep);
        }
        if self.undos.len() == MOST_UNDOS {
            self.undos.pop_front();
        }
        self.undos.push_back(before);
        self.redos.clear();
        self.is_typing = false;
        self.catch_up();
        Ok(())
    }

    /// Brings all that follows from the tree up to date.
    fn catch_up(&mut self) {
        let old_end = self.main_line.last();
        if old_end.is_some_and(|&end| end != self.tree().end()) {
            self.become_study();
        }
        if self.record.study.is_some() {
            self.record.tree.extend_main_line();
            let end = self.tree().end();
            let moves = self.tree().moves_to(end);
            super::rules::replay(&mut self.record.history, &moves);
            let conclusion = self.conclusion.filter(|&(at, _)| at == end);
            self.record.conclusion = conclusion.map(|(_, verdict)| verdict);
        }
        self.main_line = self.tree().path(self.tree().end());
        self.verdicts = Verdicts::of(self.tree(), &self.main_line, &self.record.history);
        self.record.tree.bookmark = self.at;
        self.note_change();
    }

    fn note_change(&mut self) {
        static EDITIONS: AtomicU64 = AtomicU64::new(0);
        self.edition = EDITIONS.fetch_add(1, Ordering::Relaxed);
    }

    /// A study is nobody's game, and has no clocks.
    fn become_study(&mut self) -> &mut StudyTags {
        (self.record.clock, self.record.id, self.record.board) = (None, None, None);
        self.record.date.get_or_insert_with(Record::now);
        for seat in &mut self.record.seats.0 {
            seat.profile = None;
        }
        self.record.study.get_or_insert_default()
    }
}
