//! `--trace`: what a script needs to play by mouse.

use std::{collections::BTreeMap, fmt::Display};

use bevy::prelude::*;

use super::{
    Step,
    board::Busy,
    input::Picker,
    launch::Posing,
    play::{Practice, Rules, Sitting},
    ui::{Kit, Navigation, Notices},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Loading>().add_systems(Update, report.in_set(Step::Report));
}

/// The frames until the renderer has surely drawn everything that it has been given.
#[derive(Resource, Default)]
pub(super) struct Loading(u8);

impl Loading {
    pub fn is_under_way(&self) -> bool {
        self.0 > 0
    }

    /// One pipeline may ask for the next a frame later.
    pub fn restart(&mut self) {
        self.0 = 2;
    }
}

#[derive(Resource)]
pub struct Trace {
    enabled: bool,
    lines: Vec<String>,
    /// Whether something has happened since the last `settled`.
    stirred: bool,
    /// Whether it happened in this frame, after the menus had been drawn.
    is_fresh: bool,
}

impl Trace {
    pub(super) fn new(enabled: bool) -> Self {
        Self { enabled, lines: Vec::new(), stirred: true, is_fresh: true }
    }

    pub(super) fn say(&mut self, word: &str, subject: impl Display) {
        (self.stirred, self.is_fresh) = (true, true);
        if self.enabled {
            self.lines.push(format!("{word} {subject}"));
        }
    }

    /// Whether the screen is complete and still.
    pub fn is_settled(&self) -> bool {
        !self.stirred
    }

    /// The lines since the last call.
    pub fn take_lines(&mut self) -> Vec<String> {
        std::mem::take(&mut self.lines)
    }
}

type Targets = BTreeMap<String, IVec2>;

#[derive(Default)]
struct Reported {
    screen: &'static str,
    revision: u64,
    targets: Targets,
    /// The targets of the frame before. Layout takes a frame or two, so only targets that keep still are reported.
    candidates: Option<Targets>,
}

fn report(
    mut trace: ResMut<Trace>,
    mut reported: Local<Reported>,
    kit: Res<Kit>,
    (picker, posing): (Picker, Option<Res<Posing>>),
    (navigation, rules, sitting): (Res<Navigation>, Res<Rules>, Res<Sitting>),
    (busy, mut loading, mut notices): (Res<Busy>, ResMut<Loading>, ResMut<Notices>),
) {
    let buttons = kit.take_targets();
    let screen = navigation.name(&sitting);
    if let Some(key) = notices.take_is_new() {
        trace.say("notice", key);
    }
    if screen != reported.screen {
        trace.say("screen", screen);
    }
    let changed =
        std::mem::take(&mut trace.is_fresh) || rules.revision() != reported.revision || loading.is_under_way();
    (reported.screen, reported.revision, loading.0) = (screen, rules.revision(), loading.0.saturating_sub(1));
    let is_answering = sitting.practice().is_some_and(Practice::is_replying);
    if changed || busy.0 || is_answering || !kit.is_ready || navigation.is_changing() {
        (trace.stirred, reported.candidates) = (true, None);
        return kit.ctx.request_repaint();
    }

    let on_board = if trace.enabled && navigation.board_is_open() { picker.targets() } else { Vec::new() };
    let pixel = |at: bevy_egui::egui::Pos2| (Vec2::new(at.x, at.y) * kit.ctx.pixels_per_point()).round().as_ivec2();
    let targets: Targets = buttons.into_iter().chain(on_board).map(|(name, at)| (name, pixel(at))).collect();
    if reported.candidates.replace(targets.clone()).as_ref() != Some(&targets) {
        return kit.ctx.request_repaint();
    }
    for (name, at) in targets.iter().filter(|&(name, at)| reported.targets.get(name) != Some(at)) {
        trace.say("at", format_args!("{name} {} {}", at.x, at.y));
    }
    for name in reported.targets.keys().filter(|&name| !targets.contains_key(name)) {
        trace.say("gone", name);
    }
    (reported.targets, trace.is_fresh) = (targets, false);
    let takes_input = posing.is_some() || !sitting.person_awaits_computer(&rules);
    if takes_input && std::mem::take(&mut trace.stirred) && trace.enabled {
        trace.lines.push("settled".into());
    }
}
