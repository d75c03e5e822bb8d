//! The main menu.

mod cards;

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Layout, Rect, Ui, UiBuilder, vec2};

use crate::{
    app::{
        art::Icon,
        base::{
            Action, AppSystems, GAMES, HomeReturned, Navigation, Players, Preferences, Screen,
            UserFolders,
        },
        editor::Edit,
        games::{GAMES_SCREEN, exchange::Exchange},
        learn::{
            GameToGoOn, LEARN_SCREEN, MAP_SCREEN, PUZZLES_SCREEN, ReadAloud, STEP_BUTTON_HEIGHT,
            TakeStep, going_on, next_step_button,
        },
        platform::{ExitCause, ExitLog},
        play::NEW_GAME_SCREEN,
        players::{PLAYER_SCREEN, PLAYERS_SCREEN},
        rulebook::RULES_SCREEN,
        settings::SETTINGS_SCREEN,
        table::Request,
        widgets::{GAP, Gui, Symbol, TOUCH_SIZE, column_width, plain, title},
    },
    players::learning_path::LearningPath,
    rules::Player,
    saved_games::{self, Summary},
    text::Language,
};

const MARGIN: f32 = 14.0;
const TITLE_HEIGHT: f32 = 92.0;
const PLATE_MARGIN: f32 = 22.0;
/// What the buttons in a corner may take.
const CORNER_WIDTH: f32 = 230.0;
const BUTTONS_WIDTH: f32 = 660.0;
const TOOLS_HEIGHT: f32 = 56.0;
const MAP_WIDTH: f32 = 88.0;
/// The button in the corner shows so many characters of a name.
const LONGEST_NAME: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MenuTools>()
        .init_resource::<UnfinishedGame>()
        .add_systems(OnEnter(Screen::HOME), find_unfinished_game)
        .add_systems(
            Update,
            find_unfinished_game
                .run_if(on_message::<HomeReturned>)
                .in_set(AppSystems::Listen),
        );
    app.add_systems(
        Update,
        (show_menu, show_player, show_corner)
            .chain()
            .in_set(AppSystems::Screens)
            .run_if(in_state(Screen::HOME)),
    );
}

/// The buttons that features above the menu add for adults, each with its key.
#[derive(Resource, Default)]
pub struct MenuTools(Vec<(&'static str, Icon, Action)>);

impl MenuTools {
    pub fn add(app: &mut App, key: &'static str, icon: Icon, action: Action) {
        app.world_mut()
            .get_resource_or_init::<Self>()
            .0
            .push((key, icon, action));
    }
}

#[derive(Resource, Default)]
struct UnfinishedGame(Option<Summary>);

fn find_unfinished_game(
    mut unfinished: ResMut<UnfinishedGame>,
    mut players: ResMut<Players>,
    folders: Res<UserFolders>,
) {
    unfinished.0 = saved_games::latest_unfinished(&folders, players.present_id());
    if let Some(game) = &mut unfinished.0 {
        for player in Player::BOTH {
            players.update_name(game.players[player], &mut game.names[player]);
        }
    }
}

fn show_menu(
    mut commands: Commands,
    tools: Res<MenuTools>,
    gui: Res<Gui>,
    left: Res<GameToGoOn>,
    unfinished: Res<UnfinishedGame>,
    preferences: Res<Preferences>,
    players: Res<Players>,
    mut navigation: Navigation,
    mut steps: MessageWriter<TakeStep>,
    mut exchanges: MessageWriter<Exchange>,
    mut edits: MessageWriter<Edit>,
    mut shows_adults: Local<bool>,
) {
    let mut ui = gui.window_ui("menu");
    gui.paint_scenery(ui.painter(), ui.max_rect());
    let window = gui.above_notice(ui.max_rect()).shrink(MARGIN);
    let path = LearningPath::followed_by(players.present());
    // A game that is the path's own step needs no second button.
    let (step_game, other_game) = (left.on(path), left.apart_from(path));
    let unfinished =
        (unfinished.0.as_ref()).filter(|game| step_game.is_none_or(|step| step.path != game.path));
    let has_continue = other_game.is_some() || unfinished.is_some();
    let continue_height = if has_continue { TOUCH_SIZE + GAP } else { 0.0 };
    let adults_height = f32::from(*shows_adults) * (TOUCH_SIZE + GAP);
    let buttons_height = STEP_BUTTON_HEIGHT + GAP + continue_height + adults_height + TOOLS_HEIGHT;
    let rest = window.with_min_y(paint_title(&ui, &gui, window));
    let (middle, foot) = rest.split_top_bottom_at_y(rest.bottom() - buttons_height);

    let size = vec2(BUTTONS_WIDTH.min(window.width()), buttons_height);
    let column =
        &mut ui.new_child(UiBuilder::new().max_rect(Rect::from_center_size(foot.center(), size)));
    if let Some(game) = other_game {
        let text = going_on(game, gui.texts);
        gui.narrate([text.clone()]);
        let button = gui
            .named_button("continue", text)
            .beside(Symbol::Portrait(game.level));
        if button.main(true).width(size.x).show(column) {
            exchanges.write(Exchange::Import(game.path.clone()));
        }
    } else if let Some(game) = unfinished {
        let [one, two] = Player::BOTH.map(|player| {
            gui.texts
                .seat(&game.names[player], game.computers[player], player)
        });
        let rules = gui.texts.rules_name(&game.rules_name);
        let text = gui.texts.with(
            "continue",
            [
                ("rules", rules.into()),
                ("one", one.into()),
                ("two", two.into()),
            ],
        );
        if gui
            .named_button("continue", text)
            .beside(Icon::Play)
            .width(size.x)
            .show(column)
        {
            exchanges.write(Exchange::Import(game.path.clone()));
        }
    }
    let step_row = column.horizontal(|ui| {
        let (button, step) = next_step_button(
            ui,
            &gui,
            path,
            &left,
            other_game.is_none(),
            size.x - MAP_WIDTH - GAP,
        );
        if step_game.is_some() && !has_continue {
            gui.register(ui, "continue", &button);
        }
        steps.write_batch(button.clicked().then_some(step));
        let map = gui.button("map").under(Icon::Map).width(MAP_WIDTH);
        if map.height(STEP_BUTTON_HEIGHT).show(ui) {
            navigation.go_for_game(MAP_SCREEN, path.kind);
        }
    });
    if !players.present().has_moved && players.present().path.is_none() && !has_continue {
        let row = step_row.response.rect;
        let tip = row.right_center() - vec2(MAP_WIDTH + GAP + 0.6 * STEP_BUTTON_HEIGHT, 2.5 * GAP);
        gui.paint_hand(&gui.ui_over_all(), tip, 0.0);
    }
    if let Some(kind) = cards::show(&mut ui, &gui, middle.shrink2(vec2(0.0, GAP))) {
        navigation.go_for_game(NEW_GAME_SCREEN, kind);
    }
    let first_game = GAMES[0];
    if *shows_adults {
        let width = column_width(column, 1 + tools.0.len());
        column.horizontal(|ui| {
            let mut pressed = |key, icon: Icon| gui.button(key).beside(icon).width(width).show(ui);
            if pressed("editor", Icon::Edit) {
                edits.write(Edit::Load(Box::new(preferences.default_rules(first_game))));
            }
            for (key, icon, action) in &tools.0 {
                if pressed(key, *icon) {
                    action.run(&mut commands);
                }
            }
        });
    }
    let width = column_width(column, 6);
    column.horizontal(|ui| {
        let mut pressed = |key, icon: Icon| gui.button(key).under(icon).width(width).show(ui);
        if pressed("learn", Icon::Learn) {
            navigation.go_for_game(LEARN_SCREEN, first_game);
        }
        if pressed("puzzles", Icon::Puzzle) {
            navigation.go_for_game(PUZZLES_SCREEN, path.kind);
        }
        if pressed("rules", Icon::Book) {
            navigation.go_for_game(RULES_SCREEN, first_game);
        }
        if pressed("games", Icon::Folder) {
            navigation.go(GAMES_SCREEN);
        }
        if pressed("settings", Icon::Gear) {
            navigation.go(SETTINGS_SCREEN);
        }
        let (name, icon) = if *shows_adults {
            ("less", Icon::Less)
        } else {
            ("more", Icon::People)
        };
        *shows_adults ^= gui
            .named_button(name, gui.texts.get("adults"))
            .under(icon)
            .width(width)
            .show(ui);
    });
}

/// On a plate at the top, since any photograph may lie behind it. Returns the plate's lower edge.
fn paint_title(ui: &Ui, gui: &Gui, window: Rect) -> f32 {
    let (ink, muted) = (
        gui.colour(|menu| menu.text),
        gui.colour(|menu| menu.muted_text),
    );
    let painter = ui.painter();
    let tagline = painter.layout_no_wrap(gui.texts.get("tagline"), plain(15.0), muted);
    let has_room = window.width() >= tagline.size().x + 2.0 * (PLATE_MARGIN + CORNER_WIDTH);
    let name = painter.layout_no_wrap(
        "Eyvan".into(),
        title(if has_room { 50.0 } else { 34.0 }),
        ink,
    );
    let size = if has_room {
        vec2(tagline.size().x + 2.0 * PLATE_MARGIN, TITLE_HEIGHT)
    } else {
        name.size() + vec2(2.0 * PLATE_MARGIN, 0.0)
    };
    let plate = Align2::CENTER_TOP.anchor_size(window.center_top(), size);
    painter.add(gui.card_frame().inner_margin(0).paint(plate));
    painter.galley(
        plate.center_top() - vec2(name.size().x / 2.0, 0.0),
        name,
        ink,
    );
    if has_room {
        let corner = plate.left_bottom() + vec2(PLATE_MARGIN, -tagline.size().y - GAP);
        painter.galley(corner, tagline, muted);
    }
    plate.bottom()
}

fn show_player(gui: Res<Gui>, players: Res<Players>, mut navigation: Navigation) {
    let mut ui = gui.ui_in(gui.ctx.content_rect().shrink(MARGIN), "player");
    let (profile, mut name) = (players.present(), gui.texts.profile(players.present()));
    if let Some((end, _)) = name.char_indices().nth(LONGEST_NAME) {
        name.replace_range(end.., "…");
    }
    ui.horizontal(|ui| {
        if gui
            .named_button("players", name)
            .beside(Symbol::from(profile))
            .show(ui)
        {
            navigation.go(PLAYERS_SCREEN);
        }
        if gui.button("player-page").icon_only(Icon::Chart).show(ui) {
            navigation.go(PLAYER_SCREEN);
        }
    });
}

fn show_corner(
    gui: Res<Gui>,
    mut players: ResMut<Players>,
    mut preferences: ResMut<Preferences>,
    mut log: ResMut<ExitLog>,
    mut read_aloud: ReadAloud,
    mut requests: MessageWriter<Request>,
) {
    let mut ui = gui.ui_in(gui.ctx.content_rect().shrink(MARGIN), "corner");
    ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        if gui.button("quit").icon_only(Icon::Quit).show(ui) {
            log.asked = ExitCause::QuitButton;
            requests.write(Request::Quit);
        }
        let later = Language::ALL
            .into_iter()
            .skip_while(|&language| language != gui.texts.language())
            .nth(1);
        let next = later.unwrap_or(Language::ALL[0]);
        let (name, text) = (
            next.texts().get("language-id"),
            next.texts().get("language-name"),
        );
        if gui.named_button(&name, text).beside(Icon::Globe).show(ui) {
            preferences.set_language(next);
        }
        read_aloud.show(ui, &gui, &mut players, None);
    });
}
