//! "My games": the saved games, with search, import and delete.

use bevy::prelude::*;
use bevy_egui::egui::ScrollArea;

use super::{
    dialogs::FileToDelete,
    game_list::{GameList, ROW_HEIGHT},
};
use crate::app::{
    art::Icon,
    base::{AppSystems, Dialog, Navigation, Screen},
    exchange::{DesktopRequest, Exchange},
    widgets::{GAP, Gui, TOUCH_SIZE, turn_pages},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_games
            .in_set(AppSystems::Screens)
            .run_if(in_state(Screen::Games)),
    );
}

#[derive(Default)]
struct Search {
    query: String,
    /// The indices of the games that match the query.
    found: Vec<usize>,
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
) {
    if screen.is_changed() {
        *search = default();
    }
    let (Search { query, found }, games) = (&mut *search, &list.games);
    let ui = &mut gui.page("games", &mut navigation, |ui, _| {
        if gui.button("import").beside(Icon::Import).show(ui) {
            desktop.write(DesktopRequest::ImportDialog);
        }
        if gui.button("paste").beside(Icon::Paste).show(ui) {
            desktop.write(DesktopRequest::ReadClipboard);
        }
    });
    let before = query.clone();
    gui.field(ui, "search", query, gui.texts.get("search"));
    if *query != before || list.is_changed() {
        *found = (0..games.len())
            .filter(|&index| games[index].matches(query))
            .collect();
    }
    if found.is_empty() {
        gui.card(ui, |ui| {
            ui.label(gui.texts.get(if !list.is_complete() {
                "reading-games"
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
                    if list.tile(
                        ui,
                        &gui,
                        game,
                        number,
                        ui.available_width() - TOUCH_SIZE - GAP,
                    ) {
                        exchanges.write(Exchange::Import(game.path.clone()));
                    }
                    let delete =
                        gui.named_button(&format!("delete-{number}"), gui.texts.get("delete"));
                    if delete.icon_only(Icon::Trash).show(ui) {
                        *file_to_delete = FileToDelete::new(game.path.clone());
                        navigation.open_dialog(Dialog::Delete);
                    }
                });
            }
        });
}
