//! Boxes differ, so the owner is asked once whether theirs looks like our board.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use super::form::Form;
use crate::{
    app::{
        art::Icon,
        widgets::{Answer, Gui, column_width, strong},
    },
    rules::GameKind,
    rules_file,
    settings::Settings,
};

/// The editor answers it.
#[derive(Message)]
pub struct BoxDiffers;

/// Somebody who has changed the board or the rules has answered already.
pub fn is_due(form: &Form, settings: &Settings) -> bool {
    !settings.asked_about_box
        && form.set_up.is_none()
        && *form.rules() == rules_file::boxed(GameKind::Eyvan)
}

pub fn ask(ui: &mut Ui, gui: &Gui) -> Option<Answer> {
    ui.label(RichText::new(gui.texts.get("ask-box")).font(strong(16.0)));
    let (width, mut answer) = (column_width(ui, 2), None);
    ui.horizontal(|ui| {
        for (key, icon, meaning) in [
            ("box-differs", Icon::Edit, Answer::No),
            ("box-matches", Icon::Check, Answer::Yes),
        ] {
            if gui.button(key).beside(icon).width(width).show(ui) {
                answer = Some(meaning);
            }
        }
    });
    answer
}
