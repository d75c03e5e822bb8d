//! Hangs its meshes on each piece's entity, and moves them with the piece's pose.

use std::collections::HashMap;

use bevy::{mesh::MeshTag, prelude::*};

use super::{
    looks::parts_of,
    material::{Role, TableMaterial},
    models::{COLOURS, Model, ModelAssets},
    scene::to_world,
};
use crate::{
    app::board::{AnyPiece, BoardProjection, Faded, Piece, Pose, RestPose},
    rules::WallSize,
    settings::Quality,
};

/// About how far a piece's foot reaches. A leaning piece is lifted so that this stays on the floor.
const FOOT_RADIUS: f32 = 0.25;
const SEE_THROUGH: f32 = 0.5;
/// How much of a piece a perfectly glossy board reflects.
const REFLECTANCE: f32 = 0.5;

/// The models of one kind of piece.
#[derive(Default)]
struct Outfit {
    solid: Vec<Model>,
    see_through: Vec<Model>,
}

#[derive(Resource, Default)]
pub(super) struct PieceModels(HashMap<Piece, Outfit>);

impl PieceModels {
    pub fn of(&mut self, piece: Piece, is_see_through: bool, assets: &mut ModelAssets) -> &[Model] {
        let outfit = self.0.entry(piece).or_insert_with(|| outfit(piece, assets));
        if is_see_through {
            &outfit.see_through
        } else {
            &outfit.solid
        }
    }
}

fn outfit(piece: Piece, assets: &mut ModelAssets) -> Outfit {
    let (scene, mut outfit) = (assets.scene.clone(), Outfit::default());
    let reflectance = REFLECTANCE * (1.0 - scene.theme.materials.board.roughness);
    for part in parts_of(piece, &scene) {
        let material = TableMaterial {
            picture: part.picture.map(|picture| assets.texture(picture, COLOURS)),
            ..assets.material(Role::Piece, &part.finish)
        };
        let mesh = assets.mesh(part.solid);
        let mut model = |role, opacity| {
            assets.model(
                mesh.clone(),
                TableMaterial {
                    role,
                    opacity,
                    ..material.clone()
                },
            )
        };
        outfit.solid.push(model(Role::Piece, 1.0));
        outfit.see_through.push(model(Role::Piece, SEE_THROUGH));
        if scene.quality == Quality::High {
            outfit.solid.push(model(Role::Mirrored, reflectance));
        }
    }
    outfit
}

/// `seat` is the viewer's, whom a piece with no heading faces.
pub(super) fn transform(piece: Piece, pose: &Pose, seat: f32) -> Transform {
    let keeps_its_turn = piece.has_heading() || matches!(piece, Piece::Wall(_));
    let turn = pose.turn + if keeps_its_turn { 0.0 } else { seat };
    let lean = Quat::from_scaled_axis(Vec3::Y.cross(to_world(pose.lean.extend(0.0))));
    let size = Vec3::new(pose.bulge(), pose.stretch, pose.bulge()) * pose.scale;
    Transform {
        translation: to_world(pose.raised(FOOT_RADIUS * pose.lean.length().sin()).at),
        rotation: lean * Quat::from_rotation_y(turn),
        scale: size.max(Vec3::splat(0.001)),
    }
}

/// What an entity's children show.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct Dressed {
    piece: Piece,
    is_faded: bool,
    /// It makes the piece's stones or veins its own.
    seed: u32,
}

pub(super) fn dress(
    mut commands: Commands,
    pieces: Query<(
        Entity,
        AnyPiece,
        &Pose,
        &RestPose,
        Has<Faded>,
        Option<&Dressed>,
        Has<Children>,
    )>,
    mut models: ResMut<PieceModels>,
    mut assets: ModelAssets,
) {
    for (entity, kind, pose, rest, is_faded, dressed, has_models) in &pieces {
        let first_place = rest.0.floor().dot(Vec2::new(7.0, 53.0)).rem_euclid(251.0) as u32;
        let wanted = Dressed {
            piece: Piece::from(kind).in_pose(pose),
            is_faded,
            seed: dressed.map_or(first_place, |dressed| dressed.seed),
        };
        if has_models && dressed == Some(&wanted) {
            continue;
        }
        commands.entity(entity).despawn_children().insert((
            wanted,
            Transform::default(),
            Visibility::default(),
        ));
        for model in models.of(wanted.piece, is_faded, &mut assets) {
            model
                .clone()
                .spawn(&mut commands, (ChildOf(entity), MeshTag(wanted.seed)));
        }
    }
}

pub(super) fn place(
    mut pieces: Query<(AnyPiece, &Pose, &mut Transform)>,
    projection: Res<BoardProjection>,
) {
    for (kind, pose, mut placed) in &mut pieces {
        placed.set_if_neq(transform(kind.into(), pose, projection.seat()));
    }
}

/// Nothing is drawn while its shader compiles, so a piece would vanish when it first fades.
pub(super) fn warm_up(
    mut commands: Commands,
    mut models: ResMut<PieceModels>,
    mut assets: ModelAssets,
) {
    let hidden = Transform::from_xyz(0.0, -0.2, 0.0).with_scale(Vec3::splat(0.001));
    let piece = Piece::Wall(WallSize::Short);
    for model in models.of(piece, true, &mut assets) {
        model.clone().spawn(&mut commands, hidden);
    }
}
