//! The bubble beside a castle that offers the cannon or the horse.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Area, Id, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, UiBuilder, Vec2,
    epaint::TextShape, vec2,
};

use super::TableLayout;
use crate::{
    app::{
        art::{Icon, pixels::colour},
        base::Awaited,
        board::{BoardArea, BoardProjection, Layout, Selection, Viewpoint, game_board},
        table::{CurrentGame, Rules},
        widgets::{CORNER, Gui, TOUCH_SIZE, strong},
    },
    rules::{Figure, Move},
};

const PADDING: f32 = 5.0;
const TEXT_MARGIN: f32 = 9.0;
const EDGE_WIDTH: f32 = 3.0;
const POINTER_WIDTH: f32 = 9.0;
/// Where a square is fewer points wide than this, the offer has no button.
const SMALLEST_SQUARE: f32 = 28.0;
/// So many squares are kept free round the castle, and round each choice.
const CASTLE_ROOM: f32 = 0.85;
const CHOICE_ROOM: f32 = 0.45;
/// Places are tried this many squares apart, and up to so many such steps from the castle.
const STEP: f32 = 0.25;
const MOST_STEPS: i8 = 20;

pub fn show_bonus_offer(
    gui: Res<Gui>,
    game: CurrentGame,
    awaited: Res<Awaited>,
    area: Res<BoardArea>,
    layout: Res<TableLayout>,
    projection: Res<BoardProjection>,
    viewpoint: Res<Viewpoint>,
    selection: Res<Selection>,
    mut commands: Commands,
) {
    let rules = &game.rules;
    let castle = game_board(rules).castle(rules.mover());
    let (Some(figure), Some(castle), Some(room)) = (rules.bonus(), castle, area.rect) else {
        return;
    };
    if !game.awaits_person()
        || !game.board_is_open()
        || *awaited == Awaited::Move
        || selection.pending.is_some()
    {
        return;
    }
    let text = gui.texts.get(match figure {
        Figure::Cannon => "offer-cannon",
        Figure::Horse => "offer-horse",
    });
    let ink = gui.colour(|menu| menu.text);
    let at = Layout::of(rules.game()).square(castle).extend(0.0);
    let (castle, scale) = (projection.project(at), projection.scale_at(at));
    // On a small board a button would hide too much. The status bar has one too.
    let has_button = scale >= SMALLEST_SQUARE;
    let (font, button) = if has_button {
        (strong(16.0), TOUCH_SIZE)
    } else {
        (strong(12.0), 0.0)
    };
    let galley = gui
        .ctx
        .fonts_mut(|fonts| fonts.layout_no_wrap(text, font, ink));
    let inside = vec2(
        galley.size().x + 2.0 * TEXT_MARGIN + button,
        galley.size().y.max(button),
    );
    let size = inside + Vec2::splat(2.0 * PADDING);
    let mut taken = choices(rules, &projection, CHOICE_ROOM * scale);
    taken.push(Rect::from_center_size(
        castle,
        Vec2::splat(2.0 * CASTLE_ROOM * scale),
    ));
    // On a crowded board the status bar alone makes the offer.
    let Some(bubble) = free_place(castle, size, STEP * scale, room.shrink(PADDING), &taken) else {
        return;
    };

    let is_upside_down = layout.far_bar.is_some() && viewpoint.near_player() != rules.mover();
    let (sign, angle) = if is_upside_down {
        (-1.0, PI)
    } else {
        (1.0, 0.0)
    };
    let own = colour(rules.sides()[rules.mover()].colour(&gui.theme));
    let layer = Area::new(Id::new("bonus-offer"))
        .fade_in(false)
        .constrain(false)
        .fixed_pos(bubble.min);
    layer.show(&gui.ctx, |ui| {
        // It takes the clicks on it, which would otherwise be refused as moves.
        let face = ui.allocate_rect(bubble, Sense::CLICK);
        gui.register(ui, "bonus-offer", &face);
        let base = bubble.shrink(size.y / 2.0 - 1.0).clamp(castle);
        let towards = (castle - base).normalized();
        let (tip, wing) = (
            castle - towards * 0.45 * scale,
            towards.rot90() * POINTER_WIDTH,
        );
        let painter = ui.painter();
        painter.add(Shape::convex_polygon(
            vec![base + wing, tip, base - wing],
            own,
            Stroke::NONE,
        ));
        let (fill, edge) = (gui.colour(|menu| menu.panel), Stroke::new(EDGE_WIDTH, own));
        painter.rect(bubble, CORNER + PADDING, fill, edge, StrokeKind::Inside);
        let corner = vec2(PADDING + TEXT_MARGIN - size.x / 2.0, -galley.size().y / 2.0);
        painter.add(TextShape::new(bubble.center() + corner * sign, galley, ink).with_angle(angle));

        let middle = bubble.center() + Vec2::X * sign * (size.x - size.y) / 2.0;
        let place =
            UiBuilder::new().max_rect(Rect::from_center_size(middle, Vec2::splat(TOUCH_SIZE)));
        let decline = gui
            .named_button("decline-bonus", gui.texts.get("decline"))
            .icon_only(Icon::Cross);
        if has_button && decline.show(&mut ui.new_child(place)) {
            commands.queue(super::status::pass);
        }
    });
}

/// Where the bonus's choices and the landmarks are on the screen, each with a margin.
fn choices(rules: &Rules, projection: &BoardProjection, margin: f32) -> Vec<Rect> {
    let layout = Layout::of(rules.game());
    let point = |square| bevy::math::Rect::from_center_size(layout.square(square), default());
    let floor = |mv| match mv {
        Move::Castle(to) => Some(point(to)),
        Move::TakeWall(wall) => Some(layout.footprint(wall)),
        Move::TakeFromHand(size) => Some(layout.rack(rules.mover().opponent(), size)),
        _ => None,
    };
    let on_screen = |area: bevy::math::Rect| {
        let corners = [
            area.min,
            area.max,
            area.min.with_x(area.max.x),
            area.max.with_x(area.min.x),
        ];
        Rect::from_points(&corners.map(|corner| projection.project(corner.extend(0.0))))
            .expand(margin)
    };
    let moves = rules.history().legal_moves();
    let landmarks = game_board(rules).landmarks(&layout).into_iter().map(point);
    moves
        .into_iter()
        .filter_map(floor)
        .chain(landmarks)
        .map(on_screen)
        .collect()
}

/// The nearest place to `anchor` that is within `room` and covers nothing `taken`.
fn free_place(anchor: Pos2, size: Vec2, step: f32, room: Rect, taken: &[Rect]) -> Option<Rect> {
    let steps = || (-MOST_STEPS..=MOST_STEPS).map(move |count| f32::from(count) * step);
    steps()
        .flat_map(|y| {
            steps().map(move |x| egui::Rect::from_center_size((anchor + vec2(x, y)).round(), size))
        })
        .filter(|&place| {
            room.contains_rect(place) && !taken.iter().any(|other| other.intersects(place))
        })
        .min_by_key(|place| {
            (4.0 * place.distance_to_pos(anchor) + place.center().distance(anchor)) as u32
        })
}
