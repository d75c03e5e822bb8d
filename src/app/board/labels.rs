//! What is painted over either view: the coordinates, and the study board's arrows and labels.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Stroke, StrokeKind, vec2};

use super::{BoardProjection, Layout, Marks};
use crate::{
    app::{
        art::{self, pixels::colour},
        widgets::{Gui, strong},
    },
    rules::Square,
};

/// The size in squares that fits the frame's plain band, and the least size in points.
const SIZE: f32 = 0.26;
const LEAST_SIZE: f32 = 13.0;
const LEAST_LABEL_SIZE: f32 = 10.0;
/// Of the size.
const BACKING_RADIUS: f32 = 0.62;

pub fn paint_over(painter: &Painter, projection: &BoardProjection, marks: &Marks) {
    let scale = projection.scale_at(Vec3::ZERO);
    let project = |point: Vec2| projection.project(point.extend(0.0));
    painter.extend(marks.over.iter().map(|mark| mark.shape(project, scale)));
    for label in &marks.labels {
        let growth = if label.is_large { 1.6 } else { 1.0 };
        let size = ((scale * SIZE).max(LEAST_LABEL_SIZE) * growth).round();
        let ink = colour(label.fill.offset(1.0));
        let galley = painter.layout_no_wrap(label.text.clone(), strong(size), ink);
        let (at, height) = (project(label.at), 2.0 * size * BACKING_RADIUS);
        let width = height.max(galley.size().x + size * 0.4);
        painter.rect(
            Align2::CENTER_CENTER.anchor_size(at, vec2(width, height)),
            height / 2.0,
            colour(label.fill),
            Stroke::new(1.0, Color32::WHITE),
            StrokeKind::Outside,
        );
        painter.galley(at - galley.size() / 2.0, galley, ink);
    }
}

pub fn paint_coordinates(
    painter: &Painter,
    projection: &BoardProjection,
    layout: &Layout,
    gui: &Gui,
    is_hidden: impl Fn(Pos2) -> bool,
) {
    // One size for all, since egui keeps a set of glyphs for each.
    let scale = projection.scale_at(Vec3::ZERO);
    let fitting = (scale * SIZE).round();
    let size = fitting.max(LEAST_SIZE);
    // A label that is too large for the band lies further out, and hides the pattern there.
    let edge = layout.half - art::COORDINATE_INSET + (size - fitting) * BACKING_RADIUS / scale;
    let write = |at: Vec2, text: String| {
        let at = projection.project(at.extend(0.0));
        if is_hidden(at) {
            return;
        }
        if size > fitting {
            painter.circle_filled(at, size * BACKING_RADIUS, colour(gui.theme.details.frame));
        }
        let tone = colour(gui.theme.marks.coordinates);
        painter.text(at, Align2::CENTER_CENTER, text, strong(size), tone);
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
