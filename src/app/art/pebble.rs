//! The outline that a stone has in both views.

use std::f32::consts::TAU;

use super::Side;

/// A pebble's outline: a circle at power 2, and squarer as the power grows.
#[derive(Clone, Copy)]
pub struct Pebble {
    pub radius: f32,
    power: f32,
}

impl Pebble {
    pub fn of(side: Side) -> Self {
        match side {
            Side::First => Self {
                radius: 0.365,
                power: 2.0,
            },
            Side::Second => Self {
                radius: 0.335,
                power: 3.3,
            },
        }
    }

    /// 0 at the centre, 1 on the outline.
    pub fn reach(self, [x, y]: [f32; 2]) -> f32 {
        (x.abs().powf(self.power) + y.abs().powf(self.power)).powf(self.power.recip()) / self.radius
    }

    /// Clockwise with y down.
    pub fn outline(self, corners: u8) -> impl Iterator<Item = [f32; 2]> {
        (0..corners).map(move |corner| {
            let (sin, cos) = (TAU * f32::from(corner) / f32::from(corners)).sin_cos();
            let reach = self.reach([cos, sin]);
            [cos / reach, sin / reach]
        })
    }

    pub fn normal(self, [x, y]: [f32; 2], reach: f32) -> [f32; 3] {
        let [out_x, out_y] = [x, y].map(|along| along.abs().powf(self.power - 1.0).copysign(along));
        let tilt = reach.min(1.0).powf(1.7) * 0.97;
        let scale = tilt / out_x.hypot(out_y).max(1e-9);
        [out_x * scale, out_y * scale, (1.0 - tilt * tilt).sqrt()]
    }
}
