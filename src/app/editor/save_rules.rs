//! Names the editor's rules and saves them.

use bevy::prelude::*;

use super::Editor;
use crate::{
    app::{
        base::{
            Action, AppSystems, Dialog, Navigation, NewFiles, Notices, Players, Preferences,
            UserFolders,
        },
        table::Rules,
        widgets::Gui,
    },
    rules::{GameKind, RulesSpec},
    rules_file,
    storage::file_name,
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
    dialog: Res<State<Dialog>>,
    rules: Res<Rules>,
    folders: Res<UserFolders>,
    mut editor: ResMut<Editor>,
    mut preferences: ResMut<Preferences>,
    mut players: ResMut<Players>,
    mut files: ResMut<NewFiles>,
    mut navigation: Navigation,
) {
    let (cancel, save) = gui.dialog("save-rules", |ui| {
        gui.heading(ui, "rules-name");
        let field = gui.field(ui, "rules-name", &mut editor.name, String::new());
        if dialog.is_changed() {
            field.request_focus();
        }
        gui.switch(ui, "make-default", &mut editor.is_default);
        gui.cancel_or_save(ui, !editor.name.trim().is_empty())
    });
    if save {
        players.forget_missing_rules(&mut preferences);
        let (folders, spec, is_default) = (
            folders.0.clone(),
            editor.named(rules.game().spec()),
            editor.is_default,
        );
        let kind = rules.game().kind();
        files.add(rules_file::to_ron(&spec), move || {
            let path = rules_file::save(&folders, &spec)?;
            let saved = (spec.clone(), is_default.then(|| (kind, file_name(&path))));
            Ok(Action::new(move |world| {
                _ = world.run_system_cached_with(note_saved, saved.clone())
            }))
        });
    }
    if cancel || save {
        navigation.close_dialog();
    }
}

/// It takes the rules, and the game and file that are to be the default.
fn note_saved(
    In((spec, default)): In<(RulesSpec, Option<(GameKind, String)>)>,
    mut editor: ResMut<Editor>,
    mut preferences: ResMut<Preferences>,
    mut players: ResMut<Players>,
    mut notices: ResMut<Notices>,
) {
    editor.note_stored(spec);
    if let Some((kind, file_name)) = default {
        players.set_default_rules(kind, file_name, &mut preferences);
    }
    notices.confirm("notice-rules-saved", Ok(()));
}
