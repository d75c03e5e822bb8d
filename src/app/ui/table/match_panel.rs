//! The panel during a game.

use bevy_egui::egui::Ui;

use super::{Desk, Dialog, Kit, move_list, seats};
use crate::{
    app::{
        art::Icon,
        play::Request,
        ui::{controls::share, style::GAP},
    },
    rules::Player,
};

const ROW_HEIGHT: f32 = 56.0;

pub fn show(ui: &mut Ui, kit: &Kit, desk: &mut Desk) {
    // The cards are in the order in which the players sit.
    let far = if desk.viewpoint.flipped { Player::One } else { Player::Two };
    [far, far.opponent()].into_iter().for_each(|player| seats::show(ui, kit, desk, player));
    move_list::show(ui, kit, desk, 2.0 * ROW_HEIGHT + GAP);
    let width = share(ui, 3);
    let button = |key, icon: Icon, is_enabled| kit.button(key).under(icon).width(width).enabled(is_enabled);
    ui.horizontal_top(|ui| {
        if button("undo", Icon::Undo, desk.sitting.undo_goal(&desk.rules).is_some()).show(ui) {
            desk.ask(Request::Undo);
        }
        if button("redo", Icon::Redo, desk.sitting.redo_goal(&desk.rules).is_some()).show(ui) {
            desk.ask(Request::Redo);
        }
        if button("hint", Icon::Hint, desk.sitting.awaits_person(&desk.rules))
            .lit(desk.coach.is_finding_hint())
            .show(ui)
        {
            desk.ask_for_hint();
        }
    });
    ui.horizontal_top(|ui| {
        if desk.rules.verdict().is_some() {
            let width = share(ui, 2);
            if button("rematch", Icon::Reset, true).width(width).lit(true).show(ui) {
                desk.ask(Request::Rematch);
            }
            if button("review", Icon::Chart, true).width(width).show(ui) {
                desk.review_game();
            }
            return;
        }
        let has_person = desk.rules.has_person();
        for (key, icon, dialog) in [("draw", Icon::Handshake, Dialog::Draw), ("resign", Icon::Flag, Dialog::Resign)] {
            if button(key, icon, has_person).show(ui) {
                desk.navigation.dialog = Some(dialog);
            }
        }
        if desk.rules.record().clock.is_some() || !has_person {
            if button("pause", Icon::Pause, true).lit(desk.sitting.paused).show(ui) {
                desk.ask(Request::Pause(!desk.sitting.paused));
            }
        } else if button("review", Icon::Chart, !desk.rules.history().moves().is_empty()).show(ui) {
            desk.review_game();
        }
    });
}
