//! An sRGB colour, with the mixing and the WCAG contrast that themes need.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error};

/// Red, green and blue in sRGB, written `#rrggbb` or `#rgb`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const BLACK: Self = Self([0; 3]);
    pub const WHITE: Self = Self([255; 3]);

    pub fn parse(text: &str) -> Option<Self> {
        let digits = text
            .trim()
            .strip_prefix('#')?
            .chars()
            .map(|digit| digit.to_digit(16).map(|value| value as u8));
        match digits.collect::<Option<Vec<u8>>>()?[..] {
            [r, g, b] => Some(Self([r * 17, g * 17, b * 17])),
            [r1, r0, g1, g0, b1, b0] => Some(Self([r1 * 16 + r0, g1 * 16 + g0, b1 * 16 + b0])),
            _ => None,
        }
    }

    /// This colour at `share` 0, `other` at 1.
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share).round() as u8
        }))
    }

    pub fn lighter(self, share: f32) -> Self {
        self.mix(Self::WHITE, share)
    }

    /// Weak channels fade faster than the strongest, so that a shade stays rich instead of turning
    /// grey.
    pub fn darker(self, share: f32) -> Self {
        let strongest = f32::from(self.0.into_iter().fold(1, u8::max));
        Self(self.0.map(f32::from).map(|value| {
            let weakness = 1.0 - value / strongest;
            (value * (1.0 - share) * (1.0 - share * weakness * 0.8)).round() as u8
        }))
    }

    /// The channels in linear light, 0 to 1.
    pub fn linear(self) -> [f32; 3] {
        self.0.map(|byte| match f32::from(byte) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        })
    }

    fn luminance(self) -> f32 {
        let [r, g, b] = self.linear();
        0.2126 * r + 0.7152 * g + 0.0722 * b
    }

    /// The WCAG 2 contrast ratio, 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    /// Whether white stands out on this colour better than black.
    pub fn is_dark(self) -> bool {
        self.contrast(Self::WHITE) > self.contrast(Self::BLACK)
    }

    /// Lighter if this colour is dark, darker if it is light.
    pub fn offset(self, share: f32) -> Self {
        if self.is_dark() {
            self.lighter(share)
        } else {
            self.darker(share)
        }
    }

    /// This colour, made just light or dark enough to reach the contrast `ratio` on `ground`, as
    /// far as any can.
    pub fn legible_on(self, ground: Self, ratio: f32) -> Self {
        const STEPS: u8 = 25;
        let shifted = |share| {
            if ground.is_dark() {
                self.lighter(share)
            } else {
                self.darker(share)
            }
        };
        (0..STEPS)
            .map(|step| shifted(f32::from(step) / f32::from(STEPS)))
            .find(|colour| colour.contrast(ground) >= ratio)
            .unwrap_or_else(|| shifted(1.0))
    }
}

impl<'de> Deserialize<'de> for Rgb {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?)
            .ok_or_else(|| Error::custom("a colour is written #rrggbb"))
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [r, g, b] = self.0;
        write!(out, "#{r:02x}{g:02x}{b:02x}")
    }
}
