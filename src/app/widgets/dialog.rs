//! The frame of every dialog, and the question that takes a yes or a no.

use bevy_egui::egui::{Color32, Id, Modal, RichText, Ui};

use super::{Gui, column_width, strong};
use crate::app::{art::Icon, base::Navigation};

const WIDTH: f32 = 400.0;
const LEAST_MARGIN: f32 = 30.0;
const SHADE: Color32 = Color32::from_black_alpha(150);

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    No,
    Yes,
}

impl Gui {
    pub fn dialog<R>(&self, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
        self.cover_targets();
        self.narrate([]);
        let id = Id::new(("dialog", name));
        let modal = Modal::new(id)
            .area(Modal::default_area(id).fade_in(false))
            .backdrop_color(SHADE);
        let shown = modal
            .frame(self.card_frame().inner_margin(20))
            .show(&self.ctx, |ui| {
                self.note_dialog(ui);
                ui.set_width(WIDTH.min(self.ctx.content_rect().width() - 2.0 * LEAST_MARGIN));
                contents(ui)
            });
        shown.inner
    }

    /// Returns whether each was pressed.
    pub fn cancel_or_save(&self, ui: &mut Ui, can_save: bool) -> (bool, bool) {
        let width = column_width(ui, 2);
        let row = ui.horizontal(|ui| {
            let is_cancelled = self.button("cancel").width(width).show(ui);
            let save = self.button("save").main(true).width(width);
            (is_cancelled, save.enabled(can_save).show(ui))
        });
        row.inner
    }

    /// Closes the dialog on either answer, and returns whether that was yes. The `suggested` answer
    /// is lit, and a child presses what is lit: it must be the one that loses nothing.
    pub fn question(
        &self,
        name: &str,
        text: String,
        suggested: Answer,
        navigation: &mut Navigation,
    ) -> bool {
        self.question_with_note(name, text, None, suggested, navigation)
    }

    pub fn question_with_note(
        &self,
        name: &str,
        text: String,
        note: Option<String>,
        suggested: Answer,
        navigation: &mut Navigation,
    ) -> bool {
        self.question_with(name, text, suggested, navigation, |ui| {
            if let Some(note) = note {
                self.note(ui, note);
            }
        })
    }

    /// `details` stand between the question and its answers.
    pub fn question_with(
        &self,
        name: &str,
        text: String,
        suggested: Answer,
        navigation: &mut Navigation,
        details: impl FnOnce(&mut Ui),
    ) -> bool {
        self.question_with_condition(name, text, suggested, navigation, |ui| {
            details(ui);
            true
        })
    }

    /// `details` returns whether yes may be pressed.
    pub fn question_with_condition(
        &self,
        name: &str,
        text: String,
        suggested: Answer,
        navigation: &mut Navigation,
        details: impl FnOnce(&mut Ui) -> bool,
    ) -> bool {
        let (no, yes) = self.dialog(name, |ui| {
            self.narrate([text.clone()]);
            ui.vertical_centered(|ui| ui.label(RichText::new(text).font(strong(19.0))));
            let allows_yes = details(ui);
            ui.add_space(10.0);
            let width = column_width(ui, 2);
            let answers = ui.horizontal(|ui| {
                let no = self
                    .button("no")
                    .beside(Icon::Cross)
                    .main(suggested == Answer::No)
                    .width(width)
                    .show(ui);
                (
                    no,
                    self.button("yes")
                        .beside(Icon::Check)
                        .main(suggested == Answer::Yes)
                        .enabled(allows_yes)
                        .width(width)
                        .show(ui),
                )
            });
            answers.inner
        });
        if no || yes {
            navigation.close_dialog();
        }
        yes
    }
}
