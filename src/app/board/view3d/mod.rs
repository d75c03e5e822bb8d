//! The 3D view: a lit table, seen by a camera of its own under the menus. It exists only while it
//! is chosen.

mod contact;
mod furniture;
mod lamp;
mod looks;
mod marks;
mod material;
mod models;
mod pieces;
mod place;
mod scene;

use bevy::{
    camera::Viewport,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    light::cluster::ClusterConfig,
    prelude::*,
    window::PrimaryWindow,
};

use super::{BoardArea, BoardProjection, Viewpoint};
use crate::{
    app::{
        art::pixels::bevy_colour,
        base::{AppSystems, Players, Preferences, RendererLoading},
        platform::graphics::RendererRestarting,
        table::CurrentGame,
        widgets::Gui,
    },
    settings::Quality,
};
use scene::{ScenePart, TableScene, to_world};

pub fn plugin(app: &mut App) {
    let build = (
        place::load,
        place::build,
        furniture::build,
        lamp::build,
        marks::build,
        pieces::warm_up,
    );
    let draw = (
        build
            .chain()
            .run_if(resource_exists_and_changed::<TableScene>),
        pieces::dress,
        pieces::place,
        marks::draw_ghosts,
        marks::draw_floor,
        marks::draw_air,
        aim_camera,
        lamp::aim,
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
    game: CurrentGame,
    players: Res<Players>,
    gui: Res<Gui>,
    preferences: Res<Preferences>,
    restarting: Option<Res<RendererRestarting>>,
    mut loading: ResMut<RendererLoading>,
) {
    let is_shown = area.rect.is_some() && matches!(*projection, BoardProjection::Perspective(_));
    // Only the device holds the scene's textures, so a new device needs a new scene.
    let wanted = (is_shown && restarting.is_none()).then(|| TableScene {
        rules: game.rules.game().clone(),
        outfits: game.outfits(&players),
        theme: gui.theme.clone(),
        sides: game.rules.sides(),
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
        commands.remove_resource::<place::PlaceTextures>();
        return;
    };
    let camera = camera.unwrap_or_else(|| {
        let plain = (
            Tonemapping::None,
            DebandDither::Disabled,
            ClusterConfig::Single,
        );
        commands
            .spawn((TableCamera, Camera3d::default(), plain))
            .id()
    });
    commands.entity(camera).insert(match scene.quality {
        Quality::Low => Msaa::Off,
        Quality::Medium | Quality::High => Msaa::Sample4,
    });
    commands.insert_resource(pieces::PieceModels::default());
    commands.insert_resource(scene);
}

fn aim_camera(
    camera: Single<(&mut Camera, &mut Transform, &mut Projection), With<TableCamera>>,
    window: Single<&Window, With<PrimaryWindow>>,
    projection: Res<BoardProjection>,
    area: Res<BoardArea>,
    gui: Res<Gui>,
) {
    let (BoardProjection::Perspective(eye), Some(rect)) = (*projection, area.rect) else {
        return;
    };
    let (mut camera, mut transform, mut lens) = camera.into_inner();
    if let Projection::Perspective(lens) = &mut *lens {
        (lens.fov, lens.near) = (eye.field_of_view, 1.0);
    }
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
