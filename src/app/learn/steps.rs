//! Starts a step of the path, and shows the large button that offers one.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Response, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use crate::{
    app::{
        art::{Icon, Side, pixels::colour},
        base::{AppSystems, GameInfo, HomeReturned, Players, Preferences, Screen},
        games::exchange::Exchange,
        table::Request,
        widgets::{Gui, Symbol, plain, strong},
    },
    learn::Kind,
    players::{
        Change, Helper, LeftGame,
        learning_path::{Challenge, LearningPath, Step},
    },
    rules::GameKind,
    text::Texts,
};

pub const STEP_BUTTON_HEIGHT: f32 = 68.0;
const SYMBOL_RADIUS: f32 = 26.0;
const PLAY_SIDE: f32 = 34.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<TakeStep>()
        .init_resource::<GameToGoOn>()
        .add_systems(Update, take_step.in_set(AppSystems::Input));
    let is_outdated = state_changed::<Screen>.or_else(on_message::<HomeReturned>);
    app.add_systems(
        Update,
        find_left_game
            .run_if(is_outdated)
            .in_set(AppSystems::Listen),
    );
}

#[derive(Message)]
pub struct TakeStep(pub GameKind, pub Step);

/// The present player's, as of the last change of screen.
#[derive(Resource, Default)]
pub struct GameToGoOn(Option<LeftGame>);

impl GameToGoOn {
    /// Returns the game, if it is the path's next step.
    pub fn on(&self, path: LearningPath) -> Option<&LeftGame> {
        self.0
            .as_ref()
            .filter(|game| game.is_step(path.kind, path.next_step()))
    }

    pub fn apart_from(&self, path: LearningPath) -> Option<&LeftGame> {
        self.0.as_ref().filter(|_| self.on(path).is_none())
    }
}

fn find_left_game(mut game: ResMut<GameToGoOn>, players: Res<Players>) {
    game.0 = players.present().left_game();
}

fn take_step(
    mut steps: MessageReader<TakeStep>,
    mut players: ResMut<Players>,
    preferences: Res<Preferences>,
    mut requests: MessageWriter<Request>,
    mut exchanges: MessageWriter<Exchange>,
) {
    let Some(&TakeStep(kind, step)) = steps.read().last() else {
        return;
    };
    // A guest who sets out on the path is a new player too.
    if players.is_guest() && players.present().path.is_none() {
        players.change_present(Change::Switch(Helper::Coach, true));
    }
    if players.present().path != Some(kind) {
        players.change_present(Change::FollowPath(kind));
    }
    if let Some(game) = players
        .present()
        .left_game()
        .filter(|game| game.is_step(kind, step))
    {
        exchanges.write(Exchange::Import(game.path));
        return;
    }
    requests.write(match step {
        Step::Exercise(exercise) => Request::Practise(exercise),
        Step::Game(challenge) => Request::challenge(
            challenge,
            preferences.default_rules(kind),
            players.seat(players.present_id()),
            players.present().progress().career(kind),
        ),
    });
}

pub fn describe(step: Step, texts: &Texts) -> (Symbol, String) {
    let animal = |key, level| {
        let name = texts.level(level).into();
        (Symbol::Portrait(level), texts.with(key, [("name", name)]))
    };
    match step {
        Step::Exercise(lesson) if lesson.kind == Kind::Lesson => (
            Symbol::Token(lesson.game, Side::First),
            texts.with(
                "step-lesson",
                [("title", lesson.title.get(texts.language()).into())],
            ),
        ),
        Step::Exercise(_) => (Icon::Puzzle.into(), texts.get("step-puzzles")),
        Step::Game(Challenge::Animal(level)) => animal("step-opponent", level),
        Step::Game(Challenge::HeadStart(level, _)) => animal("step-head-start", level),
        Step::Game(Challenge::Even) => (Icon::Scales.into(), texts.get("even-game")),
    }
}

/// Returns its response, and the step that it stands for.
pub fn next_step_button(
    ui: &mut Ui,
    gui: &Gui,
    path: LearningPath,
    left: &GameToGoOn,
    is_lit: bool,
    width: f32,
) -> (Response, TakeStep) {
    const NAME: &str = "next-step";
    let step = path.next_step();
    let (symbol, caption) = match left.on(path) {
        Some(game) => (Symbol::Portrait(game.level), going_on(game, gui.texts)),
        None => describe(step, gui.texts),
    };
    let game = gui.texts.get(GameInfo::of(path.kind).id);
    let key = if path.assigned_step().is_some() {
        "next-assignment"
    } else {
        NAME
    };
    let heading = gui.texts.with(key, [("game", game.into())]);
    let menu = &gui.theme.menu;
    let (fill, ink) = if is_lit {
        (menu.accent, colour(menu.on_accent))
    } else {
        (menu.button, colour(menu.text))
    };
    let response = gui.tile(ui, NAME, vec2(width, STEP_BUTTON_HEIGHT), fill);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &caption));

    let (rect, inset) = (response.rect, Vec2::X * STEP_BUTTON_HEIGHT * 0.6);
    let middle = rect.left_center() + inset;
    ui.painter()
        .circle_filled(middle, SYMBOL_RADIUS, colour(menu.panel));
    let share = if matches!(symbol, Symbol::Portrait(_)) {
        2.1
    } else {
        1.4
    };
    let frame = Rect::from_center_size(middle, Vec2::splat(SYMBOL_RADIUS * share));
    gui.paint_symbol(ui, frame, symbol, colour(menu.accent));
    let play = Rect::from_center_size(rect.right_center() - inset, Vec2::splat(PLAY_SIDE));
    gui.paint_icon(ui.painter(), play, Icon::Play, ink);
    let at = middle + inset;
    let room = play.left() - at.x;
    gui.paint_fitted_line(ui, at - vec2(0.0, 15.0), &heading, plain(14.0), ink, room);
    gui.paint_fitted_line(ui, at + vec2(0.0, 9.0), &caption, strong(23.0), ink, room);
    if is_lit {
        gui.highlight(NAME);
        gui.narrate([heading, caption]);
    }
    (response, TakeStep(path.kind, step))
}

pub fn going_on(game: &LeftGame, texts: &Texts) -> String {
    texts.with("step-go-on", [("name", texts.level(game.level).into())])
}
