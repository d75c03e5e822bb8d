//! Shapes on the floor of the board, and see-through pieces, for either view to draw.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Mesh, Pos2, Shape, Stroke};

use super::{Piece, Pose};
use crate::theme::Rgb;

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// A convex outline.
    Fill(Vec<Vec2>, Color32),
    Line {
        points: Vec<Vec2>,
        closed: bool,
        width: f32,
        colour: Color32,
    },
    /// Rows of equally many points. The colour blends from each to the next, and from row to row.
    Blend(Vec<Vec<(Vec2, Color32)>>),
}

impl Mark {
    /// `scale` is the length of a unit after `project`.
    pub fn shape(&self, project: impl Fn(Vec2) -> Pos2, scale: f32) -> Shape {
        let projected = |points: &[Vec2]| {
            points
                .iter()
                .map(|&point| project(point))
                .collect::<Vec<_>>()
        };
        match *self {
            Self::Fill(ref points, colour) => {
                Shape::convex_polygon(projected(points), colour, Stroke::NONE)
            }
            Self::Line {
                ref points,
                closed: true,
                width,
                colour,
            } => Shape::closed_line(projected(points), Stroke::new(width * scale, colour)),
            Self::Line {
                ref points,
                width,
                colour,
                ..
            } => Shape::line(projected(points), Stroke::new(width * scale, colour)),
            Self::Blend(ref rows) => Shape::mesh(grid(rows, &project)),
        }
    }
}

fn grid(rows: &[Vec<(Vec2, Color32)>], project: impl Fn(Vec2) -> Pos2) -> Mesh {
    let mut mesh = Mesh::default();
    for &(point, colour) in rows.iter().flatten() {
        mesh.colored_vertex(project(point), colour);
    }
    let width = rows.first().map_or(0, Vec::len) as u32;
    for corner in (width..mesh.vertices.len() as u32).filter(|corner| corner % width > 0) {
        mesh.add_triangle(corner, corner - 1, corner - width);
        mesh.add_triangle(corner - 1, corner - width - 1, corner - width);
    }
    mesh
}

#[derive(Resource, Clone, Default, PartialEq)]
pub struct Marks {
    pub floor: Vec<Mark>,
    pub ghosts: Vec<(Piece, Pose)>,
    /// These and the labels lie over the pieces, in either view.
    pub over: Vec<Mark>,
    pub labels: Vec<Label>,
}

/// A few letters on a disc.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub at: Vec2,
    pub text: String,
    pub fill: Rgb,
    pub is_large: bool,
}

impl Marks {
    pub(super) fn disc(&mut self, centre: Vec2, radius: f32, colour: Color32) {
        self.floor.push(Mark::Fill(circle(centre, radius), colour));
    }

    pub(super) fn ring(&mut self, centre: Vec2, radius: f32, colour: Color32) {
        self.floor.push(Mark::Line {
            points: circle(centre, radius),
            closed: true,
            width: 0.075,
            colour,
        });
    }

    /// A pale edge sets it off from any board.
    pub(super) fn edged_ring(&mut self, centre: Vec2, radius: f32, colour: Color32) {
        for (width, colour) in [(0.15, Color32::from_white_alpha(230)), (0.09, colour)] {
            self.floor.push(Mark::Line {
                points: circle(centre, radius),
                closed: true,
                width,
                colour,
            });
        }
    }

    /// A wall that is only thought of.
    pub(super) fn bar(&mut self, area: Rect, colour: Color32, is_hollow: bool) {
        self.patch(area.inflate(0.05), Color32::from_white_alpha(230));
        if is_hollow {
            self.frame(area, colour);
        } else {
            self.patch(area.inflate(0.02), colour);
        }
    }

    pub(super) fn patch(&mut self, area: Rect, colour: Color32) {
        self.floor.push(Mark::Fill(rounded(area), colour));
    }

    pub(super) fn frame(&mut self, area: Rect, colour: Color32) {
        self.floor.push(Mark::Line {
            points: rounded(area),
            closed: true,
            width: 0.07,
            colour,
        });
    }

    pub(super) fn line(&mut self, points: Vec<Vec2>, width: f32, colour: Color32) {
        self.floor.push(Mark::Line {
            points,
            closed: false,
            width,
            colour,
        });
    }

    pub(super) fn cross(&mut self, centre: Vec2, reach: f32, colour: Color32) {
        for arm in [Vec2::splat(reach), Vec2::new(reach, -reach)] {
            self.line(vec![centre - arm, centre + arm], reach * 0.55, colour);
        }
    }

    /// Dotted, with an open head: unlike [`Self::arrow`] in shape, whatever the colours.
    pub(super) fn dotted_arrow(&mut self, points: Vec<Vec2>, short: f32, colour: Color32) {
        const SPACING: f32 = 0.2;
        const BARB: f32 = 0.3;
        let (mut dots, mut ahead, mut offset) = (Vec::new(), Vec2::X, 0.0);
        let lengths = points.windows(2).map(|pair| pair[0].distance(pair[1]));
        let mut left = lengths.sum::<f32>() - short.max(0.0);
        for pair in points.windows(2) {
            let length = pair[0].distance(pair[1]);
            while offset <= length.min(left) {
                ahead = (pair[1] - pair[0]).normalize_or(ahead);
                dots.push(pair[0] + ahead * offset);
                offset += SPACING;
            }
            offset -= length;
            left -= length;
        }
        let Some(last) = dots.pop() else { return };
        let tip = last + ahead * SPACING / 2.0;
        let barb = |side: f32| tip + (ahead.perp() * side - ahead).normalize() * BARB;
        for (edge, colour) in [(0.03, Color32::WHITE), (0.0, colour)] {
            for &dot in &dots {
                self.disc(dot, 0.06 + edge, colour);
            }
            self.line(vec![barb(1.0), tip, barb(-1.0)], 0.08 + 2.0 * edge, colour);
        }
    }

    /// Its tip stops `short` of the last point. A pale edge sets it off from any board.
    pub(super) fn arrow(&mut self, mut points: Vec<Vec2>, short: f32, colour: Color32) {
        const HEAD: f32 = 0.36;
        let Some(end) = points.pop() else { return };
        while points.len() > 1
            && points
                .last()
                .is_some_and(|point| point.distance(end) < short + HEAD + 0.02)
        {
            points.pop();
        }
        let Some(ahead) = points
            .last()
            .and_then(|&before| (end - before).try_normalize())
        else {
            return;
        };
        let neck = end - ahead * (short + HEAD);
        points.push(neck + ahead * 0.02);
        for (edge, colour) in [(0.03, Color32::from_white_alpha(230)), (0.0, colour)] {
            self.line(points.clone(), 0.13 + 2.0 * edge, colour);
            let (base, wing) = (neck - ahead * edge, ahead.perp() * (0.23 + 2.0 * edge));
            self.floor.push(Mark::Fill(
                vec![base + wing, neck + ahead * (HEAD + 2.0 * edge), base - wing],
                colour,
            ));
        }
    }
}

/// Outlines run clockwise, which is the way round that egui smooths.
pub(super) fn circle(centre: Vec2, radius: f32) -> Vec<Vec2> {
    const CORNERS: u8 = 32;
    (0..CORNERS)
        .map(|corner| {
            centre + radius * Vec2::from_angle(-TAU * f32::from(corner) / f32::from(CORNERS))
        })
        .collect()
}

fn rounded(area: Rect) -> Vec<Vec2> {
    let radius = 0.1_f32.min(area.half_size().min_element() * 0.9);
    let quarter = |index: u8| {
        let start = -FRAC_PI_2 * f32::from(index);
        let centre = area.center()
            + (area.half_size() - radius) * Vec2::from_angle(start - FRAC_PI_2 / 2.0).signum();
        (0..=4_u8).map(move |step| {
            centre + radius * Vec2::from_angle(start - FRAC_PI_2 * f32::from(step) / 4.0)
        })
    };
    (0..4).flat_map(quarter).collect()
}
