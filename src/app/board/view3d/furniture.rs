//! What stands still in the 3D view: table, board, trays and lamp.

use std::f32::consts::PI;

use bevy::{
    camera::Exposure,
    image::ImageAddressMode,
    light::{DirectionalLightShadowMap, NotShadowCaster},
    prelude::*,
};

use super::{
    models::{Model, ModelAssets},
    scene::{AMBIENT, LAMP, ScenePart, TableScene, to_world},
};
use crate::{
    app::{
        art::{
            self,
            pixels::bevy_colour,
            solids::{self, Solid},
        },
        board::Layout,
    },
    settings::Quality,
    theme,
};

/// Bevy's material gives back less light than the plain one.
const GAIN: f32 = 1.2;
const TABLE_SIDE: f32 = 240.0;
const TABLE_TILE: f32 = 8.0;

pub(super) fn build(mut commands: Commands, mut assets: ModelAssets, scene: Res<TableScene>) {
    let TableScene {
        rules,
        theme,
        sides,
        flipped,
        quality,
    } = &*scene;
    let resolution = match quality {
        Quality::Low => 72.0,
        Quality::Medium => 100.0,
        Quality::High => 160.0,
    };
    let mut slab = |solid, picture, transform| {
        let texture = assets.texture(&picture, *quality, ImageAddressMode::ClampToEdge);
        let material = assets.material(&scene, &theme.materials.board, Some(texture), 1.0);
        Model(assets.mesh(solid), material).spawn(&mut commands, transform);
    };
    let facing = Transform::from_rotation(scene.facing());
    slab(
        solids::board(rules),
        art::board(rules, theme, *sides, *flipped, resolution),
        facing,
    );
    for tray in Layout::of(rules).trays() {
        let (size, at) = (
            tray.area.size().into(),
            to_world(tray.area.center().extend(0.0)),
        );
        slab(
            solids::tray(size),
            tray.picture(theme, *sides, resolution),
            facing.with_translation(at),
        );
    }
    spawn_table(&mut commands, &mut assets, &scene);
    if *quality != Quality::Low {
        spawn_lamp(&mut commands, &scene);
    }
}

fn spawn_table(commands: &mut Commands, assets: &mut ModelAssets, scene: &TableScene) {
    let cloth = assets.texture(
        &art::table(&scene.theme, 512),
        scene.quality,
        ImageAddressMode::Repeat,
    );
    let corners = [[-1.0, -1.0], [-1.0, 1.0], [1.0, 1.0], [1.0, -1.0]]
        .map(|corner| Vec2::from(corner) * TABLE_SIDE / 2.0);
    let top = Solid {
        positions: corners
            .map(|corner| [corner.x, solids::TABLE_LEVEL, corner.y])
            .into(),
        normals: vec![[0.0, 1.0, 0.0]; 4],
        uvs: corners.map(|corner| (corner / TABLE_TILE).into()).into(),
        colours: vec![[1.0; 4]; 4],
        indices: vec![0, 1, 2, 0, 2, 3],
    };
    let material = assets.material(
        scene,
        &theme::Material {
            roughness: 1.0,
            metallic: 0.0,
        },
        Some(cloth),
        1.0,
    );
    Model(assets.mesh(top), material).spawn(commands, NotShadowCaster);
}

fn spawn_lamp(commands: &mut Commands, scene: &TableScene) {
    let (light, white) = (&scene.theme.light, GAIN / Exposure::default().exposure());
    let (color, illuminance) = (
        bevy_colour(light.colour),
        LAMP * light.brightness * white * PI,
    );
    let lamp = DirectionalLight {
        color,
        illuminance,
        shadow_maps_enabled: true,
        ..default()
    };
    commands.spawn((ScenePart, lamp, Transform::from_rotation(scene.lamp_aim())));
    let size = if scene.quality == Quality::High {
        4096
    } else {
        2048
    };
    commands.insert_resource(DirectionalLightShadowMap { size });
    commands.insert_resource(GlobalAmbientLight {
        brightness: AMBIENT * light.ambient * white,
        ..default()
    });
}
