//! The lessons and puzzles of a game, with what is done.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use super::{
    Desk, Kit, Screen,
    button::centred,
    controls::{scrolled, share},
    style::{plain, strong},
};
use crate::{
    app::{
        art::{Icon, Side},
        board::{Layout, Lens, suggestion},
        play::Request,
    },
    files::lessons::{Attempt, Exercise, Kind, exercises},
    rules::{GameKind, Move},
};

pub(super) fn show(ui: &mut Ui, kit: &Kit, desk: &mut Desk, game: GameKind) {
    let page = &mut kit.page(ui, desk, &kit.words.get("learn"), |ui, desk| {
        kit.game_tabs(ui, game).into_iter().for_each(|game| desk.go(Screen::Learn(game)));
    });
    scrolled(page, |ui| {
        for (kind, key, narrowest) in [(Kind::Lesson, "lessons", 150.0), (Kind::Puzzle, "puzzles", 76.0)] {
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

/// A lesson's first position and arrow. Of Eyvan's large board it shows only where that happens.
fn lesson_picture(ui: &Ui, kit: &Kit, frame: Rect, lesson: &'static Exercise) {
    const CLOSE_UP: f32 = 2.1;
    let attempt = Attempt::new(lesson);
    let (start, arrow) = (attempt.history(), attempt.arrow());
    let layout = Layout::of(start.game());
    let (focus, zoom) = match arrow {
        Some(Move::Castle(square)) => (layout.square(square), CLOSE_UP),
        Some(Move::Wall(wall)) => (layout.wall(wall).at.truncate(), CLOSE_UP),
        _ => (Default::default(), 1.0),
    };
    let (slack, scale) = (layout.half * (1.0 - 1.0 / zoom), frame.width() * zoom / 2.0 / layout.half.max_element());
    let focus = focus.clamp(-slack, slack);
    let centre = frame.center() - vec2(focus.x, -focus.y) * scale;
    let (painter, lens) = (ui.painter().with_clip_rect(frame), Lens::Flat { centre, scale, flipped: false });
    if ui.is_rect_visible(frame) {
        kit.paint_diagram(&painter, Rect::from_center_size(centre, frame.size() * zoom), &start, Side::USUAL);
        let marks = arrow.map(|mv| suggestion(start, mv, &kit.theme)).unwrap_or_default();
        painter.extend(marks.floor.iter().map(|mark| mark.shape(|point| lens.project(point.extend(0.0)), scale)));
    }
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
        lesson_picture(ui, kit, picture, exercise);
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
