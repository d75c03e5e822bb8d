//! The resource that every screen draws with: egui's context, the texts and the theme.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread::JoinHandle,
};

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Color32, Id, Key, LayerId, Modifiers, Pos2, Response, Ui, UiBuilder,
    accesskit::{Action, Role},
};
use tiny_skia::Pixmap;

use super::{
    double_click::DoubleClickGuard, fingers::Fingers, narration::Narration, outline::Hints,
    picture_cache::PictureCache, reader_focus::BoardRequest, style,
};
use crate::{
    app::{
        art::pixels::colour,
        base::{
            ActiveTheme, AppSystems, Dialog, Players, Preferences, Redraw, Screen, Waker,
            reload_theme,
        },
    },
    text::Texts,
    theme::{Menu, Rgb, Theme},
};

pub(super) fn plugin(app: &mut App) {
    let drawing = (
        AppSystems::Shortcuts,
        AppSystems::Screens,
        AppSystems::Dialogs,
        AppSystems::Notices,
    );
    app.configure_sets(Update, drawing.run_if(|gui: Res<Gui>| gui.is_ready));
    let prepare = (
        follow_preferences,
        reset_widgets.run_if(on_message::<StateTransitionEvent<Screen>>),
    );
    app.add_systems(
        Update,
        prepare.after(reload_theme).in_set(AppSystems::Prepare),
    );
    app.add_systems(
        Update,
        (follow_zoom, finish_frame).in_set(AppSystems::RequestRedraw),
    );
    app.add_systems(
        Update,
        guard_double_clicks
            .after(AppSystems::RequestRedraw)
            .before(AppSystems::Report),
    );
}

/// The widgets that can be clicked, each with its name.
pub type Targets = Vec<(String, egui::Rect)>;

#[derive(Resource)]
pub struct Gui {
    pub ctx: egui::Context,
    pub texts: &'static Texts,
    pub theme: Arc<Theme>,
    /// False until egui has the window's size and zoom. Pictures painted before then would be
    /// wasted.
    is_ready: bool,
    pub(super) pictures: Mutex<PictureCache>,
    /// The menu's picture, while it is being made ahead of the first frame.
    pub(super) early_scenery: Mutex<Option<JoinHandle<Option<Pixmap>>>>,
    /// Those drawn so far in this frame.
    new_targets: Mutex<Targets>,
    /// Whether egui has only measured something in this frame, to show it in the next.
    is_measuring: AtomicBool,
    targets: Targets,
    /// The name of the widget that is the thing to press, so far in this frame and in the last.
    new_highlight: Mutex<Option<String>>,
    highlight: Option<String>,
    /// The way back, which is the thing to press if nothing else is.
    new_way_back: Mutex<Option<String>>,
    leads_back: bool,
    has_focus: bool,
    pub(super) narration: Narration,
    pub reads_aloud: bool,
    /// Whether the board is put into words: for a screen reader, or aloud for whoever plays by keys.
    pub describes: bool,
    /// Whether anything has asked for the AccessKit tree.
    pub has_reader: bool,
    pub(super) hints: Hints,
    /// In this frame.
    pub board_request: Option<BoardRequest>,
    /// What the notice that is up needs at the foot of the screen, or of the panel.
    pub notice_height: f32,
}

impl Gui {
    pub fn new(texts: &'static Texts, theme: Arc<Theme>) -> Self {
        let ctx = egui::Context::default();
        ctx.add_plugin(Fingers::default());
        ctx.add_plugin(DoubleClickGuard::default());
        style::install(&ctx);
        style::apply(&ctx, &theme.menu);
        Self {
            ctx,
            texts,
            theme,
            is_ready: false,
            pictures: default(),
            early_scenery: default(),
            new_targets: default(),
            is_measuring: default(),
            targets: default(),
            new_highlight: default(),
            highlight: None,
            new_way_back: default(),
            leads_back: false,
            has_focus: false,
            narration: default(),
            reads_aloud: false,
            describes: false,
            has_reader: false,
            hints: default(),
            board_request: None,
            notice_height: 0.0,
        }
    }

    /// A `Ui` over the whole window. `name` keeps its widgets apart from those of other systems.
    pub fn window_ui(&self, name: &str) -> Ui {
        self.ui_in(self.ctx.content_rect(), name)
    }

    pub fn ui_in(&self, rect: egui::Rect, name: &str) -> Ui {
        let builder = UiBuilder::new()
            .layer_id(LayerId::background())
            .max_rect(rect);
        let mut ui = Ui::new(self.ctx.clone(), Id::new(name), builder);
        ui.set_clip_rect(self.ctx.content_rect());
        ui
    }

    /// For painting over the screen, with no widgets.
    pub fn ui_over_all(&self) -> Ui {
        let layer = LayerId::new(egui::Order::Middle, Id::new("over all"));
        let builder = UiBuilder::new()
            .layer_id(layer)
            .max_rect(self.ctx.content_rect());
        Ui::new(self.ctx.clone(), layer.id, builder)
    }

    pub fn colour(&self, pick: fn(&Menu) -> Rgb) -> Color32 {
        colour(pick(&self.theme.menu))
    }

    /// Whether the key was pressed in this frame. Nobody else will see it then.
    pub fn take_key(&self, key: Key) -> bool {
        self.take_shortcut(Modifiers::NONE, key)
    }

    pub fn take_shortcut(&self, modifiers: Modifiers, key: Key) -> bool {
        self.ctx
            .input_mut(|input| input.consume_key(modifiers, key))
    }

    /// Names a widget, and scrolls it into view when the keys reach it.
    pub fn register(&self, ui: &Ui, name: &str, response: &Response) {
        self.is_measuring
            .fetch_or(ui.is_sizing_pass(), Ordering::Relaxed);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        self.note_order(ui, response.id);
        self.edit_node(response.id, |node| {
            if node.role() == Role::Unknown && response.sense.senses_click() {
                node.set_role(Role::Button);
                node.add_action(Action::Click);
            }
        });
        if response.enabled() && ui.is_visible() && ui.clip_rect().contains(response.rect.center())
        {
            self.new_targets
                .lock()
                .expect("one thread draws")
                .push((name.into(), response.rect));
        }
    }

    /// As on the board, a press that slips but ends on its widget is still a click, unless it has
    /// scrolled the page.
    pub fn forgive_slip(&self, response: &mut Response) {
        let key = Id::new("pressed widget");
        let this = (response.id, response.rect);
        let (is_pressed, is_released) = self.ctx.input(|input| {
            (
                input.pointer.primary_pressed(),
                input.pointer.primary_released(),
            )
        });
        let was_this = self.ctx.data(|data| data.get_temp(key)) == Some(this);
        if is_pressed && response.is_pointer_button_down_on() {
            self.ctx.data_mut(|data| data.insert_temp(key, this));
        } else if was_this && (is_pressed || is_released) {
            self.ctx
                .data_mut(|data| data.remove::<(Id, egui::Rect)>(key));
            if is_released && response.enabled() && response.contains_pointer() {
                response.flags |= egui::response::Flags::FAKE_PRIMARY_CLICKED;
            }
        }
    }

    /// What has been drawn so far is about to be covered, and can no longer be clicked.
    pub fn cover_targets(&self) {
        self.new_targets.lock().expect("one thread draws").clear();
        *self.new_highlight.lock().expect("one thread draws") = None;
        *self.new_way_back.lock().expect("one thread draws") = None;
    }

    /// Names the thing to press next. The first call in a frame counts.
    pub fn highlight(&self, name: &str) {
        let mut highlight = self.new_highlight.lock().expect("one thread draws");
        highlight.get_or_insert_with(|| name.into());
    }

    /// Names the way back, for a player with the simple table. Returns whether it is the thing to press.
    pub(super) fn offer_way_back(&self, name: &str) -> bool {
        *self.new_way_back.lock().expect("one thread draws") = self.leads_back.then(|| name.into());
        self.highlight.as_deref() == Some(name)
    }

    /// As the last frame ended, if it could be clicked.
    pub fn highlighted(&self) -> Option<&(String, egui::Rect)> {
        let highlight = self.highlight.as_ref()?;
        self.targets.iter().find(|(name, _)| name == highlight)
    }

    /// The last click has changed what is under the pointer, so a second one just after it is not meant.
    pub fn ignore_double_click(&self) {
        self.ctx.plugin::<DoubleClickGuard>().lock().note_change();
    }

    /// Whether a click there would be ignored now, as the second of a double click.
    pub fn ignores_click_at(&self, point: Pos2) -> bool {
        self.ctx.plugin::<DoubleClickGuard>().lock().blocks(point)
    }

    pub(super) fn is_measuring(&self) -> bool {
        self.is_measuring.load(Ordering::Relaxed)
    }

    /// Those of the last frame that was finished.
    pub fn targets(&self) -> &Targets {
        &self.targets
    }

    /// Whether a widget had the keys as the last frame ended. By now Escape may have taken them
    /// away.
    pub fn has_focus(&self) -> bool {
        self.has_focus
    }
}

fn follow_preferences(
    mut gui: ResMut<Gui>,
    preferences: Res<Preferences>,
    theme: Res<ActiveTheme>,
    players: Res<Players>,
    screen: Res<State<Screen>>,
) {
    gui.leads_back = !players.present().helpers.full_table && !screen.is_for_adults;
    gui.texts = preferences.language().texts();
    if !Arc::ptr_eq(&gui.theme, &theme) {
        gui.theme = Arc::clone(&theme);
        (gui.pictures, gui.early_scenery) = default();
        style::apply(&gui.ctx, &gui.theme.menu);
    }
    let frame = gui.ctx.cumulative_pass_nr();
    gui.pictures
        .get_mut()
        .expect("one thread draws")
        .forget_unused(frame);
}

/// For the next frame.
fn follow_zoom(
    mut gui: ResMut<Gui>,
    preferences: Res<Preferences>,
    screen: Res<State<Screen>>,
    mut window: Local<egui::Vec2>,
    mut redraw: ResMut<Redraw>,
) {
    let smallest = if screen.is_page {
        style::SMALLEST_PAGE
    } else {
        style::SMALLEST_SCREEN
    };
    // The measure depends a little on the zoom, and must not keep changing it.
    let measured = gui.ctx.content_rect().size() * gui.ctx.zoom_factor();
    if (measured - *window).length() > 0.5 {
        *window = measured;
    }
    let zoom = style::zoom(*window, preferences.settings.text_scale, smallest);
    if zoom != gui.ctx.zoom_factor() {
        gui.ctx.set_zoom_factor(zoom);
        redraw.request();
    } else if !gui.is_ready {
        gui.is_ready = true;
        redraw.request();
    }
}

/// A screen starts scrolled to its top, with nothing in focus.
fn reset_widgets(gui: Res<Gui>) {
    gui.ctx.memory_mut(|memory| {
        memory.data.clear();
        memory.stop_text_input();
    });
}

/// egui takes a frame or two to lay a screen out, so frames go on until the widgets keep still.
pub(super) fn finish_frame(mut gui: ResMut<Gui>, mut redraw: ResMut<Redraw>) {
    let targets = std::mem::take(gui.new_targets.get_mut().expect("one thread draws"));
    let is_measuring = std::mem::take(gui.is_measuring.get_mut());
    if targets != gui.targets || is_measuring || gui.ctx.plugin::<Fingers>().lock().has_waiting() {
        redraw.request();
    }
    gui.targets = targets;
    let way_back = gui.new_way_back.get_mut().expect("one thread draws").take();
    let highlight = gui
        .new_highlight
        .get_mut()
        .expect("one thread draws")
        .take();
    let highlight = highlight.or(way_back);
    if highlight != gui.highlight {
        redraw.request();
    }
    gui.highlight = highlight;
    gui.has_focus = gui.ctx.memory(egui::Memory::focused).is_some();
}

fn guard_double_clicks(
    gui: Res<Gui>,
    mut screens: MessageReader<StateTransitionEvent<Screen>>,
    mut dialogs: MessageReader<StateTransitionEvent<Dialog>>,

    redraw: Res<Redraw>,
    waker: Res<Waker>,
) {
    let guard = gui.ctx.plugin::<DoubleClickGuard>();
    let mut guard = guard.lock();
    if screens.read().count() + dialogs.read().count() > 0 {
        guard.note_change();
    }
    guard.compare_widgets(|point| {
        let topmost = gui.targets.iter().rfind(|(_, rect)| rect.contains(point));
        topmost.map(|(name, _)| name.clone()).unwrap_or_default()
    });
    guard.was_busy = redraw.is_requested();
    if let Some(left) = guard.time_left() {
        waker.wake_in(left);
    }
}

impl Gui {
    /// Returns the first of these if the keys for undo were pressed, and the second for redo.
    pub fn take_undo_key<T>(&self, [undo, redo]: [T; 2]) -> Option<T> {
        let command = |key| self.take_shortcut(Modifiers::COMMAND, key);
        if self.take_shortcut(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || command(Key::Y) {
            return Some(redo);
        }
        command(Key::Z).then_some(undo)
    }
}

pub fn is_not_typing(gui: Res<Gui>) -> bool {
    !gui.ctx.text_edit_focused()
}
