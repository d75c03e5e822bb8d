//! The 3D view: a lit table, seen by a camera of its own under the menus. It exists only while it
//! is chosen.

mod furniture;
mod marks;
mod material;
mod models;
mod pieces;
mod scene;

use bevy::{
    camera::Viewport,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    light::{CascadeShadowConfig, CascadeShadowConfigBuilder, cluster::ClusterConfig},
    prelude::*,
    window::PrimaryWindow,
};

use super::{BoardArea, BoardProjection, Eye, Layout, Viewpoint};
use crate::{
    app::{
        art::pixels::bevy_colour,
        base::{AppSystems, Preferences, RendererLoading},
        platform::graphics::RendererRestarting,
        table::Rules,
        widgets::Gui,
    },
    settings::Quality,
};
use scene::{ScenePart, TableScene, to_world};

pub fn plugin(app: &mut App) {
    let draw = (
        furniture::build.run_if(resource_exists_and_changed::<TableScene>),
        pieces::attach_models,
        pieces::place,
        pieces::show_strides,
        marks::draw_ghosts,
        marks::draw_floor,
        aim_camera,
        focus_shadows,
    );
    let systems = (
        choose_scene,
        draw.chain().run_if(resource_exists::<TableScene>),
    );
    app.add_plugins(material::plugin)
        .add_systems(Update, systems.chain().in_set(AppSystems::Draw));
}

#[derive(Component)]
struct TableCamera;

fn choose_scene(
    mut commands: Commands,
    parts: Query<Entity, With<ScenePart>>,
    camera: Option<Single<Entity, With<TableCamera>>>,
    current: Option<Res<TableScene>>,
    projection: Res<BoardProjection>,
    area: Res<BoardArea>,
    viewpoint: Res<Viewpoint>,
    rules: Res<Rules>,
    gui: Res<Gui>,
    preferences: Res<Preferences>,
    restarting: Option<Res<RendererRestarting>>,
    mut loading: ResMut<RendererLoading>,
) {
    let is_shown = area.rect.is_some() && matches!(*projection, BoardProjection::Perspective(_));
    // Only the device holds the scene's textures, so a new device needs a new scene.
    let wanted = (is_shown && restarting.is_none()).then(|| TableScene {
        rules: rules.game().clone(),
        theme: gui.theme.clone(),
        sides: rules.sides(),
        flipped: viewpoint.flipped,
        quality: preferences.quality(),
    });
    if wanted.as_ref() == current.as_deref() {
        return;
    }
    loading.restart();
    for part in &parts {
        commands.entity(part).despawn();
    }
    let camera = camera.map(|camera| *camera);
    let Some(scene) = wanted else {
        if let Some(camera) = camera {
            commands.entity(camera).despawn();
        }
        commands.remove_resource::<TableScene>();
        commands.remove_resource::<pieces::PieceModels>();
        return;
    };
    let camera = camera.unwrap_or_else(|| {
        let projection = PerspectiveProjection {
            fov: Eye::FIELD_OF_VIEW,
            near: 1.0,
            far: 300.0,
            ..default()
        };
        let plain = (
            Tonemapping::None,
            DebandDither::Disabled,
            ClusterConfig::Single,
        );
        commands
            .spawn((
                TableCamera,
                Camera3d::default(),
                Projection::Perspective(projection),
                plain,
            ))
            .id()
    });
    commands
        .entity(camera)
        .insert(if scene.quality == Quality::High {
            Msaa::Sample4
        } else {
            Msaa::Off
        });
    commands.insert_resource(pieces::PieceModels::default());
    commands.insert_resource(scene);
}

/// The shadow map is spent on the board alone.
fn focus_shadows(
    mut cascade: Single<&mut CascadeShadowConfig>,
    projection: Res<BoardProjection>,
    scene: Res<TableScene>,
) {
    let BoardProjection::Perspective(eye) = *projection else {
        return;
    };
    let (distance, reach) = (eye.at.length(), Layout::of(&scene.rules).extent().length());
    let (minimum_distance, maximum_distance) = ((distance - reach).max(1.0), distance + reach);
    **cascade = CascadeShadowConfigBuilder {
        num_cascades: 1,
        minimum_distance,
        maximum_distance,
        ..default()
    }
    .build();
}

fn aim_camera(
    camera: Single<(&mut Camera, &mut Transform), With<TableCamera>>,
    window: Single<&Window, With<PrimaryWindow>>,
    projection: Res<BoardProjection>,
    area: Res<BoardArea>,
    gui: Res<Gui>,
) {
    let (BoardProjection::Perspective(eye), Some(rect)) = (*projection, area.rect) else {
        return;
    };
    let (mut camera, mut transform) = camera.into_inner();
    *transform =
        Transform::from_translation(to_world(eye.at)).looking_to(to_world(eye.forward), Vec3::Y);
    // The menus learn of a resize a frame late, and a viewport outside the window is a render
    // error.
    let pixel = |x, y| {
        (Vec2::new(x, y) * gui.ctx.pixels_per_point())
            .round()
            .as_uvec2()
            .min(window.physical_size())
    };
    let (min, max) = (pixel(rect.min.x, rect.min.y), pixel(rect.max.x, rect.max.y));
    camera.is_active = min.cmplt(max).all();
    camera.viewport = camera.is_active.then(|| Viewport {
        physical_position: min,
        physical_size: max - min,
        ..default()
    });
    camera.clear_color = bevy_colour(gui.theme.background).into();
}
