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
    engine::Level,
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
                if victor(&game.rules, verdict).is_some() {
                    sounds.write(PlaySound(Cue::Loss));
                } else if matches!(verdict.outcome, Outcome::Win(_)) {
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
    let victor = victor(&rules, verdict);
    let is_celebrated = matches!(verdict.outcome, Outcome::Win(_)) && victor.is_none();
    if is_celebrated && !preferences.settings.reduced_motion {
        gui.confetti(time.elapsed() - opened_at.0);
    }
    gui.dialog("result", |ui| {
        ui.vertical_centered(|ui| {
            match victor {
                Some(level) => consolation(ui, &gui, &rules, level, verdict),
                None => announcement(ui, &gui, &rules, verdict),
            }
            running_score(ui, &gui, &rules, &score);
        });
        ui.add_space(6.0);
        if gui
            .named_button(
                "rematch",
                gui.texts.get(if victor.is_some() {
                    "play-again"
                } else {
                    "rematch"
                }),
            )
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

/// The computer's level, if it has beaten a person.
fn victor(rules: &Rules, verdict: Verdict) -> Option<Level> {
    let computer = rules.lone_person()?.opponent();
    let level = rules.record().seats[computer].computer?;
    (verdict.outcome == Outcome::Win(computer)).then_some(level)
}

fn consolation(ui: &mut Ui, gui: &Gui, rules: &Rules, level: Level, verdict: Verdict) {
    let name = |player| gui.texts.player(rules.record(), player);
    gui.symbol(ui, Symbol::Portrait(level), SYMBOL_SIDE);
    ui.label(RichText::new(gui.texts.get("loss-title")).font(strong(27.0)));
    let winner = gui
        .texts
        .with("loss-winner", [("name", gui.texts.level(level).into())]);
    ui.label(format!("{winner} {}", gui.texts.reason(verdict, name)));
    gui.note(ui, gui.texts.get("loss-advice"));
}

fn announcement(ui: &mut Ui, gui: &Gui, rules: &Rules, verdict: Verdict) {
    let name = |player| gui.texts.player(rules.record(), player);
    let symbol = match verdict.outcome {
        Outcome::Win(winner) => Symbol::Token(rules.game().kind(), rules.sides()[winner]),
        Outcome::Draw => Icon::Handshake.into(),
    };
    gui.symbol(ui, symbol, SYMBOL_SIDE);
    ui.label(RichText::new(gui.texts.outcome(verdict.outcome, name)).font(strong(27.0)));
    ui.label(gui.texts.reason(verdict, name));
}

fn running_score(ui: &mut Ui, gui: &Gui, rules: &Rules, score: &Score) {
    let name = |player| gui.texts.player(rules.record(), player);
    let wins = Player::BOTH.map(|player| format!("{}: {}", name(player), score.wins(player)));
    ui.label(RichText::new(wins.join("   ·   ")).font(strong(17.0)));
    if score.draws() > 0 {
        gui.note(
            ui,
            gui.texts.with("draws", [("count", score.draws().into())]),
        );
    }
}
