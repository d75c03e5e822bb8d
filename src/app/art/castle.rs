//! The castles in 2D: a round tower and a square keep, drawn standing, in hundredths of a unit.

use super::{
    Side, Sprite,
    canvas::{Canvas, Ink, gradient, solid, tint},
    own_pictures::{counter, emboss_symbol, paint_symbol},
    shapes::{circle, path},
};
use crate::theme::{PieceStyle, Rgb, Theme};

pub const GOLD: Rgb = Rgb([240, 196, 84]);

/// Which way a part of a castle faces, and so how it is lit.
#[derive(Clone, Copy)]
enum Face {
    Upright,
    Top,
    Overhang,
    Inside,
}

struct Design {
    /// From the back to the front.
    parts: &'static [(Face, &'static str)],
    mortar: &'static str,
    /// The shadow that the parapet throws on the shaft.
    shadow: &'static str,
    roof: &'static str,
    /// How light or dark an upright face is, from left to right.
    lighting: &'static [(f32, f32)],
}

const TOWER: Design = Design {
    parts: &[
        (Face::Upright, "M-31 29V35A31 8 0 0 0 31 35V29Z"),
        (Face::Top, "M-31 29A31 8 0 0 0 31 29A31 8 0 0 0 -31 29Z"),
        (Face::Upright, "M-20 -16L-24 28A24 6 0 0 0 24 28L20 -16Z"),
        (
            Face::Overhang,
            "M-29 -20L-20.5 -11A20.5 4 0 0 0 20.5 -11L29 -20Z",
        ),
        (Face::Inside, "M-28 -24V-33A28 5 0 0 1 28 -33V-24Z"),
        (
            Face::Upright,
            "M-29 -20A29 6 0 0 0 29 -20V-43Q26 -40.5 17 -39.5V-28.5L8 -27.5V-38.5Q0 -38 -8 -38.5V-27.5L-17 -28.5V-39.5Q-26 -40.5 -29 -43Z",
        ),
        (
            Face::Top,
            "M-29 -43Q-26 -40.5 -17 -39.5L-15 -43.5Q-21 -44 -24 -46ZM29 -43Q26 -40.5 17 -39.5L15 -43.5Q21 -44 24 -46ZM-8 -38.5Q0 -38 8 -38.5L7 -42.5H-7Z",
        ),
    ],
    mortar: "M-21 0Q0 7 21 0M-22 10Q0 17 22 10M-23 20Q0 28 23 20M-12 -7V2M12 -7V2M-17 2V11M17 2V11M-14 12.5V22M14 12.5V22M-5 24V33M18 22V31M-19 22V31",
    shadow: "M-20.5 -11A20.5 4 0 0 0 20.5 -11L21 -4Q0 -1 -20.7 -8Z",
    roof: "M-21 -28C-36 -56 -9 -60 0 -72C9 -60 36 -56 21 -28Z",
    lighting: &[
        (0.0, -0.12),
        (0.14, 0.08),
        (0.3, 0.3),
        (0.48, 0.02),
        (0.85, -0.34),
        (1.0, -0.24),
    ],
};

/// Broad and straight where the tower is slim and waisted, so that the two differ even as specks.
const KEEP: Design = Design {
    parts: &[
        (Face::Upright, "M-35 34H35V41H-35Z"),
        (Face::Top, "M-35 34L-31 27H31L35 34Z"),
        (Face::Upright, "M-30 -14H30V31H-30Z"),
        (Face::Overhang, "M-35 -14H35V-9H-35Z"),
        (Face::Inside, "M-33 -22V-30H33V-22Z"),
        (
            Face::Upright,
            "M-35 -13V-35H-23V-24H-15.5V-35H-4V-24H4V-35H15.5V-24H23V-35H35V-13Z",
        ),
        (
            Face::Top,
            "M-35 -35L-33 -39H-22L-23 -35ZM35 -35L33 -39H22L23 -35Z",
        ),
        (
            Face::Top,
            "M-15.5 -35L-15 -39H-4V-35ZM15.5 -35L15 -39H4V-35Z",
        ),
    ],
    mortar: "M-30 1H30M-30 11H30M-30 21H30M0 -9V1M-20 -9V1M20 -9V1M-10 1V11M10 1V11M-20 11V21M20 11V21M-10 21V31M10 21V31",
    shadow: "M-30 -9H30V-3L-30 -6Z",
    roof: "M-31 -24V-36L0 -68L31 -36V-24Z",
    lighting: &[
        (0.0, 0.34),
        (0.17, 0.26),
        (0.175, 0.1),
        (0.8, -0.08),
        (0.805, -0.3),
        (1.0, -0.36),
    ],
};

pub fn castle(theme: &Theme, side: Side, pixels_per_unit: f32) -> Sprite {
    let mut canvas = Canvas::new([1.36; 2], pixels_per_unit);
    if let Some(picture) = &theme.images.castles[side as usize] {
        return counter(canvas, theme, side, picture, 1.05);
    }
    let (lift, scale) = if theme.style.pieces == PieceStyle::Domed {
        (0.025, 0.0086)
    } else {
        (-0.025, 0.0098)
    };
    let build = if side == Side::First { 1.0 } else { 0.93 };
    canvas.at([0.0, lift + 0.3 * (1.0 - build)], scale * build, |canvas| {
        paint(canvas, theme, side)
    });
    if theme.style.pieces != PieceStyle::Flat {
        canvas.drop_shadow([0.045, 0.035], 0.06, 0.5);
    }
    canvas.into_sprite()
}

fn paint(canvas: &mut Canvas, theme: &Theme, side: Side) {
    let design = match side {
        Side::First => &TOWER,
        Side::Second => &KEEP,
    };
    let (colour, style) = (side.colour(theme), theme.style.pieces);
    match style {
        PieceStyle::Flat => design.paint_flat(canvas, colour),
        PieceStyle::Domed => design.paint_lit(canvas, colour, true),
        PieceStyle::Toy => {
            design.paint_lit(canvas, colour, false);
            canvas.at([0.0, -13.0], 1.0, |canvas| smile(canvas, colour));
        }
        PieceStyle::Classic => {
            design.paint_lit(canvas, colour, false);
            canvas.stroke(&path(design.mortar), 0.9, tint(colour.darker(0.6), 0.4));
        }
    }
    let (y, radius) = match style {
        PieceStyle::Toy => (19.5, 10.5),
        PieceStyle::Flat => (9.0, 18.5),
        PieceStyle::Classic | PieceStyle::Domed => (12.0, 14.5),
    };
    canvas.at([0.0, y], radius, |canvas| match style {
        PieceStyle::Flat => paint_symbol(canvas, theme, side),
        _ => emboss_symbol(canvas, theme, side, [0.6 / radius, 1.2 / radius]),
    });
}

impl Design {
    fn paint_flat(&self, canvas: &mut Canvas, colour: Rgb) {
        let front = self
            .parts
            .iter()
            .filter(|(face, _)| !matches!(face, Face::Inside));
        let silhouette: Vec<_> = front.map(|(_, part)| path(part)).collect();
        for (width, colour) in [(10.0, Rgb::WHITE), (5.5, Rgb::BLACK), (0.8, colour)] {
            for part in silhouette.iter() {
                canvas.stroke(part, width, solid(colour));
            }
        }
        for part in silhouette.iter() {
            canvas.fill(part, solid(colour));
        }
    }

    fn paint_lit(&self, canvas: &mut Canvas, colour: Rgb, has_roof: bool) {
        for (_, part) in self.parts {
            canvas.stroke(&path(part), 3.8, solid(colour.darker(0.72)));
        }
        for (face, part) in self.parts {
            let part = path(part);
            let reach = part.bounds().right();
            let ink = match face {
                Face::Upright => self.lit(colour, reach),
                Face::Top => gradient(
                    [-reach, 0.0],
                    [reach, 0.0],
                    &[(0.0, colour.lighter(0.5)), (1.0, colour.lighter(0.16))],
                ),
                Face::Overhang => self.lit(colour.darker(0.36), reach),
                Face::Inside => solid(colour.darker(0.5)),
            };
            canvas.fill(&part, ink);
            if has_roof && matches!(face, Face::Inside) {
                self.paint_roof(canvas, colour);
            }
        }
        canvas.fill(&path(self.shadow), tint(colour.darker(0.7), 0.3));
    }

    fn paint_roof(&self, canvas: &mut Canvas, colour: Rgb) {
        let roof = path(self.roof);
        let finial = circle([0.0, roof.bounds().top()], 3.2);
        for part in [&roof, &finial] {
            canvas.stroke(part, 3.0, solid(colour.darker(0.68)));
        }
        canvas.fill(&roof, self.lit(GOLD, roof.bounds().right().min(30.0)));
        canvas.fill(&finial, solid(GOLD));
    }

    fn lit(&self, colour: Rgb, reach: f32) -> Ink {
        let toned = |tone: f32| {
            if tone < 0.0 {
                colour.darker(-tone)
            } else {
                colour.lighter(tone)
            }
        };
        let stops: Vec<_> = self
            .lighting
            .iter()
            .map(|&(at, tone)| (at, toned(tone)))
            .collect();
        gradient([-reach, 0.0], [reach, 0.0], &stops)
    }
}

/// Two eyes round the origin, and a smile below them.
pub fn smile(canvas: &mut Canvas, skin: Rgb) {
    let dark = skin.darker(0.8);
    for x in [-9.5, 9.5] {
        canvas.fill(&circle([x, -3.0], 8.0), solid(skin.darker(0.5)));
        canvas.fill(&circle([x, -3.0], 7.0), solid(Rgb::WHITE));
        canvas.fill(&circle([x * 0.9, -2.4], 4.9), solid(dark));
        canvas.fill(&circle([x * 0.9 - 1.6, -4.4], 1.8), solid(Rgb::WHITE));
    }
    canvas.fill(
        &path("M-9 10Q0 12 9 10Q7 19 0 19Q-7 19 -9 10Z"),
        solid(dark),
    );
    canvas.fill(
        &path("M-4.5 17Q0 13.5 4.5 17Q0 20 -4.5 17Z"),
        solid(Rgb([255, 150, 160])),
    );
}
