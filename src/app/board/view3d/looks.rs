//! What each piece is made of: our own mesh, or the theme's model, fitted to the piece's place.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use image::{RgbaImage, imageops};

use super::scene::TableScene;
use crate::{
    app::{
        art::{
            self,
            solids::{self, Solid, Substance},
        },
        board::Piece,
    },
    rules::WallSize,
    theme::{self, Model, ModelPart, Rgb},
};

/// The widest and the tallest that a castle's and a stone's model may be.
const CASTLE_ROOM: Vec3 = Vec3::new(0.72, 1.25, 0.72);
const STONE_ROOM: Vec3 = Vec3::new(0.72, 0.7, 0.72);

pub struct Part {
    pub solid: Solid,
    pub finish: theme::Material,
    pub picture: Option<RgbaImage>,
}

pub fn parts_of(piece: Piece, scene: &TableScene) -> Vec<Part> {
    let (theme, detail) = (&*scene.theme, scene.detail());
    let (models, colour_of) = (&theme.models, |player| scene.sides[player].colour(theme));
    let own = match piece {
        Piece::Castle(player) => models
            .castle
            .as_ref()
            .map(|model| upright(model, CASTLE_ROOM, colour_of(player))),
        Piece::Stone(player) => models
            .stone
            .as_ref()
            .map(|model| upright(model, STONE_ROOM, colour_of(player))),
        Piece::Wall(size) => {
            let model = match size {
                WallSize::Long => &models.long_wall,
                WallSize::Short => &models.short_wall,
            };
            model
                .as_ref()
                .map(|model| in_groove(model, size, theme.walls))
        }
        Piece::Prop(_) => None,
    };
    own.unwrap_or_else(|| {
        let materials = &theme.materials;
        let (solid, finish) = match piece {
            Piece::Castle(player) => (
                solids::castle(
                    &art::theme_under(theme, scene.outfits[player]),
                    scene.sides[player],
                    detail,
                ),
                &materials.pieces,
            ),
            Piece::Stone(player) => (
                solids::stone(theme, scene.sides[player], detail),
                &materials.pieces,
            ),
            Piece::Wall(size) => (solids::wall(theme, size, detail), &materials.walls),
            Piece::Prop(prop) => (solids::prop(theme, prop, detail), &materials.pieces),
        };
        let symbol = match piece {
            Piece::Castle(player) | Piece::Stone(player) => {
                solids::symbol_picture(theme, scene.sides[player])
            }
            Piece::Wall(_) | Piece::Prop(_) => None,
        };
        let added = match piece {
            Piece::Castle(player) | Piece::Stone(player) => solids::keepsakes(
                scene.rules.kind(),
                scene.sides[player],
                scene.outfits[player],
                detail,
            ),
            Piece::Wall(_) | Piece::Prop(_) => None,
        };
        let part = |solid, picture| Part {
            solid,
            finish: finish.clone(),
            picture,
        };
        let plain = part(solid, symbol.as_ref().map(art::pixels::straight));
        Vec::from_iter(
            [plain]
                .into_iter()
                .chain(added.map(|solid| part(solid, None))),
        )
    })
}

/// The middle of the model's underside, and its size.
fn bounds(model: &Model) -> (Vec3, Vec3) {
    let corners = model
        .parts
        .iter()
        .flat_map(|part| &part.positions)
        .copied()
        .map(Vec3::from);
    let (least, most) = corners.fold((Vec3::MAX, Vec3::MIN), |(least, most), corner| {
        (least.min(corner), most.max(corner))
    });
    (least.midpoint(most).with_y(least.y), most - least)
}

/// As large as fits, in its own proportions.
fn upright(model: &Model, room: Vec3, colour: Rgb) -> Vec<Part> {
    let (foot, size) = bounds(model);
    let scale = Mat4::from_scale(Vec3::splat((room / size).min_element()));
    fitted(
        model,
        scale * Mat4::from_translation(-foot),
        colour,
        |part| part.takes_player_colour,
    )
}

/// Stretched to fill its groove, with its longer side along it.
fn in_groove(model: &Model, wall: WallSize, colour: Rgb) -> Vec<Part> {
    let (foot, size) = bounds(model);
    let (turn, size) = if size.z > size.x {
        (Quat::from_rotation_y(FRAC_PI_2), size.zyx())
    } else {
        (Quat::IDENTITY, size)
    };
    let room = Vec3::new(
        art::wall_length(wall),
        solids::WALL_HEIGHT + solids::GROOVE_DEPTH,
        art::WALL_THICKNESS,
    );
    // A flat model stays flat.
    let scale = Vec3::select(
        size.cmpgt(Vec3::splat(1e-4 * size.max_element())),
        room / size,
        Vec3::ONE,
    );
    let sunk = Mat4::from_translation(Vec3::NEG_Y * solids::GROOVE_DEPTH);
    fitted(
        model,
        sunk * Mat4::from_scale(scale) * Mat4::from_quat(turn) * Mat4::from_translation(-foot),
        colour,
        // A wall belongs to nobody, so it may keep its picture's colours.
        |part| part.takes_player_colour && part.picture.is_none(),
    )
}

fn fitted(model: &Model, place: Mat4, colour: Rgb, is_dyed: fn(&ModelPart) -> bool) -> Vec<Part> {
    let for_normals = Mat3::from_mat4(place).inverse().transpose();
    let [red, green, blue] = colour.linear();
    let part = |part: &ModelPart| {
        let count = part.positions.len();
        let solid = Solid {
            positions: part
                .positions
                .iter()
                .map(|&at| place.transform_point3(at.into()).into())
                .collect(),
            normals: part
                .normals
                .iter()
                .map(|&normal| {
                    (for_normals * Vec3::from(normal))
                        .normalize_or(Vec3::Y)
                        .into()
                })
                .collect(),
            uvs: part.uvs.clone(),
            colours: if is_dyed(part) {
                vec![[red, green, blue, 1.0]; count]
            } else {
                part.colours.clone()
            },
            substances: vec![Substance::Pictured; count],
            indices: part.indices.clone(),
        };
        let picture = part.picture.as_ref().and_then(|picture| {
            RgbaImage::from_raw(picture.width, picture.height, picture.rgba.clone())
        });
        let picture = picture.map(|picture| {
            if is_dyed(part) {
                as_shading(&picture)
            } else {
                picture
            }
        });
        Part {
            solid,
            finish: part.material.clone(),
            picture,
        }
    };
    model.parts.iter().map(part).collect()
}

/// Pale greys, which keep a picture's pattern and leave the colour to the player.
fn as_shading(picture: &RgbaImage) -> RgbaImage {
    let greys = imageops::grayscale(picture);
    const DARKEST: f32 = 120.0;
    let (least, most) = greys.iter().fold((u8::MAX, 0), |(least, most), &grey| {
        (grey.min(least), grey.max(most))
    });
    // A faint pattern is strengthened, but not a plain picture's noise.
    let gain = (255.0 - DARKEST) / f32::from(most - least).max(32.0);
    RgbaImage::from_fn(picture.width(), picture.height(), |x, y| {
        let grey = u8::MAX - (f32::from(most - greys[(x, y)][0]) * gain) as u8;
        [grey, grey, grey, u8::MAX].into()
    })
}
