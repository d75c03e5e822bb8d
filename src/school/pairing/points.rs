//! Scores and tie-breaks, without rounding.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul};

/// Counted in quarters, which is half a point times half a point. It displays as `2.5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u32);

impl Points {
    pub const ZERO: Self = Self(0);
    pub const DRAW: Self = Self(2);
    pub const WIN: Self = Self(4);

    pub fn times(self, count: usize) -> Self {
        Self(self.0 * count as u32)
    }

    pub(super) fn half_points_from(self, other: Self) -> u32 {
        self.0.abs_diff(other.0) / Self::DRAW.0
    }

    pub fn as_f64(self) -> f64 {
        f64::from(self.0) / f64::from(Self::WIN.0)
    }

    /// As in `2½`, which reads the same in every language.
    pub fn with_fraction(self) -> String {
        let (whole, quarters) = (self.0 / Self::WIN.0, self.0 % Self::WIN.0);
        let fraction = ["", "¼", "½", "¾"][quarters as usize];
        if whole == 0 && quarters > 0 {
            fraction.into()
        } else {
            format!("{whole}{fraction}")
        }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_f64().fmt(f)
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Points {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0 / Self::WIN.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::ZERO, Self::add)
    }
}
