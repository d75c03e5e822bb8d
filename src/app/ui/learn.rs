//! The lessons and puzzles of a game, with what is done.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, Vec2, vec2};

use super::{
    Desk, Kit, Screen,
    button::centred,
    controls::{scrolled, share},
    style::{plain, strong},
};
use crate::{
    app::{
        art::{self, Icon, Side},
        play::Request,
    },
    files::lessons::{Attempt, Exercise, Kind, exercises},
    rules::{ByPlayer, GameKind},
};

pub(super) fn show(ui: &mut Ui, kit: &Kit, desk: &mut Desk, game: GameKind) {
    let page = &mut kit.page(ui, desk, &kit.words.get("learn"), |ui, desk| {
        kit.game_tabs(ui, game).into_iter().for_each(|game| desk.go(Screen::Learn(game)));
    });
    scrolled(page, |ui| {
        for (kind, key, narrowest) in [(Kind::Lesson, "lessons", 112.0), (Kind::Puzzle, "puzzles", 76.0)] {
            let all: Vec<_> =
                exercises().iter().filter(|exercise| (exercise.game, exercise.kind) == (game, kind)).collect();
            kit.card(ui, |ui| {
                let done = all.iter().filter(|exercise| desk.achievements.is_done(&exercise.id)).count();
                ui.horizontal(|ui| {
                    kit.heading(ui, key);
                    kit.note(ui, format!("{done} / {}", all.len()));
                });
                let width = share(ui, ((ui.available_width() / narrowest) as usize).max(1));
                ui.horizontal_wrapped(|ui| {
                    for (index, exercise) in all.iter().enumerate() {
                        exercise_tile(ui, kit, desk, exercise, index + 1, width);
                    }
                });
            });
        }
    });
}

fn exercise_tile(ui: &mut Ui, kit: &Kit, desk: &mut Desk, exercise: &'static Exercise, number: usize, width: f32) {
    let size = vec2(width, if exercise.kind == Kind::Lesson { width + 34.0 } else { 68.0 });
    let response = kit.tile(ui, &exercise.id, size, kit.theme.menu.button);
    let (rect, ink) = (response.rect, kit.colour(|menu| menu.text));
    if let Some(turns) = exercise.turns() {
        ui.painter().text(rect.center() - vec2(0.0, 9.0), Align2::CENTER_CENTER, number, strong(22.0), ink);
        let grade = kit.words.with("turns", [("count", turns.into())]);
        ui.painter().text(
            rect.center() + vec2(0.0, 17.0),
            Align2::CENTER_CENTER,
            grade,
            plain(13.0),
            kit.colour(|menu| menu.muted_text),
        );
    } else {
        let picture = Rect::from_min_size(rect.min, Vec2::splat(width)).shrink(8.0);
        kit.paint_square(ui.painter(), picture, &exercise.id, Color32::WHITE, |side| {
            let start = Attempt::new(exercise).history();
            art::diagram(start.game(), start.position(), &kit.theme, ByPlayer([Side::First, Side::Second]), side)
        });
        let caption =
            ui.painter().layout_job(centred(exercise.title.get(kit.words.language), strong(14.0), ink, width - 8.0));
        ui.painter().galley(picture.center_bottom() + vec2(0.0, 21.0 - caption.size().y / 2.0), caption, ink);
    }
    if desk.achievements.is_done(&exercise.id) {
        let seal = Rect::from_center_size(rect.right_top() + vec2(-12.0, 12.0), Vec2::splat(15.0));
        ui.painter().circle_filled(seal.center(), 12.0, kit.colour(|menu| menu.accent));
        kit.paint_icon(ui.painter(), seal, Icon::Check, kit.colour(|menu| menu.on_accent));
    }
    if response.clicked() {
        desk.ask(Request::Practise(exercise));
    }
}
