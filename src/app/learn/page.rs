//! The lessons and puzzles of a game, with what is done.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use crate::{
    app::{
        art::{Icon, Side},
        base::{AppSystems, Navigation, Players, Screen, reload_present_player},
        board::{BoardProjection, Layout, lesson_marks},
        table::Request,
        widgets::{Gui, centred, column_width, plain, scrolled, strong},
    },
    engine::puzzle::Goal,
    learn::{Attempt, Exercise, Kind, exercises},
    players::{ExerciseStatus, Progress},
    rules::{GameKind, Move},
};

pub const LEARN_SCREEN: Screen = Screen::page("learn");

const NARROWEST_LESSON: f32 = 150.0;
const NARROWEST_PUZZLE: f32 = 76.0;
/// The puzzles of the path. The others are shown on request.
const FIRST_SHOWN: usize = 30;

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
    screen: Res<State<Screen>>,
    mut shows_all: Local<bool>,
    mut navigation: Navigation,
    mut requests: MessageWriter<Request>,
) {
    *shows_all &= !screen.is_changed();
    let (game, progress) = (navigation.chosen_game(), players.present().progress());
    let page = &mut gui.page("learn", &mut navigation, |ui, navigation| {
        gui.game_tabs(ui, navigation, LEARN_SCREEN)
    });
    let sections = [
        (Kind::Lesson, "lessons", NARROWEST_LESSON),
        (Kind::Puzzle, "puzzles", NARROWEST_PUZZLE),
    ];
    scrolled(page, |ui| {
        for (kind, key, narrowest) in sections {
            let mut all = Vec::from_iter(exercises());
            all.retain(|exercise| (exercise.game, exercise.kind) == (game, kind));
            gui.card(ui, |ui| {
                let done = all.iter().filter(|one| progress.is_done(&one.id)).count();
                ui.horizontal(|ui| {
                    gui.heading(ui, key);
                    gui.note(ui, format!("{done} / {}", all.len()));
                });
                if kind == Kind::Puzzle {
                    requests.write_batch(next_puzzle_button(ui, &gui, progress, game));
                }
                let shown = if *shows_all { all.len() } else { FIRST_SHOWN };
                let width = column_width(ui, ((ui.available_width() / narrowest) as usize).max(1));
                ui.horizontal_wrapped(|ui| {
                    for (number, &exercise) in (1..=shown).zip(&all) {
                        let status = progress.status(exercise);
                        if exercise_tile(ui, &gui, exercise, number, status, width) {
                            requests.write(Request::Practise(exercise));
                        }
                    }
                });
                if all.len() > shown {
                    *shows_all = gui.button("all-puzzles").beside(Icon::Plus).show(ui);
                }
            });
        }
    });
}

fn next_puzzle_button(
    ui: &mut Ui,
    gui: &Gui,
    progress: &Progress,
    game: GameKind,
) -> Option<Request> {
    let (next, skill) = (
        progress.next_puzzle(game),
        progress.career(game).puzzles.skill,
    );
    let row = ui.horizontal_wrapped(|ui| {
        let button = gui.button("next-puzzle").beside(Icon::Puzzle).lit(true);
        let is_pressed = button.enabled(next.is_some()).show(ui);
        gui.note(ui, gui.texts.rating("puzzle-rating", skill));
        is_pressed
    });
    next.filter(|_| row.inner).map(Request::Practise)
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
fn exercise_tile(
    ui: &mut Ui,
    gui: &Gui,
    exercise: &'static Exercise,
    number: usize,
    status: ExerciseStatus,
    width: f32,
) -> bool {
    let size = vec2(
        width,
        if exercise.kind == Kind::Lesson {
            width + 34.0
        } else {
            68.0
        },
    );
    let response = gui.tile(ui, &exercise.id, size, gui.theme.menu.button);
    let (rect, ink) = (response.rect, gui.colour(|menu| menu.text));
    if !ui.is_rect_visible(rect) {
        return response.clicked();
    }
    if let Some(puzzle) = exercise.puzzle().map(|graded| graded.puzzle) {
        ui.painter().text(
            rect.center() - vec2(0.0, 9.0),
            Align2::CENTER_CENTER,
            number,
            strong(22.0),
            ink,
        );
        let task = match puzzle.goal {
            Goal::Win => gui.texts.with("turns", [("count", puzzle.turns.into())]),
            Goal::Save => gui.texts.get("task-save"),
            Goal::Stone => gui.texts.get("task-stone"),
        };
        ui.painter().text(
            rect.center() + vec2(0.0, 17.0),
            Align2::CENTER_CENTER,
            task,
            plain(13.0),
            gui.colour(|menu| menu.muted_text),
        );
    } else {
        let picture = Rect::from_min_size(rect.min, Vec2::splat(width)).shrink(8.0);
        lesson_picture(ui, gui, picture, exercise);
        let caption = ui.painter().layout_job(centred(
            exercise.title.get(gui.texts.language()),
            strong(14.0),
            ink,
            width - 8.0,
        ));
        ui.painter().galley(
            picture.center_bottom() + vec2(0.0, 21.0 - caption.size().y / 2.0),
            caption,
            ink,
        );
    }
    let (accent, muted) = (
        gui.colour(|menu| menu.accent),
        gui.colour(|menu| menu.muted_text),
    );
    let seal = match status {
        ExerciseStatus::New => None,
        ExerciseStatus::Missed => Some((Icon::Reset, muted)),
        ExerciseStatus::SolvedWithHints => Some((Icon::Hint, muted)),
        ExerciseStatus::Solved => Some((Icon::Check, accent)),
    };
    if let Some((icon, fill)) = seal {
        let ink = if fill == accent {
            gui.colour(|menu| menu.on_accent)
        } else {
            gui.colour(|menu| menu.panel)
        };
        let seal = Rect::from_center_size(rect.right_top() + vec2(-12.0, 12.0), Vec2::splat(15.0));
        ui.painter().circle_filled(seal.center(), 12.0, fill);
        gui.paint_icon(ui.painter(), seal, icon, ink);
    }
    response.clicked()
}
