//! Promoting and deleting lines, undo, practice, and the study's name.

use bevy_egui::egui::Ui;

use super::{context::PanelContext, name_dialog::NAME_STUDY_DIALOG};
use crate::{
    app::{
        art::Icon,
        base::Navigation,
        table::{Request, Study, StudyEdit},
        widgets::{Symbol, column_width},
    },
    rules::Player,
};

pub fn show(
    ui: &mut Ui,
    context: &PanelContext,
    study: &Study,
    navigation: &mut Navigation,
    requests: &mut Vec<Request>,
) {
    let rows = [
        [
            ("promote-line", Icon::Promote, StudyEdit::Promote),
            ("delete-line", Icon::Trash, StudyEdit::Delete),
        ],
        [
            ("undo", Icon::Undo, StudyEdit::Undo),
            ("redo", Icon::Redo, StudyEdit::Redo),
        ],
    ];
    let (gui, width) = (&context.gui, column_width(ui, 2));
    for row in rows {
        ui.horizontal_top(|ui| {
            for (key, icon, edit) in row {
                let button = gui.button(key).under(icon).width(width);
                if button.enabled(study.allows(&edit)).show(ui) {
                    requests.push(Request::EditStudy(edit));
                }
            }
        });
    }
    ui.horizontal_top(|ui| {
        let rules = &context.game.rules;
        for side in Player::BOTH {
            let (name, request) = (format!("drill-{}", side.number()), Request::Drill(side));
            let token = Symbol::Token(rules.game().kind(), rules.sides()[side]);
            let button = gui
                .named_button(&name, gui.texts.get("drill"))
                .about(&gui.texts.player(rules.record(), side))
                .beside(token)
                .width(width);
            if button.enabled(context.game.allows(&request)).show(ui) {
                requests.push(request);
            }
        }
    });
    let key = match study.name() {
        Some(name) if !name.is_empty() => "rename-study",
        _ => "save-study",
    };
    let button = gui.named_button("name-study", gui.texts.get(key));
    if button
        .beside(Icon::Folder)
        .width(ui.available_width())
        .show(ui)
    {
        navigation.open_dialog(NAME_STUDY_DIALOG);
    }
}
