//! Gives a study its name. A game becomes a study by it, and the game itself stays as it is.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use crate::app::{
    base::{AppSystems, Dialog, Navigation},
    table::{CurrentGame, GameStarted, Origin, Request, StudyEdit},
    widgets::Gui,
};

pub const NAME_STUDY_DIALOG: Dialog = Dialog("name-study");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        ask_for_name
            .in_set(AppSystems::Dialogs)
            .run_if(in_state(NAME_STUDY_DIALOG)),
    );
    app.add_systems(Update, open_for_new_study.in_set(AppSystems::Navigate));
}

fn ask_for_name(
    gui: Res<Gui>,
    game: CurrentGame,
    dialog: Res<State<Dialog>>,
    mut name: Local<String>,
    mut navigation: Navigation,
    mut requests: MessageWriter<Request>,
) {
    let Some(study) = game.study() else {
        return navigation.close_dialog();
    };
    if dialog.is_changed() {
        *name = study.name().unwrap_or_default().into();
    }
    let (cancel, save) = gui.dialog("name-study", |ui| {
        gui.heading(ui, "study-name");
        let field = gui.field(ui, "study-name", &mut name, String::new());
        if dialog.is_changed() {
            field.request_focus();
        }
        gui.note(ui, gui.texts.get("study-is-kept"));
        let (is_named, is_entered) = (
            !name.trim().is_empty(),
            field.lost_focus() && gui.take_key(Key::Enter),
        );
        let (cancel, save) = gui.cancel_or_save(ui, is_named);
        (cancel, save || is_named && is_entered)
    });
    if save {
        requests.write(Request::EditStudy(StudyEdit::Name(name.trim().into())));
    }
    if cancel || save {
        navigation.close_dialog();
    }
}

fn open_for_new_study(mut started: MessageReader<GameStarted>, mut navigation: Navigation) {
    if started
        .read()
        .any(|GameStarted(origin)| *origin == Origin::ToBeNamed)
    {
        navigation.open_dialog(NAME_STUDY_DIALOG);
    }
}
