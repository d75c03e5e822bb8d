//! The dialogs: the result, questions that need a yes, and sharing.

use std::time::Duration;

use bevy_egui::egui::{Color32, Id, LayerId, Modal, Order, RichText, Shape, Stroke, Ui, Vec2, pos2};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Desk, Dialog, Kit, button::Symbol, controls::share, style::strong};
use crate::{
    app::{
        art::Icon,
        pixels::colour,
        play::{Exchange, Request},
    },
    files::{rules_file, store},
    rules::{Outcome, Player},
};

pub(super) fn show(kit: &Kit, desk: &mut Desk) {
    let Some(dialog) = desk.navigation.dialog.clone() else { return };
    // What lies behind a dialog cannot be clicked.
    kit.take_targets();
    let id = Id::new(("dialog", desk.navigation.name(&desk.sitting)));
    let modal = Modal::new(id).area(Modal::default_area(id).fade_in(false)).frame(kit.frame().inner_margin(20));
    modal.backdrop_color(Color32::from_black_alpha(150)).show(&kit.ctx, |ui| {
        ui.set_width(400_f32.min(kit.ctx.content_rect().width() - 60.0));
        let is_answered = match &dialog {
            Dialog::Result { since } => result(ui, kit, desk, *since),
            Dialog::SaveRules => save_rules(ui, kit, desk),
            Dialog::Share => share_game(ui, kit, desk),
            Dialog::Resign => {
                let name = kit.words.player(desk.rules.record(), desk.rules.resigner());
                question(ui, kit, kit.words.with("ask-resign", [("name", name.into())]), || desk.ask(Request::Resign))
            }
            Dialog::Draw => {
                let key = if desk.rules.lone_person().is_some() { "ask-offer-draw" } else { "ask-draw" };
                question(ui, kit, kit.words.get(key), || desk.ask(Request::OfferDraw))
            }
            Dialog::Delete(path) => question(ui, kit, kit.words.get("ask-delete"), || {
                desk.notices.report("notice-file", store::delete(path));
                // Coming to the screen again makes it read its files again.
                desk.go(desk.navigation.screen);
            }),
        };
        if is_answered {
            desk.navigation.dialog = None;
        }
    });
}

fn question(ui: &mut Ui, kit: &Kit, text: String, agree: impl FnOnce()) -> bool {
    ui.vertical_centered(|ui| ui.label(RichText::new(text).font(strong(19.0))));
    ui.add_space(10.0);
    let width = share(ui, 2);
    let answers = |ui: &mut Ui| {
        (
            kit.button("no").with(Icon::Cross).width(width).show(ui),
            kit.button("yes").with(Icon::Check).lit(true).width(width).show(ui),
        )
    };
    let (no, yes) = ui.horizontal(answers).inner;
    yes.then(agree);
    yes || no
}

fn share_game(ui: &mut Ui, kit: &Kit, desk: &mut Desk) -> bool {
    let width = ui.available_width();
    let offers = [
        ("export", Icon::Export, Exchange::AskExport),
        ("copy", Icon::Copy, Exchange::Copy),
        ("save-picture", Icon::Picture, Exchange::AskPicture),
    ];
    let mut is_answered = false;
    for (key, icon, exchange) in offers {
        if kit.button(key).with(icon).width(width).show(ui) {
            desk.exchanges.write(exchange);
            is_answered = true;
        }
    }
    kit.button("close").lit(true).width(width).show(ui) || is_answered
}

fn save_rules(ui: &mut Ui, kit: &Kit, desk: &mut Desk) -> bool {
    kit.heading(ui, "rules-name");
    kit.field(ui, "rules-name", &mut desk.editor.name, String::new());
    kit.switch(ui, "make-default", &mut desk.editor.is_default);
    let (width, is_named) = (share(ui, 2), !desk.editor.name.trim().is_empty());
    let answers = |ui: &mut Ui| {
        (
            kit.button("cancel").width(width).show(ui),
            kit.button("save").lit(true).width(width).enabled(is_named).show(ui),
        )
    };
    let (cancel, save) = ui.horizontal(answers).inner;
    if save {
        let saved = rules_file::save(&desk.home, &desk.editor.named(desk.rules.game().spec()));
        if let Some(name) = saved.as_ref().ok().and_then(|path| path.file_name()).filter(|_| desk.editor.is_default) {
            desk.preferences.set_default_rules(desk.rules.game().kind(), name.to_string_lossy().into());
        }
        desk.notices.conclude("notice-rules-saved", saved.map(drop));
    }
    cancel || save
}

fn result(ui: &mut Ui, kit: &Kit, desk: &mut Desk, since: Duration) -> bool {
    let Some(verdict) = desk.rules.verdict() else { return true };
    let name = |player| kit.words.player(desk.rules.record(), player);
    ui.vertical_centered(|ui| {
        let symbol = match verdict.outcome {
            Outcome::Win(winner) => Symbol::Token(desk.rules.game().kind(), desk.rules.sides()[winner]),
            Outcome::Draw => Icon::Handshake.into(),
        };
        kit.symbol(ui, symbol, 84.0);
        ui.label(RichText::new(kit.words.outcome(verdict.outcome, name)).font(strong(27.0)));
        ui.label(kit.words.reason(verdict));
        if let Some((wins, draws)) = desk.sitting.score(&desk.rules) {
            let score = Player::BOTH.map(|player| format!("{}: {}", name(player), wins[player])).join("   ·   ");
            ui.label(RichText::new(score).font(strong(17.0)));
            if draws > 0 {
                kit.note(ui, kit.words.with("draws", [("count", draws.into())]));
            }
        }
    });
    if matches!(verdict.outcome, Outcome::Win(winner) if desk.rules.lone_person() != Some(winner.opponent())) {
        confetti(kit, desk, since);
    }
    ui.add_space(6.0);
    if kit.button("rematch").with(Icon::Reset).lit(true).width(ui.available_width()).show(ui) {
        desk.ask(Request::Rematch);
    }
    let width = share(ui, 3);
    let others = |ui: &mut Ui| {
        [("see-board", Icon::Grid), ("review", Icon::Chart), ("menu", Icon::Home)]
            .map(|(key, icon)| kit.button(key).under(icon).width(width).show(ui))
    };
    let [look, review, leave] = ui.horizontal_top(others).inner;
    if review {
        desk.review_game();
    } else if leave {
        desk.go_back();
    }
    look || review
}

/// Paper in the theme's colours, which falls over the whole window once.
pub(super) fn confetti(kit: &Kit, desk: &Desk, since: Duration) {
    const SECONDS: f32 = 2.8;
    let progress = (desk.time.elapsed() - since).as_secs_f32() / SECONDS;
    if progress >= 1.0 || desk.preferences.settings.reduced_motion {
        return;
    }
    let (window, theme) = (kit.ctx.content_rect(), &kit.theme);
    let colours = [theme.players[0], theme.players[1], theme.details.ornament, theme.marks.refusal, theme.walls];
    let painter = kit.ctx.layer_painter(LayerId::new(Order::Tooltip, Id::new("confetti")));
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    for tone in colours.into_iter().cycle().take(140) {
        let [across, delay, speed, phase]: [f32; 4] = dice.random();
        let fallen = progress * (1.9 + speed) - delay * 0.8 - 0.05;
        let angle = phase * 6.0 + progress * (8.0 + 10.0 * speed);
        let centre = pos2(window.width() * across + 24.0 * angle.sin(), window.height() * fallen);
        let (long, short) =
            (Vec2::angled(angle) * 8.0, Vec2::angled(angle).rot90() * (1.0 + 4.0 * (angle * 1.7).sin().abs()));
        let corners = vec![centre + long + short, centre + long - short, centre - long - short, centre - long + short];
        painter.add(Shape::convex_polygon(corners, colour(tone), Stroke::NONE));
    }
    kit.ctx.request_repaint();
}
