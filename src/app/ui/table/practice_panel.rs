//! The panel during a lesson or a puzzle.

use bevy_egui::egui::{RichText, Ui};

use super::{Desk, Kit, move_list};
use crate::{
    app::{
        art::Icon,
        play::Request,
        ui::{
            button::Symbol,
            dialogs::confetti,
            style::{GAP, TARGET, title},
        },
    },
    files::lessons::{Kind, exercises},
};

pub fn show(ui: &mut Ui, kit: &Kit, desk: &mut Desk) {
    let Some(practice) = desk.sitting.practice() else { return };
    let (exercise, learner) = (practice.exercise, practice.attempt.history().mover());
    practice.finished.into_iter().for_each(|since| confetti(kit, desk, since));
    let fellows: Vec<_> =
        exercises().iter().filter(|other| (other.game, other.kind) == (exercise.game, exercise.kind)).collect();
    let number = fellows.iter().take_while(|other| other.id != exercise.id).count() + 1;
    let key = if exercise.kind == Kind::Lesson { "lesson-number" } else { "puzzle-number" };
    ui.vertical_centered(|ui| {
        kit.note(ui, kit.words.with(key, [("number", number.into()), ("total", fellows.len().into())]));
        ui.label(RichText::new(exercise.title.get(kit.words.language)).font(title(26.0)));
        kit.symbol(ui, Symbol::Token(exercise.game, desk.rules.sides()[learner]), 56.0);
        kit.note(ui, kit.words.get("you-play"));
    });
    let (width, has_hint) = (ui.available_width(), exercise.kind == Kind::Puzzle);
    move_list::show(ui, kit, desk, if has_hint { 2.0 * TARGET + GAP } else { TARGET });
    if has_hint
        && kit.button("hint").with(Icon::Hint).width(width).enabled(desk.sitting.awaits_person(&desk.rules)).show(ui)
    {
        desk.ask_for_hint();
    }
    if kit.button("start-again").with(Icon::Reset).width(width).show(ui) {
        desk.ask(Request::Practise(exercise));
    }
}
