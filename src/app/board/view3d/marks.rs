//! The ghosts, and one flat mesh just above the board for marks, effects and contact shadows.

use bevy::{light::NotShadowCaster, prelude::*};
use bevy_egui::egui::{self, epaint};

use super::{
    material::PlainMaterial,
    models::{Model, ModelAssets, ModelMaterial},
    pieces::{PieceModels, transform},
    scene::TableScene,
};
use crate::{
    app::{
        art::solids::Solid,
        board::{AnyPiece, EffectShapes, Mark, Marks, Pose, shadow},
    },
    settings::Quality,
};

const HEIGHT: f32 = 0.012;
/// egui smooths an edge over one of these parts of a unit.
const RESOLUTION: f32 = 48.0;
/// How far a lamp on the horizon would push a contact shadow.
const SHADOW_OFFSET: f32 = 0.24;

#[derive(Component)]
pub(super) struct Ghost;

#[derive(Component)]
pub(super) struct Floor;

pub(super) fn draw_ghosts(
    mut commands: Commands,
    old: Query<Entity, With<Ghost>>,
    marks: Res<Marks>,
    scene: Res<TableScene>,
    mut models: ResMut<PieceModels>,
    mut assets: ModelAssets,
) {
    if !marks.is_changed() && !scene.is_changed() {
        return;
    }
    for entity in &old {
        commands.entity(entity).despawn();
    }
    for &(piece, pose) in &marks.ghosts {
        let model = models.model(piece, true, &scene, &mut assets);
        model.spawn(
            &mut commands,
            (Ghost, NotShadowCaster, transform(piece, &pose, &scene)),
        );
    }
}

pub(super) fn draw_floor(
    mut commands: Commands,
    old: Query<Entity, With<Floor>>,
    pieces: Query<(AnyPiece, &Pose)>,
    mut material: Local<Option<ModelMaterial>>,
    mut shadows: Local<Vec<Mark>>,
    marks: Res<Marks>,
    effects: Res<EffectShapes>,
    scene: Res<TableScene>,
    mut assets: ModelAssets,
) {
    // The other qualities have real shadows.
    let casters = pieces
        .iter()
        .filter(|(_, pose)| scene.quality == Quality::Low && pose.scale > 0.0);
    // Where two shadows overlap, their order shows in the rounding.
    let mut casters: Vec<_> = casters.collect();
    casters.sort_by_key(|(_, pose)| pose.at.to_array().map(f32::to_bits));
    let light = scene.lamp_aim() * Vec3::NEG_Z;
    let offset = Vec2::new(light.x, -light.z) * SHADOW_OFFSET;
    let now = casters
        .into_iter()
        .map(|(kind, pose)| shadow(kind.into(), pose, offset))
        .collect();
    let has_moved = std::mem::replace(&mut *shadows, now) != *shadows;
    if !has_moved && !marks.is_changed() && !effects.is_changed() && !scene.is_changed() {
        return;
    }
    for entity in &old {
        commands.entity(entity).despawn();
    }
    let all: Vec<_> = marks
        .floor
        .iter()
        .chain(&*shadows)
        .chain(&effects.floor)
        .collect();
    if !all.is_empty() {
        let material = material
            .get_or_insert_with(|| ModelMaterial::Plain(assets.plain.add(PlainMaterial::MARK)))
            .clone();
        Model(assets.mesh(floor(&all)), material).spawn(&mut commands, Floor);
    }
}

fn floor(marks: &[&Mark]) -> Solid {
    let mut tessellator = epaint::Tessellator::new(1.0, default(), [1, 1], Vec::new());
    let mut mesh = egui::Mesh::default();
    for mark in marks {
        tessellator.tessellate_shape(
            mark.shape(
                |point| egui::pos2(point.x, -point.y) * RESOLUTION,
                RESOLUTION,
            ),
            &mut mesh,
        );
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
        positions: vertices()
            .map(|vertex| [vertex.pos.x / RESOLUTION, HEIGHT, vertex.pos.y / RESOLUTION])
            .collect(),
        normals: vec![[0.0, 1.0, 0.0]; mesh.vertices.len()],
        uvs: vec![[0.0; 2]; mesh.vertices.len()],
        colours: vertices()
            .map(|vertex| egui::Rgba::from(vertex.color).to_array())
            .collect(),
        indices: mesh.indices,
    }
}
