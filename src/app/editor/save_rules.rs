//! Names the editor's rules and saves them.

use bevy::prelude::*;

use super::Editor;
use crate::{
    app::{
        base::{AppSystems, Dialog, Navigation, Notices, Players, Preferences, UserFolders},
        table::Rules,
        widgets::Gui,
    },
    rules_file,
};

pub const SAVE_RULES_DIALOG: Dialog = Dialog("save-rules");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_save_rules
            .in_set(AppSystems::Dialogs)
            .run_if(in_state(SAVE_RULES_DIALOG)),
    );
}

fn show_save_rules(
    gui: Res<Gui>,
    rules: Res<Rules>,
    folders: Res<UserFolders>,
    mut editor: ResMut<Editor>,
    mut preferences: ResMut<Preferences>,
    mut players: ResMut<Players>,
    mut notices: ResMut<Notices>,
    mut navigation: Navigation,
) {
    let (cancel, save) = gui.dialog("save-rules", |ui| {
        gui.heading(ui, "rules-name");
        gui.field(ui, "rules-name", &mut editor.name, String::new());
        gui.switch(ui, "make-default", &mut editor.is_default);
        gui.cancel_or_save(ui, !editor.name.trim().is_empty())
    });
    if save {
        players.forget_missing_rules(&mut preferences);
        let saved = rules_file::save(&folders, &editor.named(rules.game().spec()));
        if saved.is_ok() {
            editor.note_stored(rules.game().spec());
        }
        if editor.is_default
            && let Ok(path) = &saved
            && let Some(name) = path.file_name()
        {
            players.set_default_rules(
                rules.game().kind(),
                name.to_string_lossy().into(),
                &mut preferences,
            );
        }
        notices.confirm("notice-rules-saved", saved.map(drop));
    }
    if cancel || save {
        navigation.close_dialog();
    }
}
