//! The table, and the shell round it that shows the place's panorama.

use super::{
    Detail, Solid, Substance, TABLE_LEVEL,
    builder::{Builder, Ring, moulding, polygon, rectangle},
    furniture::{along_band, from_above, rings},
};
use crate::{
    app::art::material::ramp,
    theme::{Rgb, Theme},
};

pub const TABLE_RIM: f32 = 0.5;
/// Between the set and the table's rim.
const CLOTH_MARGIN: f32 = 0.45;

/// In metres, as `scripts/places` builds the hall.
const TABLE_WIDTH: f32 = 1.0;
const TABLE_HEIGHT: f32 = 0.45;
const HALL_REACH: f32 = 3.0;
const PANORAMA_HEIGHT: f32 = 1.3;
/// The walls of a user's own place are not known, so its floor ends at a far, round horizon.
const HORIZON: f32 = 7.0;
const CEILING: f32 = 7.0;

/// The place, at the scale that makes the table as wide as the one whose shadow the panorama has.
#[derive(Clone, Copy)]
pub struct Room {
    /// Half its size.
    pub table: [f32; 2],
    metre: f32,
}

impl Room {
    /// `set` is half of the board and its trays.
    pub fn round(set: [f32; 2]) -> Self {
        let table = set.map(|side| side + CLOTH_MARGIN + TABLE_RIM);
        Self {
            table,
            metre: 2.0 * table[0] / TABLE_WIDTH,
        }
    }

    /// The height of a point so many metres above the floor.
    fn level(self, metres: f32) -> f32 {
        TABLE_LEVEL + (metres - TABLE_HEIGHT) * self.metre
    }

    /// The height from which the panorama was taken.
    pub fn panorama_level(self) -> f32 {
        self.level(PANORAMA_HEIGHT)
    }

    /// It is seen from within.
    pub fn shell(self, theme: &Theme) -> Solid {
        let (sides, reach) = match theme.images.panorama {
            Some(_) => (32, HORIZON),
            None => (4, HALL_REACH),
        };
        let profile = [(0.0, CEILING), (reach, CEILING), (reach, 0.0), (0.0, 0.0)];
        let mut mesh = Builder::new(Detail::Coarse);
        mesh.loft(
            &profile.map(|(reach, y)| polygon(sides, reach * self.metre, self.level(y))),
            Rgb::WHITE,
        );
        mesh.finish(|_, _| [0.5; 2])
    }

    /// Its top has a hole under the `board`, since drawing what is covered is slow without a GPU.
    pub fn table(self, board: [f32; 2], detail: Detail) -> Solid {
        let level = |depth: f32| TABLE_LEVEL - depth;
        let edge = [
            [0.6, level(1.5), 0.0],
            [0.6, level(0.5), 0.0],
            [0.1, level(0.5), 0.1],
            [0.0, level(0.3), 0.1],
            [0.0, level(0.0), 0.16],
            [0.17, level(0.0), 0.0],
        ];
        let mut wood = Builder::new(detail);
        let edge = rings(detail, self.table, &edge);
        wood.loft(&edge, Rgb::WHITE);
        for [x, _, z] in rectangle([0.0; 2], self.table.map(|side| side - 1.1), 0.0) {
            wood.placed(
                |point| [x + point[0], point[1], z + point[2]],
                |mesh| self.leg(mesh),
            );
        }
        let mut top = Builder::new(detail);
        let inner = rings(detail, self.table, &[[TABLE_RIM, TABLE_LEVEL, 0.0]]).remove(0);
        let hole = rings(detail, board, &[[0.1, TABLE_LEVEL, 0.0]]).remove(0);
        top.loft(&[edge[edge.len() - 1].clone(), inner.clone()], Rgb::WHITE);
        top.made_of(Substance::Cloth, |mesh| {
            mesh.loft(&[inner, hole], Rgb::WHITE)
        });
        let on_rim = |[x, y, z]: [f32; 3], _| {
            along_band(
                self.table,
                [x, z],
                0.1 + 0.25 * ramp(0.0, 1.5, TABLE_LEVEL - y),
            )
        };
        // The lamp hardly reaches the legs, which the room would light.
        let wood = wood
            .finish(on_rim)
            .shaded(|[_, y, _]| 1.0 + 1.2 * ramp(1.5, 2.5, TABLE_LEVEL - y));
        from_above(top, self.table).joined(wood)
    }

    fn leg(self, mesh: &mut Builder) {
        let (floor, length) = (self.level(0.0), TABLE_HEIGHT * self.metre);
        let profile = [
            [0.3, 0.0, 0.0],
            [0.42, 0.06, 0.3],
            [0.22, 0.14, 0.3],
            [0.6, 0.6, 0.8],
            [0.28, 0.72, 0.2],
            [0.5, 0.78, 0.2],
            [0.5, 0.95, 0.0],
        ]
        .map(|[reach, share, rounding]| [reach, floor + share * length, rounding]);
        let sides = mesh.detail.choose(10, 24);
        let ring = |(reach, y)| polygon(sides, reach, y);
        let rings: Vec<Ring> = moulding(mesh.detail, &profile)
            .into_iter()
            .map(ring)
            .collect();
        mesh.loft(&rings, Rgb::WHITE);
    }
}
