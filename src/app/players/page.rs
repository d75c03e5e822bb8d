//! The present player's page: results, ratings, what has been learnt, and their games.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use super::{
    PLAYER_SCREEN,
    badges::badge_row,
    chart::rating_chart,
    dialogs::{DELETE_PLAYER_DIALOG, EDIT_PLAYER_DIALOG, PlayerForm},
    handover::{CLAIM_DIALOG, GIVE_BACK_DIALOG},
};
use crate::{
    app::{
        art::{Icon, Side},
        base::{AppSystems, GAMES, GameInfo, Navigation, Players, Screen, reload_present_player},
        games::{GameList, Shelf, exchange::Exchange, list_while_on},
        widgets::{Gui, Symbol, scrolled, strong, title, two_columns},
    },
    learn::Kind,
    players::{Profile, learning_path::LearningPath},
    rules::GameKind,
};

/// At first, and more by as many at each press.
const GAMES_SHOWN: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_page
            .in_set(AppSystems::Screens)
            .run_if(in_state(PLAYER_SCREEN)),
    );
    app.add_systems(OnEnter(PLAYER_SCREEN), reload_present_player);
    list_while_on(app, PLAYER_SCREEN, |players| {
        Shelf::GamesOf(players.present_id())
    });
}

fn show_page(
    gui: Res<Gui>,
    players: Res<Players>,
    list: Res<GameList>,
    screen: Res<State<Screen>>,
    mut shown: Local<usize>,
    mut form: ResMut<PlayerForm>,
    mut navigation: Navigation,
    mut exchanges: MessageWriter<Exchange>,
) {
    if screen.is_changed() {
        *shown = GAMES_SHOWN;
    }
    let profile = players.present();
    let page = &mut gui.page("player-page", &mut navigation, |ui, navigation| {
        if players.is_guest() {
            return;
        }
        if gui.button("delete-player").icon_only(Icon::Trash).show(ui) {
            navigation.open_guarded_dialog(DELETE_PLAYER_DIALOG);
        }
        if gui.button("edit-player").beside(Icon::Edit).show(ui) {
            *form = PlayerForm::for_present(&players);
            navigation.open_guarded_dialog(EDIT_PLAYER_DIALOG);
        }
    });
    scrolled(page, |ui| {
        gui.card(ui, |ui| {
            ui.horizontal(|ui| {
                gui.symbol(ui, profile, 64.0);
                ui.label(RichText::new(gui.texts.profile(profile)).font(title(30.0)));
            });
            let handovers = [
                (
                    players.can_claim(players.present_id()),
                    "claim-stars",
                    Icon::Star,
                    CLAIM_DIALOG,
                ),
                (
                    profile.has_claimed(),
                    "give-back",
                    Icon::Undo,
                    GIVE_BACK_DIALOG,
                ),
            ];
            for (is_possible, key, icon, dialog) in handovers {
                if is_possible && gui.button(key).beside(icon).show(ui) {
                    navigation.open_guarded_dialog(dialog);
                }
            }
        });
        two_columns(ui, |ui, column| {
            gui.card(ui, |ui| career_card(ui, &gui, profile, GAMES[column]))
        });
        gui.card(ui, |ui| {
            gui.heading(ui, "badges");
            badge_row(ui, &gui, profile);
        });
        gui.card(ui, |ui| {
            gui.heading(ui, "games");
            if list.games.is_empty() && list.is_complete() {
                gui.note(ui, gui.texts.get("no-games-yet"));
            }
            for (number, game) in (1..).zip(list.games.iter().take(*shown)) {
                if list.tile(ui, &gui, game, number, ui.available_width()) {
                    exchanges.write(Exchange::Import(game.path.clone()));
                }
            }
            if list.games.len() > *shown && gui.button("more").beside(Icon::Plus).show(ui) {
                *shown += GAMES_SHOWN;
            }
        });
    });
}

fn career_card(ui: &mut Ui, gui: &Gui, profile: &Profile, kind: GameKind) {
    let (career, texts) = (profile.progress().career(kind), gui.texts);
    ui.horizontal(|ui| {
        gui.symbol(ui, Symbol::Token(kind, Side::First), 32.0);
        ui.label(RichText::new(texts.get(GameInfo::of(kind).id)).font(strong(20.0)));
    });
    let count = |key, (done, total): (usize, usize)| {
        texts.with(key, [("done", done.into()), ("total", total.into())])
    };
    let solved = |wanted| profile.progress().count_done(kind, wanted);
    let tally = [
        ("wins", career.tally.wins.into()),
        ("draws", career.tally.draws.into()),
        ("losses", career.tally.losses.into()),
    ];
    let rating = texts.rating("rating", career.skill);
    let best = career.best_beaten().map(|level| {
        let name = texts.level(level).into();
        (
            Symbol::Portrait(level),
            texts.with("best-beaten", [("name", name)]),
        )
    });
    let lines = [
        (Icon::Learn, count("lessons-done", solved(Kind::Lesson))),
        (Icon::Puzzle, count("puzzles-done", solved(Kind::Puzzle))),
        (
            Icon::Scales,
            texts.rating("puzzle-rating", career.puzzles.skill),
        ),
        (
            Icon::Star,
            count("stars-earned", LearningPath::new(kind, profile).all_stars()),
        ),
        (Icon::Trophy, texts.with("tally", tally)),
    ];
    let games = profile.progress().games().map(|(_, game)| game);
    let on_wood = games
        .filter(|game| game.entry.kind == kind && game.entry.is_on_wood() && game.result.is_some())
        .count();
    let on_wood = (on_wood > 0).then(|| {
        (
            Icon::Grid,
            texts.with("games-on-wood", [("count", on_wood.into())]),
        )
    });
    let lines = lines
        .into_iter()
        .chain(on_wood)
        .map(|(icon, text)| (icon.into(), text));
    for (symbol, text) in lines.chain(best).chain([(Icon::Chart.into(), rating)]) {
        ui.horizontal_wrapped(|ui| {
            gui.symbol(ui, symbol, 22.0);
            ui.label(text);
        });
    }
    if career.skill.shown().is_some() {
        rating_chart(ui, gui, kind, &career.ratings);
    }
}
