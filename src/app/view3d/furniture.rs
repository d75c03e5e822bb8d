//! What stands still in the 3D view: table, board, trays and lamp.

use std::f32::consts::PI;

use bevy::{
    camera::Exposure,
    image::ImageAddressMode,
    light::{DirectionalLightShadowMap, NotShadowCaster},
    math::Affine2,
    prelude::*,
};

use super::{
    AMBIENT, LAMP, Prop, Scene,
    assets::{Outfit, Workshop},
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
        let paint = workshop.paint(&scene, &theme.materials.board, Some(texture), 1.0);
        Outfit(workshop.mesh(solid), paint).spawn(&mut commands, transform);
    };
    let facing = Transform::from_rotation(scene.facing());
    slab(solids::board(rules), art::board(rules, theme, *sides, *flipped, fineness), facing);
    for tray in Layout::of(rules).trays() {
        let (size, at) = (tray.area.size().into(), world(tray.area.center().extend(0.0)));
        slab(solids::tray(size), art::tray(theme, size, fineness).pixmap, facing.with_translation(at));
    }
    if *quality != Quality::Low {
        spawn_table(&mut commands, &mut workshop, &scene);
        spawn_lamp(&mut commands, &scene);
    }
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
        MeshMaterial3d(workshop.materials.add(material)),
        NotShadowCaster,
        Transform::from_xyz(0.0, solids::TABLE_LEVEL, 0.0),
    ));
}

fn spawn_lamp(commands: &mut Commands, scene: &Scene) {
    let (light, white) = (&scene.theme.light, Exposure::default().exposure().recip());
    let (color, illuminance) = (bevy_colour(light.colour), LAMP * light.brightness * white * PI);
    let lamp = DirectionalLight { color, illuminance, shadow_maps_enabled: true, ..default() };
    commands.spawn((Prop, lamp, Transform::from_rotation(scene.lamp_aim())));
    let size = if scene.quality == Quality::High { 4096 } else { 2048 };
    commands.insert_resource(DirectionalLightShadowMap { size });
    commands.insert_resource(GlobalAmbientLight { brightness: AMBIENT * light.ambient * white, ..default() });
}
