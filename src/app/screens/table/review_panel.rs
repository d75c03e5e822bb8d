//! The panel for stepping through a game: the graph of who was ahead, and the mistakes.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align2, Mesh, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, lerp, pos2, vec2,
};

use super::{layout::TableLayout, move_list::move_list};
use crate::{
    app::{
        art::{Icon, pixels::colour},
        game::{Coach, CurrentGame, Request, Rules},
        widgets::{CORNER, GAP, Gui, TOUCH_SIZE, column_width, plain},
    },
    engine::coach::Review,
    rules::Player,
};

const GRAPH_HEIGHT: f32 = 96.0;

pub fn show_review_panel(
    gui: Res<Gui>,
    mut layout: ResMut<TableLayout>,
    game: CurrentGame,
    coach: Res<Coach>,
    mut requests: MessageWriter<Request>,
) {
    let (ui, rules) = (&mut gui.ui_in(layout.panel, "review-panel"), &game.rules);
    let (width, ply, end) = (
        ui.available_width(),
        rules.history().cursor(),
        rules.history().moves().len(),
    );
    if let Some(progress) = coach.review_progress() {
        progress_bar(ui, &gui, progress);
    } else if let Some(review) = &coach.review {
        if let Some(pointed) = graph(ui, &gui, rules, review) {
            requests.write(Request::Review(pointed));
        }
        let mistakes = review.mistakes.iter().map(|mistake| mistake.ply);
        let next = mistakes.clone().find(|&at| at > ply).or(mistakes.min());
        let text = gui
            .texts
            .with("next-mistake", [("count", review.mistakes.len().into())]);
        if gui
            .named_button("next-mistake", text)
            .beside(Icon::Search)
            .width(width)
            .enabled(next.is_some())
            .show(ui)
        {
            requests.write_batch(next.map(Request::Review));
        }
    } else if gui
        .button("review-game")
        .beside(Icon::Chart)
        .lit(true)
        .width(width)
        .enabled(end > 0)
        .show(ui)
    {
        requests.write(Request::FindMistakes);
    }

    let can_resume = game.allows(&Request::Resume);
    let rows_below = if can_resume { 3.0 } else { 2.0 };
    layout.notice_bottom = move_list(
        ui,
        &gui,
        rules,
        &coach,
        rows_below * (TOUCH_SIZE + GAP) - GAP,
        &mut requests,
    );
    let steps = [
        ("first-move", Icon::First, 0),
        ("previous-move", Icon::Previous, ply.saturating_sub(1)),
        ("next-move", Icon::Next, end.min(ply + 1)),
        ("last-move", Icon::Last, end),
    ];
    let step_width = column_width(ui, steps.len());
    ui.horizontal(|ui| {
        for (key, icon, goal) in steps {
            if gui
                .button(key)
                .icon_only(icon)
                .width(step_width)
                .enabled(goal != ply)
                .show(ui)
            {
                requests.write(Request::Review(goal));
            }
        }
    });
    let is_mistake = coach.mistake_at(ply).is_some();
    let play_on = gui.named_button(
        "play-on",
        gui.texts.get(if is_mistake {
            "try-from-here"
        } else {
            "play-on"
        }),
    );
    if play_on
        .beside(Icon::Play)
        .lit(is_mistake)
        .width(width)
        .enabled(game.allows(&Request::PlayOn))
        .show(ui)
    {
        requests.write(Request::PlayOn);
    }
    if can_resume
        && gui
            .button("back-to-game")
            .beside(Icon::Back)
            .width(width)
            .show(ui)
    {
        requests.write(Request::Resume);
    }
}

fn progress_bar(ui: &mut Ui, gui: &Gui, progress: f32) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), GRAPH_HEIGHT + GAP + TOUCH_SIZE));
    let bar = Rect::from_center_size(
        rect.center() + vec2(0.0, 14.0),
        vec2(rect.width() - 24.0, 14.0),
    );
    ui.painter().text(
        bar.center_top() - vec2(0.0, 12.0),
        Align2::CENTER_BOTTOM,
        gui.texts.get("reviewing"),
        plain(16.0),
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
fn graph(ui: &mut Ui, gui: &Gui, rules: &Rules, review: &Review) -> Option<usize> {
    let (frame, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), GRAPH_HEIGHT),
        Sense::CLICK | Sense::DRAG,
    );
    let rect = frame.with_min_x(frame.left() + 28.0).shrink(4.0);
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
        point(rules.history().cursor()).x,
        frame.y_range(),
        Stroke::new(2.0, colour(menu.text)),
    );
    for mistake in &review.mistakes {
        ui.painter().circle(
            point(mistake.ply),
            5.0,
            colour(menu.warning),
            Stroke::new(1.5, colour(menu.panel)),
        );
    }
    gui.register(ui, "graph", &response);
    let pointer = response.interact_pointer_pos()?;
    Some(((pointer.x - rect.left()) / rect.width() * last).round() as usize)
}
