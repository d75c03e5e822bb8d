//! Asks a new player whether the guest's stars are theirs, and gives them back.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use crate::{
    app::{
        art::Icon,
        base::{AppSystems, Dialog, Navigation, Notices, Players, Screen},
        widgets::{Answer, Gui, strong},
    },
    players::learning_path,
    record::ProfileId,
};

pub const CLAIM_DIALOG: Dialog = Dialog("claim-stars");
pub const GIVE_BACK_DIALOG: Dialog = Dialog("give-back");

pub(super) fn plugin(app: &mut App) {
    let dialogs = (
        ask_whose.run_if(in_state(CLAIM_DIALOG)),
        ask_to_give_back.run_if(in_state(GIVE_BACK_DIALOG)),
    );
    app.add_systems(Update, dialogs.in_set(AppSystems::Dialogs));
}

fn ask_whose(
    gui: Res<Gui>,
    mut players: ResMut<Players>,
    mut notices: ResMut<Notices>,
    mut navigation: Navigation,
) {
    let stars = players
        .get(ProfileId::GUEST)
        .map_or(0, learning_path::stars_in_all);
    let details = |ui: &mut Ui| {
        ui.vertical_centered(|ui| {
            if stars > 0 {
                gui.symbol(ui, Icon::Star, 64.0);
                let count = ui.label(RichText::new(stars.to_string()).font(strong(30.0)));
                gui.name(&count, || {
                    gui.texts.with("said-stars", [("count", stars.into())])
                });
            }
            gui.note(ui, gui.texts.get("claim-note"));
        });
    };
    if gui.question_with(
        "claim-stars",
        gui.texts.with("ask-claim", [("count", stars.into())]),
        Answer::No,
        &mut navigation,
        details,
    ) {
        let id = players.present_id();
        notices.report("notice-not-handed-over", players.claim_guests_progress(id));
        navigation.go(Screen::HOME);
    }
}

fn ask_to_give_back(
    gui: Res<Gui>,
    mut players: ResMut<Players>,
    mut notices: ResMut<Notices>,
    mut navigation: Navigation,
) {
    let (question, note) = (
        gui.texts.get("ask-give-back"),
        gui.texts.get("give-back-note"),
    );
    if gui.question_with_note(
        "give-back",
        question,
        Some(note),
        Answer::No,
        &mut navigation,
    ) {
        let id = players.present_id();
        notices.report("notice-not-handed-over", players.give_progress_back(id));
    }
}
