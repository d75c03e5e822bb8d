//! "My games": the saved games, with search, import and delete.

use std::time::Instant;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, ScrollArea, Ui, Vec2, vec2};

use super::dialogs::{FileDeleted, FileToDelete};
use crate::{
    app::{
        art::{self, Icon, Side},
        base::{AppSystems, Dialog, Navigation, Screen, UserFolders},
        exchange::{DesktopRequest, Exchange},
        widgets::{GAP, Gui, TOUCH_SIZE, plain, strong, turn_pages},
    },
    files::{
        record::Record,
        store::{self, Summary},
    },
    rules::{ByPlayer, Player},
};

const ROW_HEIGHT: f32 = 84.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Games), list_games)
        .add_systems(OnExit(Screen::Games), forget_games);
    app.add_systems(
        Update,
        list_games
            .in_set(AppSystems::Listen)
            .run_if(on_message::<FileDeleted>)
            .run_if(in_state(Screen::Games)),
    );
    app.add_systems(
        Update,
        show_games
            .in_set(AppSystems::Screens)
            .run_if(in_state(Screen::Games)),
    );
}

#[derive(Resource)]
struct GameList {
    games: Vec<Summary>,
    query: String,
    /// The indices of the games that match the query.
    found: Vec<usize>,
    /// A picture of a game that was painted before this may be out of date.
    listed_at: Instant,
}

fn list_games(mut commands: Commands, gui: Res<Gui>, folders: Res<UserFolders>) {
    let games: Vec<_> = store::list(&folders)
        .into_iter()
        .map(|game| as_shown(&gui, game))
        .collect();
    let found = (0..games.len()).collect();
    commands.insert_resource(GameList {
        games,
        query: String::new(),
        found,
        listed_at: Instant::now(),
    });
}

fn forget_games(mut commands: Commands) {
    commands.remove_resource::<GameList>();
}

fn show_games(
    gui: Res<Gui>,
    mut list: ResMut<GameList>,
    mut navigation: Navigation,
    mut file_to_delete: ResMut<FileToDelete>,
    mut exchanges: MessageWriter<Exchange>,
    mut desktop: MessageWriter<DesktopRequest>,
) {
    let GameList {
        games,
        query,
        found,
        listed_at,
    } = &mut *list;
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
    if *query != before {
        *found = (0..games.len())
            .filter(|&index| games[index].matches(query))
            .collect();
    }
    if found.is_empty() {
        gui.card(ui, |ui| {
            ui.label(gui.texts.get(if games.is_empty() {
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
                    if game_tile(ui, &gui, game, number, *listed_at) {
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

/// The search should find the names that are seen, in the language in which they are seen.
fn as_shown(gui: &Gui, game: Summary) -> Summary {
    let names = ByPlayer::from_fn(|player| {
        gui.texts
            .seat(&game.names[player], game.computers[player], player)
    });
    Summary {
        names,
        rules_name: gui.texts.rules_name(&game.rules_name),
        ..game
    }
}

/// Returns whether it was pressed.
fn game_tile(ui: &mut Ui, gui: &Gui, game: &Summary, number: usize, listed_at: Instant) -> bool {
    let size = vec2(ui.available_width() - TOUCH_SIZE - GAP, ROW_HEIGHT);
    let response = gui.tile(ui, &format!("open-{number}"), size, gui.theme.menu.panel);
    let picture = Rect::from_min_size(response.rect.min, Vec2::splat(ROW_HEIGHT)).shrink(6.0);
    let name = |player: Player| game.names[player].clone();
    let (heading, details) = if game.fault.is_some() {
        gui.paint_icon(
            ui.painter(),
            picture.shrink(18.0),
            Icon::Warning,
            gui.colour(|menu| menu.warning),
        );
        (
            game.path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
            gui.texts.get("damaged"),
        )
    } else {
        gui.paint_square(
            ui.painter(),
            picture,
            (&game.path, listed_at),
            Color32::WHITE,
            |side| match Record::load(&game.path, None) {
                Ok(record) => art::diagram(
                    record.history.game(),
                    record.history.position(),
                    &gui.theme,
                    Side::of_players(&record),
                    side,
                ),
                Err(_) => art::icon(Icon::Warning, side),
            },
        );
        let format = gui.texts.get("date-format");
        let outcome = game.outcome.map_or_else(
            || gui.texts.get("unfinished"),
            |outcome| gui.texts.outcome(outcome, name),
        );
        let parts = [
            Some(game.rules_name.clone()),
            game.date.map(|date| date.format(&format).to_string()),
            Some(outcome),
        ];
        (
            format!("{} – {}", name(Player::One), name(Player::Two)),
            parts
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join("  ·  "),
        )
    };
    let (at, width) = (
        picture.right_center() + vec2(14.0, 0.0),
        size.x - ROW_HEIGHT - 24.0,
    );
    gui.paint_line(
        ui,
        at - vec2(0.0, 13.0),
        &heading,
        strong(18.0),
        gui.colour(|menu| menu.text),
        width,
    );
    gui.paint_line(
        ui,
        at + vec2(0.0, 13.0),
        &details,
        plain(15.0),
        gui.colour(|menu| menu.muted_text),
        width,
    );
    response.clicked()
}
