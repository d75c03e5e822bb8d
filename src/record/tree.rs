//! The moves of a record with their side lines and notes.

use std::sync::Arc;
use std::{fmt, iter};

use super::Notes;
use super::numbering::{Count, Style};
use crate::rules::{Game, History, Move, Player};
use crate::storage::ron_text::MAX_DEPTH;
use crate::text::Texts;

/// A position in a tree, and the move that led to it. It stays valid in copies of the tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

/// A copy shares its nodes, so that one can be kept for every undo.
#[derive(Clone, Debug)]
pub struct Tree {
    /// Deleted ones stay, but cannot be reached.
    nodes: Vec<Arc<Node>>,
    /// Where the main line ends. Any moves beyond it were tried and not played.
    end: NodeId,
    /// Where a study was left.
    pub bookmark: NodeId,
}

#[derive(Clone, Debug)]
struct Node {
    /// `None` at the root.
    origin: Option<(NodeId, Move)>,
    /// The first is the line's own continuation.
    children: Vec<NodeId>,
    /// Of the next move.
    count: Count,
    notes: Notes,
}

/// A move as a list shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NumberedMove {
    pub number: u32,
    pub player: Player,
    pub mv: Move,
}

/// The parts of a tree in the order in which PGN writes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Move(NodeId),
    /// The main line's last move once more, which is how PGN branches off after it.
    Again(NodeId),
    Open,
    Close,
}

impl NodeId {
    pub const ROOT: Self = Self(0);
}

impl fmt::Display for NodeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Tree {
    pub fn new(start: &History) -> Self {
        let root = Node {
            origin: None,
            children: Vec::new(),
            count: Count::new(Style::USUAL, start.game().mover(&start.positions()[0])),
            notes: Notes::default(),
        };
        Self {
            nodes: vec![root.into()],
            end: NodeId::ROOT,
            bookmark: NodeId::ROOT,
        }
    }

    pub fn end(&self) -> NodeId {
        self.end
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        Some(self.node(id).origin?.0)
    }

    pub fn children(&self, id: NodeId) -> &[NodeId] {
        &self.node(id).children
    }

    /// `None` at the root.
    pub fn move_to(&self, id: NodeId) -> Option<NumberedMove> {
        let (parent, mv) = self.node(id).origin?;
        let count = self.node(parent).count;
        Some(NumberedMove {
            number: count.number,
            player: count.mover,
            mv,
        })
    }

    pub fn child(&self, id: NodeId, mv: Move) -> Option<NodeId> {
        let is_it = |child: &&NodeId| self.node(**child).origin == Some((id, mv));
        self.children(id).iter().find(is_it).copied()
    }

    pub fn notes(&self, id: NodeId) -> &Notes {
        &self.node(id).notes
    }

    pub fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        &mut self.node_mut(id).notes
    }

    /// From the root to `id`, both included.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path = Vec::from_iter(self.ancestors(id));
        path.reverse();
        path
    }

    /// The root, and then as many of these moves as the tree has.
    pub fn find(&self, moves: &[Move]) -> Vec<NodeId> {
        let mut moves = moves.iter();
        iter::successors(Some(NodeId::ROOT), |&at| self.child(at, *moves.next()?)).collect()
    }

    pub fn moves_to(&self, id: NodeId) -> Vec<Move> {
        let path = self.path(id).into_iter();
        path.filter_map(|id| Some(self.node(id).origin?.1))
            .collect()
    }

    /// Where the line that goes on from `id` ends.
    pub fn last_after(&self, mut id: NodeId) -> NodeId {
        while let Some(&next) = self.children(id).first() {
            id = next;
            if id == self.end {
                break;
            }
        }
        id
    }

    /// `mover` is to move after it. A move that is there already is not added again.
    pub fn add(&mut self, parent: NodeId, mv: Move, mover: Player) -> NodeId {
        if let Some(child) = self.child(parent, mv) {
            return child;
        }
        let (id, mut count) = (NodeId(self.nodes.len() as u32), self.node(parent).count);
        count.advance(mover);
        self.nodes.push(Arc::new(Node {
            origin: Some((parent, mv)),
            children: Vec::new(),
            count,
            notes: Notes::default(),
        }));
        self.node_mut(parent).children.push(id);
        id
    }

    /// Makes the first `plies` moves of a game the main line. Of the moves that this takes back, those
    /// with notes or side lines stay as a side line.
    pub fn follow(&mut self, game: &History, plies: usize) {
        let (mut old, mut end) = (self.end, NodeId::ROOT);
        for (&mv, next) in game.moves()[..plies].iter().zip(&game.positions()[1..]) {
            end = self.add(end, mv, game.game().mover(next));
            self.put_first(end);
        }
        self.end = end;
        while old != end
            && self.children(old).is_empty()
            && !self.notes(old).say_something()
            && let Some(parent) = self.parent(old)
        {
            self.node_mut(parent).children.retain(|&child| child != old);
            old = parent;
        }
    }

    /// Takes the moves beyond the main line's end into it.
    pub fn extend_main_line(&mut self) {
        self.end = self.last_after(self.end);
    }

    /// The first move of the innermost side line that holds `id`.
    pub fn branch_of(&self, id: NodeId) -> Option<NodeId> {
        self.ancestors(id).find(|&at| {
            self.parent(at)
                .is_some_and(|parent| parent == self.end || self.children(parent)[0] != at)
        })
    }

    /// The side line that holds `id` changes places with the line that it branches from.
    pub fn promote(&mut self, id: NodeId) {
        let Some(branch) = self.branch_of(id) else {
            return;
        };
        let fork = self.parent(branch);
        let leaves_main_line = self.ancestors(self.end).any(|at| Some(at) == fork);
        self.put_first(branch);
        if leaves_main_line {
            self.end = self.last_after(branch);
        }
    }

    /// With all that follows it. A side line takes the place of a main line that is cut.
    pub fn delete(&mut self, id: NodeId) {
        let Some(parent) = self.parent(id) else {
            return;
        };
        self.node_mut(parent).children.retain(|&child| child != id);
        if self.ancestors(self.end).any(|at| at == id) {
            self.end = self.last_after(parent);
        }
    }

    pub fn parts(&self) -> Vec<Part> {
        let mut parts = Vec::new();
        self.list_after(NodeId::ROOT, Some(self.end), &mut parts);
        if self.end == NodeId::ROOT {
            for &first in self.children(self.end) {
                self.list_side_line(Part::Move(first), first, &mut parts);
            }
        } else if !self.children(self.end).is_empty() {
            self.list_side_line(Part::Again(self.end), self.end, &mut parts);
        }
        parts
    }

    /// The last move of each line: the main line's, then the others in the order in which they open.
    pub fn line_ends(&self) -> Vec<NodeId> {
        let (mut ends, mut open) = (vec![NodeId::ROOT], vec![0]);
        for part in self.parts() {
            match part {
                Part::Open => {
                    open.push(ends.len());
                    ends.push(NodeId::ROOT);
                }
                Part::Close => _ = open.pop(),
                Part::Move(id) | Part::Again(id) => ends[open[open.len() - 1]] = id,
            }
        }
        ends
    }

    /// Whether its brackets would nest deeper than a record's may.
    pub fn is_too_deep(&self) -> bool {
        let mut depth = 0;
        self.parts().into_iter().any(|part| {
            depth += usize::from(part == Part::Open);
            depth -= usize::from(part == Part::Close);
            depth > MAX_DEPTH
        })
    }

    /// Whether it has every move and note of `other`.
    pub fn covers(&self, other: &Self) -> bool {
        let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((own, theirs)) = pairs.pop() {
            if !self.notes(own).cover(other.notes(theirs)) {
                return false;
            }
            for &next in other.children(theirs) {
                match other.move_to(next).and_then(|to| self.child(own, to.mv)) {
                    Some(same) => pairs.push((same, next)),
                    None => return false,
                }
            }
        }
        true
    }

    fn list_after(&self, mut at: NodeId, stop: Option<NodeId>, parts: &mut Vec<Part>) {
        while Some(at) != stop
            && let [next, others @ ..] = self.children(at)
        {
            parts.push(Part::Move(*next));
            for &other in others {
                self.list_side_line(Part::Move(other), other, parts);
            }
            at = *next;
        }
    }

    fn list_side_line(&self, first: Part, id: NodeId, parts: &mut Vec<Part>) {
        parts.extend([Part::Open, first]);
        self.list_after(id, None, parts);
        parts.push(Part::Close);
    }

    fn put_first(&mut self, id: NodeId) {
        if let Some(parent) = self.parent(id)
            && let Some(place @ 1..) = self.children(parent).iter().position(|&one| one == id)
        {
            self.node_mut(parent).children[..=place].rotate_right(1);
        }
    }

    /// `id` first.
    fn ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(id), |&at| self.parent(at))
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        Arc::make_mut(&mut self.nodes[id.0 as usize])
    }
}

impl Texts {
    /// As in `5. a4v`, or `5… a4v` for the second player.
    pub fn numbered(&self, NumberedMove { number, player, mv }: NumberedMove) -> String {
        let dots = if player == Player::One { "." } else { "…" };
        format!("{number}{dots} {}", self.notation(mv))
    }
}
