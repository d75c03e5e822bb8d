//! The lettering over either view: coordinates, and whose trays are whose.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Painter};

use super::{layout::Layout, projection::BoardProjection};
use crate::{
    app::{
        art::{self, pixels::colour},
        game::Rules,
        widgets::{Gui, strong},
    },
    rules::{Player, Square},
};

pub fn paint_labels(
    painter: &Painter,
    projection: &BoardProjection,
    rules: &Rules,
    gui: &Gui,
    coordinates: bool,
) {
    let layout = Layout::of(rules.game());
    for owner in Player::BOTH {
        let at = layout.badge(owner).extend(0.0);
        let side = (projection.scale_at(at) / 4.0).round() * 4.0;
        let rect = egui::Rect::from_center_size(projection.project(at), egui::Vec2::splat(side));
        gui.paint_token(painter, rect, rules.game().kind(), rules.sides()[owner]);
    }
    if !coordinates {
        return;
    }
    // One size for all, since egui keeps a set of glyphs for each.
    let font = strong((projection.scale_at(Vec3::ZERO) * 0.24).round().max(9.0));
    let edge = layout.half - art::COORDINATE_INSET;
    let write = |at: Vec2, text: String| {
        let tone = colour(gui.theme.marks.coordinates);
        painter.text(
            projection.project(at.extend(0.0)),
            Align2::CENTER_CENTER,
            text,
            font.clone(),
            tone,
        );
    };
    for side in [-1.0, 1.0] {
        for square in (0..layout.columns).filter_map(|file| Square::new(file, 0)) {
            write(
                layout.square(square).with_y(side * edge.y),
                char::from(b'a' + square.file()).into(),
            );
        }
        for square in (0..layout.rows).filter_map(|rank| Square::new(0, rank)) {
            write(
                layout.square(square).with_x(side * edge.x),
                (square.rank() + 1).to_string(),
            );
        }
    }
}
