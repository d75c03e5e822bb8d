//! What stands still in the 3D view: table, board, trays and lamp.

use std::f32::consts::PI;

use bevy::{
    image::ImageAddressMode,
    light::{DirectionalLightShadowMap, NotShadowCaster},
    math::Affine2,
    prelude::*,
};

use super::{
    Prop, Scene,
    assets::{Workshop, finish},
    world,
};
use crate::{
    app::{
        art::{self, solids},
        board::Layout,
        pixels::bevy_colour,
    },
    files::settings::Quality,
};

/// Together these show a level surface in about its own colour, so that 3D matches 2D.
const LAMP_LUX: f32 = 2800.0;
const AMBIENT_BRIGHTNESS: f32 = 420.0;
const TABLE_SIDE: f32 = 240.0;
const TABLE_TILE: f32 = 8.0;

pub(super) fn build(mut commands: Commands, mut workshop: Workshop, scene: Res<Scene>) {
    let Scene { rules, theme, sides, flipped, quality } = &*scene;
    let fineness = match quality {
        Quality::Low => 72.0,
        Quality::Medium => 100.0,
        Quality::High => 160.0,
    };
    let mut slab = |solid, picture, transform| {
        let texture = workshop.texture(&picture, *quality, ImageAddressMode::ClampToEdge);
        // The picture has light and shade of its own, and lighting so many pixels is most of a frame in software.
        let unlit = *quality == Quality::Low;
        let material = StandardMaterial { base_color_texture: Some(texture), unlit, ..finish(&theme.materials.board) };
        commands.spawn((Prop, workshop.mesh(solid), workshop.material(material), transform));
    };
    // The flipped picture keeps its figures upright for P2, and is turned to face them.
    let facing = Transform::from_rotation(Quat::from_rotation_y(if *flipped { PI } else { 0.0 }));
    slab(solids::board(rules), art::board(rules, theme, *sides, *flipped, fineness), facing);
    for tray in Layout::of(rules).trays() {
        let (size, at) = (tray.area.size().into(), world(tray.area.center().extend(0.0)));
        slab(solids::tray(size), art::tray(theme, size, fineness).pixmap, facing.with_translation(at));
    }
    if *quality != Quality::Low {
        spawn_table(&mut commands, &mut workshop, &scene);
    }
    spawn_lamp(&mut commands, &scene);
}

fn spawn_table(commands: &mut Commands, workshop: &mut Workshop, scene: &Scene) {
    let cloth = workshop.texture(&art::table(&scene.theme, 512), scene.quality, ImageAddressMode::Repeat);
    let material = StandardMaterial {
        base_color_texture: Some(cloth),
        uv_transform: Affine2::from_scale(Vec2::splat(TABLE_SIDE / TABLE_TILE)),
        perceptual_roughness: 1.0,
        reflectance: 0.0,
        ..default()
    };
    let top = Mesh3d(workshop.meshes.add(Plane3d::default().mesh().size(TABLE_SIDE, TABLE_SIDE)));
    commands.spawn((
        Prop,
        top,
        workshop.material(material),
        NotShadowCaster,
        Transform::from_xyz(0.0, solids::TABLE_LEVEL, 0.0),
    ));
}

fn spawn_lamp(commands: &mut Commands, scene: &Scene) {
    let light = &scene.theme.light;
    let azimuth = light.azimuth.to_radians() + if scene.flipped { PI } else { 0.0 };
    let lamp = DirectionalLight {
        color: bevy_colour(light.colour),
        illuminance: LAMP_LUX * light.brightness,
        shadow_maps_enabled: scene.quality != Quality::Low,
        ..default()
    };

    let aim = Quat::from_euler(EulerRot::YXZ, azimuth, -light.elevation.to_radians(), 0.0);
    commands.spawn((Prop, lamp, Transform::from_rotation(aim)));
    commands
        .insert_resource(DirectionalLightShadowMap { size: if scene.quality == Quality::High { 4096 } else { 2048 } });
    commands.insert_resource(GlobalAmbientLight { brightness: AMBIENT_BRIGHTNESS * light.ambient, ..default() });
}
