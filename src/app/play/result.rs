//! The result of a match. It opens once the last move has been shown.

use std::{collections::BTreeSet, time::Duration};

use bevy::prelude::*;
use bevy_egui::egui::{Rect, RichText, Ui, Vec2, vec2};

use super::{
    end_game::{DRAW_DIALOG, RESIGN_DIALOG},
    offers::Offers,
    seats::running_score,
};
use crate::{
    app::{
        art::Icon,
        base::{Animating, AppSystems, Dialog, Navigation, Players, Preferences, ScreenshotMode},
        platform::sound::PlaySound,
        table::{Animal, CurrentGame, Earnings, GameEnded, Request, Rules, SeriesScore, TableMode},
        table_screen::back_to_study_button,
        widgets::{Gui, Symbol, column_width, strong},
    },
    engine::Level,
    players::keepsake::Keepsake,
    rules::{Outcome, Player, Verdict},
    text::Texts,
    theme::Cue,
};

pub const RESULT_DIALOG: Dialog = Dialog("result");

const MOST_BUTTONS: usize = 3;
const SYMBOL_SIDE: f32 = 84.0;
const ANIMAL_HEIGHT: f32 = 140.0;
const BADGE_SIDE: f32 = 36.0;
/// In a lower window, the picture and the animal's line give way to the buttons.
const ROOMY_HEIGHT: f32 = 660.0;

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
        _ if game.table.match_waits() => {}
        _ => *is_due = false,
    }
}

fn show_result(
    gui: Res<Gui>,
    game: CurrentGame,
    players: Res<Players>,
    score: Res<SeriesScore>,
    opened_at: Res<OpenedAt>,
    time: Res<Time<Real>>,
    preferences: Res<Preferences>,
    mut navigation: Navigation,
    earnings: Res<Earnings>,
    animal: Res<Animal>,

    mut offers: Offers,
) {
    let rules = &game.rules;
    let Some(verdict) = rules.verdict() else {
        navigation.close_dialog();
        return;
    };
    let victor = victor(rules, verdict);
    let is_celebrated = matches!(verdict.outcome, Outcome::Win(_)) && victor.is_none();
    if is_celebrated && !preferences.settings.reduced_motion {
        gui.confetti(time.elapsed() - opened_at.0);
    }
    // A game that stands alone has no series, and its first button leaves the table.
    let is_in_series = game.allows(&Request::Rematch);
    gui.dialog("result", |ui| {
        ui.vertical_centered(|ui| {
            let (symbol, [title, detail]) = words(&gui, rules, verdict);
            let is_roomy = gui.ctx.content_rect().height() >= ROOMY_HEIGHT;
            let line = animal
                .line
                .filter(|_| rules.animal().is_some())
                .map(|line| line.get(gui.texts.language()));
            match rules.animal() {
                _ if !is_roomy => {}
                Some((_, level)) => {
                    let (_, room) = ui.allocate_space(vec2(ui.available_width(), ANIMAL_HEIGHT));
                    gui.paint_animal(
                        ui.painter(),
                        room.center_bottom(),
                        ANIMAL_HEIGHT,
                        level,
                        animal.mood,
                    );
                }
                None => gui.symbol(ui, symbol, SYMBOL_SIDE),
            }
            if let Some(line) = line.filter(|_| is_roomy) {
                ui.label(RichText::new(format!("“{line}”")).font(strong(16.0)));
            }
            gui.mark_heading(&ui.label(RichText::new(&title).font(strong(27.0))));
            ui.label(&detail);

            if is_in_series && rules.lone_person().is_none() {
                running_score(ui, &gui, &score, |player| {
                    gui.texts.seated(rules.record(), player)
                });
            }
            for line in rating_lines(gui.texts, &game, &earnings, &players) {
                gui.note(ui, line);
            }
            let news = show_rewards(
                ui,
                &gui,
                &earnings,
                offers.rewards.keepsake(&players, gui.texts),
            );
            gui.narrate(
                [title, detail]
                    .into_iter()
                    .chain(line.map(String::from))
                    .chain(news),
            );
        });
        ui.add_space(6.0);
        let has_way_back = game.allows(&Request::BackToStudy);
        let shown = offers.show(ui, &gui, MOST_BUTTONS - 1 - usize::from(has_way_back));
        if has_way_back && back_to_study_button(ui, &gui) {
            offers.requests.write(Request::BackToStudy);
        }
        // All else is on the table, behind the dialog.
        let has_menu = is_in_series && !has_way_back && shown + 1 < MOST_BUTTONS;
        let width = column_width(ui, 1 + usize::from(has_menu));
        ui.horizontal_top(|ui| {
            let mut pressed = |key, icon: Icon| gui.button(key).beside(icon).width(width).show(ui);
            if pressed("see-board", Icon::Grid) {
                navigation.close_dialog();
            }
            if has_menu && pressed("menu", Icon::Home) {
                navigation.go_back();
            }
        });
    });
}

/// The computer's level, if it has beaten a person.
fn victor(rules: &Rules, verdict: Verdict) -> Option<Level> {
    let (computer, level) = rules.animal()?;
    (verdict.outcome == Outcome::Win(computer)).then_some(level)
}

/// The picture, the title and what follows it.
fn words(gui: &Gui, rules: &Rules, verdict: Verdict) -> (Symbol, [String; 2]) {
    let [outcome, reason] = gui.texts.ending(rules.record(), verdict);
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
    (symbol, [outcome, reason])
}

/// Says how each player's rating has moved, or why it has not.
fn rating_lines(
    texts: &Texts,
    game: &CurrentGame,
    earnings: &Earnings,
    players: &Players,
) -> Vec<String> {
    let (record, kind) = (game.rules.record(), game.rules.game().kind());
    let people = Player::BOTH
        .into_iter()
        // The whole room sees a tournament's game.
        .filter(|_| game.rules.record().board.is_none())
        .filter(|&seat| game.concerns_a_rating() && !game.rules.is_computer(seat));
    let mut lines = Vec::from_iter(people.filter_map(|seat| {
        let name = ("name", texts.player(record, seat).into());
        if let Some(reason) = game.unrated(seat, earnings, players) {
            return Some(texts.about(reason.into(), record, seat));
        }
        let credit = game.credit()?;
        let [old, new] = credit.logged(seat, players)?.ratings?;
        let skill = players
            .get(credit.players[seat]?)?
            .progress()
            .career(kind)
            .skill;
        let change = (
            "change",
            format!("{:+}", i32::from(new.0) - i32::from(old.0)).into(),
        );
        Some(match skill.results_wanted() {
            0 => texts.with(
                &texts.key_for("rating-change", record, seat),
                [name, ("rating", new.0.to_string().into()), change],
            ),
            count => texts.with(
                &texts.key_for("rating-to-come", record, seat),
                [name, ("count", count.into())],
            ),
        })
    }));
    lines.dedup();
    lines
}

/// Shows the new badges and keepsake. Returns the news of them, to be read aloud.
fn show_rewards(
    ui: &mut Ui,
    gui: &Gui,
    earnings: &Earnings,
    keepsake: Option<(&Keepsake, String)>,
) -> Vec<String> {
    let badges = Vec::from_iter(BTreeSet::from_iter(earnings.badges.iter().copied()));
    let (keepsake, keepsake_news) = keepsake.unzip();
    let symbols = Vec::from_iter(
        badges
            .iter()
            .map(|&badge| Symbol::from(badge))
            .chain(keepsake.map(Symbol::from)),
    );
    if symbols.is_empty() {
        return Vec::new();
    }
    let (_, row) = ui.allocate_space(vec2(BADGE_SIDE * symbols.len() as f32, BADGE_SIDE));
    let accent = gui.colour(|menu| menu.accent);
    for (place, symbol) in symbols.into_iter().enumerate() {
        let corner = row.min + Vec2::X * BADGE_SIDE * place as f32;
        let frame = Rect::from_min_size(corner, Vec2::splat(BADGE_SIDE));
        gui.paint_symbol(ui, frame.shrink(2.0), symbol, accent);
    }
    let badge_news = (!badges.is_empty()).then(|| gui.texts.new_badges(&badges));
    let news = Vec::from_iter(badge_news.into_iter().chain(keepsake_news));
    ui.label(
        RichText::new(news.join("\n"))
            .font(strong(15.0))
            .color(accent),
    );
    news
}
