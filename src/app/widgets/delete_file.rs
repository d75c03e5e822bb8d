//! Asks before a saved game, a rules file or a theme goes to the bin.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Answer, Gui};
use crate::{
    app::base::{Action, AppSystems, Dialog, Navigation, Notices, UserFolders},
    storage::BinEntry,
    theme,
};

pub const DELETE_DIALOG: Dialog = Dialog("delete");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FileToDelete>()
        .add_message::<FileDeleted>();
    app.add_systems(
        Update,
        ask_to_delete
            .in_set(AppSystems::Dialogs)
            .run_if(in_state(DELETE_DIALOG)),
    );
}

/// Set by whoever opens `DELETE_DIALOG`.
#[derive(Resource, Default)]
pub struct FileToDelete {
    pub path: PathBuf,
    /// Shown under the question.
    pub note: Option<String>,
    /// It is done once the file has been deleted.
    pub then: Option<Action>,
}

impl FileToDelete {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            note: None,
            then: None,
        }
    }
}

#[derive(Message)]
pub struct FileDeleted;

fn ask_to_delete(
    mut commands: Commands,
    gui: Res<Gui>,
    file: Res<FileToDelete>,
    folders: Res<UserFolders>,
    mut deleted: MessageWriter<FileDeleted>,
    mut navigation: Navigation,
    mut notices: ResMut<Notices>,
) {
    if gui.question_with_note(
        "delete",
        gui.texts.get("ask-delete"),
        file.note.clone(),
        Answer::No,
        &mut navigation,
    ) {
        // Only a theme can be a folder.
        let result = if file.path.is_dir() {
            theme::delete(&file.path, &folders)
        } else {
            BinEntry::beside(&file.path, &folders).take(&file.path)
        };
        if let (Some(action), Ok(())) = (&file.then, &result) {
            action.run(&mut commands);
        }
        notices.report("notice-file", result);
        deleted.write(FileDeleted);
    }
}
