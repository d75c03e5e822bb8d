//! A rating over time, between the animals that it lies among.

use bevy_egui::egui::{Align2, Rect, Shape, Stroke, Ui, Vec2, pos2, remap, vec2};
use chrono::NaiveDate;

use crate::{
    app::widgets::{Gui, Symbol, plain},
    engine::{self, Level},
    rules::GameKind,
};

const HEIGHT: f32 = 150.0;
const PORTRAIT_SIDE: f32 = 24.0;
const LABEL_WIDTH: f32 = PORTRAIT_SIDE + 42.0;
const DATE_HEIGHT: f32 = 26.0;
/// Above and below the ratings, which makes sure of an animal to compare with.
const MARGIN: f32 = 200.0;
/// With more games than this, the line has no dots.
const MOST_DOTS: usize = 40;

/// The games stand evenly spaced, in their order.
pub fn rating_chart(ui: &mut Ui, gui: &Gui, kind: GameKind, ratings: &[(NaiveDate, u16)]) {
    let values = ratings.iter().map(|&(_, rating)| rating);
    let (Some(least), Some(most)) = (values.clone().min(), values.clone().max()) else {
        return;
    };
    let span = f32::from(least) - MARGIN..=f32::from(most) + MARGIN;
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    gui.describe(ui, whole, || {
        gui.texts.with(
            "said-chart",
            [
                ("count", ratings.len().into()),
                ("least", least.to_string().into()),
                ("most", most.to_string().into()),
            ],
        )
    });
    let plot = Rect::from_min_max(
        whole.min + vec2(LABEL_WIDTH, PORTRAIT_SIDE / 2.0),
        whole.max - vec2(6.0, DATE_HEIGHT),
    );
    let height = |rating: u16| remap(rating.into(), span.clone(), plot.bottom()..=plot.top());
    let (painter, muted) = (ui.painter(), gui.colour(|menu| menu.muted_text));

    let mut lowest_free = f32::INFINITY;
    for level in Level::ALL {
        let rating = engine::rating(kind, level).0;
        let y = height(rating);
        if !span.contains(&rating.into()) || y > lowest_free {
            continue;
        }
        lowest_free = y - PORTRAIT_SIDE;
        painter.hline(
            plot.x_range(),
            y,
            Stroke::new(1.0, gui.colour(|menu| menu.border)),
        );
        let middle = pos2(whole.left() + PORTRAIT_SIDE / 2.0, y);
        let frame = Rect::from_center_size(middle, Vec2::splat(PORTRAIT_SIDE));
        gui.paint_symbol(ui, frame, Symbol::Portrait(level), muted);
        painter.text(
            pos2(plot.left() - 6.0, y),
            Align2::RIGHT_CENTER,
            rating,
            plain(12.0),
            muted,
        );
    }

    let (last, accent) = (ratings.len() - 1, gui.colour(|menu| menu.accent));
    let across = |index: usize| remap(index as f32, 0.0..=last.max(1) as f32, plot.x_range());
    let points: Vec<_> = values
        .enumerate()
        .map(|(index, rating)| pos2(across(index), height(rating)))
        .collect();
    if points.len() <= MOST_DOTS {
        painter.extend(
            points
                .iter()
                .map(|&point| Shape::circle_filled(point, 3.5, accent)),
        );
    }
    painter.line(points, Stroke::new(2.5, accent));
    let format = gui.texts.get("day-format");
    for (index, x, anchor) in [
        (0, plot.left(), Align2::LEFT_BOTTOM),
        (last, plot.right(), Align2::RIGHT_BOTTOM),
    ] {
        painter.text(
            pos2(x, whole.bottom()),
            anchor,
            ratings[index].0.format(&format),
            plain(12.0),
            muted,
        );
    }
}
