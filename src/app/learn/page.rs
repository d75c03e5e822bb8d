//! The lessons of a game, with what is done.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Response, Ui, Vec2, vec2};

use crate::{
    app::{
        art::{Icon, Side},
        base::{AppSystems, Navigation, Players, Screen, reload_present_player},
        board::{BoardProjection, Layout, lesson_marks},
        table::Request,
        widgets::{Gui, centred, column_width, scrolled, strong},
    },
    learn::{Attempt, Exercise, Kind, exercises},
    players::ExerciseStatus,
    rules::Move,
};

pub const LEARN_SCREEN: Screen = Screen::page("learn");

const NARROWEST_LESSON: f32 = 150.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_learn
            .in_set(AppSystems::Screens)
            .run_if(in_state(LEARN_SCREEN)),
    );
    app.add_systems(OnEnter(LEARN_SCREEN), reload_present_player);
}

fn show_learn(
    gui: Res<Gui>,
    players: Res<Players>,
    mut navigation: Navigation,
    mut requests: MessageWriter<Request>,
) {
    let (game, progress) = (navigation.chosen_game(), players.present().progress());
    let page = &mut gui.page("learn", &mut navigation, |ui, navigation| {
        gui.game_tabs(ui, navigation, LEARN_SCREEN)
    });
    scrolled(page, |ui| {
        gui.card(ui, |ui| {
            let (done, total) = progress.count_done(game, Kind::Lesson);
            ui.horizontal(|ui| {
                gui.heading(ui, "lessons");
                gui.note(ui, format!("{done} / {total}"));
            });
            let width = column_width(
                ui,
                ((ui.available_width() / NARROWEST_LESSON) as usize).max(1),
            );
            ui.horizontal_wrapped(|ui| {
                for lesson in exercises()
                    .iter()
                    .filter(|one| (one.game, one.kind) == (game, Kind::Lesson))
                {
                    if lesson_tile(ui, &gui, lesson, progress.status(lesson), width) {
                        requests.write(Request::Practise(lesson));
                    }
                }
            });
        });
    });
}

/// A lesson's first position and arrow. Of Eyvan's large board it shows only where that happens.
pub fn lesson_picture(ui: &Ui, gui: &Gui, frame: Rect, lesson: &'static Exercise) {
    const CLOSE_UP: f32 = 2.1;
    let attempt = Attempt::new(lesson);
    let (start, arrow) = (attempt.history(), attempt.arrow().map(|arrow| arrow.mv));
    let layout = Layout::of(start.game());
    let (focus, zoom) = match arrow {
        Some(Move::Castle(square)) => (layout.square(square), CLOSE_UP),
        Some(Move::Wall(wall)) => (layout.wall(wall).at.truncate(), CLOSE_UP),
        _ => (Default::default(), 1.0),
    };
    let (slack, scale) = (
        layout.half * (1.0 - 1.0 / zoom),
        frame.width() * zoom / 2.0 / layout.half.max_element(),
    );
    let focus = focus.clamp(-slack, slack);
    let centre = frame.center() - vec2(focus.x, -focus.y) * scale;
    let (painter, projection) = (
        ui.painter().with_clip_rect(frame),
        BoardProjection::Flat {
            centre,
            scale,
            flipped: false,
        },
    );
    if ui.is_rect_visible(frame) {
        gui.paint_diagram(
            &painter,
            Rect::from_center_size(centre, frame.size() * zoom),
            &start,
            Side::USUAL,
        );
        let marks = lesson_marks(&attempt, &gui.theme);
        painter.extend(
            marks
                .floor
                .iter()
                .map(|mark| mark.shape(|point| projection.project(point.extend(0.0)), scale)),
        );
    }
}

/// Returns whether it was pressed.
fn lesson_tile(
    ui: &mut Ui,
    gui: &Gui,
    lesson: &'static Exercise,
    status: ExerciseStatus,
    width: f32,
) -> bool {
    let response = gui.tile(
        ui,
        &lesson.id,
        vec2(width, width + 34.0),
        gui.theme.menu.button,
    );
    let (rect, ink) = (response.rect, gui.colour(|menu| menu.text));
    if ui.is_rect_visible(rect) {
        let picture = Rect::from_min_size(rect.min, Vec2::splat(width)).shrink(8.0);
        lesson_picture(ui, gui, picture, lesson);
        let caption = centred(
            lesson.title.get(gui.texts.language()),
            strong(14.0),
            ink,
            width - 8.0,
        );
        let caption = ui.painter().layout_job(caption);
        let at = picture.center_bottom() + vec2(0.0, 21.0 - caption.size().y / 2.0);
        ui.painter().galley(at, caption, ink);
    }
    gui.name(&response, || lesson.title.get(gui.texts.language()).into());
    paint_seal(ui, gui, &response, rect, status);
    response.clicked()
}

/// Shows in a tile's corner how the player stands with its exercise.
pub fn paint_seal(ui: &Ui, gui: &Gui, tile: &Response, rect: Rect, status: ExerciseStatus) {
    let (accent, muted) = (
        gui.colour(|menu| menu.accent),
        gui.colour(|menu| menu.muted_text),
    );
    let seal = match status {
        ExerciseStatus::New => None,
        ExerciseStatus::Missed => Some((Icon::Reset, muted, "said-missed")),
        ExerciseStatus::SolvedWithHints => Some((Icon::Hint, muted, "said-hinted")),
        ExerciseStatus::Solved => Some((Icon::Check, accent, "said-solved")),
    };
    if let Some((icon, fill, key)) = seal {
        gui.add_detail(tile, || gui.texts.get(key));
        let ink = if fill == accent {
            gui.colour(|menu| menu.on_accent)
        } else {
            gui.colour(|menu| menu.panel)
        };
        let seal = Rect::from_center_size(rect.right_top() + vec2(-12.0, 12.0), Vec2::splat(15.0));
        ui.painter().circle_filled(seal.center(), 12.0, fill);
        gui.paint_icon(ui.painter(), seal, icon, ink);
    }
}
