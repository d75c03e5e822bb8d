//! The window, its renderer, and the camera that egui draws through.

mod damage;
mod desktop;
mod events;
mod limits;
mod quitting;
mod screenshot;

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    app::{PanicHandlerPlugin, TerminalCtrlCHandlerPlugin},
    asset::AssetEventSystems,
    camera::{CameraOutputMode, visibility::RenderLayers},
    ecs::system::NonSendMarker,
    log::{Level, LogPlugin},
    prelude::*,
    render::{
        Render, RenderApp, RenderPlugin, RenderSystems,
        error_handler::RenderErrorHandler,
        render_resource::{BlendState, PipelineCache},
        renderer::RenderAdapterInfo,
        settings::{Backends, WgpuSettings},
    },
    time::TimeReceiver,
    window::{MonitorSelection, PrimaryWindow, WindowMode, WindowResizeConstraints},
    winit::{UpdateMode, WINIT_WINDOWS, WinitSettings},
};
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet, render::EGUI_SHADER_HANDLE,
};

use super::{
    art::{self, pixels},
    base::{AppSystems, Preferences, RendererLoading},
    board::{BoardArea, BoardProjection},
    launch::Options,
    widgets::Gui,
};

const USUAL_SIZE: UVec2 = UVec2::new(1200, 720);
const SMALLEST_SIZE: UVec2 = UVec2::new(640, 480);

/// Bevy's own plugins, as the game sets them up.
pub fn bevy_plugins(size: Option<UVec2>) -> impl PluginGroup {
    let smallest = size
        .map_or(SMALLEST_SIZE, |size| size.min(SMALLEST_SIZE))
        .as_vec2();
    let window = Window {
        title: "Eyvan".into(),
        name: Some("eyvan".into()),
        resolution: size.unwrap_or(USUAL_SIZE).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: smallest.x,
            min_height: smallest.y,
            ..default()
        },
        ..default()
    };
    // Both log an error where a desktop has no portal, and then do well without one.
    let log = LogPlugin {
        level: Level::ERROR,
        filter: "rfd=off,sctk_adwaita=off".into(),
        ..default()
    };
    // Bevy's set-up gives OpenGL no display handle, so choosing it would crash.
    let backends = Some(Backends::from_env().unwrap_or(Backends::PRIMARY));
    let render = RenderPlugin {
        render_creation: WgpuSettings {
            backends,
            constrained_limits: Some(limits::CONSTRAINTS),
            ..default()
        }
        .into(),
        synchronous_pipeline_compilation: true,
        ..default()
    };
    // The game has its own handlers for closing, panics and signals.
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(log)
        .set(render)
        .disable::<PanicHandlerPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
}

pub(super) fn open(app: &mut App, options: &Options) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    // Indexing an array of textures is slow in software, and faulty in some old drivers.
    app.add_plugins((
        bevy_plugins(options.size),
        EguiPlugin {
            bindless_mode_array_size: None,
            ..default()
        },
    ))
    .add_plugins((
        damage::plugin,
        desktop::plugin,
        events::plugin,
        quitting::plugin,
        screenshot::plugin(options.screenshot.clone()),
    ))
    .insert_resource(WinitSettings {
        focused_mode: asleep,
        unfocused_mode: asleep,
    })
    .insert_resource(RenderErrorHandler(|error, _, _| {
        panic!("rendering failed: {}", error.description)
    }))
    .add_systems(Startup, (spawn_camera, note_renderer, replace_shader))
    .add_systems(
        Update,
        (follow_settings, set_icon.run_if(run_once)).in_set(AppSystems::Prepare),
    )
    .add_systems(Update, clear_screen.in_set(AppSystems::Draw));
    app.world_mut()
        .resource_mut::<EguiGlobalSettings>()
        .auto_create_primary_context = false;
    // Otherwise a new picture or letter reaches the renderer a frame late, which asleep may be
    // never.
    app.configure_sets(
        PostUpdate,
        EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
    );
    // The renderer sends the time at which the last frame ended, which after a sleep is long ago.
    app.world_mut().remove_resource::<TimeReceiver>();
    watch_pipelines(app);
}

#[derive(Component)]
struct MenuCamera;

fn spawn_camera(mut commands: Commands, gui: Res<Gui>) {
    let mut context = EguiContext::default();
    *context.get_mut() = gui.ctx.clone();
    commands.spawn((
        MenuCamera,
        Camera2d,
        Camera {
            order: 1,
            ..default()
        },
        Msaa::Off,
        RenderLayers::none(),
        context,
    ));
}

fn replace_shader(mut shaders: ResMut<Assets<Shader>>) -> Result {
    Ok(shaders.insert(
        &EGUI_SHADER_HANDLE,
        Shader::from_wgsl(include_str!("egui.wgsl"), "egui.wgsl"),
    )?)
}

fn note_renderer(adapter: Res<RenderAdapterInfo>, mut preferences: ResMut<Preferences>) {
    preferences.software_renderer = adapter.device_type == wgpu::DeviceType::Cpu;
}

/// Over the 3D view the menus are a transparent sheet; otherwise they cover the whole window, and
/// need no clearing.
fn clear_screen(
    mut camera: Single<&mut Camera, With<MenuCamera>>,
    area: Res<BoardArea>,
    projection: Res<BoardProjection>,
) {
    if area.rect.is_some() && matches!(*projection, BoardProjection::Perspective(_)) {
        camera.clear_color = Color::NONE.into();
        camera.output_mode = CameraOutputMode::Write {
            blend_state: Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            clear_color: ClearColorConfig::None,
        };
    } else {
        camera.clear_color = ClearColorConfig::None;
        camera.output_mode = CameraOutputMode::Write {
            blend_state: None,
            clear_color: ClearColorConfig::None,
        };
    }
}

fn follow_settings(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    preferences: Res<Preferences>,
) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let mode = if preferences.fullscreen() {
        full
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn set_icon(_: NonSendMarker) {
    const SIDE: u32 = 64;
    let icon = winit::window::Icon::from_rgba(
        pixels::straight(&art::app_icon(SIDE)).into_raw(),
        SIDE,
        SIDE,
    )
    .ok();
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}

/// Nothing is drawn until its pipeline has compiled.
fn watch_pipelines(app: &mut App) {
    let waiting = Arc::new(AtomicBool::new(true));
    let seen = waiting.clone();
    let note = move |cache: Res<PipelineCache>| {
        seen.store(
            cache.waiting_pipelines().next().is_some(),
            Ordering::Relaxed,
        )
    };
    app.sub_app_mut(RenderApp)
        .add_systems(Render, note.in_set(RenderSystems::Cleanup));

    let follow = move |mut loading: ResMut<RendererLoading>| {
        if waiting.load(Ordering::Relaxed) {
            loading.restart();
        }
    };
    app.add_systems(Update, follow.in_set(AppSystems::Draw));
}
