//! A castle or a stone with its player's keepsakes, in 2D, and the shapes that both views share.

use std::{
    borrow::Cow,
    f32::consts::{PI, TAU},
};

use super::{
    Side, Sprite,
    canvas::{Canvas, gradient, solid},
    castle::GOLD,
    pebble::Pebble,
    props::{HUNDREDTH, WOOD},
    shapes::{circle, polygon},
    token,
};
use crate::{
    players::keepsake::{Design, KeepsakeKind, Outfit, Ring, RingShape, RoofPart},
    rules::GameKind,
    theme::{PieceStyle, Rgb, Theme},
};

/// It has room for a roof and a flag above the castle.
const CASTLE_SIZE: [f32; 2] = [1.44, 1.9];
/// In hundredths of a unit, from the middle of the castle.
const ROOF_FOOT: [f32; 2] = [0.0, -31.0];
const POLE_FOOT: [f32; 2] = [25.0, -20.0];
pub(super) const POLE: f32 = 52.0;
const BANNER: [f32; 2] = [40.0, 28.0];
const OUTLINE: f32 = 3.4;

/// A roof of the player's own takes the place of the theme's dome.
pub fn theme_under(theme: &Theme, outfit: Outfit) -> Cow<'_, Theme> {
    let mut theme = Cow::Borrowed(theme);
    if theme.style.pieces == PieceStyle::Domed && outfit.get(KeepsakeKind::Castle).is_some() {
        theme.to_mut().style.pieces = PieceStyle::Classic;
    }
    theme
}

/// A theme's own picture for the piece is left as it is.
pub fn dressed_token(
    kind: GameKind,
    theme: &Theme,
    side: Side,
    outfit: Outfit,
    pixels_per_unit: f32,
) -> Sprite {
    let (pictures, theme) = match kind {
        GameKind::Eyvan => (&theme.images.castles, theme_under(theme, outfit)),
        GameKind::Surakarta => (&theme.images.stones, Cow::Borrowed(theme)),
    };
    let plain = token(kind, &theme, side, pixels_per_unit);
    if outfit == Outfit::default() || pictures[side as usize].is_some() {
        return plain;
    }
    let mut canvas = Canvas::new(
        if kind == GameKind::Eyvan {
            CASTLE_SIZE
        } else {
            plain.size
        },
        pixels_per_unit,
    );
    for design in outfit.designs().filter(|_| kind == GameKind::Eyvan) {
        canvas.at([0.0; 2], HUNDREDTH, |canvas| match design {
            Design::Castle(roof) => canvas.at(ROOF_FOOT, 1.0, |canvas| paint_roof(canvas, roof)),
            Design::Flag(stripes) => {
                canvas.at(POLE_FOOT, 1.0, |canvas| paint_flag(canvas, stripes))
            }
            Design::Stone(_) => {}
        });
    }
    canvas.paste(&plain.pixmap);
    for design in outfit.designs() {
        if let (GameKind::Surakarta, Design::Stone(rings)) = (kind, design) {
            for (colour, rungs) in rings.iter().flat_map(|ring| patches(ring, side)) {
                let (outer, inner) = (
                    rungs.iter().map(|rung| rung[0]),
                    rungs.iter().rev().map(|rung| rung[1]),
                );
                canvas.fill(&polygon(outer.chain(inner)), solid(colour));
            }
        }
    }
    canvas.into_sprite()
}

fn paint_roof(canvas: &mut Canvas, roof: &[RoofPart]) {
    for (colour, profile) in roof {
        let right = profile.iter().map(|&[reach, height]| [reach, -height]);
        let shape = polygon(right.clone().chain(right.rev().map(|[x, y]| [-x, y])));
        let reach = shape.bounds().right();
        let tones = [
            (0.0, *colour),
            (0.3, colour.lighter(0.35)),
            (1.0, colour.darker(0.3)),
        ];
        canvas.stroke(&shape, OUTLINE, solid(colour.darker(0.7)));
        canvas.fill(&shape, gradient([-reach, 0.0], [reach, 0.0], &tones));
    }
}

fn paint_flag(canvas: &mut Canvas, colours: &[Rgb]) {
    let cloth = Vec::from_iter(
        stripes(colours).map(|(colour, corners)| (colour, polygon(corners.map(|[x, y]| [x, -y])))),
    );
    cloth
        .iter()
        .for_each(|(_, stripe)| canvas.stroke(stripe, OUTLINE, solid(WOOD.darker(0.7))));
    for (colour, stripe) in &cloth {
        canvas.stroke(stripe, 0.6, solid(*colour));
        canvas.fill(stripe, solid(*colour));
    }
    canvas.stroke(&polygon([[0.0, 0.0], [0.0, -POLE]]), 4.0, solid(WOOD));
    canvas.fill(&circle([0.0, -POLE - 2.0], 3.6), solid(GOLD));
}

/// The corners of each stripe of a tapering banner, anticlockwise, from the pole's foot with y up.
pub(super) fn stripes(colours: &[Rgb]) -> impl Iterator<Item = (Rgb, [[f32; 2]; 4])> {
    let [length, height] = BANNER;
    (0_u8..).zip(colours).map(move |(index, &colour)| {
        let [upper, lower] =
            [index, index + 1].map(|edge| height * (0.5 - f32::from(edge) / colours.len() as f32));
        let corner = |x, y: f32| [x, POLE - height / 2.0 + y];
        (
            colour,
            [
                corner(0.0, upper),
                corner(0.0, lower),
                corner(length, 0.55 * lower),
                corner(length, 0.55 * upper),
            ],
        )
    })
}

/// Each bead or ray of a ring on a stone, as a ladder whose rungs go from an outer point to an inner one.
pub(super) fn patches(
    &(colour, shape, [inner, outer]): &Ring,
    side: Side,
) -> impl Iterator<Item = (Rgb, Vec<[[f32; 2]; 2]>)> {
    let (count, steps) = match shape {
        RingShape::Band => (1, 40_u8),
        RingShape::Beads(count) | RingShape::Rays(count) => (count, 8),
    };
    let (pebble, middle, half) = (
        Pebble::of(side),
        inner.midpoint(outer),
        (outer - inner) / 2.0,
    );
    (0..count).map(move |index| {
        let rung = |step: u8| {
            let share = f32::from(step) / f32::from(steps);
            let (along, reaches) = match shape {
                RingShape::Band => (share, [outer, inner]),
                RingShape::Beads(_) => {
                    let (sin, cos) = (PI * share).sin_cos();
                    (0.5 - 0.36 * cos, [middle + half * sin, middle - half * sin])
                }
                RingShape::Rays(_) => (
                    share,
                    [outer - 2.0 * half * (2.0 * share - 1.0).abs(), inner],
                ),
            };
            let (sin, cos) = (TAU * (f32::from(index) + along) / f32::from(count)).sin_cos();
            reaches.map(|reach| {
                [cos, sin].map(|way| way * reach * HUNDREDTH / pebble.reach([cos, sin]))
            })
        };
        (colour, (0..=steps).map(rung).collect())
    })
}
