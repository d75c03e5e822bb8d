//! The marks in 3D: one flat mesh just above the board, and the ghosts.

use bevy::{light::NotShadowCaster, prelude::*};
use bevy_egui::egui::{self, epaint};

use super::{
    Scene,
    assets::{Outfit, Paint, Workshop},
    pieces::{Wardrobe, transform},
    plain::Plain,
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
    mut paint: Local<Option<Paint>>,
    (marks, scene): (Res<Marks>, Res<Scene>),
    (mut wardrobe, mut workshop): (ResMut<Wardrobe>, Workshop),
) {
    if !marks.is_changed() && !scene.is_changed() {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    for (piece, pose) in &marks.ghosts {
        let outfit = wardrobe.outfit(*piece, true, &scene, &mut workshop);
        outfit.spawn(&mut commands, (Marking, NotShadowCaster, transform(pose, &scene)));
    }
    if !marks.floor.is_empty() {
        let paint = paint.get_or_insert_with(|| Paint::Plain(workshop.plain.add(Plain::MARK))).clone();
        Outfit(workshop.mesh(floor(&marks.floor)), paint).spawn(&mut commands, Marking);
    }
}

fn floor(marks: &[Mark]) -> Solid {
    let mut tessellator = epaint::Tessellator::new(1.0, default(), [1, 1], Vec::new());
    let mut mesh = egui::Mesh::default();
    for mark in marks {
        tessellator.tessellate_shape(mark.shape(|point| egui::pos2(point.x, -point.y) * FINENESS, FINENESS), &mut mesh);
    }
    // egui's triangles run either way round, and one that faces down would not be drawn.
    for corners in mesh.indices.as_chunks_mut::<3>().0 {
        let [a, b, c] = corners.map(|index| mesh.vertices[index as usize].pos);
        if (b - a).dot((c - a).rot90()) > 0.0 {
            corners.swap(1, 2);
        }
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
