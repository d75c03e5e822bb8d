//! The panel during a lesson or a puzzle.

use bevy::prelude::*;
use bevy_egui::egui::RichText;

use super::{layout::TableLayout, move_list::move_list};
use crate::{
    app::{
        art::Icon,
        base::Preferences,
        game::{Coach, CurrentGame, Practice, Request},
        widgets::{GAP, Gui, Symbol, TOUCH_SIZE, title},
    },
    files::lessons::{Kind, exercises},
};

pub fn show_practice_panel(
    gui: Res<Gui>,
    mut layout: ResMut<TableLayout>,
    game: CurrentGame,
    practice: Res<Practice>,
    coach: Res<Coach>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
    mut requests: MessageWriter<Request>,
) {
    let ui = &mut gui.ui_in(layout.panel, "practice-panel");
    if !preferences.settings.reduced_motion
        && let Some(finished) = practice.finished
    {
        gui.confetti(time.elapsed() - finished);
    }
    let (exercise, learner) = (practice.exercise, practice.attempt.history().mover());
    let series: Vec<_> = exercises()
        .iter()
        .filter(|other| other.game == exercise.game && other.kind == exercise.kind)
        .collect();
    let number = series
        .iter()
        .take_while(|other| other.id != exercise.id)
        .count()
        + 1;
    let key = if exercise.kind == Kind::Lesson {
        "lesson-number"
    } else {
        "puzzle-number"
    };
    ui.vertical_centered(|ui| {
        gui.note(
            ui,
            gui.texts.with(
                key,
                [("number", number.into()), ("total", series.len().into())],
            ),
        );
        ui.label(RichText::new(exercise.title.get(gui.texts.language())).font(title(26.0)));
        gui.symbol(
            ui,
            Symbol::Token(exercise.game, game.rules.sides()[learner]),
            56.0,
        );
        gui.note(ui, gui.texts.get("you-play"));
    });
    let (width, has_hint) = (ui.available_width(), exercise.kind == Kind::Puzzle);
    let reserved = if has_hint {
        2.0 * TOUCH_SIZE + GAP
    } else {
        TOUCH_SIZE
    };
    layout.notice_bottom = move_list(ui, &gui, &game.rules, &coach, reserved, &mut requests);
    if has_hint
        && gui
            .button("hint")
            .beside(Icon::Hint)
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
        requests.write(Request::Practise(exercise));
    }
}
