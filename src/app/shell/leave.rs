//! Asks before the editor's work, or anything that could not be saved, is left behind.

use bevy::{prelude::*, window::WindowCloseRequested};

use crate::app::{
    base::{AppSystems, Dialog, Navigation, Redraw, Saves},
    platform::{ExitCause, ExitLog},
    table::{LeavingHeldBack, Request, UnsavedWork},
    widgets::{Answer, Gui},
};

pub const LEAVE_DIALOG: Dialog = Dialog("leave");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_or_go_on.in_set(AppSystems::RequestRedraw));
    app.add_systems(
        Update,
        ask_to_leave
            .in_set(AppSystems::Dialogs)
            .run_if(in_state(LEAVE_DIALOG)),
    );
    let quit = |mut requests: MessageWriter<Request>, mut log: ResMut<ExitLog>| {
        log.asked = ExitCause::WindowClosed;
        requests.write(Request::Quit);
    };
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
    mut redraw: ResMut<Redraw>,
    mut navigation: Navigation,
    mut requests: MessageWriter<Request>,
) {
    for LeavingHeldBack(request) in held_back.read() {
        redraw.request();
        // Every failed save has just had another try.
        if unsaved.holds_back(request) {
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
    saves: Res<Saves>,
    unsaved: Res<UnsavedWork>,
    mut navigation: Navigation,
    mut requests: MessageWriter<Request>,
) {
    let (key, fault) = match held_back.0 {
        Request::Quit if unsaved.files => ("ask-quit-unsaved", saves.fault()),
        _ if unsaved.edits => ("ask-leave-editor", None),
        _ => ("ask-leave-unsaved", saves.fault()),
    };
    let cause = fault.map(|fault| fault.describe(gui.texts.language()));
    let is_agreed = gui.question_with_note(
        "leave",
        gui.texts.get(key),
        cause,
        Answer::No,
        &mut navigation,
    );
    // A save that works meanwhile leaves nothing to ask about.
    if is_agreed || !unsaved.holds_back(&held_back.0) {
        requests.write(held_back.0.clone().discarding_work());
    }
}
