//! Where a screen reader is on the screen. Unlike egui's focus, it also rests on texts and on the board.

use bevy_egui::egui::{
    Event, FocusDirection, Id, Key, LayerId, Memory, Modifiers,
    accesskit::{Action, ActionData, ActionRequest, Role, TreeId},
};

use super::{
    Gui,
    outline::{BoardOutline, Item, Outline},
};

/// A screen reader has pointed at a square, a groove or a rack.
#[derive(Clone, Copy)]
pub struct BoardRequest {
    pub place: Id,
    pub is_click: bool,
}

#[derive(Default)]
pub struct Focus {
    /// `None` until a new screen has been drawn.
    item: Option<Id>,
    /// Its place in the outline, for when the item goes.
    index: usize,
    dialog: Option<LayerId>,
    before_dialog: Option<Id>,
    table_mode: Option<Id>,
    /// What egui had in focus when it was last looked at.
    of_egui: Option<Id>,
    /// The keys have brought it here, so it is shown.
    pub is_by_keys: bool,
}

impl Focus {
    pub fn index(&self) -> usize {
        self.index
    }

    /// Follows what a frame has drawn.
    pub fn follow(&mut self, outline: &Outline, gui: &Gui) {
        let mut wanted = self.item;
        if outline.dialog != self.dialog {
            if self.dialog.is_none() {
                self.before_dialog = self.item;
            }
            wanted = self.before_dialog.take_if(|_| outline.dialog.is_none());
            self.dialog = outline.dialog;
        }
        if let Some(board) = &outline.board
            && self.table_mode.replace(board.mode) != Some(board.mode)
        {
            wanted = None;
        }
        let find = |id| outline.items.iter().position(|item| item.id == id);
        let of_egui = gui.ctx.memory(Memory::focused);
        let taken = of_egui.filter(|_| of_egui != self.of_egui).and_then(find);
        let index = match (taken, wanted) {
            (Some(index), _) => index,
            (None, None) => 0,
            (None, Some(id)) => (find(id).or_else(|| find(BoardOutline::id())))
                .unwrap_or(self.index.min(outline.items.len() - 1)),
        };
        self.of_egui = of_egui;
        self.index = index;
        if self.item != Some(outline.items[index].id) {
            self.go(outline, index, gui);
        }
    }

    fn go(&mut self, outline: &Outline, index: usize, gui: &Gui) {
        let item = &outline.items[index];
        (self.item, self.index) = (Some(item.id), index);
        self.of_egui = item.takes_keys.then_some(item.id);
        gui.ctx.memory_mut(|memory| match self.of_egui {
            Some(id) if !memory.has_focus(id) => memory.request_focus(id),
            Some(_) => {}
            None => memory.stop_text_input(),
        });
        send(gui, Action::ScrollIntoView, item.id);
    }

    fn go_to_board(&mut self, outline: &Outline, gui: &Gui) {
        let is_board = |item: &Item| item.id == BoardOutline::id();
        if let Some(index) = outline.items.iter().position(is_board) {
            self.go(outline, index, gui);
        }
    }

    /// Tab goes through the controls, and the arrows through everything.
    pub fn follow_keys(&mut self, outline: &Outline, gui: &Gui) -> Option<BoardRequest> {
        let (items, item) = (&outline.items, outline.items.get(self.index)?);
        self.item?;
        let (has_keys, is_pointed) = gui.ctx.input(|input| {
            let is_key = |event: &Event| matches!(event, Event::Key { pressed: true, .. });
            (input.events.iter().any(is_key), input.pointer.any_pressed())
        });
        self.is_by_keys = has_keys || (self.is_by_keys && !is_pointed);
        let is_escape = gui.ctx.input(|input| input.key_pressed(Key::Escape));
        let is_wall_key = !item.is_field()
            && gui.ctx.input(|input| {
                [Key::Num1, Key::Num2]
                    .into_iter()
                    .any(|key| input.key_pressed(key))
            });
        if is_escape || is_wall_key || (is_pointed && !item.is_field()) {
            self.go_to_board(outline, gui);
        }
        if !has_keys || is_escape || is_wall_key {
            return None;
        }
        let (count, at) = (items.len(), self.index);
        let is_stop = |&index: &usize| {
            let item = &items[index];
            item.takes_keys || item.node.role() == Role::Grid || is_rack(outline, item.id)
        };
        let mut others = (1..=count).map(|step| (at + step) % count);
        let (upright, sideways) = match item.node.role() {
            Role::Grid | Role::MultilineTextInput => (false, false),
            Role::TextInput | Role::Slider => (true, false),
            _ => (true, true),
        };
        let arrow = |up_or_down, left_or_right| {
            (upright && gui.take_key(up_or_down)) || (sideways && gui.take_key(left_or_right))
        };
        let next = if gui.take_shortcut(Modifiers::SHIFT, Key::Tab) {
            others.rev().skip(1).find(is_stop)
        } else if gui.take_key(Key::Tab) {
            others.find(is_stop)
        } else if arrow(Key::ArrowDown, Key::ArrowRight) {
            others.next()
        } else if arrow(Key::ArrowUp, Key::ArrowLeft) {
            others.nth_back(1)
        } else {
            return self.press(outline, gui);
        };
        gui.ctx
            .memory_mut(|memory| memory.move_focus(FocusDirection::None));
        self.go(outline, next.unwrap_or(at), gui);
        None
    }

    /// Enter and Space, where egui does not know that they are meant for this item.
    fn press(&mut self, outline: &Outline, gui: &Gui) -> Option<BoardRequest> {
        let item = &outline.items[self.index];
        if item.takes_keys {
            // A field gives the keys up at Enter, and a button at a click elsewhere.
            self.go(outline, self.index, gui);
            return None;
        }
        let is_for_screen =
            item.node.role() == Role::Grid || (item.is_text() && outline.board.is_none());
        if is_for_screen || !(gui.take_key(Key::Enter) || gui.take_key(Key::Space)) {
            return None;
        }
        if item.is_text() {
            self.go_to_board(outline, gui);
            return None;
        }
        self.obey(item.id, request(Action::Click, item.id), outline, gui)
    }

    pub fn obey(
        &mut self,
        target: Id,
        asked: ActionRequest,
        outline: &Outline,
        gui: &Gui,
    ) -> Option<BoardRequest> {
        let is_click = asked.action == Action::Click;
        let index = outline.items.iter().position(|item| item.id == target);
        let mut places = outline.board.iter().flat_map(BoardOutline::places);
        if places.any(|place| place.id == target) || (is_click && is_rack(outline, target)) {
            return (is_click || asked.action == Action::Focus).then(|| {
                self.go_to_board(outline, gui);
                BoardRequest {
                    place: target,
                    is_click,
                }
            });
        }
        if matches!(
            asked.action,
            Action::Click | Action::Focus | Action::SetValue
        ) {
            self.go(outline, index?, gui);
        }
        let events = match &asked.data {
            Some(ActionData::Value(text)) if outline.items[index?].is_field() => {
                vec![
                    key(Key::A, Modifiers::COMMAND),
                    key(Key::Backspace, Modifiers::NONE),
                    Event::Paste(text.to_string()),
                ]
            }
            _ => vec![Event::AccessKitActionRequest(ActionRequest {
                target_node: target.accesskit_id(),
                ..asked
            })],
        };
        gui.ctx.input_mut(|input| input.events.extend(events));
        None
    }
}

fn is_rack(outline: &Outline, id: Id) -> bool {
    let mut racks = outline.board.iter().flat_map(|board| &board.racks);
    racks.any(|rack| rack.id == id)
}

fn request(action: Action, id: Id) -> ActionRequest {
    ActionRequest {
        action,
        target_tree: TreeId::ROOT,
        target_node: id.accesskit_id(),
        data: None,
    }
}

fn send(gui: &Gui, action: Action, id: Id) {
    let event = Event::AccessKitActionRequest(request(action, id));
    gui.ctx.input_mut(|input| input.events.push(event));
}

fn key(key: Key, modifiers: Modifiers) -> Event {
    Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    }
}
