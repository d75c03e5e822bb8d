//! Asks before unsaved moves or the editor's work are thrown away.

use bevy::{prelude::*, window::WindowCloseRequested};

use crate::app::{
    base::{AppSystems, Dialog, Navigation},
    table::{LeavingHeldBack, Request, UnsavedWork},
    widgets::{Answer, Gui},
};

pub const LEAVE_DIALOG: Dialog = Dialog("leave");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_or_go_on.in_set(AppSystems::Navigate));
    app.add_systems(
        Update,
        ask_to_leave
            .in_set(AppSystems::Dialogs)
            .run_if(in_state(LEAVE_DIALOG)),
    );
    let quit = |mut requests: MessageWriter<Request>| _ = requests.write(Request::Quit);
    app.add_message::<WindowCloseRequested>().add_systems(
        Update,
        quit.in_set(AppSystems::Input)
            .run_if(on_message::<WindowCloseRequested>),
    );
}

#[derive(Resource)]
struct HeldBack(Request);

fn open_or_go_on(
    mut commands: Commands,
    mut held_back: MessageReader<LeavingHeldBack>,
    unsaved: Res<UnsavedWork>,
    mut navigation: Navigation,
    mut requests: MessageWriter<Request>,
) {
    for LeavingHeldBack(request) in held_back.read() {
        // The autosave has just had another try.
        if unsaved.exists() {
            commands.insert_resource(HeldBack(request.clone()));
            navigation.open_dialog(LEAVE_DIALOG);
        } else {
            requests.write(request.clone());
        }
    }
}

fn ask_to_leave(
    gui: Res<Gui>,
    held_back: Res<HeldBack>,
    unsaved: Res<UnsavedWork>,
    mut navigation: Navigation,
    mut requests: MessageWriter<Request>,
) {
    let key = if unsaved.edits {
        "ask-leave-editor"
    } else {
        "ask-leave-unsaved"
    };
    let is_agreed = gui.question("leave", gui.texts.get(key), Answer::No, &mut navigation);
    // A save that works meanwhile leaves nothing to ask about.
    if is_agreed || !unsaved.exists() {
        requests.write(held_back.0.clone().discarding_work());
    }
}
