//! The castles in 2D: a round tower and a square keep, drawn standing, in hundredths of a unit.

use super::canvas::{Canvas, Ink, gradient, solid, tint};
use super::shapes::{circle, path, symbol};
use super::{Side, Sprite};
use crate::files::theme::{PieceStyle, Rgb, Theme};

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
        (Face::Overhang, "M-29 -20L-20.5 -11A20.5 4 0 0 0 20.5 -11L29 -20Z"),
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
    roof: "M-20 -30C-33 -52 -8 -58 0 -70C8 -58 33 -52 20 -30Z",
    lighting: &[(0.0, -0.12), (0.14, 0.08), (0.3, 0.3), (0.48, 0.02), (0.85, -0.34), (1.0, -0.24)],
};

const KEEP: Design = Design {
    parts: &[
        (Face::Upright, "M-31 33H31V41H-31Z"),
        (Face::Top, "M-31 33L-26 26H26L31 33Z"),
        (Face::Upright, "M-23 -14H23L24.5 30H-24.5Z"),
        (Face::Overhang, "M-30 -16H30L23 -9H-23Z"),
        (Face::Inside, "M-28 -24V-35H28V-24Z"),
        (Face::Upright, "M-30 -16V-41H-16V-28H-7V-41H7V-28H16V-41H30V-16Z"),
        (Face::Top, "M-30 -41L-28 -45.5H-15L-16 -41ZM30 -41L28 -45.5H15L16 -41ZM-7 -41L-6.5 -45.5H6.5L7 -41Z"),
    ],
    mortar: "M-23 1H23M-23.5 11H23.5M-24 21H24M-10 -9V1M10 -9V1M-16 1V11M16 1V11M-12 11V21M12 11V21M0 21V30M-17 21V30M17 21V30",
    shadow: "M-23 -9H23V-3L-23 -6Z",
    roof: "M-25 -30L0 -70L25 -30Z",
    lighting: &[(0.0, 0.34), (0.17, 0.26), (0.175, 0.1), (0.8, -0.08), (0.805, -0.3), (1.0, -0.36)],
};

pub fn castle(theme: &Theme, side: Side, pixels_per_unit: f32) -> Sprite {
    let mut canvas = Canvas::new([1.36; 2], pixels_per_unit);
    let (lift, scale) = if theme.style.pieces == PieceStyle::Domed { (0.025, 0.0086) } else { (-0.025, 0.0098) };
    canvas.at([0.0, lift], scale, |canvas| paint(canvas, theme, side));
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
    let (colour, ink, style) = (side.colour(theme), side.ink(theme), theme.style.pieces);
    match style {
        PieceStyle::Flat => design.paint_flat(canvas, colour),
        PieceStyle::Domed => {
            design.paint_roof(canvas, colour);
            design.paint_lit(canvas, colour);
        }
        PieceStyle::Toy => {
            design.paint_lit(canvas, colour);
            canvas.at([0.0, -13.0], 1.0, |canvas| smile(canvas, colour));
        }
        PieceStyle::Classic => {
            design.paint_lit(canvas, colour);
            canvas.stroke(&path(design.mortar), 0.9, tint(colour.darker(0.6), 0.4));
        }
    }
    let (y, radius) = if style == PieceStyle::Toy { (19.0, 9.5) } else { (12.0, 14.5) };
    canvas.at([0.6, y + 1.2], radius, |canvas| canvas.fill(&symbol(side), tint(colour.darker(0.6), 0.6)));
    canvas.at([0.0, y], radius, |canvas| canvas.fill(&symbol(side), solid(ink)));
}

impl Design {
    fn outline(&self, canvas: &mut Canvas, width: f32, colour: Rgb) {
        for (_, part) in self.parts {
            canvas.stroke(&path(part), width, solid(colour));
        }
    }

    fn paint_flat(&self, canvas: &mut Canvas, colour: Rgb) {
        self.outline(canvas, 12.0, Rgb::WHITE);
        self.outline(canvas, 6.5, Rgb::BLACK);
        for (face, part) in self.parts {
            let colour = if matches!(face, Face::Inside) { Rgb::BLACK } else { colour };
            canvas.fill(&path(part), solid(colour));
            canvas.stroke(&path(part), 0.8, solid(colour));
        }
    }

    fn paint_lit(&self, canvas: &mut Canvas, colour: Rgb) {
        self.outline(canvas, 3.0, colour.darker(0.68));
        for (face, part) in self.parts {
            let part = path(part);
            let reach = part.bounds().right();
            let ink = match face {
                Face::Upright => self.lit(colour, reach),
                Face::Top => {
                    gradient([-reach, 0.0], [reach, 0.0], &[(0.0, colour.lighter(0.5)), (1.0, colour.lighter(0.16))])
                }
                Face::Overhang => self.lit(colour.darker(0.36), reach),
                Face::Inside => solid(colour.darker(0.5)),
            };
            canvas.fill(&part, ink);
        }
        canvas.fill(&path(self.shadow), tint(colour.darker(0.7), 0.3));
    }

    fn paint_roof(&self, canvas: &mut Canvas, colour: Rgb) {
        let (roof, finial) = (path(self.roof), circle([0.0, -70.0], 3.2));
        for part in [&roof, &finial] {
            canvas.stroke(part, 3.0, solid(colour.darker(0.68)));
        }
        canvas.fill(&roof, self.lit(GOLD, 24.0));
        canvas.fill(&finial, solid(GOLD));
    }

    fn lit(&self, colour: Rgb, reach: f32) -> Ink {
        let toned = |tone: f32| if tone < 0.0 { colour.darker(-tone) } else { colour.lighter(tone) };
        let stops: Vec<_> = self.lighting.iter().map(|&(at, tone)| (at, toned(tone))).collect();
        gradient([-reach, 0.0], [reach, 0.0], &stops)
    }
}

/// Two eyes round the origin, and a smile below them.
pub fn smile(canvas: &mut Canvas, skin: Rgb) {
    let dark = skin.darker(0.8);
    for x in [-9.5, 9.5] {
        canvas.fill(&circle([x, -3.0], 8.0), solid(skin.darker(0.5)));
        canvas.fill(&circle([x, -3.0], 7.0), solid(Rgb::WHITE));
        canvas.fill(&circle([x * 0.9, -2.2], 3.9), solid(dark));
        canvas.fill(&circle([x * 0.9 - 1.3, -3.8], 1.3), solid(Rgb::WHITE));
    }
    canvas.fill(&path("M-9 10Q0 12 9 10Q7 19 0 19Q-7 19 -9 10Z"), solid(dark));
    canvas.fill(&path("M-4.5 17Q0 13.5 4.5 17Q0 20 -4.5 17Z"), solid(Rgb([255, 150, 160])));
}
