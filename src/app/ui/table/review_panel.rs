//! The panel for stepping through a game: the graph of who was ahead, and the mistakes.

use bevy_egui::egui::{Align2, Mesh, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, lerp, pos2, vec2};

use super::{Desk, Kit, move_list};
use crate::{
    app::{
        art::Icon,
        pixels::colour,
        play::{Mode, Request},
        ui::{
            controls::share,
            style::{CORNER, GAP, TARGET, plain},
        },
    },
    rules::Player,
};

const GRAPH_HEIGHT: f32 = 96.0;

pub fn show(ui: &mut Ui, kit: &Kit, desk: &mut Desk) {
    let (width, ply, end) = (ui.available_width(), desk.rules.history().cursor(), desk.rules.history().moves().len());
    if let Some(progress) = desk.coach.review_progress() {
        progress_bar(ui, kit, progress);
    } else if let Some(review) = &desk.coach.review {
        let mistakes = review.mistakes.iter().map(|mistake| mistake.ply);
        let (count, next) = (review.mistakes.len(), mistakes.clone().find(|&at| at > ply).or(mistakes.min()));
        graph(ui, kit, desk);
        let text = kit.words.with("next-mistake", [("count", count.into())]);
        if kit.named_button("next-mistake", text).with(Icon::Search).width(width).enabled(next.is_some()).show(ui) {
            desk.requests.write_batch(next.map(Request::Review));
        }
    } else if kit.button("review-game").with(Icon::Chart).lit(true).width(width).enabled(end > 0).show(ui) {
        desk.review_game();
    }

    let can_resume = matches!(desk.sitting.mode, Mode::Review { resume: Some(_) });
    move_list::show(ui, kit, desk, if can_resume { 3.0 } else { 2.0 } * (TARGET + GAP) - GAP);
    let steps = [
        ("first-move", Icon::First, 0),
        ("previous-move", Icon::Previous, ply.saturating_sub(1)),
        ("next-move", Icon::Next, end.min(ply + 1)),
        ("last-move", Icon::Last, end),
    ];
    let step_width = share(ui, steps.len());
    ui.horizontal(|ui| {
        for (key, icon, goal) in steps {
            if kit.button(key).only(icon).width(step_width).enabled(goal != ply).show(ui) {
                desk.ask(Request::Review(goal));
            }
        }
    });
    let is_mistake = desk.coach.mistake_at(ply).is_some();
    let play_on = kit.named_button("play-on", kit.words.get(if is_mistake { "try-from-here" } else { "play-on" }));
    if play_on.with(Icon::Play).lit(is_mistake).width(width).enabled(desk.rules.history().verdict().is_none()).show(ui)
    {
        desk.ask(Request::PlayOn);
    }
    if can_resume && kit.button("back-to-game").with(Icon::Back).width(width).show(ui) {
        desk.ask(Request::Resume);
    }
}

fn progress_bar(ui: &mut Ui, kit: &Kit, progress: f32) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), GRAPH_HEIGHT + GAP + TARGET));
    let bar = Rect::from_center_size(rect.center() + vec2(0.0, 14.0), vec2(rect.width() - 24.0, 14.0));
    ui.painter().text(
        bar.center_top() - vec2(0.0, 12.0),
        Align2::CENTER_BOTTOM,
        kit.words.get("reviewing"),
        plain(16.0),
        kit.colour(|menu| menu.text),
    );
    ui.painter().rect(
        bar,
        7,
        kit.colour(|menu| menu.button),
        Stroke::new(1.0, kit.colour(|menu| menu.border)),
        StrokeKind::Inside,
    );
    ui.painter().rect_filled(
        bar.with_max_x(lerp(bar.left() + 14.0..=bar.right(), progress)),
        7,
        kit.colour(|menu| menu.accent),
    );
}

/// P1's colour rises from below as P1 gets ahead.
fn graph(ui: &mut Ui, kit: &Kit, desk: &mut Desk) {
    let Some(review) = &desk.coach.review else { return };
    let (frame, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), GRAPH_HEIGHT), Sense::CLICK | Sense::DRAG);
    let rect = frame.with_min_x(frame.left() + 28.0).shrink(4.0);
    let last = (review.chances.len() - 1).max(1) as f32;
    let point = |ply: usize| {
        pos2(lerp(rect.x_range(), ply as f32 / last), lerp(rect.bottom()..=rect.top(), review.chances[ply]))
    };
    let points: Vec<_> = (0..review.chances.len()).map(point).collect();
    let menu = &kit.theme.menu;
    ui.painter().rect_filled(frame, CORNER, colour(menu.button));

    for (player, edge, inwards) in [(Player::One, rect.bottom(), -1.0), (Player::Two, rect.top(), 1.0)] {
        let side = desk.rules.sides()[player];
        let mut area = Mesh::default();
        for (index, point) in (0..).step_by(2).zip(&points) {
            [*point, pos2(point.x, edge)]
                .into_iter()
                .for_each(|corner| area.colored_vertex(corner, colour(side.colour(&kit.theme).mix(menu.panel, 0.3))));
            if index > 0 {
                area.indices.extend([index - 2, index - 1, index, index - 1, index + 1, index]);
            }
        }
        ui.painter().add(area);
        let token = Rect::from_center_size(pos2(frame.left() + 16.0, edge + inwards * 13.0), Vec2::splat(22.0));
        kit.paint_token(ui.painter(), token, desk.rules.game().kind(), side);
    }
    ui.painter().hline(rect.x_range(), rect.center().y, Stroke::new(1.0, colour(menu.panel).gamma_multiply(0.5)));
    ui.painter().add(Shape::line(points, Stroke::new(2.0, colour(menu.panel))));
    ui.painter().vline(point(desk.rules.history().cursor()).x, frame.y_range(), Stroke::new(2.0, colour(menu.text)));
    for mistake in &review.mistakes {
        ui.painter().circle(point(mistake.ply), 5.0, colour(menu.warning), Stroke::new(1.5, colour(menu.panel)));
    }
    kit.register(ui, "graph", &response);
    if let Some(pointer) = response.interact_pointer_pos() {
        desk.ask(Request::Review(((pointer.x - rect.left()) / rect.width() * last).round() as usize));
    }
}
