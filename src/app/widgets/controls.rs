//! Choices, switches, steppers and text fields.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    Align2, Id, Margin, Response, Sense, Stroke, StrokeKind, TextEdit, Ui, Vec2, WidgetInfo,
    WidgetType, pos2, vec2,
};

use super::{GAP, Gui, TOUCH_SIZE, button::Button, column_width, plain};
use crate::app::art::Icon;

const LONGEST_NAME: usize = 80;
const SWITCH_TRACK: Vec2 = vec2(52.0, 30.0);
const SWITCH_KNOB_RADIUS: f32 = 10.5;
/// What a switch takes from the width of its text.
const SWITCH_ROOM: f32 = 64.0;

impl Gui {
    /// A row of equal buttons, one of which is chosen. Returns whether one was pressed.
    pub fn choice<T: PartialEq + Copy>(
        &self,
        ui: &mut Ui,
        value: &mut T,
        options: &[(&str, T)],
    ) -> bool {
        let options: Vec<_> = options
            .iter()
            .map(|&(key, option)| (key.into(), self.texts.get(key), option))
            .collect();
        self.choice_with_texts(ui, value, &options)
    }

    /// Each option has its name, its text and its value.
    pub fn choice_with_texts<T: PartialEq + Copy>(
        &self,
        ui: &mut Ui,
        value: &mut T,
        options: &[(String, String, T)],
    ) -> bool {
        let (width, mut is_pressed) = (column_width(ui, options.len()), false);
        ui.horizontal_top(|ui| {
            for (name, text, option) in options {
                if self
                    .named_button(name, text.clone())
                    .width(width)
                    .lit(value == option)
                    .show(ui)
                {
                    *value = *option;
                    is_pressed = true;
                }
            }
        });
        is_pressed
    }

    /// The button that unfolds what is folded away, or folds it again.
    pub fn fold_button(&self, is_unfolded: bool) -> Button<'_> {
        if is_unfolded {
            self.button("less")
                .beside(Icon::Less)
                .spoken(self.texts.get("said-less"))
        } else {
            self.button("more")
                .beside(Icon::More)
                .spoken(self.texts.get("said-more"))
        }
    }

    /// Returns whether it was switched.
    pub fn switch(&self, ui: &mut Ui, key: &str, is_on: &mut bool) -> bool {
        self.named_switch(ui, key, self.texts.get(key), is_on)
    }

    pub fn named_switch(&self, ui: &mut Ui, name: &str, text: String, is_on: &mut bool) -> bool {
        let ink = self.colour(|menu| menu.text);
        let galley =
            ui.painter()
                .layout(text, plain(16.0), ink, ui.available_width() - SWITCH_ROOM);
        let size = vec2(ui.available_width(), galley.size().y.max(TOUCH_SIZE - GAP));
        let (rect, mut response) = ui.allocate_exact_size(size, Sense::click());
        self.forgive_slip(&mut response);
        if response.clicked() {
            *is_on = !*is_on;
        }
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::Checkbox, true, *is_on, galley.text())
        });
        let track = Align2::RIGHT_CENTER.anchor_size(rect.right_center(), SWITCH_TRACK);
        let radius = SWITCH_TRACK.y / 2.0;
        let (fill, knob, x) = if *is_on {
            (
                self.colour(|menu| menu.accent),
                self.colour(|menu| menu.on_accent),
                track.right() - radius,
            )
        } else {
            (
                self.colour(|menu| menu.button),
                self.colour(|menu| menu.muted_text),
                track.left() + radius,
            )
        };
        let edge = if *is_on {
            fill
        } else {
            self.colour(|menu| menu.border)
        };
        ui.painter().rect(
            track,
            radius,
            fill,
            Stroke::new(1.0, edge),
            StrokeKind::Inside,
        );
        ui.painter()
            .circle_filled(pos2(x, track.center().y), SWITCH_KNOB_RADIUS, knob);
        ui.painter().galley(
            rect.left_center() - vec2(0.0, galley.size().y / 2.0),
            galley,
            ink,
        );
        self.mark_focus(ui, &response);
        self.register(ui, name, &response);
        response.clicked()
    }

    /// A line of text with buttons named `NAME-less` and `NAME-more`. Returns the new value, if one
    /// was pressed.
    pub fn stepper(
        &self,
        ui: &mut Ui,
        name: &str,
        text: String,
        value: i64,
        range: RangeInclusive<i64>,
    ) -> Option<i64> {
        let width = ui.available_width() - 2.0 * (TOUCH_SIZE + GAP);
        let mut stepped = None;
        ui.horizontal(|ui| {
            let ink = self.colour(|menu| menu.text);
            let galley = ui.painter().layout(text.clone(), plain(16.0), ink, width);
            let (rect, _) = ui.allocate_exact_size(vec2(width, TOUCH_SIZE), Sense::hover());
            ui.painter().galley(
                rect.left_center() - vec2(0.0, galley.size().y / 2.0),
                galley,
                ink,
            );
            for (suffix, key, icon, next) in [
                ("less", "decrease", Icon::Minus, value - 1),
                ("more", "increase", Icon::Plus, value + 1),
            ] {
                let button = self
                    .named_button(&format!("{name}-{suffix}"), self.texts.get(key))
                    .icon_only(icon)
                    .about(&text);
                if button.enabled(range.contains(&next)).show(ui) {
                    stepped = Some(next);
                }
            }
        });
        stepped
    }

    /// A stepper whose text is `key` with the value as `$count`.
    pub fn counter(
        &self,
        ui: &mut Ui,
        key: &str,
        value: &mut i64,
        range: RangeInclusive<i64>,
    ) -> bool {
        let text = self.texts.with(key, [("count", (*value).into())]);
        let stepped = self.stepper(ui, key, text, *value, range);
        *value = stepped.unwrap_or(*value);
        stepped.is_some()
    }

    pub fn field(
        &self,
        ui: &mut Ui,
        name: &str,
        text: &mut String,
        placeholder: String,
    ) -> Response {
        let edit = TextEdit::singleline(text)
            .id_salt(name)
            .hint_text(&placeholder)
            .char_limit(LONGEST_NAME);
        let response = ui.add(
            edit.margin(Margin::symmetric(12, 12))
                .desired_width(ui.available_width()),
        );
        self.register(ui, name, &response);
        // Without a placeholder it stands under a heading, whose key is its name.
        self.name(&response, || match placeholder.is_empty() {
            true => self.texts.get(name),
            false => placeholder,
        });
        if response.gained_focus() {
            self.forget_typing(response.id);
        }
        response
    }

    /// A field's undo history belongs to its id, and would bring back a text that it showed before.
    pub fn forget_typing(&self, field: Id) {
        if let Some(mut state) = TextEdit::load_state(&self.ctx, field) {
            state.clear_undoer();
            state.store(&self.ctx, field);
        }
    }
}
