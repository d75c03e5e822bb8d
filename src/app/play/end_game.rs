//! Asks before a game is resigned or drawn.

use bevy::prelude::*;

use crate::app::{
    base::{AppSystems, Dialog, Navigation, Players},
    table::{CurrentGame, Request, Rules},
    widgets::{Answer, Gui},
};

pub const RESIGN_DIALOG: Dialog = Dialog("resign");
pub const DRAW_DIALOG: Dialog = Dialog("draw");

pub(super) fn plugin(app: &mut App) {
    let dialogs = (
        ask_to_resign.run_if(in_state(RESIGN_DIALOG)),
        ask_to_draw.run_if(in_state(DRAW_DIALOG)),
    );
    app.add_systems(Update, dialogs.in_set(AppSystems::Dialogs));
}

fn ask_to_resign(
    gui: Res<Gui>,
    rules: Res<Rules>,
    mut navigation: Navigation,
    mut requests: MessageWriter<Request>,
) {
    if gui.question(
        "resign",
        gui.texts
            .about("ask-resign", rules.record(), rules.person_or_mover()),
        Answer::No,
        &mut navigation,
    ) {
        requests.write(Request::Resign);
    }
}

fn ask_to_draw(
    gui: Res<Gui>,
    game: CurrentGame,
    players: Res<Players>,
    mut navigation: Navigation,
    mut requests: MessageWriter<Request>,
) {
    let rules = &game.rules;
    let is_early = game
        .credit()
        .is_some_and(|credit| credit.is_too_early_to_draw(rules.history(), &players));
    let note = is_early.then(|| gui.texts.get("early-draw-note"));
    let key = if rules.lone_person().is_some() {
        "ask-offer-draw"
    } else {
        "ask-draw"
    };
    if gui.question_with_note(
        "draw",
        gui.texts.get(key),
        note,
        Answer::No,
        &mut navigation,
    ) {
        requests.write(Request::OfferDraw);
    }
}
