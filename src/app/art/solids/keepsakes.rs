//! What a player's keepsakes add to a castle or a stone in 3D.

use super::{
    Detail, Solid, Substance,
    builder::{Builder, polygon},
    castle::{DECK, Section},
    decoration::PAINT,
    stone::dome,
};
use crate::{
    app::art::{
        Side,
        keepsakes::{POLE, patches, stripes},
        pebble::Pebble,
        props::{HUNDREDTH, WOOD},
    },
    players::keepsake::{Design, Outfit},
    rules::GameKind,
    theme::Rgb,
};

/// From the castle's axis.
const POLE_AT: f32 = 0.25;

/// `None` if there is nothing to add.
pub fn keepsakes(kind: GameKind, side: Side, outfit: Outfit, detail: Detail) -> Option<Solid> {
    let mut mesh = Builder::new(detail);
    for design in outfit.designs() {
        match (kind, design) {
            (GameKind::Eyvan, Design::Castle(roof)) => {
                for (colour, profile) in roof {
                    let corners = profile.iter().map(|[reach, height]| {
                        [
                            0.92 * reach * HUNDREDTH,
                            DECK + 0.04 + height * HUNDREDTH,
                            0.0,
                        ]
                    });
                    Section::of(side, detail).turn(&mut mesh, &Vec::from_iter(corners), *colour);
                }
            }
            (GameKind::Eyvan, Design::Flag(colours)) => mesh.placed(
                |[x, y, z]| {
                    [
                        POLE_AT + x * HUNDREDTH,
                        DECK + 0.1 + y * HUNDREDTH,
                        z * HUNDREDTH,
                    ]
                },
                |mesh| flag(mesh, colours),
            ),
            (GameKind::Surakarta, Design::Stone(rings)) => {
                let place =
                    |[x, z]: [f32; 2]| [x, dome(Pebble::of(side).reach([x, z])) + 1.5 * PAINT, z];
                for (colour, rungs) in rings.iter().flat_map(|ring| patches(ring, side)) {
                    for &[[outer, inner], [next_outer, next_inner]] in rungs.array_windows() {
                        mesh.face([outer, inner, next_inner, next_outer].map(place), colour);
                    }
                }
            }
            _ => {}
        }
    }
    Some(mesh.finish(|_, _| [0.5; 2])).filter(|solid| !solid.indices.is_empty())
}

/// It leans back, since the camera looks down on it.
fn flag(mesh: &mut Builder, colours: &[Rgb]) {
    mesh.placed(
        |[x, y, z]| [x, y, z - 0.35 * y],
        |mesh| {
            mesh.block(
                &[polygon(6, 1.8, -10.0), polygon(6, 1.8, POLE + 3.0)],
                WOOD,
                WOOD,
            );
            mesh.made_of(Substance::Cloth, |mesh| {
                for (colour, corners) in stripes(colours) {
                    mesh.face(corners.map(|[x, y]| [x, y, 0.4]), colour);
                    mesh.face(corners.into_iter().rev().map(|[x, y]| [x, y, -0.4]), colour);
                }
            });
        },
    );
}
