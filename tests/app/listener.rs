//! Stands in for a screen reader: it knows the game only by its AccessKit tree.

use std::collections::HashSet;

use accesskit_consumer::{Node, NodeId, Tree, TreeChangeHandler, common_filter};
use bevy_egui::egui::accesskit::{
    Action, ActionData, ActionRequest, Live, Role, TreeId, TreeUpdate,
};
use eyvan::app::widgets::{Client, ScreenReader};

use crate::headless::{Game, Headless};

#[derive(Default)]
pub struct Listener {
    tree: Option<Tree>,
    changes: Changes,
}

#[derive(Default)]
struct Changes {
    announcements: Vec<String>,
    removed: HashSet<NodeId>,
}

impl TreeChangeHandler for Changes {
    fn node_added(&mut self, node: &Node) {
        let is_dead = self.removed.contains(&node.id()) && node.role() != Role::TextRun;
        assert!(
            !is_dead,
            "Orca would ignore {:?}, which has come back",
            name(node)
        );
        if node.live() != Live::Off {
            self.announcements.push(name(node));
        }
    }

    fn node_updated(&mut self, old: &Node, new: &Node) {
        if name(old) != name(new) {
            self.node_added(new);
        }
    }

    fn focus_moved(&mut self, _: Option<&Node>, _: Option<&Node>) {}

    fn node_removed(&mut self, node: &Node) {
        self.removed.insert(node.id());
    }
}

pub fn name(node: &Node) -> String {
    match node.label_comes_from_value() {
        true => node.value(),
        false => node.label(),
    }
    .unwrap_or_default()
}

impl Listener {
    /// AccessKit's own consumer panics at a tree that is not sound.
    pub fn follow(&mut self, update: TreeUpdate) {
        match &mut self.tree {
            Some(tree) => tree.update_and_process_changes(update, &mut self.changes),
            None => self.tree = Some(Tree::new(update, true)),
        }
        for node in self.nodes() {
            let is_container = node.role() == Role::Row;
            assert!(
                is_container || name(&node).contains(char::is_alphanumeric),
                "a {:?} has no name in:\n{}",
                node.role(),
                self.page()
            );
            assert!(!name(&node).contains('⟦'), "{}", name(&node));
        }
    }

    /// In reading order.
    pub fn nodes(&self) -> Vec<Node<'_>> {
        fn add<'a>(node: Node<'a>, all: &mut Vec<Node<'a>>) {
            for child in node.filtered_children(common_filter) {
                all.extend((child.live() == Live::Off).then_some(child));
                add(child, all);
            }
        }
        let mut all = Vec::new();
        self.tree
            .iter()
            .for_each(|tree| add(tree.state().root(), &mut all));
        all
    }

    pub fn page(&self) -> String {
        let line = |node: &Node| {
            let details = node.description().map(|text| format!(" ({text})"));
            format!(
                "{:?}: {}{}\n",
                node.role(),
                name(node),
                details.unwrap_or_default()
            )
        };
        self.nodes().iter().map(line).collect()
    }

    pub fn focus(&self) -> Node<'_> {
        self.tree.as_ref().unwrap().state().focus().unwrap()
    }

    #[track_caller]
    pub fn find(&self, start: &str) -> Node<'_> {
        let mut controls = self.nodes();
        controls.retain(|node| {
            !matches!(node.role(), Role::Label | Role::Heading) && name(node).starts_with(start)
        });
        let found = controls.into_iter().min_by_key(|node| name(node) != start);
        found.unwrap_or_else(|| panic!("no {start:?} in:\n{}", self.page()))
    }
}

impl Headless {
    pub fn attach(&mut self, client: Option<Client>) {
        self.app.world_mut().resource_mut::<ScreenReader>().client = client;
        self.run(4);
    }
}

impl Game {
    pub fn with_reader(mut self) -> Self {
        self.screen.attach(Some(Client::Reader));
        self
    }

    /// Acts on the control of that name, or else on the first whose name starts so.
    #[track_caller]
    pub fn request(&mut self, action: Action, start: &str, data: Option<ActionData>) {
        let request = ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node: self.screen.listener.find(start).locate().0,
            data,
        };
        let mut reader = self.screen.app.world_mut().resource_mut::<ScreenReader>();
        reader.requests.push_back(request);
        self.catch_up();
    }

    #[track_caller]
    pub fn activate(&mut self, start: &str) {
        self.request(Action::Click, start, None);
    }

    pub fn focus(&self) -> String {
        name(&self.screen.listener.focus())
    }

    /// Waits for an announcement with these words. Returns all since the last call.
    #[track_caller]
    pub fn hear(&mut self, words: &str) -> String {
        let heard = |screen: &Headless| screen.listener.changes.announcements.join(" ");
        self.screen
            .run_until(words, |screen| heard(screen).contains(words));
        self.heard()
    }

    pub fn heard(&mut self) -> String {
        self.screen.run(10);
        self.catch_up();
        std::mem::take(&mut self.screen.listener.changes.announcements).join(" ")
    }
}
