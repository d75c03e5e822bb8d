//! The marks in 3D: one flat mesh just above the board, and the ghosts.

use bevy::{light::NotShadowCaster, prelude::*};
use bevy_egui::egui::{self, epaint};

use super::{
    Prop, Scene,
    assets::Workshop,
    pieces::{Wardrobe, transform},
};
use crate::app::{
    art::solids::Solid,
    board::{Mark, Marks},
};

const HEIGHT: f32 = 0.012;
/// egui smooths an edge over one of these parts of a unit.
const FINENESS: f32 = 48.0;

#[derive(Component)]
pub(super) struct Marking;

pub(super) fn draw(
    mut commands: Commands,
    old: Query<Entity, With<Marking>>,
    mut paint: Local<Option<MeshMaterial3d<StandardMaterial>>>,
    (marks, scene): (Res<Marks>, Res<Scene>),
    (mut wardrobe, mut workshop): (ResMut<Wardrobe>, Workshop),
) {
    if !marks.is_changed() && !scene.is_changed() {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    for (piece, pose) in &marks.ghosts {
        let outfit = wardrobe.outfit(*piece, true, &scene, &mut workshop);
        commands.spawn((Prop, Marking, outfit, NotShadowCaster, transform(pose, &scene)));
    }
    if !marks.floor.is_empty() {
        // The bias sorts the marks behind every ghost.
        let flat = StandardMaterial { unlit: true, alpha_mode: AlphaMode::Premultiplied, cull_mode: None, ..default() };
        let paint = paint.get_or_insert_with(|| workshop.material(StandardMaterial { depth_bias: -100.0, ..flat }));
        commands.spawn((Prop, Marking, workshop.mesh(floor(&marks.floor)), paint.clone(), NotShadowCaster));
    }
}

fn floor(marks: &[Mark]) -> Solid {
    let mut tessellator = epaint::Tessellator::new(1.0, default(), [1, 1], Vec::new());
    let mut mesh = egui::Mesh::default();
    for mark in marks {
        tessellator.tessellate_shape(mark.shape(|point| egui::pos2(point.x, -point.y) * FINENESS, FINENESS), &mut mesh);
    }
    let vertices = || mesh.vertices.iter();
    Solid {
        positions: vertices().map(|vertex| [vertex.pos.x / FINENESS, HEIGHT, vertex.pos.y / FINENESS]).collect(),
        normals: vec![[0.0, 1.0, 0.0]; mesh.vertices.len()],
        uvs: vec![[0.0; 2]; mesh.vertices.len()],
        colours: vertices().map(|vertex| egui::Rgba::from(vertex.color).to_array()).collect(),
        indices: mesh.indices,
    }
}
