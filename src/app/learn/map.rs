//! A game's path as a winding road, with the stars and badges earned on it.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType,
    epaint::CubicBezierShape, vec2,
};

use super::{GameToGoOn, STEP_BUTTON_HEIGHT, TakeStep, next_step_button, page::lesson_picture};
use crate::{
    app::{
        art::Icon,
        base::{AppSystems, Navigation, Players, Screen, reload_present_player},
        players::badge_row,
        widgets::{CORNER, GAP, Gui, Symbol, centred, scrolled, strong},
    },
    players::learning_path::{Challenge, LearningPath, Stage, Step},
};

pub const MAP_SCREEN: Screen = Screen::page("map");

const NARROWEST_PLACE: f32 = 108.0;
const PLACE_HEIGHT: f32 = 144.0;
const TILE_SIDE: f32 = 78.0;
const ROAD_WIDTH: f32 = 12.0;
/// How far the road swings out where it turns into the next row.
const BEND: f32 = 84.0;
const STAR_SIDE: f32 = 17.0;
const MARKER_RADIUS: f32 = 19.0;
const EVEN_GAME_WIDTH: f32 = 140.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_map
            .in_set(AppSystems::Screens)
            .run_if(in_state(MAP_SCREEN)),
    );
    app.add_systems(OnEnter(MAP_SCREEN), reload_present_player);
}

fn show_map(
    gui: Res<Gui>,
    players: Res<Players>,
    left: Res<GameToGoOn>,
    screen: Res<State<Screen>>,
    mut navigation: Navigation,
    mut steps: MessageWriter<TakeStep>,
) {
    let (kind, profile) = (navigation.chosen_game(), players.present());
    let path = LearningPath::new(kind, profile);
    let page = &mut gui.page("map", &mut navigation, |ui, navigation| {
        gui.game_tabs(ui, navigation, MAP_SCREEN)
    });
    page.horizontal(|ui| {
        let width = ui.available_width() - EVEN_GAME_WIDTH - GAP;
        let (button, step) = next_step_button(ui, &gui, path, &left, true, width);
        steps.write_batch(button.clicked().then_some(step));
        if gui
            .button("even-game")
            .under(Icon::Scales)
            .width(EVEN_GAME_WIDTH)
            .height(STEP_BUTTON_HEIGHT)
            .show(ui)
        {
            steps.write(TakeStep(kind, Step::Game(Challenge::Even)));
        }
    });
    scrolled(page, |ui| {
        gui.card(ui, |ui| {
            let (earned, most) = path.all_stars();
            ui.horizontal(|ui| {
                gui.symbol(ui, Icon::Star, 22.0);
                ui.label(format!("{earned} / {most}"));
            });
            if let Some(stage) = road(ui, &gui, path, profile.into(), screen.is_changed()) {
                steps.write(TakeStep(kind, path.step_of(stage)));
            }
        });
        gui.card(ui, |ui| {
            gui.heading(ui, "badges");
            badge_row(ui, &gui, profile);
        });
    });
}

/// Returns the stage that was pressed.
fn road(
    ui: &mut Ui,
    gui: &Gui,
    path: LearningPath,
    marker: Symbol,
    is_first_frame: bool,
) -> Option<&'static Stage> {
    let (stages, next) = (path.stages(), path.next_stage());
    let columns = (((ui.available_width() - BEND / 2.0) / NARROWEST_PLACE) as usize).max(2);
    let height = stages.len().div_ceil(columns) as f32 * PLACE_HEIGHT;
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), height));
    let area = area.shrink2(vec2(BEND / 4.0, 0.0));
    let place = vec2(area.width() / columns as f32, PLACE_HEIGHT);
    let centre = |index: usize| {
        let (row, along) = (index / columns, index % columns);
        let column = if row % 2 == 0 {
            along
        } else {
            columns - 1 - along
        };
        area.min + vec2(column as f32 + 0.5, row as f32) * place + Vec2::Y * (TILE_SIDE / 2.0 + GAP)
    };
    for index in 1..stages.len() {
        let tone = if next.is_none_or(|next| index <= next) {
            gui.colour(|menu| menu.accent)
        } else {
            gui.colour(|menu| menu.border)
        };
        let ends = [centre(index - 1), centre(index)];
        ui.painter().add(stretch(
            ends,
            area.center().x,
            Stroke::new(ROAD_WIDTH, tone),
        ));
    }
    let mut pressed = None;
    for (index, stage) in stages.iter().enumerate() {
        let tile = Rect::from_center_size(centre(index), Vec2::splat(TILE_SIDE));
        if stage_tile(ui, gui, stage, index, tile, place.x) {
            pressed = Some(stage);
        }
        let stars = tile.center_bottom() + Vec2::Y * (STAR_SIDE / 2.0 + 4.0);
        paint_stars(ui, gui, stars, path.stars(stage), stage.most_stars());
        if next == Some(index) {
            paint_marker(ui, gui, tile, marker);
            if is_first_frame {
                ui.scroll_to_rect(tile, Some(Align::Center));
            }
        }
    }
    pressed
}

/// Straight along a row, and a bend away from the `middle` between two rows.
fn stretch([from, to]: [Pos2; 2], middle: f32, stroke: Stroke) -> Shape {
    if from.y == to.y {
        return Shape::line_segment([from, to], stroke);
    }
    let out = Vec2::X * BEND * (from.x - middle).signum();
    CubicBezierShape::from_points_stroke([from, from + out, to + out, to], false, default(), stroke)
        .into()
}

/// Returns whether it was pressed.
fn stage_tile(ui: &mut Ui, gui: &Gui, stage: &Stage, index: usize, rect: Rect, width: f32) -> bool {
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
    let response = gui.tile(
        ui,
        &format!("stage-{}", index + 1),
        rect.size(),
        gui.theme.menu.button,
    );
    let (ink, accent) = (gui.colour(|menu| menu.text), gui.colour(|menu| menu.accent));
    let caption = match stage {
        Stage::Lesson(lesson) => {
            lesson_picture(ui, gui, rect.shrink(5.0), lesson);
            lesson.title.get(gui.texts.language()).into()
        }
        Stage::Puzzles(_) => {
            gui.paint_icon(ui.painter(), rect.shrink(17.0), Icon::Puzzle, accent);
            gui.texts.get("step-puzzles")
        }
        Stage::Opponent(level) => {
            gui.paint_symbol(ui, rect.shrink(2.0), Symbol::Portrait(*level), ink);
            gui.texts.level(*level)
        }
    };
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &caption));
    let galley = ui
        .painter()
        .layout_job(centred(&caption, strong(12.5), ink, width - 2.0 * GAP));
    ui.painter().galley(
        rect.center_bottom() + Vec2::Y * (STAR_SIDE + 6.0),
        galley,
        ink,
    );
    response.clicked()
}

fn paint_stars(ui: &Ui, gui: &Gui, middle: Pos2, earned: usize, most: usize) {
    for star in 0..most {
        let offset = Vec2::X * STAR_SIDE * (star as f32 - (most - 1) as f32 / 2.0);
        let frame = Rect::from_center_size(middle + offset, Vec2::splat(STAR_SIDE));
        let (icon, tone) = if star < earned {
            (Icon::Star, gui.colour(|menu| menu.accent))
        } else {
            (Icon::EmptyStar, gui.colour(|menu| menu.border))
        };
        gui.paint_icon(ui.painter(), frame, icon, tone);
    }
}

/// The player's picture stands on the next stage.
fn paint_marker(ui: &Ui, gui: &Gui, tile: Rect, marker: Symbol) {
    let accent = gui.colour(|menu| menu.accent);
    ui.painter()
        .rect_stroke(tile, CORNER, Stroke::new(4.0, accent), StrokeKind::Outside);
    let at = tile.right_top() + vec2(-2.0, GAP);
    ui.painter().circle(
        at,
        MARKER_RADIUS,
        gui.colour(|menu| menu.panel),
        Stroke::new(3.0, accent),
    );
    let share = if matches!(marker, Symbol::Icon(_)) {
        1.2
    } else {
        2.0
    };
    gui.paint_symbol(
        ui,
        Rect::from_center_size(at, Vec2::splat(MARKER_RADIUS * share)),
        marker,
        accent,
    );
}
