//! The castles in 3D: turned and glazed, with brass rings. One is round and one is square.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::{
    CASTLE_HEIGHT, Detail, Solid, Substance,
    builder::{Builder, Point, Ring, moulding},
    decoration::{PAINT, paint_badge, paint_smile},
};
use crate::{
    app::art::{Side, castle::GOLD, material::ramp},
    theme::{PieceStyle, Rgb, Theme},
};

/// The shaft's foot and neck, each as a reach and a height.
const SHAFT: [[f32; 2]; 2] = [[0.255, 0.19], [0.205, 0.6]];
const PARAPET: [f32; 2] = [0.225, 0.305];
const PARAPET_TOP: f32 = CASTLE_HEIGHT - 0.11;
pub(super) const DECK: f32 = PARAPET_TOP - 0.03;
const MERLON_BEVEL: f32 = 0.012;

/// The castle's outline from above, with a reach of 1: a circle at power 2, and squarer above.
#[derive(Clone, Copy)]
pub(super) struct Section {
    power: f32,
    scale: f32,
    corners: u8,
}

impl Section {
    pub(super) fn of(side: Side, detail: Detail) -> Self {
        let (power, scale) = match side {
            Side::First => (2.0, 1.0),
            Side::Second => (9.0, 0.9),
        };
        Self {
            power,
            scale,
            corners: detail.choose(16, 64),
        }
    }

    fn point(self, angle: f32, reach: f32, y: f32) -> Point {
        let (sin, cos) = angle.sin_cos();
        let norm =
            (cos.abs().powf(self.power) + sin.abs().powf(self.power)).powf(self.power.recip());
        let radius = reach * self.scale / norm;
        [radius * cos, y, radius * sin]
    }

    /// Turns a profile of reaches and heights. Each point has its rounding too.
    pub(super) fn turn(self, mesh: &mut Builder, profile: &[[f32; 3]], colour: Rgb) {
        let ring = |(reach, y)| -> Ring {
            let angles =
                (0..self.corners).map(|corner| TAU * f32::from(corner) / f32::from(self.corners));
            angles.map(|angle| self.point(angle, reach, y)).collect()
        };
        let rings: Vec<Ring> = moulding(mesh.detail, profile)
            .into_iter()
            .map(ring)
            .collect();
        mesh.loft(&rings, colour);
    }

    /// The point that is `x` along one of the shaft's four faces, and `lift` above it.
    fn on_shaft(self, quarter: u8, [x, y]: [f32; 2], lift: f32) -> Point {
        let [[foot_reach, foot], [neck_reach, neck]] = SHAFT;
        let reach = foot_reach + (neck_reach - foot_reach) * (y - foot) / (neck - foot);
        let front = FRAC_PI_2 * f32::from(quarter + 1);
        self.point(front - x / reach / self.scale, reach + lift, y)
    }
}

pub fn castle(theme: &Theme, side: Side, detail: Detail) -> Solid {
    let (colour, style) = (side.colour(theme), theme.style.pieces);
    let (section, mut mesh) = (Section::of(side, detail), Builder::new(detail));
    let ([inner, outer], [[foot_reach, foot], [neck_reach, neck]]) = (PARAPET, SHAFT);
    let body = [
        [0.335, 0.0, 0.0],
        [0.345, 0.085, 0.04],
        [0.295, 0.1, 0.0],
        [foot_reach, foot, 0.05],
        [neck_reach, neck, 0.05],
        [outer, 0.72, 0.02],
        [outer, PARAPET_TOP, 0.015],
        [inner, PARAPET_TOP, 0.012],
        [inner, DECK, 0.0],
    ];
    section.turn(&mut mesh, &body, colour);
    section.turn(
        &mut mesh,
        &[[inner, DECK, 0.0], [0.0, DECK, 0.0]],
        colour.darker(0.2),
    );
    battlements(&mut mesh, section, side, colour.lighter(0.05));
    let (substance, trim) = match style {
        PieceStyle::Classic | PieceStyle::Domed => (Substance::Metal, GOLD),
        PieceStyle::Toy | PieceStyle::Flat => (Substance::Glaze, side.ink(theme)),
    };
    mesh.made_of(substance, |mesh| {
        for [reach, y] in [[0.285, 0.118], [neck_reach + 0.008, neck]] {
            let bead = [
                [reach, y - 0.024, 0.0],
                [reach + 0.04, y, 0.05],
                [reach - 0.01, y + 0.024, 0.0],
            ];
            section.turn(mesh, &bead, trim);
        }
        match (style, side) {
            (PieceStyle::Domed, Side::First) => {
                let dome = [
                    [0.16, DECK, 0.0],
                    [0.24, 1.02, 0.2],
                    [0.04, 1.17, 0.1],
                    [0.0, 1.28, 0.0],
                ];
                section.turn(mesh, &dome, trim);
            }
            (PieceStyle::Domed, Side::Second) => {
                section.turn(mesh, &[[0.21, DECK, 0.0], [0.0, 1.3, 0.0]], trim);
            }
            _ => {}
        }
    });
    if style != PieceStyle::Domed {
        paint_badge(&mut mesh, theme, side, |[x, z]| {
            [0.165 * x, DECK + PAINT, 0.165 * z]
        });
    }
    for quarter in 0..4 {
        let place =
            |[x, y]: [f32; 2], lift| section.on_shaft(quarter, [0.125 * x, 0.37 - 0.14 * y], lift);
        if style == PieceStyle::Toy && quarter % 2 == 0 {
            paint_smile(&mut mesh, colour, |point, layer| {
                place(point, 2.0 * PAINT * layer)
            });
        } else {
            paint_badge(&mut mesh, theme, side, |point| place(point, 2.0 * PAINT));
        }
    }
    // The parapet keeps the sky from the neck.
    mesh.finish(|_, _| [0.5; 2])
        .shaded(|[_, y, _]| 1.0 - 0.4 * ramp(0.4, 0.66, y) * ramp(0.72, 0.68, y))
}

fn battlements(mesh: &mut Builder, section: Section, side: Side, colour: Rgb) {
    // The square castle has a merlon on each corner, and one between.
    let (count, half_angle) = match side {
        Side::First => (6_u8, 0.33),
        Side::Second => (8, 0.235),
    };
    let steps = mesh.detail.choose(2_u8, 6);
    let levels: &[(f32, f32)] = mesh.detail.choose(
        &[(0.0, PARAPET_TOP), (0.0, CASTLE_HEIGHT)],
        &[
            (0.0, PARAPET_TOP - 0.02),
            (0.0, CASTLE_HEIGHT - MERLON_BEVEL),
            (0.3 * MERLON_BEVEL, CASTLE_HEIGHT - 0.3 * MERLON_BEVEL),
            (MERLON_BEVEL, CASTLE_HEIGHT),
        ],
    );
    let [inner, outer] = PARAPET;
    for merlon in 0..count {
        let middle = FRAC_PI_2 + TAU * f32::from(merlon) / f32::from(count);
        let ring = |&(inset, y): &(f32, f32)| -> Ring {
            let angles = (0..=steps).map(|step| {
                middle
                    + (half_angle - inset / outer)
                        * (2.0 * f32::from(step) / f32::from(steps) - 1.0)
            });
            let outside = angles
                .clone()
                .map(|angle| section.point(angle, outer + 0.002 - inset, y));
            let inside = angles
                .rev()
                .map(|angle| section.point(angle, inner - 0.002 + inset, y));
            outside.chain(inside).collect()
        };
        let rings: Vec<Ring> = levels.iter().map(ring).collect();
        mesh.loft(&rings, colour);
        let top = &rings[rings.len() - 1];
        for step in 0..usize::from(steps) {
            let across = top.len() - 1 - step;
            mesh.face(
                [top[step], top[across], top[across - 1], top[step + 1]],
                colour,
            );
        }
    }
}
