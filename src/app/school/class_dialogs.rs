//! The dialogs over a class: a new name, and deleting it.

use bevy::prelude::*;

use super::{
    School,
    controls::ask_for_name,
    screens::{DELETE_CLASS_DIALOG, RENAME_CLASS_DIALOG},
};
use crate::{
    app::{
        base::{AppSystems, Dialog, Navigation, Players, shown_name},
        players::Deletions,
        widgets::{Answer, Gui},
    },
    record::ProfileId,
    school::classes::Classes,
    storage::{ron_text, write_atomically},
};

pub(super) fn plugin(app: &mut App) {
    let dialogs = (
        rename_class.run_if(in_state(RENAME_CLASS_DIALOG)),
        delete_class.run_if(in_state(DELETE_CLASS_DIALOG)),
    );
    app.add_systems(Update, dialogs.in_set(AppSystems::Dialogs));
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
    let id = class.id;
    if let Some(name) = ask_for_name(
        &gui,
        ["rename-class", "class-name"],
        &mut typed,
        dialog.is_changed(),
        &mut navigation,
    ) {
        school.change_class(id, move |class| class.rename(name.clone()));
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
    let goes = |&id: &ProfileId| *with_players && school.classes.of_pupil(id).is_none();
    let mut deletion = players.delete(class.pupils.iter().copied().filter(goes));
    let name = players
        .folders()
        .classes_file()
        .file_name()
        .unwrap_or_default()
        .to_owned();
    let (path, text) = (
        deletion.bin.path.join(name),
        ron_text::write(&Classes::only(class)),
    );
    deletions.start(move |report| {
        write_atomically(&path, text.as_bytes()).and_then(|()| deletion.run(report))
    });
}
