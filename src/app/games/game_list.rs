//! The saved games or studies that "My games" or a player's page lists. The recent ones are read at once, and
//! any others in the background.

use std::{collections::HashMap, path::PathBuf, time::Instant};

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use chrono::NaiveTime;

use crate::{
    app::{
        art::{self, Icon, Side},
        base::{AppSystems, Job, Players, Redraw, Screen, UserFolders, Waker},
        widgets::{FileDeleted, Gui},
    },
    record::{ProfileId, Record},
    rules::Player,
    saved_games::{self, Summary},
    storage::file_name,
};

pub const ROW_HEIGHT: f32 = 84.0;

pub(super) fn plugin(app: &mut App) {
    let follow = (read_again.run_if(on_message::<FileDeleted>), collect_games);
    app.init_resource::<FoundGames>().add_systems(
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
    Found,
}

/// The games of one of the explorer's moves, each with the ply after that move.
#[derive(Resource, Default)]
pub struct FoundGames(pub HashMap<PathBuf, usize>);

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
    found: Res<FoundGames>,
    waker: Res<Waker>,
) {
    let (recent, is_all) = match shelf {
        Shelf::Studies => (saved_games::list_studies(&folders), true),
        Shelf::Found => (Vec::new(), false),
        _ => saved_games::list_recent(&folders),
    };
    let (folders, found) = (
        folders.0.clone(),
        Vec::from_iter(found.0.keys().filter(|_| shelf == Shelf::Found).cloned()),
    );
    let read_all = move |_: &_| match shelf {
        Shelf::GamesOf(id) if id != ProfileId::GUEST => saved_games::list_of(&folders, id),
        Shelf::Found => saved_games::list_files(found.into_iter()),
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

    fn fill(&mut self, mut games: Vec<Summary>, gui: &Gui, players: &mut Players) {
        games.retain(|game| match self.shelf {
            Shelf::GamesOf(owner) => game.belongs_to(owner),
            _ => true,
        });
        for game in &mut games {
            put_into_words(game, gui, players);
        }
        self.games = games;
    }

    /// Returns whether it was pressed.
    pub fn tile(&self, ui: &mut Ui, gui: &Gui, game: &Summary, number: usize, width: f32) -> bool {
        let size = vec2(width, ROW_HEIGHT);
        let response = gui.tile(ui, &format!("open-{number}"), size, gui.theme.menu.panel);
        let picture = Rect::from_min_size(response.rect.min, Vec2::splat(ROW_HEIGHT)).shrink(6.0);
        let (heading, details) = if game.fault.is_some() {
            gui.paint_icon(
                ui.painter(),
                picture.shrink(18.0),
                Icon::Warning,
                gui.colour(|menu| menu.warning),
            );
            (file_name(&game.path), gui.texts.get("damaged"))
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
            captions(game, gui).into()
        };
        gui.paint_two_lines(ui, picture, response.rect, [&heading, &details]);
        response.clicked()
    }
}

/// The search should find the names that are seen, in the language in which they are seen.
pub fn put_into_words(game: &mut Summary, gui: &Gui, players: &mut Players) {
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

/// A heading and its details.
pub fn captions(game: &Summary, gui: &Gui) -> [String; 2] {
    let name = |player: Player| game.names[player].clone();
    // A record that gives only the day has midnight for its time.
    let has_time = game.date.is_some_and(|date| date.time() != NaiveTime::MIN);
    let format = gui.texts.get(if has_time {
        "date-format"
    } else {
        "day-format"
    });
    let outcome = game.outcome.map_or_else(
        || gui.texts.get("unfinished"),
        |outcome| gui.texts.outcome(outcome, name),
    );
    let parts = [
        Some(game.rules_name.clone()),
        game.date.map(|date| date.format(&format).to_string()),
        Some(outcome).filter(|_| game.study_name.is_none()),
    ];
    [
        (game.study_name.clone())
            .unwrap_or_else(|| format!("{} – {}", name(Player::One), name(Player::Two))),
        parts
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join("  ·  "),
    ]
}

pub fn paint_tick(ui: &Ui, gui: &Gui, frame: Rect, is_ticked: bool) {
    if is_ticked {
        ui.painter()
            .rect_filled(frame, 6, gui.colour(|menu| menu.accent));
        gui.paint_icon(
            ui.painter(),
            frame.shrink(4.0),
            Icon::Check,
            gui.colour(|menu| menu.on_accent),
        );
    } else {
        let edge = Stroke::new(2.0, gui.colour(|menu| menu.muted_text));
        ui.painter().rect_stroke(frame, 6, edge, StrokeKind::Inside);
    }
}
