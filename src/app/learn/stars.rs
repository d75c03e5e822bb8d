//! Golden stars, which look the same in every theme, since they lie on the map.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Ui, Vec2};

use crate::app::{
    art::Icon,
    widgets::{GAP, Gui, strong},
};

const GOLD: Color32 = Color32::from_rgb(255, 204, 51);
const PALE: Color32 = Color32::from_rgb(250, 244, 228);
pub const INK: Color32 = Color32::from_rgb(92, 54, 22);
const COUNT_SIDE: f32 = 28.0;

pub fn paint_star(ui: &Ui, gui: &Gui, frame: Rect, is_earned: bool) {
    gui.paint_icon(ui.painter(), frame, Icon::Star, if is_earned { GOLD } else { PALE });
    gui.paint_icon(ui.painter(), frame, Icon::EmptyStar, INK);
}

/// A plate with a star and a number. Returns the star's middle.
pub fn star_count(ui: &Ui, gui: &Gui, plate: Rect, count: String) -> Pos2 {
    ui.painter().add(gui.card_frame().inner_margin(0).paint(plate.shrink(1.0)));
    let (font, ink) = (strong(19.0), gui.colour(|menu| menu.text));
    let width = COUNT_SIDE + GAP + gui.text_width(&count, font.clone());
    let star = Align2::LEFT_CENTER.anchor_size(plate.center() - Vec2::X * width / 2.0, Vec2::splat(COUNT_SIDE));
    paint_star(ui, gui, star, true);
    ui.painter().text(star.right_center() + Vec2::X * GAP, Align2::LEFT_CENTER, count, font, ink);
    star.center()
}
