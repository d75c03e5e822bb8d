//! Asks before a saved game or a rules file is deleted.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    app::{
        base::{AppSystems, Dialog, Navigation, Notices},
        widgets::{Answer, Gui},
    },
    files::store,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FileToDelete>()
        .add_message::<FileDeleted>();
    app.add_systems(
        Update,
        ask_to_delete
            .in_set(AppSystems::Dialogs)
            .run_if(in_state(Dialog::Delete)),
    );
}

/// Set by whoever opens `Dialog::Delete`.
#[derive(Resource, Default)]
pub struct FileToDelete(pub PathBuf);

#[derive(Message)]
pub struct FileDeleted;

fn ask_to_delete(
    gui: Res<Gui>,
    file: Res<FileToDelete>,
    mut deleted: MessageWriter<FileDeleted>,
    mut navigation: Navigation,
    mut notices: ResMut<Notices>,
) {
    if gui.question(
        "delete",
        gui.texts.get("ask-delete"),
        Answer::No,
        &mut navigation,
    ) {
        notices.report("notice-file", store::delete(&file.0));
        deleted.write(FileDeleted);
    }
}
