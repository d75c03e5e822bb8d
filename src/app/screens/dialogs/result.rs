//! The result of a match. It opens once the last move has been shown.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use crate::{
    app::{
        art::Icon,
        base::{Animating, AppSystems, Dialog, Navigation, Preferences, ScreenshotMode, TableMode},
        game::{CurrentGame, GameEnded, Request, Rules, Score},
        sound::PlaySound,
        widgets::{Gui, Symbol, column_width, strong},
    },
    files::theme::Cue,
    rules::{Outcome, Player, Verdict},
};

const SYMBOL_SIDE: f32 = 84.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenedAt>();
    app.add_systems(
        Update,
        open_when_due
            .in_set(AppSystems::Mark)
            .run_if(not(resource_exists::<ScreenshotMode>)),
    );
    app.add_systems(
        Update,
        show_result
            .in_set(AppSystems::Dialogs)
            .run_if(in_state(Dialog::Result)),
    );
}

#[derive(Resource, Default)]
struct OpenedAt(Duration);

fn open_when_due(
    mut ended: MessageReader<GameEnded>,
    mut is_due: Local<bool>,
    game: CurrentGame,
    dialog: Res<State<Dialog>>,
    animating: Res<Animating>,
    time: Res<Time<Real>>,
    mut opened_at: ResMut<OpenedAt>,
    mut navigation: Navigation,
    mut sounds: MessageWriter<PlaySound>,
) {
    *is_due |= ended.read().count() > 0;
    match game.rules.verdict() {
        Some(verdict) if game.mode() == TableMode::Match => {
            // A question about ending the game gives way when a clock has ended it.
            let is_free =
                game.board_is_open() || matches!(dialog.get(), Dialog::Resign | Dialog::Draw);
            if *is_due && !animating.0 && is_free {
                *is_due = false;
                opened_at.0 = time.elapsed();
                navigation.open_dialog(Dialog::Result);
                if matches!(verdict.outcome, Outcome::Win(_)) {
                    sounds.write(PlaySound(Cue::Win));
                }
            }
        }
        // It waits for the players to come back from looking at the moves.
        _ if game.session.resume_at.is_some() => {}
        _ => *is_due = false,
    }
}

fn show_result(
    gui: Res<Gui>,
    rules: Res<Rules>,
    score: Res<Score>,
    opened_at: Res<OpenedAt>,
    time: Res<Time<Real>>,
    preferences: Res<Preferences>,
    mut navigation: Navigation,
    mut requests: MessageWriter<Request>,
) {
    let Some(verdict) = rules.verdict() else {
        navigation.close_dialog();
        return;
    };
    let is_celebrated = matches!(verdict.outcome, Outcome::Win(winner) if rules.lone_person() != Some(winner.opponent()));
    if is_celebrated && !preferences.settings.reduced_motion {
        gui.confetti(time.elapsed() - opened_at.0);
    }
    gui.dialog("result", |ui| {
        ui.vertical_centered(|ui| summary(ui, &gui, &rules, &score, verdict));
        ui.add_space(6.0);
        if gui
            .button("rematch")
            .beside(Icon::Reset)
            .lit(true)
            .width(ui.available_width())
            .show(ui)
        {
            requests.write(Request::Rematch);
        }
        let width = column_width(ui, 3);
        ui.horizontal_top(|ui| {
            let mut pressed = |key, icon: Icon| gui.button(key).under(icon).width(width).show(ui);
            if pressed("see-board", Icon::Grid) {
                navigation.close_dialog();
            }
            if pressed("review", Icon::Chart) {
                requests.write(Request::FindMistakes);
                navigation.close_dialog();
            }
            if pressed("menu", Icon::Home) {
                navigation.go_back();
            }
        });
    });
}

fn summary(ui: &mut Ui, gui: &Gui, rules: &Rules, score: &Score, verdict: Verdict) {
    let name = |player| gui.texts.player(rules.record(), player);
    let symbol = match verdict.outcome {
        Outcome::Win(winner) => Symbol::Token(rules.game().kind(), rules.sides()[winner]),
        Outcome::Draw => Icon::Handshake.into(),
    };
    gui.symbol(ui, symbol, SYMBOL_SIDE);
    ui.label(RichText::new(gui.texts.outcome(verdict.outcome, name)).font(strong(27.0)));
    ui.label(gui.texts.reason(verdict, name));
    let wins = Player::BOTH.map(|player| format!("{}: {}", name(player), score.wins(player)));
    ui.label(RichText::new(wins.join("   ·   ")).font(strong(17.0)));
    if score.draws() > 0 {
        gui.note(
            ui,
            gui.texts.with("draws", [("count", score.draws().into())]),
        );
    }
}
