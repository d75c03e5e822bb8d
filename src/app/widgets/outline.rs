//! What a frame has drawn, as a list in reading order, for a screen reader.
//!
//! egui knows only its widgets, and much of our text is painted. So each painted text joins the
//! name of the control that it lies on, or else becomes an item of its own.

use std::{
    collections::HashSet,
    sync::{Mutex, MutexGuard},
};

use bevy_egui::egui::{
    self, Color32, Id, LayerId, Rect, Response, Sense, Shape, Ui, WidgetRect,
    accesskit::{self, Action, Node, NodeId, Role},
    layers::GraphicLayers,
};

use super::Gui;

/// What the screens have said about this frame.
#[derive(Default)]
pub struct Hints(Mutex<FrameHints>);

#[derive(Default)]
struct FrameHints {
    /// The widgets whose names are complete without what is painted on them.
    named: HashSet<Id>,
    /// How many shapes each widget's layer had when it was made, which orders it among the texts.
    shapes_before: egui::IdMap<usize>,
    heading: Option<Id>,
    dialog: Option<LayerId>,
    notice: Option<LayerId>,
    board: Option<BoardOutline>,
}

pub struct BoardOutline {
    pub heading: String,
    /// When it changes, the table is a new screen.
    pub mode: Id,
    pub name: String,
    pub help: String,
    pub rect: Rect,
    pub rows: Vec<Vec<Place>>,
    /// What can be chosen between the squares.
    pub grooves: Vec<Place>,
    pub racks: Vec<Place>,
    /// What is marked on the board, in words.
    pub marks: Vec<String>,
    pub cursor: Id,
}

pub struct Place {
    pub id: Id,
    pub name: String,
    pub rect: Rect,
}

pub struct Item {
    pub id: Id,
    pub node: Node,
    pub rect: Rect,
    /// It was painted on no widget.
    is_loose: bool,
    /// Whether egui can give it the keys.
    pub takes_keys: bool,
    /// A notice or a warning, which is announced when it appears.
    pub is_alert: bool,
}

pub struct Outline {
    /// The heading comes first.
    pub items: Vec<Item>,
    /// What the text fields hold.
    pub text_runs: Vec<(NodeId, Node)>,
    pub dialog: Option<LayerId>,
    pub board: Option<BoardOutline>,
}

impl Gui {
    fn hints(&self) -> MutexGuard<'_, FrameHints> {
        self.hints.0.lock().expect("one thread draws")
    }

    /// Gives a screen reader these words in place of whatever is painted in `rect`.
    pub fn describe(&self, ui: &Ui, rect: Rect, words: impl FnOnce() -> String) {
        self.add_text(ui, rect, words);
    }

    /// The same for the screen's heading, where that is not its first text.
    pub fn describe_heading(&self, ui: &Ui, rect: Rect, heading: &str) {
        self.hints().heading = self.add_text(ui, rect, || heading.into());
    }

    /// Makes a label the heading, where it is not the first text.
    pub fn mark_heading(&self, label: &Response) {
        self.hints().heading = Some(label.id);
    }

    /// For a heading that says too little without the picture.
    pub fn rename_heading(&self, name: String) {
        let heading = self.hints().heading;
        if let Some(id) = heading {
            self.edit_node(id, |node| set_name(node, name));
        }
    }

    /// Gives a widget its whole name.
    pub fn name(&self, response: &Response, name: impl FnOnce() -> String) {
        if self.has_reader {
            let name = name();
            self.edit_node(response.id, |node| set_name(node, name));
            self.hints().named.insert(response.id);
        }
    }

    /// Adds what a widget shows only as a picture. It is read after the name.
    pub fn add_detail(&self, response: &Response, detail: impl FnOnce() -> String) {
        if self.has_reader {
            let detail = detail();
            self.edit_node(response.id, |node| node.set_description(detail));
        }
    }

    pub(super) fn edit_node(&self, id: Id, edit: impl FnOnce(&mut Node)) {
        self.ctx.accesskit_node_builder(id, edit);
    }

    fn add_text(&self, ui: &Ui, rect: Rect, words: impl FnOnce() -> String) -> Option<Id> {
        if !self.has_reader {
            return None;
        }
        let mut id = ui.next_auto_id().with("text");
        while !self.hints().named.insert(id) {
            id = id.with("next");
        }
        ui.interact(rect, id, Sense::hover());
        let node = text_node(words());
        self.edit_node(id, |empty| *empty = node);
        self.note_order(ui, id);
        Some(id)
    }

    pub(super) fn note_order(&self, ui: &Ui, id: Id) {
        if self.has_reader {
            let count = |layers: &GraphicLayers| Some(layers.get(ui.layer_id())?.next_idx().0);
            let count = self.ctx.graphics(count).unwrap_or_default();
            self.hints().shapes_before.insert(id, count);
        }
    }

    pub(super) fn note_dialog(&self, ui: &Ui) {
        self.hints().dialog = Some(ui.layer_id());
    }

    pub fn note_notice(&self, ui: &Ui) {
        self.hints().notice = Some(ui.layer_id());
    }

    pub fn offer_board(&self, board: BoardOutline) {
        self.hints().board = Some(board);
    }

    /// Ends the frame's hints. A dialog hides the screen behind it.
    pub(super) fn take_outline(&self) -> Option<Outline> {
        let mut hints = std::mem::take(&mut *self.hints());
        let nodes = self.ctx.viewport(|viewport| {
            let state = viewport.this_pass.accesskit_state.as_ref()?;
            Some(state.nodes.clone())
        })?;
        let board = hints.board.take().filter(|_| hints.dialog.is_none());
        let read = |layer, covered| self.read_layer(layer, covered, &nodes, &hints);
        let layer = hints.dialog.unwrap_or(LayerId::background());
        let mut items = read(layer, board.as_ref().map(|board| board.rect));
        if let Some(board) = &board {
            items.splice(..0, board.items());
        }
        let heading = (items.iter().position(|item| Some(item.id) == hints.heading))
            .or_else(|| items.iter().position(Item::is_text))?;
        items[..=heading].rotate_right(1);
        make_heading(&mut items[0].node, 1);
        for mut item in hints.notice.map_or(Vec::new(), |layer| read(layer, None)) {
            item.is_alert = item.is_text();
            items.push(item);
        }
        let runs: HashSet<_> = items.iter().flat_map(|item| item.node.children()).collect();
        let text_runs = (nodes.into_iter())
            .map(|(id, node)| (id.accesskit_id(), node))
            .filter(|(id, _)| runs.contains(id))
            .collect();
        Some(Outline {
            items,
            text_runs,
            dialog: hints.dialog,
            board,
        })
    }

    /// Text that is painted on the `board` is left out.
    fn read_layer(
        &self,
        layer: LayerId,
        board: Option<Rect>,
        nodes: &egui::IdMap<Node>,
        hints: &FrameHints,
    ) -> Vec<Item> {
        let widgets: Vec<WidgetRect> = self.ctx.viewport(|viewport| {
            let all = viewport.this_pass.widgets.get_layer(layer).copied();
            all.filter(|widget| nodes.get(&widget.id).is_some_and(is_content))
                .collect()
        });
        // Each widget's item, and then the loose texts that were painted after it.
        let mut groups = vec![Vec::new()];
        groups.extend(
            (widgets.iter()).map(|widget| vec![self.widget_item(widget, &nodes[&widget.id])]),
        );
        let mut latest = 0;
        for text in painted_texts(&self.ctx, layer) {
            let middle = text.rect.center();
            // A widget that is scrolled out of view lies under texts that are not its own.
            let under = (1..).zip(&widgets).filter(|(_, widget)| {
                widget.rect.contains(middle)
                    && widget.interact_rect.contains(middle) == text.is_in_view
            });
            match under.min_by_key(|(_, widget)| widget.rect.area() as u32) {
                Some((index, widget)) => {
                    latest = latest.max(index);
                    let item = &mut groups[index][0];
                    let is_named = hints.named.contains(&widget.id);
                    item.is_alert = item.is_text()
                        && board.is_none()
                        && text.colour == self.colour(|menu| menu.warning);
                    if !is_named && !item.is_text() && !item.is_field() {
                        item.extend_name(&text.words);
                    }
                }
                None if board.is_some_and(|board| board.contains(middle)) => {}
                None => {
                    let is_earlier = |widget: &WidgetRect| {
                        hints
                            .shapes_before
                            .get(&widget.id)
                            .is_some_and(|&count| count <= text.index)
                    };
                    latest =
                        latest.max(widgets.iter().rposition(is_earlier).map_or(0, |at| at + 1));
                    add_loose_text(&mut groups[latest], text);
                }
            }
        }
        let items = groups.into_iter().flatten();
        items
            .filter(|item| !item.is_text() || item.name().contains(char::is_alphanumeric))
            .collect()
    }

    fn widget_item(&self, widget: &WidgetRect, node: &Node) -> Item {
        let mut item = Item::new(widget.id, node.clone(), widget.rect);
        item.takes_keys = widget.enabled && widget.sense.is_focusable();
        if item.is_field() {
            item.node.add_action(Action::SetValue);
            if let Some(placeholder) = node.placeholder()
                && node.label().is_none_or(|label| label == placeholder)
            {
                item.node.set_label(placeholder);
                item.node.clear_placeholder();
            }
        } else if node.role() == Role::ProgressIndicator {
            item.node.set_label(self.texts.get("said-progress"));
        } else if !item.is_text() && node.is_disabled() {
            // AccessKit does not tell Linux that a button is disabled.
            if cfg!(target_os = "linux") {
                let details = node.description().map(String::from).into_iter();
                let details = Vec::from_iter(details.chain([self.texts.get("unavailable")]));
                item.node.set_description(details.join(", "));
            }
            item.node.remove_action(Action::Click);
        }
        item
    }
}

impl BoardOutline {
    pub fn id() -> Id {
        Id::new("board grid")
    }

    pub fn places(&self) -> impl Iterator<Item = &Place> {
        self.rows.iter().flatten().chain(&self.grooves)
    }

    pub fn cursor(&self) -> Option<&Place> {
        self.places()
            .chain(&self.racks)
            .find(|place| place.id == self.cursor)
    }

    fn items(&self) -> Vec<Item> {
        let text = |id, words: &String| Item::new(id, text_node(words.clone()), self.rect);
        let mut grid = Node::new(Role::Grid);
        grid.set_label(self.name.clone());
        grid.set_description(self.help.clone());
        let mut items = vec![
            text(self.mode, &self.heading),
            Item::new(Self::id(), grid, self.rect),
        ];
        items.extend(self.racks.iter().map(Place::item));
        let marks = self.marks.iter().enumerate();
        items.extend(marks.map(|(index, words)| text(Id::new(("mark", index)), words)));
        items
    }
}

impl Place {
    pub fn item(&self) -> Item {
        let mut node = Node::new(Role::Button);
        node.set_label(self.name.clone());
        node.add_action(Action::Click);
        Item::new(self.id, node, self.rect)
    }
}

impl Item {
    fn new(id: Id, mut node: Node, rect: Rect) -> Self {
        node.set_bounds(bounds(rect));
        node.add_action(Action::Focus);
        Self {
            id,
            node,
            rect,
            is_loose: false,
            takes_keys: false,
            is_alert: false,
        }
    }

    pub fn is_text(&self) -> bool {
        matches!(self.node.role(), Role::Label | Role::Heading)
    }

    pub fn is_field(&self) -> bool {
        matches!(self.node.role(), Role::TextInput | Role::MultilineTextInput)
    }

    pub fn name(&self) -> &str {
        match self.node.role() {
            Role::Label => self.node.value(),
            _ => self.node.label(),
        }
        .unwrap_or_default()
    }

    fn extend_name(&mut self, more: &str) {
        let name = match self.name() {
            name if name.contains(more) && !self.is_text() => return,
            "" => more.into(),
            name => format!("{name}, {more}"),
        };
        set_name(&mut self.node, name);
    }
}

pub fn bounds(rect: Rect) -> accesskit::Rect {
    let [x0, y0, x1, y1] = [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(f64::from);
    accesskit::Rect { x0, y0, x1, y1 }
}

fn set_name(node: &mut Node, name: String) {
    match node.role() {
        Role::Label => node.set_value(name),
        _ => node.set_label(name),
    }
}

pub fn text_node(words: String) -> Node {
    let mut node = Node::new(Role::Label);
    node.set_value(words);
    node
}

/// A label keeps its words as its value, and a heading as its name.
pub fn make_heading(node: &mut Node, level: usize) {
    if let Some(words) = node.value().map(String::from) {
        node.set_label(words);
        node.clear_value();
    }
    node.set_role(Role::Heading);
    node.set_level(level);
}

fn is_content(node: &Node) -> bool {
    !matches!(
        node.role(),
        Role::Unknown | Role::GenericContainer | Role::ScrollBar | Role::TextRun
    )
}

struct PaintedText {
    /// Among its layer's shapes.
    index: usize,
    words: String,
    rect: Rect,
    colour: Color32,
    is_in_view: bool,
}

fn painted_texts(ctx: &egui::Context, layer: LayerId) -> Vec<PaintedText> {
    ctx.graphics(|layers| {
        let shapes = layers
            .get(layer)
            .into_iter()
            .flat_map(|all| all.all_entries());
        let texts = shapes.enumerate().filter_map(|(index, clipped)| {
            let Shape::Text(text) = &clipped.shape else {
                return None;
            };
            let (rect, job) = (text.visual_bounding_rect(), &text.galley.job);
            rect.is_positive().then_some(PaintedText {
                index,
                words: job.text.replace('\n', ", "),
                rect,
                colour: job.sections.first()?.format.color,
                is_in_view: clipped.clip_rect.contains(rect.center()),
            })
        });
        texts.collect()
    })
}

/// Texts side by side are one item, as a table's row is.
fn add_loose_text(group: &mut Vec<Item>, text: PaintedText) {
    match group.last_mut() {
        Some(row) if row.is_loose && row.rect.y_range().contains(text.rect.center().y) => {
            row.extend_name(&text.words);
            row.rect |= text.rect;
            row.node.set_bounds(bounds(row.rect));
        }
        last => {
            let id = last.map_or(Id::new("first text"), |item| item.id.with("then"));
            group.push(Item {
                is_loose: true,
                ..Item::new(id, text_node(text.words), text.rect)
            });
        }
    }
}
