//! The panel during a lesson or a puzzle.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Stroke, StrokeKind, Ui, vec2};

use crate::{
    app::{
        art::Icon,
        base::{Awaited, Delayed, Players, Preferences},
        table::{Coach, CurrentGame, Place, Practice, Request},
        table_screen::{TableLayout, move_list},
        widgets::{CORNER, GAP, Gui, Symbol, TOUCH_SIZE, centred, strong, title},
    },
    learn::{Exercise, Kind, Translated, exercises},
    text::Texts,
};

/// The first of these that fits is used.
const INSTRUCTION_SIZES: [f32; 4] = [24.0, 20.0, 17.0, 14.0];
const INSTRUCTION_MARGIN: f32 = 12.0;

pub fn show_practice_panel(
    gui: Res<Gui>,
    mut layout: ResMut<TableLayout>,
    game: CurrentGame,

    coach: Res<Coach>,
    players: Res<Players>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
    awaited: Res<Awaited>,
    mut prompt: Local<Delayed<&'static Translated>>,
    mut requests: MessageWriter<Request>,
) {
    let Some(practice) = game.practice() else {
        return;
    };
    let ui = &mut gui.ui_in(layout.panel, "practice-panel");
    if !preferences.settings.reduced_motion
        && let Some(finished) = practice.finished
    {
        gui.confetti(time.elapsed() - finished);
    }
    let (exercise, learner) = (practice.exercise, practice.attempt.history().mover());
    ui.vertical_centered(|ui| {
        gui.note(ui, place_text(practice, gui.texts));
        ui.label(RichText::new(exercise.title.get(gui.texts.language())).font(title(26.0)));
        gui.symbol(
            ui,
            Symbol::Token(exercise.game, game.rules.sides()[learner]),
            56.0,
        );
        gui.note(ui, gui.texts.get("you-play"));
        if let Some(graded) = exercise.puzzle() {
            let own = players
                .present()
                .progress()
                .career(exercise.game)
                .puzzles
                .skill
                .shown();
            let grade = gui.texts.with(
                "puzzle-grade",
                [("grade", graded.grade.0.to_string().into())],
            );
            let own = own.map(|own| {
                gui.texts
                    .with("own-rating", [("rating", own.0.to_string().into())])
            });
            gui.note(
                ui,
                Vec::from_iter([grade].into_iter().chain(own)).join(" · "),
            );
        } else if let Some(retry) = practice.attempt.retry() {
            let played = gui.texts.notation(retry.played);
            gui.note(
                ui,
                gui.texts.with("played-in-game", [("move", played.into())]),
            );
        }
    });
    let (width, has_hint) = (ui.available_width(), exercise.kind == Kind::Puzzle);
    let reserved = if has_hint {
        2.0 * TOUCH_SIZE + GAP
    } else {
        TOUCH_SIZE
    };
    layout.notice_bottom = match exercise.kind {
        Kind::Puzzle => move_list(ui, &gui, &game.rules, reserved, &mut requests),
        Kind::Lesson => {
            // The next instruction is for the position after the reply.
            let is_waiting = awaited.is_something() || practice.is_replying();
            let prompt = prompt.get(is_waiting, || practice.attempt.prompt());
            instruction(ui, &gui, prompt.get(gui.texts.language()), reserved)
        }
    };
    if has_hint
        && gui
            .button("hint")
            .beside(Icon::Hint)
            .main(!awaited.is_something() && coach.is_hint_next(&game, &players))
            .width(width)
            .enabled(game.allows(&Request::Hint))
            .show(ui)
    {
        requests.write(Request::Hint);
    }
    if gui
        .button("start-again")
        .beside(Icon::Reset)
        .width(width)
        .show(ui)
    {
        let again = practice.place.map(|place| Request::Retry(place.index));
        requests.write(again.unwrap_or(Request::Practise(exercise)));
    }
}

fn place_text(practice: &Practice, texts: &Texts) -> String {
    let own = practice.exercise;
    let is_alike = |other: &&Exercise| (other.game, other.kind) == (own.game, own.kind);
    let series = exercises().iter().filter(is_alike);
    let Place { index, count } = practice.place.unwrap_or_else(|| Place {
        index: series
            .clone()
            .take_while(|other| other.id != own.id)
            .count(),
        count: series.count(),
    });
    let key = match own.kind {
        _ if practice.place.is_some() => "mistake-number",
        Kind::Lesson => "lesson-number",
        Kind::Puzzle => "puzzle-number",
    };
    texts.with(
        key,
        [("number", (index + 1).into()), ("total", count.into())],
    )
}

/// Fills the panel but for the `reserved` height. Returns where it ends.
fn instruction(ui: &mut Ui, gui: &Gui, text: &str, reserved: f32) -> f32 {
    let (_, whole) = ui.allocate_space(ui.available_size() - vec2(0.0, reserved + GAP));
    let (card, ink) = (gui.above_notice(whole), gui.colour(|menu| menu.text));
    let edge = Stroke::new(2.0, gui.colour(|menu| menu.accent));
    ui.painter().rect(
        card,
        CORNER,
        gui.colour(|menu| menu.button),
        edge,
        StrokeKind::Inside,
    );
    let room = card.shrink(INSTRUCTION_MARGIN);
    let lay_out = |size| {
        ui.painter()
            .layout_job(centred(text, strong(size), ink, room.width()))
    };
    let [larger @ .., smallest] = INSTRUCTION_SIZES;
    let fitting = larger
        .into_iter()
        .map(lay_out)
        .find(|galley| galley.size().y <= room.height());
    let galley = fitting.unwrap_or_else(|| lay_out(smallest));
    ui.painter().galley(
        room.center() - vec2(0.0, galley.size().y / 2.0),
        galley,
        ink,
    );
    whole.bottom()
}
