//! Golden stars, which look the same in every theme, since they lie on the map.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Id, Image, LayerId, Order, Pos2, Rect, Ui, Vec2, vec2};

use crate::app::{
    art::{self, Icon},
    widgets::{CORNER, GAP, Gui, strong},
};

const GOLD: Color32 = Color32::from_rgb(255, 204, 51);
const PALE: Color32 = Color32::from_rgb(250, 244, 228);
pub const INK: Color32 = Color32::from_rgb(92, 54, 22);
const COUNT_SIDE: f32 = 28.0;
const COUNT_SIZE: f32 = 19.0;
pub const FLIGHT_SECONDS: f32 = 1.3;
const FLYING_SIDE: f32 = 130.0;
/// The share of a flight before the star sets off.
const SWELLING: f32 = 0.35;
const ARC: f32 = 60.0;

pub fn paint_star(ui: &Ui, gui: &Gui, frame: Rect, is_earned: bool) {
    gui.paint_icon(
        ui.painter(),
        frame,
        Icon::Star,
        if is_earned { GOLD } else { PALE },
    );
    gui.paint_icon(ui.painter(), frame, Icon::EmptyStar, INK);
}

/// A plate with a star and a number. Returns the star's middle.
pub fn star_count(ui: &Ui, gui: &Gui, plate: Rect, count: String) -> Pos2 {
    gui.describe(ui, plate, || {
        gui.texts
            .with("said-stars", [("count", count.clone().into())])
    });
    ui.painter()
        .add(gui.card_frame().inner_margin(0).paint(plate.shrink(1.0)));
    let (font, ink) = (strong(COUNT_SIZE), gui.colour(|menu| menu.text));
    let width = COUNT_SIDE + GAP + gui.text_width(&count, font.clone());
    let star = Align2::LEFT_CENTER.anchor_size(
        plate.center() - Vec2::X * width / 2.0,
        Vec2::splat(COUNT_SIDE),
    );
    paint_star(ui, gui, star, true);
    ui.painter().text(
        star.right_center() + Vec2::X * GAP,
        Align2::LEFT_CENTER,
        count,
        font,
        ink,
    );
    star.center()
}

/// A strip of the map, with the player's stars on it. Returns where a new one lands.
pub fn small_map(ui: &Ui, gui: &Gui, frame: Rect, stars: usize) -> Pos2 {
    let width = (frame.width() * ui.pixels_per_point()) as u32;
    let picture = gui.picture("small map", width, || art::map(width));
    let part = Rect::from_min_size(
        Pos2::ZERO,
        vec2(1.0, picture.aspect_ratio() / frame.aspect_ratio()),
    );
    Image::new(&picture)
        .uv(part)
        .corner_radius(CORNER)
        .paint_at(ui, frame);
    let count = stars.to_string();
    let width = COUNT_SIDE + 2.5 * GAP + gui.text_width(&count, strong(COUNT_SIZE));
    star_count(
        ui,
        gui,
        frame.shrink(4.0).with_max_x(frame.left() + 4.0 + width),
        count,
    )
}

/// So many stars swell side by side where they were won, and then fly in an arc. `share` runs from 0 to 1.
pub fn paint_flight(gui: &Gui, count: usize, from: Pos2, to: Pos2, share: f32) {
    for star in 0..count {
        let aside = Vec2::X * FLYING_SIDE * (star as f32 - (count - 1) as f32 / 2.0);
        paint_flying_star(gui, from + aside, to, share);
    }
}

fn paint_flying_star(gui: &Gui, from: Pos2, to: Pos2, share: f32) {
    let swelling = EaseFunction::BackOut.sample_clamped(share / SWELLING);
    let flown = EaseFunction::SineInOut.sample_clamped((share - SWELLING) / (1.0 - SWELLING));
    let middle = from.lerp(to, flown) - Vec2::Y * ARC * (PI * flown).sin();
    let side = (FLYING_SIDE * swelling).lerp(COUNT_SIDE, flown);
    let painter = gui
        .ctx
        .layer_painter(LayerId::new(Order::Tooltip, Id::new("flying star")));
    for (icon, tint) in [(Icon::Star, GOLD), (Icon::EmptyStar, INK)] {
        let picture = gui.picture(("flying", icon), (), || art::icon(icon, 256));
        let whole = Rect::from_min_size(Pos2::ZERO, Vec2::splat(1.0));
        painter.image(
            picture.id(),
            Rect::from_center_size(middle, Vec2::splat(side)),
            whole,
            tint,
        );
    }
    gui.ctx.request_repaint();
}
