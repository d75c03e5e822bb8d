//! Hangs a mesh on each piece's entity, and moves it with the piece's pose.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{
    Scene,
    assets::{Outfit, Workshop},
    world,
};
use crate::app::{
    art::solids,
    board::{Kinds, Piece, Pose},
};

/// One mesh and material for each kind of piece, solid and as a ghost.
#[derive(Resource, Default)]
pub(super) struct Wardrobe(HashMap<(Piece, bool), Outfit>);

impl Wardrobe {
    pub fn outfit(&mut self, piece: Piece, is_ghost: bool, scene: &Scene, workshop: &mut Workshop) -> Outfit {
        let tailor = || {
            let (theme, materials) = (&scene.theme, &scene.theme.materials);
            let (solid, finish) = match piece {
                Piece::Castle(player) => (solids::castle(theme, scene.sides[player]), &materials.pieces),
                Piece::Stone(player) => (solids::stone(theme, scene.sides[player]), &materials.pieces),
                Piece::Wall(size) => (solids::wall(theme, size), &materials.walls),
            };
            Outfit(workshop.mesh(solid), workshop.paint(scene, finish, None, if is_ghost { 0.5 } else { 1.0 }))
        };
        self.0.entry((piece, is_ghost)).or_insert_with(tailor).clone()
    }
}

pub(super) fn transform(pose: &Pose, scene: &Scene) -> Transform {
    let rotation = scene.facing() * Quat::from_rotation_y(pose.turn);
    Transform { translation: world(pose.at), rotation, scale: Vec3::splat(pose.scale.max(0.01)) }
}

pub(super) fn dress(
    mut commands: Commands,
    bare: Query<(Entity, Kinds), Without<Children>>,
    (scene, mut wardrobe, mut workshop): (Res<Scene>, ResMut<Wardrobe>, Workshop),
) {
    for (entity, kinds) in &bare {
        commands.entity(entity).insert((Transform::default(), Visibility::default()));
        wardrobe.outfit(kinds.into(), false, &scene, &mut workshop).spawn(&mut commands, ChildOf(entity));
    }
}

pub(super) fn place(mut pieces: Query<(&Pose, &mut Transform)>, scene: Res<Scene>) {
    for (pose, mut placed) in &mut pieces {
        placed.set_if_neq(transform(pose, &scene));
    }
}
