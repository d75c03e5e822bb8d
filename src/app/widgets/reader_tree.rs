//! Turns an outline into AccessKit's nodes.

use std::collections::HashMap;

use bevy_egui::egui::{
    Id,
    accesskit::{Affine, Live, Node, NodeId, Role, Tree, TreeId, TreeUpdate},
};

use super::{
    Gui,
    outline::{BoardOutline, Outline, bounds, text_node},
};

/// Linux takes a node that has once been removed for dead, so whatever comes back gets a new id.
#[derive(Default)]
pub struct NodeIds {
    present: HashMap<Id, NodeId>,
    count: u64,
}

impl NodeIds {
    pub fn widget(&self, node: NodeId) -> Option<Id> {
        let found = self.present.iter().find(|(_, id)| **id == node);
        found.map(|(&widget, _)| widget)
    }
}

pub struct TreeBuilder<'a> {
    gui: &'a Gui,
    ids: &'a mut NodeIds,
    earlier: HashMap<Id, NodeId>,
    nodes: Vec<(NodeId, Node)>,
    top_level: Vec<NodeId>,
}

impl<'a> TreeBuilder<'a> {
    pub fn new(outline: &Outline, ids: &'a mut NodeIds, gui: &'a Gui) -> Self {
        let mut tree = Self {
            gui,
            earlier: std::mem::take(&mut ids.present),
            ids,
            nodes: outline.text_runs.clone(),
            top_level: Vec::new(),
        };
        // A dialog stands for its own heading, or that would be heard twice.
        let (heading, items) = outline.items.split_at(outline.dialog.is_some().into());
        let mut children = Vec::new();
        for item in items {
            match &outline.board {
                Some(board) if item.id == BoardOutline::id() => {
                    children.push(tree.add_board(board, item.node.clone()))
                }
                _ => children.push(tree.add(item.id, item.node.clone())),
            }
        }
        if let [heading] = heading {
            let mut dialog = heading.node.clone();
            dialog.set_role(Role::Dialog);
            dialog.set_modal();
            dialog.clear_level();
            dialog.set_bounds(bounds(
                items.iter().fold(heading.rect, |all, item| all | item.rect),
            ));
            dialog.set_children(children);
            children = vec![tree.add(heading.id, dialog)];
        }
        tree.top_level = children;
        tree
    }

    fn add(&mut self, id: Id, node: Node) -> NodeId {
        let node_id = self.earlier.get(&id).copied().unwrap_or_else(|| {
            self.ids.count += 1;
            NodeId(self.ids.count)
        });
        self.ids.present.insert(id, node_id);
        self.nodes.push((node_id, node));
        node_id
    }

    /// The grooves are one more row.
    fn add_board(&mut self, board: &BoardOutline, mut grid: Node) -> NodeId {
        let rows = board.rows.iter().chain([&board.grooves]);
        for (index, places) in rows.filter(|places| !places.is_empty()).enumerate() {
            let mut row = Node::new(Role::Row);
            for place in places {
                row.push_child(self.add(place.id, place.item().node));
            }
            grid.push_child(self.add(BoardOutline::id().with(index), row));
        }
        self.add(BoardOutline::id(), grid)
    }

    pub fn add_announcement(&mut self, number: usize, words: &str) {
        let mut node = text_node(words.into());
        node.set_live(Live::Polite);
        let added = self.add(Id::new(("announcement", number)), node);
        self.top_level.push(added);
    }

    pub fn set_description(&mut self, id: Id, description: String) {
        let wanted = self.ids.present[&id];
        if let Some((_, node)) = self.nodes.iter_mut().find(|(id, _)| *id == wanted) {
            node.set_description(description);
        }
    }

    /// A role of our own wording is read with its name.
    pub fn disguise_headings(&mut self) {
        for (_, node) in &mut self.nodes {
            if node.role() == Role::Heading {
                node.set_role_description(self.gui.texts.get("said-heading"));
            }
        }
    }

    pub fn finish(mut self, root: NodeId, focus: Id) -> TreeUpdate {
        let (texts, ctx) = (self.gui.texts, &self.gui.ctx);
        let mut window = Node::new(Role::Window);
        window.set_children(self.top_level);
        window.set_label(texts.get("eyvan"));
        window.set_language(texts.language().tag());
        window.set_transform(Affine::scale(ctx.pixels_per_point().into()));
        window.set_bounds(bounds(ctx.content_rect()));
        self.nodes.push((root, window));
        TreeUpdate {
            nodes: self.nodes,
            tree: Some(Tree::new(root)),
            tree_id: TreeId::ROOT,
            focus: self.ids.present[&focus],
        }
    }
}
