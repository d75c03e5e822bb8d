//! Hangs a mesh on each piece's entity, and moves it with the piece's pose.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{
    models::{Model, ModelAssets},
    scene::{TableScene, to_world},
};
use crate::app::{
    art::{self, solids},
    board::{AnyPiece, Piece, Pose, Prop},
};

/// About how far a piece's foot reaches. A leaning piece is lifted so that this stays on the floor.
const FOOT_RADIUS: f32 = 0.25;

/// In radians.
const RECLINE: f32 = 0.4;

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
                Piece::Prop(prop) => (solids::prop(theme, prop), &materials.pieces),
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

pub(super) fn transform(piece: Piece, pose: &Pose, scene: &TableScene) -> Transform {
    let facing = if piece.has_heading() {
        Quat::IDENTITY
    } else {
        scene.facing()
    };
    let lean = Quat::from_scaled_axis(Vec3::Y.cross(to_world(pose.lean.extend(0.0))));
    // The camera looks down steeply, and would see little of an upright front.
    let is_a_front = matches!(piece, Piece::Prop(art::Prop::Gate(_) | art::Prop::Flag(_)));
    let recline = Quat::from_axis_angle(
        scene.facing() * Vec3::NEG_X,
        if is_a_front { RECLINE } else { 0.0 },
    );
    let size = Vec3::new(pose.bulge(), pose.stretch, pose.bulge()) * pose.scale;
    Transform {
        translation: to_world(pose.raised(FOOT_RADIUS * pose.lean.length().sin()).at),
        rotation: lean * recline * facing * Quat::from_rotation_y(pose.turn),
        scale: size.max(Vec3::splat(0.001)),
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

pub(super) fn place(mut pieces: Query<(AnyPiece, &Pose, &mut Transform)>, scene: Res<TableScene>) {
    for (kind, pose, mut placed) in &mut pieces {
        placed.set_if_neq(transform(kind.into(), pose, &scene));
    }
}

pub(super) fn show_strides(
    props: Query<(AnyPiece, &Pose, &Children), (With<Prop>, Changed<Pose>)>,
    mut meshes: Query<&mut Mesh3d>,
    scene: Res<TableScene>,
    mut models: ResMut<PieceModels>,
    mut assets: ModelAssets,
) {
    for (kind, pose, children) in &props {
        if let Ok(mut mesh) = meshes.get_mut(children[0]) {
            let piece = Piece::from(kind).in_pose(pose);
            mesh.set_if_neq(models.model(piece, false, &scene, &mut assets).0);
        }
    }
}
