//! Starts a step of the path, and shows the large button that offers one.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use crate::{
    app::{
        art::{Icon, Side},
        base::{AppSystems, GameInfo, Players, Preferences},
        table::Request,
        widgets::{Gui, Symbol, plain, strong},
    },
    learn::Kind,
    players::{
        Change, Helper,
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
        .add_systems(Update, take_step.in_set(AppSystems::Input));
}

#[derive(Message)]
pub struct TakeStep(pub GameKind, pub Step);

fn take_step(
    mut steps: MessageReader<TakeStep>,
    mut players: ResMut<Players>,
    preferences: Res<Preferences>,
    mut requests: MessageWriter<Request>,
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

/// Returns the step, if the button was pressed.
pub fn next_step_button(
    ui: &mut Ui,
    gui: &Gui,
    path: LearningPath,
    width: f32,
) -> Option<TakeStep> {
    const NAME: &str = "next-step";
    let step = path.next_step();
    let (symbol, caption) = describe(step, gui.texts);
    let game = gui.texts.get(GameInfo::of(path.kind).id);
    let heading = gui.texts.with(NAME, [("game", game.into())]);
    let response = gui.tile(
        ui,
        NAME,
        vec2(width, STEP_BUTTON_HEIGHT),
        gui.theme.menu.accent,
    );
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &caption));
    gui.highlight(NAME);

    let (rect, ink) = (response.rect, gui.colour(|menu| menu.on_accent));
    let inset = Vec2::X * STEP_BUTTON_HEIGHT * 0.6;
    let middle = rect.left_center() + inset;
    ui.painter()
        .circle_filled(middle, SYMBOL_RADIUS, gui.colour(|menu| menu.panel));
    let share = if matches!(symbol, Symbol::Portrait(_)) {
        2.1
    } else {
        1.4
    };
    let frame = Rect::from_center_size(middle, Vec2::splat(SYMBOL_RADIUS * share));
    gui.paint_symbol(ui, frame, symbol, gui.colour(|menu| menu.accent));
    let play = Rect::from_center_size(rect.right_center() - inset, Vec2::splat(PLAY_SIDE));
    gui.paint_icon(ui.painter(), play, Icon::Play, ink);
    let at = middle + inset;
    let room = play.left() - at.x;
    gui.paint_fitted_line(ui, at - vec2(0.0, 15.0), &heading, plain(14.0), ink, room);
    gui.paint_fitted_line(ui, at + vec2(0.0, 9.0), &caption, strong(23.0), ink, room);
    gui.narrate([heading, caption]);
    response.clicked().then_some(TakeStep(path.kind, step))
}
