//! `--trace`: what a script needs to play by mouse. It only listens, and never asks for a frame.

use std::{collections::BTreeMap, fmt::Display, io::Write};

use bevy::prelude::*;

use super::{
    base::{
        Animating, AppSystems, ChosenGame, Dialog, NoticeShown, Players, Redraw, RendererLoading,
        Screen, ScreenshotMode,
    },
    board::{BoardArea, BoardProjection, Selection, clicks_for},
    widgets::Gui,
};
use crate::{
    app::{
        board::board_targets,
        learn::LEARN_SCREEN,
        platform::graphics::ActiveAdapter,
        table::{
            Coach, CurrentGame, EngineFinished, GameEnded, HintFound, MovePlayed, MoveRefused,
            PositionChanged, ReviewFinished, TABLE_SCREEN, TableMode, Warnings,
        },
        widgets::Speech,
    },
    learn::{Kind, exercises},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trace>();
    app.add_systems(
        Startup,
        report_renderer.run_if(resource_exists::<ActiveAdapter>),
    );
    app.add_systems(
        Update,
        (
            report_events,
            report_screen,
            report_ticks,
            report_speech,
            report_targets,
        )
            .chain()
            .in_set(AppSystems::Report),
    );
}

#[derive(Resource, Default)]
pub struct Trace {
    lines: Vec<String>,
    /// Whether something has happened since the last `settled`.
    is_unsettled: bool,
}

impl Trace {
    fn say(&mut self, word: &str, subject: impl Display) {
        self.is_unsettled = true;
        self.lines.push(format!("{word} {subject}"));
    }

    /// The lines since the last call.
    pub fn take_lines(&mut self) -> Vec<String> {
        std::mem::take(&mut self.lines)
    }
}

pub(super) fn print_lines(mut trace: ResMut<Trace>) {
    let mut out = std::io::stdout().lock();
    for line in trace.take_lines() {
        // A script that has stopped listening is no reason to stop the game.
        writeln!(out, "{line}").ok();
    }
}

fn report_renderer(mut trace: ResMut<Trace>, adapter: Res<ActiveAdapter>) {
    // What follows the name in brackets is the driver's detail.
    let model = adapter.model.split(" (").next().unwrap_or_default();
    trace.say(
        "renderer",
        format_args!("{} {model}", adapter.interface.name()),
    );
}

fn report_events(
    mut trace: ResMut<Trace>,
    mut played: MessageReader<MovePlayed>,
    mut refused: MessageReader<MoveRefused>,
    mut ended: MessageReader<GameEnded>,
    mut hints: MessageReader<HintFound>,
    mut reviews: MessageReader<ReviewFinished>,
    mut analyses: MessageReader<EngineFinished>,
    mut notices: MessageReader<NoticeShown>,
    mut changes: MessageReader<PositionChanged>,
    animating: Res<Animating>,
    loading: Res<RendererLoading>,
) {
    for MovePlayed(mv) in played.read() {
        trace.say("played", mv);
    }
    for MoveRefused { mv, .. } in refused.read() {
        trace.say("refused", mv);
    }
    for GameEnded(verdict) in ended.read() {
        trace.say("result", verdict.outcome);
    }
    for HintFound(mv) in hints.read() {
        trace.say("hint", mv);
    }
    for ReviewFinished { mistakes } in reviews.read() {
        trace.say("reviewed", mistakes);
    }
    for EngineFinished(mv) in analyses.read() {
        trace.say("analysed", mv);
    }
    for NoticeShown(key) in notices.read() {
        trace.say("notice", key);
    }
    if changes.read().count() > 0 || animating.0 || loading.is_under_way() {
        trace.is_unsettled = true;
    }
}

fn report_screen(
    mut trace: ResMut<Trace>,
    mut reported: Local<&'static str>,
    screen: Res<State<Screen>>,
    dialog: Res<State<Dialog>>,
    mode: Res<State<TableMode>>,
) {
    let name = match (*dialog.get(), *screen.get()) {
        (Dialog::NONE, TABLE_SCREEN) => mode.get().into(),
        (Dialog::NONE, screen) => screen.name,
        (Dialog(name), _) => name,
    };
    if name != *reported {
        *reported = name;
        trace.say("screen", name);
    }
}

fn report_ticks(
    mut trace: ResMut<Trace>,
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    players: Res<Players>,
    chosen: Res<ChosenGame>,
) {
    if transitions.read().last().and_then(|change| change.entered) != Some(LEARN_SCREEN) {
        return;
    }
    for exercise in exercises() {
        if (exercise.game, exercise.kind) == (**chosen, Kind::Lesson)
            && players.present().progress().is_done(&exercise.id)
        {
            trace.say("ticked", &exercise.id);
        }
    }
}

fn report_speech(mut trace: ResMut<Trace>, mut speech: MessageReader<Speech>) {
    for message in speech.read() {
        if let Speech::Say { sentences, .. } = message {
            for sentence in sentences {
                trace.say("say", sentence.replace(char::is_control, " "));
            }
        }
    }
}

#[derive(Default)]
struct ReportedHighlight {
    name: Option<String>,
    /// After a move or a hint's step, what was clicked can be the next thing to click too.
    is_used_up: bool,
}

impl ReportedHighlight {
    /// Returns the line that tells of a new highlight.
    fn update(&mut self, name: Option<String>) -> Option<String> {
        let is_new = name != self.name || (self.is_used_up && name.is_some());
        *self = Self {
            name,
            is_used_up: false,
        };
        is_new.then(|| format!("highlight {}", self.name.as_deref().unwrap_or("none")))
    }
}

/// The name of the thing to click next: a lit button, or else what an arrow asks for.
fn highlight(
    gui: &Gui,
    game: &CurrentGame,
    coach: &Coach,
    selection: &Selection,
) -> Option<String> {
    if let Some((name, _)) = gui.highlighted() {
        return Some(name.clone());
    }
    let advice = coach.advice(game).filter(|_| game.board_is_open())?;
    Some(
        clicks_for(advice, &game.rules, selection)
            .first()?
            .name(&game.rules),
    )
}

/// Only of a final picture, so that a script never clicks where something is passing by.
fn report_targets(
    mut trace: ResMut<Trace>,
    mut reported: Local<BTreeMap<String, IVec2>>,
    mut reported_highlight: Local<ReportedHighlight>,
    mut changes: MessageReader<PositionChanged>,
    mut hints: MessageReader<HintFound>,
    gui: Res<Gui>,
    game: CurrentGame,
    coach: Res<Coach>,
    warnings: Res<Warnings>,
    selection: Res<Selection>,
    area: Res<BoardArea>,
    projection: Res<BoardProjection>,
    redraw: Res<Redraw>,
    screenshot_mode: Option<Res<ScreenshotMode>>,
) {
    reported_highlight.is_used_up |= changes.read().count() + hints.read().count() > 0;
    if redraw.is_requested()
        || game
            .practice()
            .is_some_and(|practice| practice.is_replying())
    {
        return;
    }
    let mut points: Vec<_> = gui
        .targets()
        .iter()
        .map(|(name, rect)| (name.clone(), rect.center()))
        .collect();
    if game.board_is_open()
        && let Some(area) = area.rect
    {
        let is_covered = |point| gui.targets().iter().any(|(_, rect)| rect.contains(point));
        let on_board = board_targets(&projection, area, &game).into_iter();
        points.extend(on_board.filter(|&(_, point)| !is_covered(point)));
    }
    let takes_clicks = !points.iter().any(|&(_, point)| gui.ignores_click_at(point));
    let scale = gui.ctx.pixels_per_point();
    let pixels = points
        .into_iter()
        .map(|(name, at)| (name, (Vec2::new(at.x, at.y) * scale).round().as_ivec2()));
    let targets: BTreeMap<_, _> = pixels.collect();
    for (name, at) in targets
        .iter()
        .filter(|&(name, at)| reported.get(name) != Some(at))
    {
        trace.say("at", format_args!("{name} {} {}", at.x, at.y));
    }
    for name in reported.keys().filter(|&name| !targets.contains_key(name)) {
        trace.say("gone", name);
    }
    *reported = targets;
    if takes_clicks {
        // No `settled` follows it, since picking a piece up has none.
        let line = reported_highlight.update(highlight(&gui, &game, &coach, &selection));
        trace.lines.extend(line);
    }
    if trace.is_unsettled
        && takes_clicks
        && (screenshot_mode.is_some()
            || warnings.offers_take_back
            || !game.person_awaits_computer())
    {
        trace.is_unsettled = false;
        trace.lines.push("settled".into());
    }
}
