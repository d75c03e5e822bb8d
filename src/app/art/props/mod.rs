//! The props of the move animations in 2D, drawn in hundredths of a unit. They have no shadows.

mod cannon;
mod flag;
pub mod gait;
mod gate;
mod horse;
mod sketch;

use super::{Side, Sprite, canvas::Canvas};
use crate::theme::{Rgb, Theme};

pub const HUNDREDTH: f32 = 0.01;

pub const BRONZE: Rgb = Rgb([178, 114, 48]);
pub const WOOD: Rgb = Rgb([120, 72, 40]);
pub const IRON: Rgb = Rgb([58, 46, 46]);
pub const COAT: Rgb = Rgb([178, 102, 54]);
pub const MANE: Rgb = Rgb([74, 44, 32]);
/// The horse's muzzle and socks.
pub const CREAM: Rgb = Rgb([250, 232, 200]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Prop {
    /// Its muzzle is towards +x. The sprite shows it from above.
    Cannon(Side),
    /// It faces +x.
    Horse(Side, Stride),
    /// A castle at three quarters of its size fits in the arch.
    Gate(Side),
    /// The foot of the pole is the origin, and the banner flies towards +x.
    Flag(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stride {
    Standing,
    Gathered,
    Pushing,
    Stretched,
    Landing,
}

impl Stride {
    pub const GALLOP: [Self; 4] = [
        Self::Gathered,
        Self::Pushing,
        Self::Stretched,
        Self::Landing,
    ];
}

pub fn prop(theme: &Theme, prop: Prop, pixels_per_unit: f32) -> Sprite {
    let (size, sketch) = match prop {
        Prop::Cannon(side) => (cannon::SIZE, cannon::sketch(theme, side)),
        Prop::Horse(side, stride) => (horse::SIZE, horse::sketch(theme, side, stride)),
        Prop::Gate(side) => (gate::SIZE, gate::sketch(theme, side)),
        Prop::Flag(side) => (flag::SIZE, flag::sketch(theme, side)),
    };
    let mut canvas = Canvas::new(size, pixels_per_unit);
    canvas.at([0.0; 2], HUNDREDTH, |canvas| sketch.paint(canvas, theme));
    canvas.into_sprite()
}
