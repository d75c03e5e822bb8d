//! "My games": the saved games or the studies, with search, import, export and delete.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use bevy_egui::egui::{ScrollArea, Ui, Vec2, WidgetInfo, WidgetType};

use super::{
    GameList,
    exchange::{Exchange, record_filter},
    game_list::{ROW_HEIGHT, Shelf, list_while_on, paint_tick},
    screens::{GAMES_SCREEN, STUDIES_SCREEN},
};
use crate::{
    app::{
        art::{Icon, Side},
        base::{Action, AppSystems, GAMES, GameInfo, Navigation, Players, Preferences, Screen},
        platform::DesktopRequest,
        table::Request,
        widgets::{
            DELETE_DIALOG, FileToDelete, GAP, Gui, Symbol, TOUCH_SIZE, column_width, turn_pages,
        },
    },
    players::Credit,
    record::Record,
    rules::History,
    text::Texts,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_games
            .in_set(AppSystems::Screens)
            .run_if(in_state(GAMES_SCREEN).or_else(in_state(STUDIES_SCREEN))),
    );
    list_while_on(app, GAMES_SCREEN, |_| Shelf::Games);
    list_while_on(app, STUDIES_SCREEN, |_| Shelf::Studies);
}

#[derive(Default)]
struct Search {
    query: String,
    /// The indices of the games that match the query.
    found: Vec<usize>,
    /// The files that are ticked, while games are being chosen for export.
    chosen: Option<HashSet<PathBuf>>,
}

/// The buttons for the ticked games. Choosing all takes those that the search has found.
fn export_buttons(
    ui: &mut Ui,
    gui: &Gui,
    search: &mut Search,
    list: &GameList,
) -> Option<DesktopRequest> {
    let chosen = search.chosen.as_mut()?;
    let text = gui
        .texts
        .with("export-chosen", [("count", chosen.len().into())]);
    let exports = gui
        .named_button("export-chosen", text)
        .beside(Icon::Export)
        .lit(true)
        .enabled(!chosen.is_empty())
        .show(ui);
    let found = search.found.iter().map(|&index| &list.games[index].path);
    if chosen.len() >= found.len() && found.clone().all(|path| chosen.contains(path)) {
        if gui.button("choose-none").show(ui) {
            chosen.clear();
        }
    } else if gui
        .button("choose-all")
        .enabled(list.is_complete())
        .show(ui)
    {
        chosen.extend(found.cloned());
    }
    let request = exports.then(|| {
        let oldest_first = list.games.iter().rev().map(|game| &game.path);
        let paths = Vec::from_iter(oldest_first.filter(|&path| chosen.contains(path)).cloned());
        DesktopRequest::save_file("eyvan", record_filter(gui.texts), move |out| {
            Exchange::ExportMany(paths.clone(), out)
        })
    });
    if gui.button("cancel").icon_only(Icon::Cross).show(ui) {
        search.chosen = None;
    }
    request
}

/// The box beside a game, while games are being chosen. Returns whether it was pressed.
fn tick_box(ui: &mut Ui, gui: &Gui, number: usize, is_chosen: bool) -> bool {
    let tile = gui.tile(
        ui,
        &format!("choose-{number}"),
        Vec2::splat(TOUCH_SIZE),
        gui.theme.menu.button,
    );
    tile.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, is_chosen, number));
    paint_tick(ui, gui, tile.rect.shrink(8.0), is_chosen);
    tile.clicked()
}

fn new_study_buttons(ui: &mut Ui, gui: &Gui, preferences: &Preferences) -> Option<Request> {
    let (width, mut request) = (column_width(ui, GAMES.len()), None);
    ui.horizontal(|ui| {
        for kind in GAMES {
            let id = GameInfo::of(kind).id;
            let text = gui
                .texts
                .with("new-study", [("game", gui.texts.get(id).into())]);
            let button = gui.named_button(&format!("new-study-{id}"), text);
            if button
                .beside(Symbol::Token(kind, Side::First))
                .width(width)
                .show(ui)
            {
                let start = History::new(preferences.default_rules(kind));
                request = Some(Request::Analyse(Box::new(Record::new(start))));
            }
        }
    });
    request
}

fn show_games(
    gui: Res<Gui>,
    list: Res<GameList>,
    screen: Res<State<Screen>>,
    mut search: Local<Search>,
    mut navigation: Navigation,
    mut file_to_delete: ResMut<FileToDelete>,
    mut exchanges: MessageWriter<Exchange>,
    mut desktop: MessageWriter<DesktopRequest>,
    mut requests: MessageWriter<Request>,
    preferences: Res<Preferences>,
    mut players: ResMut<Players>,
) {
    if screen.is_changed() {
        *search = default();
    }
    let games = &list.games;
    let find = |query: &str| {
        (0..games.len())
            .filter(|&index| games[index].matches(query))
            .collect()
    };
    if list.is_changed() {
        search.found = find(&search.query);
    }
    let ui = &mut gui.page("games", &mut navigation, |ui, _| {
        if search.chosen.is_some() {
            desktop.write_batch(export_buttons(ui, &gui, &mut search, &list));
            return;
        }
        if gui
            .button("export-games")
            .beside(Icon::Export)
            .enabled(!games.is_empty())
            .show(ui)
        {
            search.chosen = Some(default());
        }
        if gui.button("import").beside(Icon::Import).show(ui) {
            desktop.write(DesktopRequest::open_file(Some(record_filter(gui.texts))));
        }
        if gui.button("paste").beside(Icon::Paste).show(ui) {
            desktop.write(DesktopRequest::ReadClipboard);
        }
    });
    let (mut chosen, is_studies) = (*screen.get(), *screen == STUDIES_SCREEN);
    let shelves = [("played-games", GAMES_SCREEN), ("studies", STUDIES_SCREEN)];
    if gui.choice(ui, &mut chosen, &shelves) {
        navigation.go(chosen);
    }
    if is_studies {
        requests.write_batch(new_study_buttons(ui, &gui, &preferences));
    }
    let Search {
        query,
        found,
        chosen,
    } = &mut *search;
    let before = query.clone();
    if !games.is_empty() {
        let hint = if is_studies {
            "search-studies"
        } else {
            "search"
        };
        gui.field(ui, "search", query, gui.texts.get(hint));
    }
    if *query != before {
        *found = find(query);
    }
    if found.is_empty() {
        gui.card(ui, |ui| {
            ui.label(gui.texts.get(if !list.is_complete() {
                "reading-games"
            } else if is_studies && games.is_empty() {
                "no-studies"
            } else if is_studies {
                "no-studies-found"
            } else if games.is_empty() {
                "no-games"
            } else {
                "no-games-found"
            }));
        });
        return;
    }
    ScrollArea::vertical()
        .auto_shrink(false)
        .show_rows(ui, ROW_HEIGHT, found.len(), |ui, rows| {
            turn_pages(ui);
            for row in rows {
                let (game, number) = (&games[found[row]], row + 1);
                ui.horizontal(|ui| {
                    let is_pressed = list.tile(
                        ui,
                        &gui,
                        game,
                        number,
                        ui.available_width() - TOUCH_SIZE - GAP,
                    );
                    if let Some(chosen) = chosen {
                        let is_toggled =
                            tick_box(ui, &gui, number, chosen.contains(&game.path)) || is_pressed;
                        if is_toggled && !chosen.remove(&game.path) {
                            chosen.insert(game.path.clone());
                        }
                        return;
                    }
                    if is_pressed {
                        exchanges.write(Exchange::Import(game.path.clone()));
                    }
                    let delete =
                        gui.named_button(&format!("delete-{number}"), gui.texts.get("delete"));
                    if delete.icon_only(Icon::Trash).show(ui) {
                        *file_to_delete = game_to_delete(&game.path, &mut players, gui.texts);
                        navigation.open_guarded_dialog(DELETE_DIALOG);
                    }
                });
            }
        });
}

/// Deleting a rated game that is under way is a loss, as resigning it would be.
fn game_to_delete(path: &Path, players: &mut Players, texts: &Texts) -> FileToDelete {
    let mut file = FileToDelete::new(path.into());
    if let Ok(record) = Record::load(path, None)
        && let Some(credit) = Credit::find(&record, players)
        && credit.is_at_stake(players)
    {
        // It is the present player who gives up, or else the only one, or else whoever is to move.
        let (present, mover) = (Some(players.present_id()), record.history.mover());
        let seats = credit.seated().map(|(seat, _)| seat);
        let loser = seats
            .min_by_key(|&seat| (credit.players[seat] != present, seat != mover))
            .unwrap_or(mover);
        let name = credit.players[loser]
            .and_then(|id| players.get(id))
            .map(|one| texts.profile(one));
        file.note = Some(texts.with(
            "delete-is-a-loss",
            [("name", name.unwrap_or_default().into())],
        ));
        file.then = Some(Action::new(move |world| {
            credit.forfeit(loser, &mut world.resource_mut::<Players>())
        }));
    }
    file
}
