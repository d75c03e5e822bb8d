//! Practice of a study's lines from one side. A line that is missed comes back.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Judgement;
use crate::record::{MoveMark, NodeId, Record, Tree};
use crate::rules::{History, Move, Player};

/// A missed line comes back after so many others.
const WAIT: usize = 3;

#[derive(Clone, Debug)]
pub struct Drill {
    start: History,
    tree: Arc<Tree>,
    side: Player,
    /// The ends of the lines that are yet to be played without a miss, the present one first.
    left: VecDeque<NodeId>,
    count: usize,
    /// The place in the tree once the other side has replied.
    at: NodeId,
    is_missed: bool,
    /// The last try, if it was a move that the study marks as bad.
    faulted: Option<NodeId>,
}

impl Drill {
    /// `None` if that side has no move to learn.
    pub fn new(record: &Record, side: Player) -> Option<Self> {
        let left = line_ends(&record.tree, side);
        let mut drill = Self {
            start: History::from_position(
                record.history.game().clone(),
                record.history.positions()[0],
            ),
            tree: Arc::new(record.tree.clone()),
            side,
            count: left.len(),
            left,
            at: NodeId::ROOT,
            is_missed: false,
            faulted: None,
        };
        drill.reply();
        (drill.count > 0).then_some(drill)
    }

    /// Whether [`Self::new`] would find a line.
    pub fn has_lines(tree: &Tree, side: Player) -> bool {
        let mut open = vec![NodeId::ROOT];
        while let Some(id) = open.pop() {
            if is_own(tree, id, side) {
                return true;
            }
            open.extend(playable(tree, id, side));
        }
        false
    }

    /// At the start of the next line, or of this one again if it was not finished. `None` after the last.
    pub fn next(&self) -> Option<Self> {
        let mut next = Self {
            at: NodeId::ROOT,
            ..self.clone()
        };
        if self.is_line_done() {
            let end = next.left.pop_front()?;
            if std::mem::take(&mut next.is_missed) {
                next.left.insert(WAIT.min(next.left.len()), end);
            }
        }
        next.reply();
        (!next.left.is_empty()).then_some(next)
    }

    pub fn start(&self) -> &History {
        &self.start
    }

    pub fn side(&self) -> Player {
        self.side
    }

    /// The moves from the start to the learner's present turn.
    pub fn moves_so_far(&self) -> Vec<Move> {
        self.tree.moves_to(self.at)
    }

    /// The lines that have been played without a miss, and all of them.
    pub fn progress(&self) -> (usize, usize) {
        let is_learnt = self.is_line_done() && !self.is_missed;
        (
            self.count - self.left.len() + usize::from(is_learnt),
            self.count,
        )
    }

    pub fn is_missed(&self) -> bool {
        self.is_missed
    }

    /// What the study says of the learner's last right move and the replies to it, or else of the start.
    pub fn comments(&self) -> impl Iterator<Item = &str> {
        let path = self.tree.path(self.at);
        let own = path
            .iter()
            .rposition(|&id| is_own(&self.tree, id, self.side));
        path.into_iter()
            .skip(own.unwrap_or(0))
            .filter_map(|id| self.tree.notes(id).comment())
    }

    /// What it says of the wrong move that was last tried.
    pub fn objection(&self) -> Option<&str> {
        self.tree.notes(self.faulted?).comment()
    }

    pub(super) fn is_line_done(&self) -> bool {
        self.left.front() == Some(&self.at)
    }

    pub(super) fn answer(&self) -> Option<Move> {
        Some(self.tree.move_to(self.next_node()?)?.mv)
    }

    pub(super) fn note_miss(&mut self) {
        self.is_missed = true;
    }

    /// Where the study has several moves, any will do that leads to a line which is left.
    pub(super) fn judge(&mut self, mv: Move) -> Judgement {
        let child = self.tree.child(self.at, mv);
        let Some(child) = child.filter(|&id| !is_faulted(&self.tree, id)) else {
            (self.is_missed, self.faulted) = (true, self.tree.child(self.at, mv));
            return Judgement::Refuted { line: Vec::new() };
        };
        let leads_on = |&end: &NodeId| self.tree.path(end).contains(&child);
        let Some(end) = self
            .left
            .iter()
            .position(leads_on)
            .and_then(|index| self.left.remove(index))
        else {
            return Judgement::AlsoGood;
        };
        self.left.push_front(end);
        self.at = child;
        Judgement::Accepted {
            replies: self.reply(),
        }
    }

    fn next_node(&self) -> Option<NodeId> {
        let mut line = self.tree.path(*self.left.front()?).into_iter();
        line.find(|&id| id == self.at).and(line.next())
    }

    /// Plays the other side's moves up to the learner's next turn.
    fn reply(&mut self) -> Vec<Move> {
        let mut replies = Vec::new();
        while let Some(id) = self
            .next_node()
            .filter(|&id| !is_own(&self.tree, id, self.side))
        {
            replies.extend(self.tree.move_to(id).map(|made| made.mv));
            self.at = id;
        }
        replies
    }
}

fn is_own(tree: &Tree, id: NodeId, side: Player) -> bool {
    tree.move_to(id).is_some_and(|made| made.player == side)
}

fn is_faulted(tree: &Tree, id: NodeId) -> bool {
    tree.notes(id).mark.is_some_and(MoveMark::is_bad)
}

/// Nobody should learn a move that the study marks as bad, though the other side may make one.
fn playable(tree: &Tree, id: NodeId, side: Player) -> impl DoubleEndedIterator<Item = NodeId> {
    let children = tree.children(id).iter().copied();
    children.filter(move |&child| !(is_own(tree, child, side) && is_faulted(tree, child)))
}

/// The side's moves after which it has no other, the main line's first.
fn line_ends(tree: &Tree, side: Player) -> VecDeque<NodeId> {
    // Each open place comes with the index of the side's last move before it.
    let (mut open, mut own) = (vec![(NodeId::ROOT, None)], Vec::new());
    while let Some((id, mut last)) = open.pop() {
        if is_own(tree, id, side) {
            if let Some(earlier) = last.replace(own.len()) {
                own[earlier] = None;
            }
            own.push(Some(id));
        }
        open.extend(playable(tree, id, side).rev().map(|child| (child, last)));
    }
    own.into_iter().flatten().collect()
}
