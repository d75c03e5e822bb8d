//! Asks before players are erased for good.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::Deletions;
use crate::{
    app::{
        base::{AppSystems, Dialog, Navigation, Players, Screen},
        widgets::{Answer, Gui},
    },
    record::ProfileId,
    school::erasure::erase,
};

pub const ERASE_DIALOG: Dialog = Dialog("erase");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        ask_to_erase
            .run_if(in_state(ERASE_DIALOG))
            .in_set(AppSystems::Dialogs),
    );
}

/// Set by whoever opens `ERASE_DIALOG`.
#[derive(Resource)]
pub struct ToErase {
    pub ids: BTreeSet<ProfileId>,
    pub name: String,
    pub then: Screen,
}

fn ask_to_erase(
    gui: Res<Gui>,
    asked: Res<ToErase>,
    dialog: Res<State<Dialog>>,
    mut is_sure: Local<bool>,
    mut players: ResMut<Players>,
    mut deletions: ResMut<Deletions>,
    mut navigation: Navigation,
) {
    let question = gui
        .texts
        .with("ask-erase", [("name", asked.name.as_str().into())]);
    *is_sure &= !dialog.is_changed();
    let details = |ui: &mut _| {
        gui.note(ui, gui.texts.get("erase-note"));
        // Two taps on one spot must not be enough.
        gui.switch(ui, "erase-sure", &mut is_sure);
        *is_sure
    };
    if gui.question_with_condition("erase", question, Answer::No, &mut navigation, details) {
        let (ids, folders) = (asked.ids.clone(), players.folders().clone());
        // They leave the roster at once, but nothing of theirs goes to the bin.
        drop(players.delete(ids.clone()));
        deletions.start(move |report| erase(&ids, &folders, report));
        navigation.go(asked.then);
    }
}
