//! The saved games or studies that "My games" or a player's page lists. The recent ones are read at once, and
//! any others in the background.

use std::time::Instant;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, Ui, Vec2, vec2};

use crate::{
    app::{
        art::{self, Icon, Side},
        base::{AppSystems, Job, Players, Redraw, Screen, UserFolders, Waker},
        widgets::{FileDeleted, Gui},
    },
    record::{ProfileId, Record},
    rules::Player,
    saved_games::{self, Summary},
};

pub const ROW_HEIGHT: f32 = 84.0;

pub(super) fn plugin(app: &mut App) {
    let follow = (read_again.run_if(on_message::<FileDeleted>), collect_games);
    app.add_systems(
        Update,
        follow
            .chain()
            .in_set(AppSystems::Listen)
            .run_if(resource_exists::<GameList>),
    );
}

#[derive(Resource)]
pub struct GameList {
    pub games: Vec<Summary>,

    shelf: Shelf,
    reading: Option<Job<Vec<Summary>>>,
    /// A picture of a game that was painted before this may be out of date.
    listed_at: Instant,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shelf {
    Games,
    Studies,
    GamesOf(ProfileId),
}

/// Keeps a [`GameList`] for as long as the screen is up.
pub fn list_while_on(app: &mut App, screen: Screen, shelf: fn(&Players) -> Shelf) {
    let list = move |mut commands: Commands, players: Res<Players>| {
        commands.run_system_cached_with(list_games, shelf(&players))
    };
    app.add_systems(OnEnter(screen), list)
        .add_systems(OnExit(screen), forget_games);
}

fn read_again(mut commands: Commands, list: Res<GameList>) {
    commands.run_system_cached_with(list_games, list.shelf);
}

fn list_games(
    In(shelf): In<Shelf>,
    mut commands: Commands,
    mut players: ResMut<Players>,
    gui: Res<Gui>,
    folders: Res<UserFolders>,
    waker: Res<Waker>,
) {
    let (recent, is_all) = match shelf {
        Shelf::Studies => (saved_games::list_studies(&folders), true),
        _ => saved_games::list_recent(&folders),
    };
    let folders = folders.0.clone();
    let read_all = move |_: &_| match shelf {
        Shelf::GamesOf(id) if id != ProfileId::GUEST => saved_games::list_of(&folders, id),
        _ => saved_games::list(&folders),
    };
    let mut list = GameList {
        games: Vec::new(),
        shelf,
        reading: (!is_all).then(|| Job::spawn(&waker, read_all)),
        listed_at: Instant::now(),
    };
    list.fill(recent, &gui, &mut players);
    commands.insert_resource(list);
}

fn collect_games(
    mut list: ResMut<GameList>,
    mut players: ResMut<Players>,
    mut redraw: ResMut<Redraw>,
    gui: Res<Gui>,
) {
    if let Some(games) = Job::finish(&mut list.bypass_change_detection().reading) {
        list.fill(games, &gui, &mut players);
        redraw.request();
    }
}

fn forget_games(mut commands: Commands) {
    commands.remove_resource::<GameList>();
}

impl GameList {
    pub fn is_complete(&self) -> bool {
        self.reading.is_none()
    }

    /// The search should find the names that are seen, in the language in which they are seen.
    fn fill(&mut self, mut games: Vec<Summary>, gui: &Gui, players: &mut Players) {
        games.retain(|game| match self.shelf {
            Shelf::GamesOf(owner) => game.belongs_to(owner),
            _ => true,
        });
        for game in &mut games {
            for player in Player::BOTH {
                let name = &mut game.names[player];
                players.update_name(game.players[player], name);
                *name = gui.texts.seat(name, game.computers[player], player);
            }
            if let Some(name) = &mut game.study_name {
                *name = gui.texts.study_name(name);
            }
            game.rules_name = gui.texts.rules_name(&game.rules_name);
        }
        self.games = games;
    }

    /// Returns whether it was pressed.
    pub fn tile(&self, ui: &mut Ui, gui: &Gui, game: &Summary, number: usize, width: f32) -> bool {
        let size = vec2(width, ROW_HEIGHT);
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
                (&game.path, self.listed_at),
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
                Some(outcome).filter(|_| game.study_name.is_none()),
            ];
            (
                (game.study_name.clone())
                    .unwrap_or_else(|| format!("{} – {}", name(Player::One), name(Player::Two))),
                parts
                    .into_iter()
                    .flatten()
                    .collect::<Vec<_>>()
                    .join("  ·  "),
            )
        };
        gui.paint_two_lines(ui, picture, response.rect, [&heading, &details]);
        response.clicked()
    }
}
