//! The lamp. It stays at the viewer's shoulder when the seat changes.

use bevy::{
    light::{CascadeShadowConfig, CascadeShadowConfigBuilder, DirectionalLightShadowMap},
    prelude::*,
};

use super::scene::{ScenePart, TableScene};
use crate::{app::board::BoardProjection, settings::Quality};

/// The material takes only its direction and its shadows from it.
pub(super) fn build(mut commands: Commands, scene: Res<TableScene>) {
    let lamp = DirectionalLight {
        shadow_maps_enabled: scene.quality != Quality::Low,
        ..default()
    };
    commands.spawn((ScenePart, lamp));
    let size = match scene.quality {
        Quality::Low => 16,
        Quality::Medium => 2048,
        Quality::High => 4096,
    };
    commands.insert_resource(DirectionalLightShadowMap { size });
}

pub(super) fn aim(
    lamp: Single<(&mut Transform, &mut CascadeShadowConfig)>,
    projection: Res<BoardProjection>,
    scene: Res<TableScene>,
) {
    let BoardProjection::Perspective(eye) = *projection else {
        return;
    };
    let (mut transform, mut cascade) = lamp.into_inner();
    transform.rotation = scene.lamp_aim(eye.seat);
    // The shadow map is spent on the set alone.
    let depths = scene
        .layout()
        .outline()
        .map(|corner| (corner - eye.at).dot(eye.forward));
    let (nearest, farthest) = depths.fold((f32::MAX, 0.0_f32), |(near, far), depth| {
        (near.min(depth), far.max(depth))
    });
    *cascade = CascadeShadowConfigBuilder {
        num_cascades: 1,
        minimum_distance: (nearest - 2.0).max(1.0),
        maximum_distance: farthest + 2.0,
        ..default()
    }
    .build();
}
