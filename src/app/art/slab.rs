//! The bare board and the trays: frame, grooves and bevelled squares, shaded pixel by pixel.

use super::{
    FRAME, FRAME_CORNER, HALF_SQUARE, MOAT, Side, Sprite,
    canvas::{Canvas, solid, tint},
    half_size,
    material::{Colour, Edge, Tones, channels, cover, mix, ramp, random, texture},
    own_pictures::paint_symbol,
    shapes::rounded_rectangle,
};
use crate::{
    rules::Ruleset,
    theme::{Rgb, Surface, Theme},
};

pub const TRAY_RIM: f32 = 0.11;

pub struct Slab<'a> {
    theme: &'a Theme,
    half: [f32; 2],
    /// Half the size of what the frame holds.
    field: [f32; 2],
    pixel: f32,
    /// How strongly light and shade are drawn.
    relief: f32,
    frame: Tones,
    grooves: Tones,
}

impl<'a> Slab<'a> {
    pub fn new(theme: &'a Theme, half: [f32; 2], rim: f32, canvas: &Canvas) -> Self {
        Self {
            theme,
            half,
            field: half.map(|side| side - rim),
            pixel: canvas.pixels_per_unit().recip(),
            relief: if theme.style.surface == Surface::Plain {
                0.0
            } else {
                1.0
            },
            frame: Tones::of(theme.details.frame),
            grooves: Tones::of(theme.details.grooves),
        }
    }

    /// Shades the frame, and within it `content`, which is told how deep in the frame's shadow it
    /// lies.
    pub fn paint(&self, canvas: &mut Canvas, content: impl Fn([f32; 2], f32) -> Colour + Sync) {
        canvas.shade(|point| {
            let margin = (self.field[0] - point[0].abs()).min(self.field[1] - point[1].abs());
            if margin > 0.2 + self.pixel {
                return (content(point, 0.0), 1.0);
            }
            let opening = Edge::of(point, self.field, 0.1);
            let shadow = self.relief * ramp(-0.11 - 0.06 * opening.facing, 0.02, opening.distance);
            match opening.coverage(self.pixel) {
                1.0 => (content(point, shadow), 1.0),
                open => {
                    let outline = Edge::of(point, self.half, FRAME_CORNER);
                    let frame = self.frame_at(point, &outline, &opening);
                    let colour = if open > 0.0 {
                        mix(frame, content(point, shadow), open)
                    } else {
                        frame
                    };
                    (colour, outline.coverage(self.pixel))
                }
            }
        });
    }

    /// Four mitred strips, each with its grain along it.
    fn frame_at(&self, [x, y]: [f32; 2], outline: &Edge, opening: &Edge) -> Colour {
        let is_upright = x.abs() - self.half[0] > y.abs() - self.half[1];
        let along_grain = if is_upright {
            [y * 0.6, x + 31.0]
        } else {
            [x * 0.6, y]
        };
        let lip = Edge {
            distance: -opening.distance,
            facing: -opening.facing,
        };
        let grain = texture(self.theme.style.surface, along_grain, self.pixel);
        self.frame
            .at(1.2 * grain + self.relief * (outline.bevel(0.05) + 0.8 * lip.bevel(0.035)))
    }

    /// The playing surface at `point`, in a tone of `tones`, or of the user's picture.
    fn top(
        &self,
        point: [f32; 2],
        tones: &Tones,
        grain: impl FnOnce() -> f32,
        bevel: f32,
    ) -> Colour {
        let bevel = bevel * self.relief;
        match &self.theme.images.board {
            Some(picture) => cover(picture, point, self.field, self.pixel, tones.at(0.0))
                .map(|value| value * (1.0 + 0.5 * bevel)),
            None => tones.at(grain() + bevel),
        }
    }

    /// A raised block's `top`, or the groove beside it, which it shades on the side away from the
    /// light.
    fn block(&self, edge: &Edge, frame_shadow: f32, top: impl FnOnce() -> Colour) -> Colour {
        let groove = || {
            let shadow = self.relief * ramp(0.075 - 0.04 * edge.facing, -0.01, edge.distance);
            self.grooves.at(-0.9 * shadow.max(0.7 * frame_shadow))
        };
        let coverage = edge.coverage(self.pixel);
        if coverage == 0.0 {
            return groove();
        }
        let top = top();
        if coverage == 1.0 {
            top
        } else {
            mix(groove(), top, coverage)
        }
    }
}

pub fn paint_board(canvas: &mut Canvas, rules: &Ruleset, theme: &Theme) {
    let slab = Slab::new(theme, half_size(rules), FRAME, canvas);
    match rules {
        Ruleset::Eyvan(_) => paint_squares(canvas, &slab, [rules.columns(), rules.rows()]),
        Ruleset::Surakarta(_) => paint_panel(canvas, &slab),
    }
}

pub fn square_corner(surface: Surface) -> f32 {
    if surface == Surface::Painted {
        0.095
    } else {
        0.06
    }
}

/// Parquet: each square is a block of its own, with its grain across its neighbours'.
fn paint_squares(canvas: &mut Canvas, slab: &Slab, [columns, rows]: [u8; 2]) {
    let (theme, surface) = (slab.theme, slab.theme.style.surface);
    let alternate = match surface {
        Surface::Wood | Surface::Stone => theme.board.darker(0.045),
        Surface::Painted => theme.board.mix(theme.details.ornament, 0.3),
        Surface::Tile | Surface::Plain => theme.board,
    };
    let blocks = [theme.board, alternate].map(Tones::of);
    let variety = if matches!(surface, Surface::Wood | Surface::Stone) {
        0.035
    } else {
        0.0
    };
    slab.paint(canvas, |point, frame_shadow| {
        let (x, y) = (point[0] + slab.field[0], point[1] + slab.field[1]);
        let (column, row) = ((x as u8).min(columns - 1), (y as u8).min(rows - 1));
        let (x, y) = (x - f32::from(column) - 0.5, y - f32::from(row) - 0.5);
        let edge = Edge::of([x, y], [HALF_SQUARE; 2], square_corner(surface));
        let parity = usize::from((column + row) % 2);
        let grain = || {
            let cut = random(column.into(), row.into());
            let [along, across] = if parity == 0 { [x, y] } else { [y, x] };
            let sheen = -0.07 * (x + y) * slab.relief;
            texture(
                surface,
                [along + 40.0 * cut, across + 17.0 * cut],
                slab.pixel,
            ) + variety * cut
                + sheen
        };
        slab.block(&edge, frame_shadow, || {
            slab.top(point, &blocks[parity], grain, edge.bevel(0.05))
        })
    });
}

fn paint_panel(canvas: &mut Canvas, slab: &Slab) {
    let (theme, surface) = (slab.theme, slab.theme.style.surface);
    let panel = Tones::of(theme.board);
    let half = slab.field.map(|side| side - MOAT / 2.0);
    slab.paint(canvas, |point @ [x, y], frame_shadow| {
        let edge = Edge::of(point, half, 0.06);
        let grain = || {
            texture(surface, [y * 0.55 + 9.0, x * 0.7], slab.pixel) - 0.008 * (x + y) * slab.relief
        };
        slab.block(&edge, frame_shadow, || {
            slab.top(point, &panel, grain, edge.bevel(0.05))
        })
    });
}

/// A rack for walls or a dish for captured stones, exactly `size` large, with a rim of its owner's
/// colour.
pub fn tray(theme: &Theme, owner: Side, size: [f32; 2], pixels_per_unit: f32) -> Sprite {
    let mut canvas = Canvas::new(size, pixels_per_unit);
    let slab = Slab::new(theme, size.map(|side| side / 2.0), TRAY_RIM, &canvas);
    let (floor, shade) = (
        Tones::of(theme.details.frame.darker(0.32)),
        channels(theme.details.frame.darker(0.7)),
    );
    let (surface, lies_upright) = (theme.style.surface, size[1] > size[0]);
    slab.paint(&mut canvas, |[x, y], shadow| {
        let along_grain = if lies_upright {
            [y * 0.6, x]
        } else {
            [x * 0.6, y]
        };
        mix(
            floor.at(0.8 * texture(surface, along_grain, slab.pixel)),
            shade,
            0.7 * shadow,
        )
    });
    paint_rim(&mut canvas, slab.half, owner.colour(theme));
    canvas.into_sprite()
}

/// The name plate at a player's own end of their trays.
pub fn plate(theme: &Theme, owner: Side, size: [f32; 2], pixels_per_unit: f32) -> Sprite {
    let mut canvas = Canvas::new(size, pixels_per_unit);
    let slab = Slab::new(theme, size.map(|side| side / 2.0), TRAY_RIM, &canvas);
    let floor = Tones::of(owner.colour(theme));
    slab.paint(&mut canvas, |_, shadow| floor.at(-0.6 * shadow));
    paint_rim(&mut canvas, slab.half, owner.colour(theme));
    canvas.at([0.0; 2], 0.25, |canvas| paint_symbol(canvas, theme, owner));
    canvas.into_sprite()
}

fn paint_rim(canvas: &mut Canvas, half: [f32; 2], colour: Rgb) {
    let line = |inset: f32| rounded_rectangle(half.map(|side| side - inset), FRAME_CORNER - inset);
    canvas.stroke(&line(0.07), 0.1, solid(colour));
    canvas.stroke(&line(0.06), 0.022, tint(colour.lighter(0.6), 0.8));
}
