//! The result of a match. It opens once the last move has been shown.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Rect, RichText, Ui, Vec2, vec2};

use super::{
    end_game::{DRAW_DIALOG, RESIGN_DIALOG},
    offers::Offers,
};
use crate::{
    app::{
        art::Icon,
        base::{Animating, AppSystems, Dialog, Navigation, Preferences, ScreenshotMode},
        platform::sound::PlaySound,
        table::{
            CurrentGame, Earnings, GameEnded, Request, Rules, SeriesScore, Session, TableMode,
        },
        table_screen::back_to_study_button,
        widgets::{Gui, Symbol, column_width, strong},
    },
    engine::Level,
    rules::{Outcome, Player, Verdict},
    school::tournaments::Fixture,
    theme::Cue,
};

pub const RESULT_DIALOG: Dialog = Dialog("result");

const SYMBOL_SIDE: f32 = 84.0;
const BADGE_SIDE: f32 = 36.0;
/// In a lower window, the picture and the advice give way to the buttons.
const ROOMY_HEIGHT: f32 = 620.0;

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
            .run_if(in_state(RESULT_DIALOG)),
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
                game.board_is_open() || matches!(*dialog.get(), RESIGN_DIALOG | DRAW_DIALOG);
            if *is_due && !animating.0 && is_free {
                *is_due = false;
                opened_at.0 = time.elapsed();
                navigation.open_dialog(RESULT_DIALOG);
                if victor(&game.rules, verdict).is_some() {
                    sounds.write(PlaySound(Cue::Loss));
                } else if matches!(verdict.outcome, Outcome::Win(_)) {
                    sounds.write(PlaySound(Cue::Win));
                }
            }
        }
        // It waits for the players to come back from looking at the moves.
        _ if game.session.match_waits => {}
        _ => *is_due = false,
    }
}

fn show_result(
    gui: Res<Gui>,
    rules: Res<Rules>,
    score: Res<SeriesScore>,
    opened_at: Res<OpenedAt>,
    time: Res<Time<Real>>,
    preferences: Res<Preferences>,
    mut navigation: Navigation,
    earnings: Res<Earnings>,
    session: Res<Session>,
    mut offers: Offers,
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
    let is_in_tournament = rules
        .record()
        .board
        .as_ref()
        .and_then(Fixture::of)
        .is_some();
    gui.dialog("result", |ui| {
        ui.vertical_centered(|ui| {
            let (symbol, [title, detail]) = words(&gui, &rules, verdict);
            let is_roomy = gui.ctx.content_rect().height() >= ROOMY_HEIGHT;
            if is_roomy {
                gui.symbol(ui, symbol, SYMBOL_SIDE);
            }
            ui.label(RichText::new(&title).font(strong(27.0)));
            ui.label(&detail);
            if victor.is_some() && is_roomy {
                gui.note(ui, gui.texts.get("loss-advice"));
            }
            if !is_in_tournament {
                running_score(ui, &gui, &rules, &score);
            }
            let news = show_earnings(ui, &gui, &rules, &earnings);
            gui.narrate([title, detail].into_iter().chain(news));
        });
        ui.add_space(6.0);
        offers.show(
            ui,
            &gui,
            if victor.is_some() {
                "play-again"
            } else {
                "rematch"
            },
        );
        if session.way_back.is_some() && back_to_study_button(ui, &gui) {
            offers.requests.write(Request::BackToStudy);
        }
        let width = column_width(
            ui,
            2 + usize::from(!is_in_tournament) + usize::from(gui.reads_aloud),
        );
        ui.horizontal_top(|ui| {
            let mut pressed = |key, icon: Icon| gui.button(key).under(icon).width(width).show(ui);
            if pressed("see-board", Icon::Grid) {
                navigation.close_dialog();
            }
            if pressed("review", Icon::Chart) {
                offers.requests.write(Request::FindMistakes);
                navigation.close_dialog();
            }
            if !is_in_tournament && pressed("menu", Icon::Home) {
                navigation.go_back();
            }
            if gui.reads_aloud && pressed("say-again", Icon::Speech) {
                gui.say_again();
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

/// The picture, the title and what follows it.
fn words(gui: &Gui, rules: &Rules, verdict: Verdict) -> (Symbol, [String; 2]) {
    let name = |player| gui.texts.player(rules.record(), player);
    let reason = gui.texts.reason(verdict, name);
    if let Some(level) = victor(rules, verdict) {
        let winner = gui
            .texts
            .with("loss-winner", [("name", gui.texts.level(level).into())]);
        let consolation = [gui.texts.get("loss-title"), format!("{winner} {reason}")];
        return (Symbol::Portrait(level), consolation);
    }
    let symbol = match verdict.outcome {
        Outcome::Win(winner) => Symbol::Token(rules.game().kind(), rules.sides()[winner]),
        Outcome::Draw => Icon::Handshake.into(),
    };
    (symbol, [gui.texts.outcome(verdict.outcome, name), reason])
}

/// Returns the news of badges, to be read aloud.
fn show_earnings(ui: &mut Ui, gui: &Gui, rules: &Rules, earnings: &Earnings) -> Option<String> {
    for player in Player::BOTH {
        if let Some([old, new]) = earnings.ratings[player] {
            let arguments = [
                ("name", gui.texts.player(rules.record(), player).into()),
                ("rating", new.0.to_string().into()),
                (
                    "change",
                    format!("{:+}", i32::from(new.0) - i32::from(old.0)).into(),
                ),
            ];
            gui.note(ui, gui.texts.with("rating-change", arguments));
        }
    }
    let mut badges = earnings.badges.clone();
    badges.sort();
    badges.dedup();
    let names = Vec::from_iter(badges.iter().map(|badge| gui.texts.get(&badge.key())));
    let news = [
        ("count", names.len().into()),
        ("names", names.join(", ").into()),
    ];
    let news = (!names.is_empty()).then(|| gui.texts.with("new-badges", news))?;
    let (_, row) = ui.allocate_space(vec2(BADGE_SIDE * badges.len() as f32, BADGE_SIDE));
    let accent = gui.colour(|menu| menu.accent);
    for (place, &badge) in badges.iter().enumerate() {
        let corner = row.min + Vec2::X * BADGE_SIDE * place as f32;
        let frame = Rect::from_min_size(corner, Vec2::splat(BADGE_SIDE));
        gui.paint_symbol(ui, frame.shrink(2.0), badge.into(), accent);
    }
    ui.label(RichText::new(&news).font(strong(15.0)).color(accent));
    Some(news)
}

fn running_score(ui: &mut Ui, gui: &Gui, rules: &Rules, score: &SeriesScore) {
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
