//! Hangs a mesh on each piece's entity, and moves it with the piece's pose.

use std::{collections::HashMap, f32::consts::PI};

use bevy::prelude::*;

use super::{
    Prop, Scene,
    assets::{Workshop, finish},
    world,
};
use crate::app::{
    art::solids,
    board::{Kinds, Piece, Pose},
};

type Outfit = (Mesh3d, MeshMaterial3d<StandardMaterial>);

/// One mesh and material for each kind of piece, solid and as a ghost.
#[derive(Resource, Default)]
pub(super) struct Wardrobe(HashMap<(Piece, bool), Outfit>);

impl Wardrobe {
    pub fn outfit(&mut self, piece: Piece, is_ghost: bool, scene: &Scene, workshop: &mut Workshop) -> Outfit {
        let tailor = || {
            let (theme, materials) = (&scene.theme, &scene.theme.materials);
            let (solid, mut material) = match piece {
                Piece::Castle(player) => (solids::castle(theme, scene.sides[player]), finish(&materials.pieces)),
                Piece::Stone(player) => (solids::stone(theme, scene.sides[player]), finish(&materials.pieces)),
                Piece::Wall(size) => (solids::wall(theme, size), finish(&materials.walls)),
            };
            if is_ghost {
                (material.base_color, material.alpha_mode) = (Color::WHITE.with_alpha(0.5), AlphaMode::Blend);
            }
            (workshop.mesh(solid), workshop.material(material))
        };
        self.0.entry((piece, is_ghost)).or_insert_with(tailor).clone()
    }
}

/// Pieces have a front, which is turned to whoever is looking.
pub(super) fn transform(pose: &Pose, scene: &Scene) -> Transform {
    let rotation = Quat::from_rotation_y(pose.turn + if scene.flipped { PI } else { 0.0 });
    Transform { translation: world(pose.at), rotation, scale: Vec3::splat(pose.scale.max(0.01)) }
}

pub(super) fn dress(
    mut commands: Commands,
    bare: Query<(Entity, Kinds), Without<Children>>,
    (scene, mut wardrobe, mut workshop): (Res<Scene>, ResMut<Wardrobe>, Workshop),
) {
    for (entity, kinds) in &bare {
        let outfit = wardrobe.outfit(kinds.into(), false, &scene, &mut workshop);
        commands.entity(entity).insert((Transform::default(), Visibility::default())).with_child((Prop, outfit));
    }
}

pub(super) fn place(mut pieces: Query<(&Pose, &mut Transform)>, scene: Res<Scene>) {
    for (pose, mut placed) in &mut pieces {
        placed.set_if_neq(transform(pose, &scene));
    }
}
