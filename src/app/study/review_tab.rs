//! A review: the graph of who was ahead, each player's accuracy, and the mistakes.

use bevy_egui::egui::{
    Align2, Mesh, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, lerp,
    pos2, vec2,
};

use super::context::PanelContext;
use crate::{
    app::{
        art::{Icon, pixels::colour},
        table::{Request, Rules, Study, Verdicts},
        widgets::{CORNER, GAP, Gui, TOUCH_SIZE, plain, strong},
    },
    engine::coach::Severity,
    rules::Player,
};

const GRAPH_HEIGHT: f32 = 80.0;
const ACCURACY_HEIGHT: f32 = 22.0;

pub fn show(ui: &mut Ui, context: &PanelContext, study: &Study, requests: &mut Vec<Request>) {
    let (gui, rules) = (&context.gui, &context.game.rules);
    let progress = context.coach.review_progress();
    let Some(verdicts) = study.verdicts() else {
        if let Some(progress) = progress {
            let size = vec2(ui.available_width(), GRAPH_HEIGHT + GAP + TOUCH_SIZE);
            return progress_bar(ui, gui, size, "reviewing", progress);
        }
        let button = gui.button("review-game").beside(Icon::Chart).lit(true);
        let button = button.width(ui.available_width());
        if button.enabled(study.main_line().len() > 1).show(ui) {
            requests.push(Request::FindMistakes);
        }
        return;
    };
    // In a side line, this is where it has left the main one.
    let (path, main) = (study.tree().path(study.at()), study.main_line());
    let ply = path
        .iter()
        .zip(main)
        .take_while(|(one, other)| one == other)
        .count()
        - 1;
    let next = study.next_mistake(ply);
    let wide = gui.caption_width("learn-from-mistakes");
    let width = ui.available_width() - wide - GAP;
    ui.horizontal_top(|ui| {
        let count = [("count", verdicts.mistakes.len().into())];
        let button = gui.named_button("next-mistake", gui.texts.with("next-mistake", count));
        if button
            .under(Icon::Search)
            .width(width)
            .enabled(next.is_some())
            .show(ui)
        {
            requests.extend(next.map(|ply| Request::GoTo(main[ply])));
        }
        if study.is_review_quick() {
            let size = vec2(wide, ui.min_rect().height());
            return progress_bar(ui, gui, size, "reviewing-deeply", progress.unwrap_or(0.0));
        }
        let button = gui
            .button("learn-from-mistakes")
            .under(Icon::Puzzle)
            .width(wide);
        if button
            .enabled(context.game.allows(&Request::Retry(0)))
            .show(ui)
        {
            requests.push(Request::Retry(0));
        }
    });
    let pointed = graph(ui, gui, rules, study, verdicts, ply);
    let pointed = pointed.map(|ply| main[ply.min(main.len() - 1)]);
    requests.extend(pointed.filter(|&id| id != study.at()).map(Request::GoTo));
    accuracies(ui, gui, rules, verdicts);
}

fn accuracies(ui: &mut Ui, gui: &Gui, rules: &Rules, verdicts: &Verdicts) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), ACCURACY_HEIGHT));
    let (left, right) = row.split_left_right_at_fraction(0.5);
    for (player, rect) in Player::BOTH.into_iter().zip([left, right]) {
        let Some(accuracy) = verdicts.accuracy[player] else {
            continue;
        };
        let token = Rect::from_min_size(rect.min, Vec2::splat(ACCURACY_HEIGHT));
        gui.paint_token(
            ui.painter(),
            token,
            rules.game().kind(),
            rules.sides()[player],
        );
        let percent = (100.0 * accuracy).round() as u8;
        let text = gui.texts.with("accuracy", [("value", percent.into())]);
        gui.describe(ui, rect, || {
            format!("{}, {text}", gui.texts.player(rules.record(), player))
        });
        let (at, ink) = (
            token.right_center() + vec2(4.0, 0.0),
            gui.colour(|menu| menu.text),
        );
        gui.paint_fitted_line(ui, at, &text, strong(14.0), ink, rect.right() - at.x);
    }
}

fn progress_bar(ui: &mut Ui, gui: &Gui, size: Vec2, caption: &str, progress: f32) {
    let (_, rect) = ui.allocate_space(size);
    let bar = Rect::from_center_size(
        rect.center() + vec2(0.0, 14.0),
        vec2(rect.width() - 24.0, 14.0),
    );
    ui.painter().text(
        bar.center_top() - vec2(0.0, 8.0),
        Align2::CENTER_BOTTOM,
        gui.texts.get(caption),
        plain(15.0),
        gui.colour(|menu| menu.text),
    );
    ui.painter().rect(
        bar,
        7,
        gui.colour(|menu| menu.button),
        Stroke::new(1.0, gui.colour(|menu| menu.border)),
        StrokeKind::Inside,
    );
    ui.painter().rect_filled(
        bar.with_max_x(lerp(bar.left() + 14.0..=bar.right(), progress)),
        7,
        gui.colour(|menu| menu.accent),
    );
}

/// P1's colour rises from below as P1 gets ahead. Returns the ply that is being pressed.
fn graph(
    ui: &mut Ui,
    gui: &Gui,
    rules: &Rules,
    study: &Study,
    review: &Verdicts,
    ply: usize,
) -> Option<usize> {
    let (frame, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), GRAPH_HEIGHT),
        Sense::CLICK | Sense::DRAG,
    );
    let rect = frame.with_min_x(frame.left() + 28.0).shrink(7.0);
    let last = (review.chances.len() - 1).max(1) as f32;
    let point = |ply: usize| {
        pos2(
            lerp(rect.x_range(), ply as f32 / last),
            lerp(rect.bottom()..=rect.top(), review.chances[ply]),
        )
    };
    let points: Vec<_> = (0..review.chances.len()).map(point).collect();
    let menu = &gui.theme.menu;
    ui.painter().rect_filled(frame, CORNER, colour(menu.button));

    for (player, edge, inwards) in [
        (Player::One, rect.bottom(), -1.0),
        (Player::Two, rect.top(), 1.0),
    ] {
        let side = rules.sides()[player];
        let mut area = Mesh::default();
        for (index, point) in (0..).step_by(2).zip(&points) {
            for corner in [*point, pos2(point.x, edge)] {
                area.colored_vertex(corner, colour(side.colour(&gui.theme).mix(menu.panel, 0.3)));
            }
            if index > 0 {
                area.indices
                    .extend([index - 2, index - 1, index, index - 1, index + 1, index]);
            }
        }
        ui.painter().add(area);
        let token = Rect::from_center_size(
            pos2(frame.left() + 16.0, edge + inwards * 13.0),
            Vec2::splat(22.0),
        );
        gui.paint_token(ui.painter(), token, rules.game().kind(), side);
    }
    ui.painter().hline(
        rect.x_range(),
        rect.center().y,
        Stroke::new(1.0, colour(menu.panel).gamma_multiply(0.5)),
    );
    ui.painter()
        .add(Shape::line(points, Stroke::new(2.0, colour(menu.panel))));
    ui.painter().vline(
        point(ply).x,
        frame.y_range(),
        Stroke::new(2.0, colour(menu.text)),
    );
    for &mistake in &review.mistakes {
        let radius = match study.tree().severity(study.main_line()[mistake]) {
            Some(Severity::Blunder) => 6.5,
            Some(Severity::Mistake) => 5.0,
            _ => 3.5,
        };
        ui.painter().circle(
            point(mistake),
            radius,
            colour(menu.warning),
            Stroke::new(1.5, colour(menu.panel)),
        );
    }
    response
        .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, gui.texts.get("said-graph")));
    gui.register(ui, "graph", &response);
    let pointer = response.interact_pointer_pos()?;
    Some(((pointer.x - rect.left()) / rect.width() * last).round() as usize)
}
