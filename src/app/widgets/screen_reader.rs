//! Makes the AccessKit tree of each frame, and carries out what a screen reader asks for.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::egui::{
    Id, LayerId, Order, Stroke, StrokeKind,
    accesskit::{ActionRequest, Affine, Live, Node, NodeId, Role, Tree, TreeId, TreeUpdate},
};

use super::{
    CORNER, Gui,
    gui::finish_frame,
    narration::read_aloud,
    outline::{BoardOutline, Outline, Place, bounds, text_node},
    reader_focus::Focus,
};
use crate::app::base::{AppSystems, Redraw, Screen};

/// A screen reader may come for an announcement's words a little later.
const KEPT_ANNOUNCEMENTS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ScreenReader>().add_systems(
        Update,
        (
            follow_reader
                .after(AppSystems::Prepare)
                .before(AppSystems::Shortcuts),
            publish
                .in_set(AppSystems::RequestRedraw)
                .after(read_aloud)
                .before(finish_frame),
        ),
    );
}

/// What has asked for the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Client {
    Reader,
    /// Orca before version 45, which speaks no live region.
    OldOrca,
    /// One that does not speak, such as a touch keyboard or voice control.
    Silent,
}

#[derive(Resource, Default)]
pub struct ScreenReader {
    pub client: Option<Client>,
    /// One is carried out in each frame.
    pub requests: VecDeque<ActionRequest>,
    /// The whole tree, until it has been passed on.
    pub update: Option<TreeUpdate>,
    pub root: u64,
    outline: Option<Outline>,
    focus: Focus,
    news: Vec<String>,
    announcements: VecDeque<(usize, String)>,
    /// The node that was in focus at the latest announcement, if it still is.
    announced_at: Option<NodeId>,
    alerts: Vec<String>,
}

impl ScreenReader {
    pub(super) fn announce(&mut self, sentences: Vec<String>) {
        self.news.extend(sentences);
    }
}

fn follow_reader(
    mut reader: ResMut<ScreenReader>,
    mut gui: ResMut<Gui>,
    mut screens: MessageReader<StateTransitionEvent<Screen>>,
    mut redraw: ResMut<Redraw>,
) {
    let reader = &mut *reader;
    if screens.read().count() > 0 {
        (reader.outline, reader.focus) = default();
    }
    if gui.has_reader != reader.client.is_some() {
        gui.has_reader = !gui.has_reader;
        match gui.has_reader {
            true => gui.ctx.enable_accesskit(),
            false => gui.ctx.disable_accesskit(),
        }
        (reader.outline, reader.focus, reader.announcements) = default();
        redraw.request();
    }
    gui.board_request = reader.outline.as_ref().and_then(|outline| {
        let by_keys = reader.focus.follow_keys(outline, &gui);
        let Some(request) = reader.requests.pop_front() else {
            return by_keys;
        };
        redraw.request();
        reader.focus.obey(&request, outline, &gui).or(by_keys)
    });
}

fn publish(mut reader: ResMut<ScreenReader>, gui: Res<Gui>) {
    let reader = &mut *reader;
    let Some(outline) = gui.take_outline().filter(|_| !gui.is_measuring()) else {
        return;
    };
    reader.focus.follow(&outline, &gui);
    let item = &outline.items[reader.focus.index()];
    let focus = match &outline.board {
        Some(board) if item.id == BoardOutline::id() => board.cursor,
        _ => item.id,
    };
    if reader.focus.is_by_keys && !item.takes_keys && focus == item.id {
        let ring = Stroke::new(2.0, gui.colour(|menu| menu.text));
        let painter = gui.ctx.layer_painter(LayerId::new(Order::Tooltip, item.id));
        painter.rect_stroke(item.rect, CORNER / 2.0, ring, StrokeKind::Outside);
    }
    reader.gather_news(&outline, focus.accesskit_id());
    reader.update = Some(reader.tree(&outline, focus.accesskit_id(), &gui));
    reader.outline = Some(outline);
}

impl ScreenReader {
    fn gather_news(&mut self, outline: &Outline, focus: NodeId) {
        let alerts = outline.items.iter().filter(|item| item.is_alert);
        let alerts = Vec::from_iter(alerts.map(|item| item.name().to_owned()));
        let is_new = |alert: &&String| !self.alerts.contains(alert) && !self.news.contains(alert);
        self.news
            .extend(Vec::from_iter(alerts.iter().filter(is_new).cloned()));
        self.alerts = alerts;
        // A heading is read when the focus comes to it.
        self.news.retain(|news| news != outline.items[0].name());
        self.announced_at.take_if(|at| *at != focus);
        if self.news.is_empty() {
            return;
        }
        let sentences = Vec::from_iter(self.news.drain(..).map(with_full_stop));
        let number = self.announcements.back().map_or(0, |last| last.0 + 1);
        self.announcements.push_back((number, sentences.join(" ")));
        if self.announcements.len() > KEPT_ANNOUNCEMENTS {
            self.announcements.pop_front();
        }
        self.announced_at = Some(focus);
    }

    fn tree(&self, outline: &Outline, focus: NodeId, gui: &Gui) -> TreeUpdate {
        let mut nodes = Nodes(outline.descendants.clone());
        let mut children = Vec::new();
        for item in &outline.items {
            match &outline.board {
                Some(board) if item.id == BoardOutline::id() => {
                    children.extend(nodes.add_board(board, item.node.clone(), gui))
                }
                _ => children.push(nodes.add(item.id, item.node.clone())),
            }
        }
        if let Some(layer) = outline.dialog {
            let mut dialog = parent(Role::Dialog, children);
            dialog.set_modal();
            // The heading is not to be heard twice.
            if self.focus.index() > 0 {
                dialog.set_label(outline.items[0].name());
            }
            children = vec![nodes.add(layer.id.with("dialog"), dialog)];
        }
        for (number, words) in &self.announcements {
            let mut node = text_node(words.clone());
            node.set_live(Live::Polite);
            children.push(nodes.add(Id::new(("announcement", number)), node));
        }
        if self.client == Some(Client::OldOrca)
            && self.announced_at.is_some()
            && let Some((number, words)) = self.announcements.back()
            && let Some((_, node)) = nodes.0.iter_mut().find(|(id, _)| *id == focus)
        {
            // It does speak a new description of what is in focus. The space makes a repeat new.
            node.set_description(words.clone() + &" ".repeat(number % 2));
        }
        let mut window = parent(Role::Window, children);
        window.set_label(gui.texts.get("eyvan"));
        window.set_language(gui.texts.language().tag());
        window.set_transform(Affine::scale(gui.ctx.pixels_per_point().into()));
        window.set_bounds(bounds(gui.ctx.content_rect()));
        nodes.0.push((NodeId(self.root), window));
        TreeUpdate {
            nodes: nodes.0,
            tree: Some(Tree::new(NodeId(self.root))),
            tree_id: TreeId::ROOT,
            focus,
        }
    }
}

struct Nodes(Vec<(NodeId, Node)>);

impl Nodes {
    fn add(&mut self, id: Id, node: Node) -> NodeId {
        self.0.push((id.accesskit_id(), node));
        id.accesskit_id()
    }

    fn add_places(&mut self, role: Role, places: &[Place]) -> Node {
        let add = |place: &Place| self.add(place.id, place.item().node);
        parent(role, places.iter().map(add).collect())
    }

    fn add_board(&mut self, board: &BoardOutline, mut grid: Node, gui: &Gui) -> Vec<NodeId> {
        for (index, places) in board.rows.iter().enumerate() {
            let row = self.add_places(Role::Row, places);
            grid.push_child(self.add(BoardOutline::id().with(index), row));
        }
        let mut added = vec![self.add(BoardOutline::id(), grid)];
        if !board.grooves.is_empty() {
            let mut grooves = self.add_places(Role::Group, &board.grooves);
            grooves.set_label(gui.texts.get("said-grooves"));
            added.push(self.add(BoardOutline::id().with("grooves"), grooves));
        }
        added
    }
}

fn parent(role: Role, children: Vec<NodeId>) -> Node {
    let mut node = Node::new(role);
    node.set_children(children);
    node
}

/// A voice pauses only at punctuation.
pub fn with_full_stop(sentence: String) -> String {
    match sentence.ends_with(['.', '!', '?', '…', ':']) {
        true => sentence,
        false => sentence + ".",
    }
}
