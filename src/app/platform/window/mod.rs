//! The window, its renderer, and the camera that egui draws through.

mod accessibility;
mod damage;
mod desktop;
mod events;
mod keys;
mod monitors;
mod opening;
mod placement;
mod quitting;
mod screenshot;
#[cfg(target_os = "linux")]
mod transient;

use std::time::Duration;

use bevy::{
    app::{PanicHandlerPlugin, TerminalCtrlCHandlerPlugin},
    asset::AssetEventSystems,
    camera::{CameraOutputMode, visibility::RenderLayers},
    core_pipeline::blit::{BlitPipeline, BlitPipelineKey},
    ecs::system::NonSendMarker,
    log::{Level, LogPlugin},
    prelude::*,
    render::{
        Render, RenderApp, RenderPlugin, RenderSystems,
        render_resource::{BlendState, PipelineCache, SpecializedRenderPipelines},
        view::ViewTarget,
    },
    time::TimeReceiver,
    window::{MonitorSelection, RawHandleWrapper, WindowCreated, WindowMode},
    winit::{UpdateMode, WINIT_WINDOWS, WinitPlugin, WinitSettings},
};
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet, render::EGUI_SHADER_HANDLE,
};

use super::{
    graphics::{RendererPlugin, Shows3d},
    options::PlatformOptions,
};
use crate::app::{
    art::{self, pixels},
    base::{AppSystems, Preferences},
    platform::graphics,
    widgets::Gui,
};

/// How the menus lie over the 3D view.
const SHEET: BlendState = BlendState::PREMULTIPLIED_ALPHA_BLENDING;

/// The size of a window that is neither fitted to the screen nor remembered.
fn fixed_size(options: &PlatformOptions) -> Option<Vec2> {
    let usual = options
        .screenshot
        .is_some()
        .then_some(placement::USUAL_SIZE);
    options.size.map(|size| size.as_vec2()).or(usual)
}

/// Bevy's own plugins, as the game sets them up.
pub fn bevy_plugins(options: &PlatformOptions) -> impl PluginGroup + use<> {
    // The first two log an error where a desktop has no portal, and then do well without one.
    // OpenGL's is about shadow maps, which the game does not draw there.
    let log = LogPlugin {
        level: Level::ERROR,
        filter: "rfd=off,sctk_adwaita=off,wgpu_hal::gles=off".into(),
        ..default()
    };
    let renderer = RendererPlugin {
        interface: options.interface,
        trial: options.trial.clone(),
    };
    // The game has its own handlers for closing, panics and signals.
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: fixed_size(options).map(opening::sized_window),
            close_when_requested: false,
            ..default()
        })
        .set(log)
        // A test does not run on the main thread.
        .set(WinitPlugin {
            run_on_any_thread: cfg!(target_os = "linux"),
        })
        .disable::<RenderPlugin>()
        .add_after::<WinitPlugin>(renderer)
        .disable::<PanicHandlerPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
}

pub fn open(app: &mut App, options: &PlatformOptions) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    // Indexing an array of textures is slow in software, and faulty in some old drivers.
    app.add_plugins((
        bevy_plugins(options),
        EguiPlugin {
            bindless_mode_array_size: None,
            ..default()
        },
    ))
    .add_plugins((
        graphics::plugin,
        accessibility::plugin,
        damage::plugin,
        desktop::plugin,
        events::plugin,
        monitors::plugin,
        quitting::plugin,
        screenshot::plugin(options.screenshot.clone()),
    ))
    .insert_resource(WinitSettings {
        focused_mode: asleep,
        unfocused_mode: asleep,
    })
    .add_systems(Startup, (spawn_camera, replace_shader))
    .add_systems(
        Update,
        (
            follow_settings,
            set_icon.run_if(on_message::<WindowCreated>),
        )
            .in_set(AppSystems::Prepare),
    )
    .add_systems(Update, clear_screen.in_set(AppSystems::Draw));
    if fixed_size(options).is_none() {
        app.add_plugins(opening::plugin);
    }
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
    app.sub_app_mut(RenderApp).add_systems(
        Render,
        compile_sheet_early.in_set(RenderSystems::PrepareBindGroups),
    );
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

/// Over the 3D view the menus are a transparent sheet; otherwise they cover the whole window, and
/// need no clearing.
fn clear_screen(mut camera: Single<&mut Camera, With<MenuCamera>>, shows_3d: Res<Shows3d>) {
    if shows_3d.0 {
        camera.clear_color = Color::NONE.into();
        camera.output_mode = CameraOutputMode::Write {
            blend_state: Some(SHEET),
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

/// Only once the window exists: one that is made in full screen has no size to go back to.
fn follow_settings(
    mut window: Single<&mut Window, With<RawHandleWrapper>>,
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

/// Bevy waits for this pipeline on the window's thread. Left until the 3D view opens, it would
/// queue behind all of that view's.
fn compile_sheet_early(
    views: Query<&ViewTarget>,
    cache: Res<PipelineCache>,
    blit: Res<BlitPipeline>,
    mut pipelines: ResMut<SpecializedRenderPipelines<BlitPipeline>>,
) {
    for view in &views {
        if let Some(target_format) = view.out_texture_view_format() {
            let key = BlitPipelineKey {
                target_format,
                blend_state: Some(SHEET),
                samples: 1,
                source_space: view.compositing_space,
            };
            pipelines.specialize(&cache, &blit, key);
        }
    }
}
