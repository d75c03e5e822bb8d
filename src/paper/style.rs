//! How a text is set: its font, its size in points, its alignment and its greatest width.

use super::typesetter::Weight;

pub const MILLIMETRES_PER_POINT: f64 = 25.4 / 72.0;
const LINE_SPACING: f64 = 1.3;
/// That of a page within its margins.
const FULL_WIDTH: f64 = 182.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub weight: Weight,
    points: f64,
    pub align: Align,
    pub width: f64,
}

impl Style {
    pub const fn plain(points: f64) -> Self {
        Self {
            weight: Weight::Plain,
            points,
            align: Align::Left,
            width: FULL_WIDTH,
        }
    }

    pub const fn strong(points: f64) -> Self {
        Self {
            weight: Weight::Strong,
            ..Self::plain(points)
        }
    }

    pub const fn title(points: f64) -> Self {
        Self {
            weight: Weight::Title,
            ..Self::plain(points)
        }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub const fn centred(self) -> Self {
        self.aligned(Align::Centre)
    }

    pub const fn within(self, width: f64) -> Self {
        Self { width, ..self }
    }

    pub fn scaled(self, factor: f64) -> Self {
        let points = self.points * factor;
        Self { points, ..self }
    }

    pub fn made_strong(self) -> Self {
        let weight = Weight::Strong;
        Self { weight, ..self }
    }

    pub fn em(self) -> f64 {
        self.points * MILLIMETRES_PER_POINT
    }

    pub fn line_height(self) -> f64 {
        self.em() * LINE_SPACING
    }
}
