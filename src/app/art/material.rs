//! What things are made of, pixel by pixel: noise, wood grain, stone, bevels and the user's
//! pictures.

use crate::theme::{Picture, Rgb, Surface};

/// Red, green and blue from 0 to 255.
pub type Colour = [f32; 3];

pub fn channels(colour: Rgb) -> Colour {
    colour.0.map(f32::from)
}

pub fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    let channel = |index: usize| from[index] + (to[index] - from[index]) * share;
    [channel(0), channel(1), channel(2)]
}

/// 0 up to `from`, 1 from `to` on, and smooth between. Either may be the greater.
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    ease(((value - from) / (to - from)).clamp(0.0, 1.0))
}

fn ease(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

/// One colour with its deepest shade and its brightest light.
#[derive(Clone, Copy)]
pub struct Tones {
    shade: Colour,
    base: Colour,
    light: Colour,
}

impl Tones {
    pub fn of(colour: Rgb) -> Self {
        let base = channels(colour);
        Self {
            shade: channels(colour.darker(0.55)),
            base,
            light: base.map(|value| (value * 1.45 + 48.0).min(255.0)),
        }
    }

    /// From -1, the shade, to 1, the light.
    pub fn at(&self, tone: f32) -> Colour {
        mix(
            self.base,
            if tone < 0.0 { self.shade } else { self.light },
            tone.abs().min(1.0),
        )
    }
}

/// From -1 to 1, the same for the same cell.
pub fn random(x: u32, y: u32) -> f32 {
    let mut bits = x.wrapping_mul(0x9e37_79b1) ^ y.wrapping_mul(0x85eb_ca77) ^ 0x51ed_270b;
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0x297a_2d39);
    bits as i32 as f32 / i32::MAX as f32
}

/// The cell that a number lies in, and how far into it. Much quicker than `floor` on a baseline
/// x86-64.
fn cell(value: f32) -> (i32, f32) {
    let whole = value as i32 - i32::from(value < 0.0);
    (whole, value - whole as f32)
}

/// Smooth noise from -1 to 1, with one bump to a unit.
pub fn noise(x: f32, y: f32) -> f32 {
    noise_with_period([x, y], [1 << 31; 2])
}

/// Noise that repeats every unit, with so many bumps (a power of two) each way.
pub fn seamless_noise([x, y]: [f32; 2], bumps: [u32; 2]) -> f32 {
    noise_with_period([x * bumps[0] as f32, y * bumps[1] as f32], bumps)
}

fn noise_with_period([x, y]: [f32; 2], period: [u32; 2]) -> f32 {
    let ((column, across), (row, down)) = (cell(x), cell(y));
    let corner = |right, below| {
        random(
            (column + right) as u32 & (period[0] - 1),
            (row + below) as u32 & (period[1] - 1),
        )
    };
    let (across, down) = (ease(across), ease(down));
    let edge = |below| corner(0, below) * (1.0 - across) + corner(1, below) * across;
    edge(0) * (1.0 - down) + edge(1) * down
}

/// One year's growth: wood darkens slowly, then turns pale at once. Its mean is 0.
pub fn growth_ring(years: f32) -> f32 {
    let (_, season) = cell(years);
    0.27 - season * season * ramp(1.0, 0.86, season)
}

/// The tone of a surface whose grain runs along x. Detail finer than a `pixel` fades out instead of
/// flickering.
pub fn texture(surface: Surface, [x, y]: [f32; 2], pixel: f32) -> f32 {
    let fine = ramp(0.05, 0.015, pixel);
    match surface {
        Surface::Wood => {
            let drift = noise(x * 0.6, y * 1.9);
            let fibres = noise(x * 3.5, y * 52.0 + drift * 14.0);
            0.07 * drift
                + fine * (0.2 * growth_ring(y * 7.5 + drift * 3.2 + fibres * 0.09) + 0.065 * fibres)
        }
        Surface::Stone => {
            let cloud = noise(x * 1.7 + y, y * 2.1) + 0.4 * noise(x * 6.0, y * 6.0 - x * 2.0);
            0.07 * cloud
                + fine * (0.07 * ramp(0.09, 0.0, cloud.abs()) + 0.03 * noise(x * 38.0, y * 38.0))
        }
        Surface::Tile => 0.035 * noise(x * 3.0, y * 3.0),
        Surface::Painted | Surface::Plain => 0.0,
    }
}

/// A point as seen from the nearest edge of a rounded rectangle round the origin.
pub struct Edge {
    /// Negative inside.
    pub distance: f32,
    /// 1 where the edge faces the light, -1 where it faces away.
    pub facing: f32,
}

impl Edge {
    pub fn of([x, y]: [f32; 2], half: [f32; 2], radius: f32) -> Self {
        let (beyond_x, beyond_y) = (x.abs() - half[0] + radius, y.abs() - half[1] + radius);
        let (reach, [out_x, out_y]) = if beyond_x > 0.0 && beyond_y > 0.0 {
            let reach = (beyond_x * beyond_x + beyond_y * beyond_y).sqrt();
            (reach, [beyond_x / reach, beyond_y / reach])
        } else if beyond_x > beyond_y {
            (beyond_x, [1.0, 0.0])
        } else {
            (beyond_y, [0.0, 1.0])
        };
        Self {
            distance: reach - radius,
            facing: -0.6 * out_x.copysign(x) - 0.8 * out_y.copysign(y),
        }
    }

    /// How much of a pixel here lies inside.
    pub fn coverage(&self, pixel: f32) -> f32 {
        (0.5 - self.distance / pixel).clamp(0.0, 1.0)
    }

    /// The tone that a rounded-over edge of this width adds.
    pub fn bevel(&self, width: f32) -> f32 {
        if self.distance < -width {
            return 0.0;
        }
        ramp(-width, -0.25 * width, self.distance) * (0.68 * self.facing - 0.06)
    }
}

/// The picture over `ground`, at a place from (0, 0), its top left corner, to (1, 1).
fn sample(picture: &Picture, [u, v]: [f32; 2], ground: Colour) -> Colour {
    let (width, height) = (picture.width as i32, picture.height as i32);
    let ((column, across), (row, down)) =
        (cell(u * width as f32 - 0.5), cell(v * height as f32 - 0.5));
    let texel = |right: i32, below: i32| {
        let index =
            (row + below).clamp(0, height - 1) * width + (column + right).clamp(0, width - 1);
        let [r, g, b, alpha] = picture.rgba.as_chunks().0[index as usize].map(f32::from);
        mix(ground, [r, g, b], alpha / 255.0)
    };
    mix(
        mix(texel(0, 0), texel(1, 0), across),
        mix(texel(0, 1), texel(1, 1), across),
        down,
    )
}

/// The picture, cropped to fill a rectangle round the origin, and averaged over a `pixel`.
pub fn cover(
    picture: &Picture,
    [x, y]: [f32; 2],
    half: [f32; 2],
    pixel: f32,
    ground: Colour,
) -> Colour {
    let (width, height) = (picture.width as f32, picture.height as f32);
    let scale = (width / half[0]).min(height / half[1]) / 2.0;
    let at = |right: f32, down: f32| {
        sample(
            picture,
            [
                0.5 + (x + right * pixel) * scale / width,
                0.5 + (y + down * pixel) * scale / height,
            ],
            ground,
        )
    };
    mix(at(-0.25, -0.25), at(0.25, 0.25), 0.5)
}
