//! The dialogs over a class: one pupil, a new name, and deleting it.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, ScrollArea};

use super::{
    School,
    screens::{DELETE_CLASS_DIALOG, PUPIL_DIALOG, RENAME_CLASS_DIALOG},
};
use crate::{
    app::{
        art::Icon,
        base::{AppSystems, Dialog, Navigation, Players, Screen, shown_name},
        players::Deletions,
        widgets::{Answer, Gui, column_width, strong},
    },
    players::Name,
    record::ProfileId,
    school::classes::Report,
    text::Texts,
};

/// What the pupil's dialog needs for its name and its buttons.
const PUPIL_FRAME_HEIGHT: f32 = 260.0;

pub(super) fn plugin(app: &mut App) {
    let dialogs = (
        show_pupil.run_if(in_state(PUPIL_DIALOG)),
        rename_class.run_if(in_state(RENAME_CLASS_DIALOG)),
        delete_class.run_if(in_state(DELETE_CLASS_DIALOG)),
    );
    app.add_systems(Update, dialogs.in_set(AppSystems::Dialogs));
}

/// Set by whoever opens `PUPIL_DIALOG`.
#[derive(Resource)]
pub struct ChosenPupil {
    id: ProfileId,
    name: String,
    /// What the table has no room for: each heading's key, and its list.
    details: [(&'static str, String); 2],
}

impl ChosenPupil {
    pub fn new(report: &Report, index: usize, texts: &Texts) -> Self {
        let pupil = &report.pupils[index];
        let lessons = report.lessons.iter().zip(&pupil.progress.lessons);
        let done = lessons.filter(|(_, is_done)| **is_done);
        let titles = done.map(|(lesson, _)| lesson.title.get(texts.language()));
        Self {
            id: pupil.id,
            name: shown_name(&pupil.name),
            details: [
                ("lessons-finished", Vec::from_iter(titles).join(", ")),
                ("column-missed", pupil.progress.missed_text(texts)),
            ],
        }
    }
}

fn show_pupil(
    gui: Res<Gui>,
    pupil: Res<ChosenPupil>,
    mut school: ResMut<School>,
    mut players: ResMut<Players>,
    mut navigation: Navigation,
) {
    gui.dialog("pupil", |ui| {
        ui.label(RichText::new(&pupil.name).font(strong(22.0)));
        let room = gui.ctx.content_rect().height() - PUPIL_FRAME_HEIGHT;
        ScrollArea::vertical().max_height(room).show(ui, |ui| {
            for (key, list) in &pupil.details {
                gui.heading(ui, key);
                gui.note(
                    ui,
                    if list.is_empty() {
                        "–".into()
                    } else {
                        list.clone()
                    },
                );
            }
        });
        let width = column_width(ui, 2);
        ui.horizontal_top(|ui| {
            if gui
                .button("play-as-pupil")
                .under(Icon::Person)
                .width(width)
                .show(ui)
            {
                players.choose(pupil.id);
                navigation.go(Screen::HOME);
            }
            if gui
                .button("remove-pupil")
                .under(Icon::Minus)
                .width(width)
                .show(ui)
                && let Some(id) = school.chosen
            {
                let pupil = pupil.id;
                school.classes.change(move |classes| {
                    if let Some(class) = classes.get_mut(id) {
                        class.pupils.retain(|&other| other != pupil);
                    }
                });
                navigation.close_dialog();
            }
        });
        if gui
            .button("close")
            .main(true)
            .width(ui.available_width())
            .show(ui)
        {
            navigation.close_dialog();
        }
    });
}

fn rename_class(
    gui: Res<Gui>,
    dialog: Res<State<Dialog>>,
    mut typed: Local<String>,
    mut school: ResMut<School>,
    mut navigation: Navigation,
) {
    let Some(class) = school.chosen_class() else {
        return navigation.close_dialog();
    };
    if dialog.is_changed() {
        *typed = class.name.as_str().into();
    }
    let (cancel, save) = gui.dialog("rename-class", |ui| {
        gui.heading(ui, "rename-class");
        gui.field(ui, "class-name", &mut typed, gui.texts.get("class-name"));
        gui.cancel_or_save(ui, Name::new(&typed).is_ok())
    });
    let id = class.id;
    if save && let Ok(name) = Name::new(&typed) {
        school.classes.change(move |classes| {
            if let Some(class) = classes.get_mut(id) {
                class.name = name.clone();
            }
        });
    }
    if cancel || save {
        navigation.close_dialog();
    }
}

fn delete_class(
    gui: Res<Gui>,
    dialog: Res<State<Dialog>>,
    mut with_players: Local<bool>,
    mut school: ResMut<School>,
    mut players: ResMut<Players>,
    mut deletions: ResMut<Deletions>,
    mut navigation: Navigation,
) {
    let Some(class) = school.chosen_class().cloned() else {
        return navigation.close_dialog();
    };
    *with_players &= !dialog.is_changed();
    let name = shown_name(class.name.as_str());
    let question = gui.texts.with("ask-delete-class", [("name", name.into())]);
    let is_confirmed = gui.question_with(
        "delete-class",
        question,
        Answer::No,
        &mut navigation,
        |ui| {
            gui.switch(ui, "delete-pupils-too", &mut with_players);
            let note = if *with_players {
                "delete-pupils-note"
            } else {
                "keep-pupils-note"
            };
            gui.note(ui, gui.texts.get(note));
        },
    );
    if !is_confirmed {
        return;
    }
    let id = class.id;
    school
        .classes
        .change(move |all| all.classes.retain(|one| one.id != id));
    if *with_players {
        let in_no_class = |&id: &ProfileId| school.classes.of_pupil(id).is_none();
        deletions.start(players.delete(class.pupils.into_iter().filter(in_no_class)));
    }
}
