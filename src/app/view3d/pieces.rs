//! Hangs a mesh on each piece's entity, and moves it with the piece's pose.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{
    models::{Model, ModelAssets},
    scene::{TableScene, to_world},
};
use crate::app::{
    art::solids,
    board::{AnyPiece, Piece, Pose},
};

/// One mesh and material for each kind of piece, solid and as a ghost.
#[derive(Resource, Default)]
pub(super) struct PieceModels(HashMap<(Piece, bool), Model>);

impl PieceModels {
    pub fn model(
        &mut self,
        piece: Piece,
        is_ghost: bool,
        scene: &TableScene,
        assets: &mut ModelAssets,
    ) -> Model {
        let build = || {
            let (theme, materials) = (&scene.theme, &scene.theme.materials);
            let (solid, finish) = match piece {
                Piece::Castle(player) => (
                    solids::castle(theme, scene.sides[player]),
                    &materials.pieces,
                ),
                Piece::Stone(player) => {
                    (solids::stone(theme, scene.sides[player]), &materials.pieces)
                }
                Piece::Wall(size) => (solids::wall(theme, size), &materials.walls),
            };
            Model(
                assets.mesh(solid),
                assets.material(scene, finish, None, if is_ghost { 0.5 } else { 1.0 }),
            )
        };
        self.0
            .entry((piece, is_ghost))
            .or_insert_with(build)
            .clone()
    }
}

pub(super) fn transform(pose: &Pose, scene: &TableScene) -> Transform {
    let rotation = scene.facing() * Quat::from_rotation_y(pose.turn);
    Transform {
        translation: to_world(pose.at),
        rotation,
        scale: Vec3::splat(pose.scale.max(0.01)),
    }
}

pub(super) fn attach_models(
    mut commands: Commands,
    bare: Query<(Entity, AnyPiece), Without<Children>>,
    scene: Res<TableScene>,
    mut models: ResMut<PieceModels>,
    mut assets: ModelAssets,
) {
    for (entity, kind) in &bare {
        commands
            .entity(entity)
            .insert((Transform::default(), Visibility::default()));
        models
            .model(kind.into(), false, &scene, &mut assets)
            .spawn(&mut commands, ChildOf(entity));
    }
}

pub(super) fn place(mut pieces: Query<(&Pose, &mut Transform)>, scene: Res<TableScene>) {
    for (pose, mut placed) in &mut pieces {
        placed.set_if_neq(transform(pose, &scene));
    }
}
