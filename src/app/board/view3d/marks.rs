//! The ghosts, one flat mesh just above the board for marks and shade, and one for particles.

use bevy::{camera::visibility::NoFrustumCulling, prelude::*};
use bevy_egui::egui::{self, epaint};

use super::{
    contact::contact_shadow,
    material::Role,
    models::{Model, ModelAssets},
    pieces::{PieceModels, transform},
    scene::to_world,
};
use crate::{
    app::{
        art::solids::{Solid, Substance},
        board::{AnyPiece, BoardProjection, EffectShapes, Mark, Marks, Pose},
    },
    settings::Quality,
};

const HEIGHT: f32 = 0.012;
/// egui smooths an edge over one of these parts of a unit.
const RESOLUTION: f32 = 48.0;
/// A particle is drawn this much nearer than its middle, so that the board does not cut it.
const PARTICLE_RADIUS: f32 = 0.2;
/// A low lamp's shadows would reach off the board, and hang in the air.
const LONGEST_SLANT: f32 = 0.8;

#[derive(Component)]
pub(super) struct Ghost;

#[derive(Component)]
pub(super) struct Floor;

#[derive(Component)]
pub(super) struct Air;

pub(super) fn build(mut commands: Commands, mut assets: ModelAssets) {
    let mut unlit = |role| -> Model {
        let material = assets.material(role, &default());
        assets.model(default(), material)
    };
    // Their meshes are replaced, and their bounds would stay those of the first.
    unlit(Role::Floor).spawn(&mut commands, (Floor, NoFrustumCulling));
    unlit(Role::Air).spawn(&mut commands, (Air, NoFrustumCulling));
}

pub(super) fn draw_ghosts(
    mut commands: Commands,
    old: Query<Entity, With<Ghost>>,
    marks: Res<Marks>,
    projection: Res<BoardProjection>,
    mut models: ResMut<PieceModels>,
    mut assets: ModelAssets,
) {
    if !marks.is_changed() && !assets.scene.is_changed() {
        return;
    }
    for entity in &old {
        commands.entity(entity).despawn();
    }
    for &(piece, pose) in &marks.ghosts {
        for model in models.of(piece, true, &mut assets) {
            model.clone().spawn(
                &mut commands,
                (Ghost, transform(piece, &pose, projection.seat())),
            );
        }
    }
}

pub(super) fn draw_floor(
    mut floor: Single<&mut Mesh3d, With<Floor>>,
    pieces: Query<(AnyPiece, &Pose)>,
    mut shadows: Local<Vec<Mark>>,
    marks: Res<Marks>,
    effects: Res<EffectShapes>,
    projection: Res<BoardProjection>,
    mut assets: ModelAssets,
) {
    // Where two shadows overlap, their order shows in the rounding.
    let mut casters: Vec<_> = pieces.iter().filter(|(_, pose)| pose.scale > 0.0).collect();
    casters.sort_by_key(|(_, pose)| pose.at.to_array().map(f32::to_bits));
    let light = assets.scene.lamp_aim(projection.seat()) * Vec3::NEG_Z;
    let slant = match assets.scene.quality {
        Quality::Low => (Vec2::new(light.x, -light.z) / -light.y).clamp_length_max(LONGEST_SLANT),
        Quality::Medium | Quality::High => Vec2::ZERO,
    };
    let now = casters
        .into_iter()
        .map(|(kind, pose)| contact_shadow(kind.into(), pose, slant))
        .collect();
    let has_moved = std::mem::replace(&mut *shadows, now) != *shadows;
    if has_moved || marks.is_changed() || effects.is_changed() || assets.scene.is_changed() {
        let mut solid = Solid::default();
        for mark in shadows.iter().chain(&marks.floor).chain(&effects.floor) {
            add_mark(&mut solid, mark, |point| point.extend(HEIGHT));
        }
        **floor = mesh_of(solid, &mut assets);
    }
}

pub(super) fn draw_air(
    mut air: Single<&mut Mesh3d, With<Air>>,
    effects: Res<EffectShapes>,
    projection: Res<BoardProjection>,
    mut assets: ModelAssets,
) {
    if let BoardProjection::Perspective(eye) = *projection
        && effects.is_changed()
    {
        let ((right, up), mut solid) = (eye.axes(), Solid::default());
        for (at, mark) in &effects.air {
            let middle = at.move_towards(eye.at, PARTICLE_RADIUS);
            add_mark(&mut solid, mark, |point| {
                middle + right * point.x + up * point.y
            });
        }
        **air = mesh_of(solid, &mut assets);
    }
}

/// Bevy cannot draw an empty mesh, and passes over a missing one.
fn mesh_of(solid: Solid, assets: &mut ModelAssets) -> Mesh3d {
    if solid.indices.is_empty() {
        default()
    } else {
        assets.mesh(solid)
    }
}

/// `place` takes a point of the mark to board space.
fn add_mark(solid: &mut Solid, mark: &Mark, place: impl Fn(Vec2) -> Vec3) {
    let mut mesh = egui::Mesh::default();
    let shape = mark.shape(
        |point| egui::pos2(point.x, -point.y) * RESOLUTION,
        RESOLUTION,
    );
    epaint::Tessellator::new(1.0, default(), [1, 1], Vec::new()).tessellate_shape(shape, &mut mesh);
    // egui's triangles run either way round, and one that faces away would not be drawn.
    for corners in mesh.indices.as_chunks_mut::<3>().0 {
        let [a, b, c] = corners.map(|index| mesh.vertices[index as usize].pos);
        if (b - a).dot((c - a).rot90()) > 0.0 {
            corners.swap(1, 2);
        }
    }
    let first = solid.positions.len() as u32;
    solid
        .indices
        .extend(mesh.indices.iter().map(|index| first + index));
    for vertex in mesh.vertices {
        let point = Vec2::new(vertex.pos.x, -vertex.pos.y) / RESOLUTION;
        solid.positions.push(to_world(place(point)).into());
        solid.normals.push([0.0, 1.0, 0.0]);
        solid.uvs.push([0.0; 2]);
        solid
            .colours
            .push(egui::Rgba::from(vertex.color).to_array());
        solid.substances.push(Substance::Glaze);
    }
}
