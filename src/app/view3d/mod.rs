//! The 3D view: a lit table, seen by a camera of its own under the menus. It exists only while it is chosen.

mod assets;
mod furniture;
mod marks;
mod pieces;
mod plain;

use std::{f32::consts::PI, sync::Arc};

use bevy::{
    camera::Viewport,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    light::{CascadeShadowConfig, CascadeShadowConfigBuilder, cluster::ClusterConfig},
    prelude::*,
    window::PrimaryWindow,
};

use super::{
    Step,
    art::Side,
    board::{Eye, Layout, Lens, Stage, Viewpoint},
    pixels::bevy_colour,
    play::Rules,
    preferences::Preferences,
    trace::Loading,
    ui::Kit,
};
use crate::{
    files::{settings::Quality, theme::Theme},
    rules::{ByPlayer, Ruleset},
};

/// As shares of white. Together they show a level surface in about its own colour, so that 3D matches 2D.
const LAMP: f32 = 0.8;
const AMBIENT: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    let draw = (
        furniture::build.run_if(resource_exists_and_changed::<Scene>),
        pieces::dress,
        pieces::place,
        marks::draw,
        aim_camera,
        focus_shadows,
    );
    let systems = (choose_scene, draw.chain().run_if(resource_exists::<Scene>));
    app.add_plugins(plain::plugin).add_systems(Update, systems.chain().in_set(Step::Draw));
}

/// All that the furniture and the pieces' looks depend on.
#[derive(Resource, Clone)]
struct Scene {
    rules: Ruleset,
    theme: Arc<Theme>,
    sides: ByPlayer<Side>,
    flipped: bool,
    quality: Quality,
}

impl Scene {
    /// Half a turn when the board is seen from P2's seat, so that fronts, figures and light face the viewer.
    fn facing(&self) -> Quat {
        Quat::from_rotation_y(if self.flipped { PI } else { 0.0 })
    }

    fn lamp_aim(&self) -> Quat {
        let light = &self.theme.light;
        self.facing() * Quat::from_euler(EulerRot::YXZ, light.azimuth.to_radians(), -light.elevation.to_radians(), 0.0)
    }
}

impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.theme, &other.theme)
            && (&self.rules, self.sides, self.flipped, self.quality)
                == (&other.rules, other.sides, other.flipped, other.quality)
    }
}

/// Despawned with its scene.
#[derive(Component)]
struct Prop;

#[derive(Component)]
struct TableCamera;

/// Bevy's y is up.
fn world(board: Vec3) -> Vec3 {
    Vec3::new(board.x, board.z, -board.y)
}

fn choose_scene(
    mut commands: Commands,
    props: Query<Entity, With<Prop>>,
    camera: Option<Single<Entity, With<TableCamera>>>,
    (current, lens, stage, viewpoint): (Option<Res<Scene>>, Res<Lens>, Res<Stage>, Res<Viewpoint>),
    (rules, kit, preferences): (Res<Rules>, Res<Kit>, Res<Preferences>),
    mut loading: ResMut<Loading>,
) {
    let wanted = (stage.rect.is_some() && matches!(*lens, Lens::Table(_))).then(|| Scene {
        rules: rules.game().clone(),
        theme: kit.theme.clone(),
        sides: rules.sides(),
        flipped: viewpoint.flipped,
        quality: preferences.quality(),
    });
    if wanted.as_ref() == current.as_deref() {
        return;
    }
    loading.restart();
    props.iter().for_each(|prop| commands.entity(prop).despawn());
    let camera = camera.map(|camera| *camera);
    let Some(scene) = wanted else {
        camera.into_iter().for_each(|camera| commands.entity(camera).despawn());
        commands.remove_resource::<Scene>();
        return commands.remove_resource::<pieces::Wardrobe>();
    };
    let camera = camera.unwrap_or_else(|| {
        let projection = PerspectiveProjection { fov: Eye::FIELD_OF_VIEW, near: 1.0, far: 300.0, ..default() };
        let plain = (Tonemapping::None, DebandDither::Disabled, ClusterConfig::Single);
        commands.spawn((TableCamera, Camera3d::default(), Projection::Perspective(projection), plain)).id()
    });
    commands.entity(camera).insert(if scene.quality == Quality::High { Msaa::Sample4 } else { Msaa::Off });
    commands.insert_resource(pieces::Wardrobe::default());
    commands.insert_resource(scene);
}

/// The shadow map is spent on the board alone.
fn focus_shadows(mut cascade: Single<&mut CascadeShadowConfig>, lens: Res<Lens>, scene: Res<Scene>) {
    let Lens::Table(eye) = *lens else { return };
    let (distance, reach) = (eye.at.length(), Layout::of(&scene.rules).extent().length());
    let (minimum_distance, maximum_distance) = ((distance - reach).max(1.0), distance + reach);
    **cascade = CascadeShadowConfigBuilder { num_cascades: 1, minimum_distance, maximum_distance, ..default() }.build();
}

fn aim_camera(
    camera: Single<(&mut Camera, &mut Transform), With<TableCamera>>,
    window: Single<&Window, With<PrimaryWindow>>,
    (lens, stage, kit): (Res<Lens>, Res<Stage>, Res<Kit>),
) {
    let (Lens::Table(eye), Some(rect)) = (*lens, stage.rect) else { return };
    let (mut camera, mut transform) = camera.into_inner();
    *transform = Transform::from_translation(world(eye.at)).looking_to(world(eye.forward), Vec3::Y);
    // The menus learn of a resize a frame late, and a viewport outside the window is a render error.
    let pixel = |x, y| (Vec2::new(x, y) * kit.ctx.pixels_per_point()).round().as_uvec2().min(window.physical_size());
    let (min, max) = (pixel(rect.min.x, rect.min.y), pixel(rect.max.x, rect.max.y));
    camera.is_active = min.cmplt(max).all();
    camera.viewport =
        camera.is_active.then(|| Viewport { physical_position: min, physical_size: max - min, ..default() });
    camera.clear_color = bevy_colour(kit.theme.background).into();
}
