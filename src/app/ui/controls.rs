//! Pages, cards, texts and the controls that are made of buttons.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    Align, Align2, Color32, FontId, Frame, Key, Layout, Margin, Pos2, Rect, RichText, ScrollArea, Sense, Stroke,
    StrokeKind, TextEdit, Ui, UiBuilder, Vec2, pos2, vec2,
};

use super::{
    Desk, Kit,
    button::{Symbol, clipped},
    style::{GAP, TARGET, plain, strong, title},
};
use crate::{
    app::art::{self, Icon, Side},
    rules::GameKind,
};

const WIDEST_PAGE: f32 = 1040.0;
const LONGEST_NAME: usize = 40;

/// The width of each of `count` things that fill a row.
pub fn share(ui: &Ui, count: usize) -> f32 {
    ((ui.available_width() + GAP) / count as f32 - GAP - 0.01).max(1.0)
}

/// Two columns, or one below the other where there is no room. `column` is given 0, then 1.
pub fn two_columns(ui: &mut Ui, mut column: impl FnMut(&mut Ui, usize)) {
    if ui.available_width() < 780.0 {
        return (0..2).for_each(|index| column(ui, index));
    }
    ui.columns(2, |columns| {
        for (index, ui) in columns.iter_mut().enumerate() {
            ui.vertical(|ui| column(ui, index));
        }
    });
}

pub fn scrolled(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        turn_pages(ui);
        contents(ui);
    });
}

/// Inside a scroll area, follows Page Up and Page Down.
pub fn turn_pages(ui: &Ui) {
    for (key, share) in [(Key::PageUp, 0.8), (Key::PageDown, -0.8)] {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(Vec2::Y * share * ui.clip_rect().height());
        }
    }
}

impl Kit {
    pub(super) fn paint_backdrop(&self, ui: &Ui) {
        self.paint_tiles(ui.painter(), ui.max_rect(), "backdrop", art::backdrop);
    }

    /// Draws a page's backdrop and header, whose `actions` run from the right. Returns the room below.
    pub(super) fn page(
        &self,
        ui: &mut Ui,
        desk: &mut Desk,
        heading: &str,
        actions: impl FnOnce(&mut Ui, &mut Desk),
    ) -> Ui {
        self.paint_backdrop(ui);
        let window = ui.max_rect().shrink(14.0);
        let column = Rect::from_center_size(window.center(), vec2(window.width().min(WIDEST_PAGE), window.height()));
        let mut page = ui.new_child(UiBuilder::new().max_rect(column));
        page.horizontal(|ui| {
            if self.button("back").with(Icon::Back).show(ui) {
                desk.go_back();
            }
            ui.add_space(4.0);
            ui.label(RichText::new(heading).font(title(30.0)));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| actions(ui, desk));
        });
        page.add_space(4.0);
        page
    }

    /// For a page's header. Returns the game that was pressed.
    pub(super) fn game_tabs(&self, ui: &mut Ui, current: GameKind) -> Option<GameKind> {
        let mut tab = |kind| {
            let button = self.button(game_key(kind)).with(Symbol::Token(kind, Side::Second));
            button.lit(kind == current).show(ui).then_some(kind)
        };
        tab(GameKind::Surakarta).or(tab(GameKind::Eyvan))
    }

    pub(super) fn frame(&self) -> Frame {
        let edge = Stroke::new(1.0, self.colour(|menu| menu.border));
        Frame::new().fill(self.colour(|menu| menu.panel)).stroke(edge).corner_radius(14).inner_margin(14)
    }

    pub(super) fn card(&self, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
        self.frame().show(ui, |ui| {
            ui.set_width(ui.available_width());
            contents(ui);
        });
    }

    pub(super) fn heading(&self, ui: &mut Ui, key: &str) {
        ui.label(RichText::new(self.words.get(key)).font(strong(17.0)));
    }

    pub(super) fn note(&self, ui: &mut Ui, text: String) {
        ui.label(RichText::new(text).font(plain(14.0)).color(self.colour(|menu| menu.muted_text)));
    }

    /// One line that starts at `at` and is cut to `width`.
    pub(super) fn write(&self, ui: &Ui, at: Pos2, text: &str, (font, ink): (FontId, Color32), width: f32) {
        let galley = ui.painter().layout_job(clipped(text, font, ink, width));
        ui.painter().galley(at - vec2(0.0, galley.size().y / 2.0), galley, ink);
    }

    pub(super) fn symbol(&self, ui: &mut Ui, symbol: impl Into<Symbol>, side: f32) {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
        self.paint_symbol(ui, rect, symbol.into(), self.colour(|menu| menu.accent));
    }

    /// A row of equal buttons, one of which is chosen. Returns whether one was pressed.
    pub(super) fn choice<T: PartialEq + Copy>(&self, ui: &mut Ui, value: &mut T, options: &[(&str, T)]) -> bool {
        let options: Vec<_> = options.iter().map(|&(key, option)| (key, self.words.get(key), option)).collect();
        self.worded_choice(ui, value, &options)
    }

    /// Each option has its name, its text and its value.
    pub(super) fn worded_choice<T: PartialEq + Copy>(
        &self,
        ui: &mut Ui,
        value: &mut T,
        options: &[(&str, String, T)],
    ) -> bool {
        let (width, mut is_pressed) = (share(ui, options.len()), false);
        ui.horizontal_top(|ui| {
            for (name, text, option) in options {
                if self.named_button(name, text.clone()).width(width).lit(value == option).show(ui) {
                    (*value, is_pressed) = (*option, true);
                }
            }
        });
        is_pressed
    }

    /// Returns whether it was switched.
    pub(super) fn switch(&self, ui: &mut Ui, key: &str, is_on: &mut bool) -> bool {
        let ink = self.colour(|menu| menu.text);
        let galley = ui.painter().layout(self.words.get(key), plain(16.0), ink, ui.available_width() - 64.0);
        let size = vec2(ui.available_width(), galley.size().y.max(TARGET - GAP));
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        *is_on ^= response.clicked();
        let track = Align2::RIGHT_CENTER.anchor_size(rect.right_center(), vec2(52.0, 30.0));
        let (fill, knob, x) = match *is_on {
            true => (self.colour(|menu| menu.accent), self.colour(|menu| menu.on_accent), track.right() - 15.0),
            false => (self.colour(|menu| menu.button), self.colour(|menu| menu.muted_text), track.left() + 15.0),
        };
        let edge = if *is_on { fill } else { self.colour(|menu| menu.border) };
        ui.painter().rect(track, 15, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        ui.painter().circle_filled(pos2(x, track.center().y), 10.5, knob);
        ui.painter().galley(rect.left_center() - vec2(0.0, galley.size().y / 2.0), galley, ink);
        self.mark_focus(ui, &response);
        self.register(ui, key, &response);
        response.clicked()
    }

    /// A line of text with buttons named `NAME-less` and `NAME-more`. Returns the new value, if one was pressed.
    pub(super) fn stepper(
        &self,
        ui: &mut Ui,
        name: &str,
        text: String,
        value: i64,
        range: RangeInclusive<i64>,
    ) -> Option<i64> {
        let width = ui.available_width() - 2.0 * (TARGET + GAP);
        let mut stepped = None;
        ui.horizontal(|ui| {
            let ink = self.colour(|menu| menu.text);
            let galley = ui.painter().layout(text, plain(16.0), ink, width);
            let (rect, _) = ui.allocate_exact_size(vec2(width, TARGET), Sense::hover());
            ui.painter().galley(rect.left_center() - vec2(0.0, galley.size().y / 2.0), galley, ink);
            for (key, icon, next) in [("less", Icon::Minus, value - 1), ("more", Icon::Plus, value + 1)] {
                let button = self.named_button(&format!("{name}-{key}"), self.words.get(key)).only(icon);
                if button.enabled(range.contains(&next)).show(ui) {
                    stepped = Some(next);
                }
            }
        });
        stepped
    }

    /// A stepper whose text is `key` with the value as `$count`.
    pub(super) fn counter(&self, ui: &mut Ui, key: &str, value: &mut i64, range: RangeInclusive<i64>) -> bool {
        let text = self.words.with(key, [("count", (*value).into())]);
        self.stepper(ui, key, text, *value, range).map(|next| *value = next).is_some()
    }

    pub(super) fn field(&self, ui: &mut Ui, name: &str, text: &mut String, placeholder: String) {
        let edit = TextEdit::singleline(text).id_salt(name).hint_text(placeholder).char_limit(LONGEST_NAME);
        let response = ui.add(edit.margin(Margin::symmetric(12, 12)).desired_width(ui.available_width()));
        self.register(ui, name, &response);
    }
}

pub fn game_key(kind: GameKind) -> &'static str {
    match kind {
        GameKind::Eyvan => "eyvan",
        GameKind::Surakarta => "surakarta",
    }
}
