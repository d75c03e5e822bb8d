//! After a render error or a lost device, the renderer starts afresh on the same adapter. The game
//! does not notice.

use std::{
    panic::panic_any,
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{
    ecs::error::{self, FallbackErrorHandler},
    prelude::*,
    render::{
        Render, RenderApp, RenderStartup, RenderSystems,
        error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy},
        init_gpu_resource,
        render_resource::{
            Buffer, SparseBufferUpdateBindGroups, SparseBufferUpdatePipelines,
            SpecializedComputePipelines, SpecializedRenderPipelines,
        },
        renderer::{RenderDevice, RenderQueue},
        settings::RenderResources,
        view::ExtractedWindows,
    },
    winit::DisplayHandleWrapper,
};
use bevy_egui::{
    EguiManagedTextures,
    render::{
        EguiPipeline,
        systems::{EguiRenderData, EguiTransforms},
    },
};

use super::{
    ActiveAdapter, GraphicsFault, Interface, OnTrial, Shows3d, adapter::Adapter, choice::Candidate,
    frames::LastFrame,
};
use crate::app::{
    base::{AppSystems, Notices, Preferences},
    platform::memory::FONT_ATLAS,
    widgets::Gui,
};

/// More errors than this within [`ERROR_SPAN`] are not cured by starting afresh.
const MOST_ERRORS: usize = 5;
const ERROR_SPAN: Duration = Duration::from_secs(30);
/// How long a driver may take to come back, and how often it is asked.
const PATIENCE: Duration = Duration::from_secs(20);
const PAUSE: Duration = Duration::from_millis(250);
/// A resize may cost a few frames. So many in a row mean that the window's surface is lost.
const MOST_UNPRESENTED: u32 = 30;
/// A frame that waited this long for a texture belongs to a hidden window, not to a lost one.
const TIMED_OUT: Duration = Duration::from_millis(900);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Recovery>()
        .insert_resource(RenderErrorHandler(recover));
    let systems = (
        finish_restart.run_if(resource_exists::<RendererRestarting>),
        catch_silent_failures,
    );
    app.add_systems(Update, systems.in_set(AppSystems::Prepare));
    let writing = (
        RenderSystems::PrepareResources,
        RenderSystems::PrepareResourcesBatchPhases,
        RenderSystems::PrepareResourcesWritePhaseBuffers,
        RenderSystems::PrepareResourcesCollectPhaseBuffers,
        RenderSystems::PrepareResourcesFlush,
        RenderSystems::PrepareBindGroups,
        RenderSystems::Render,
    );
    app.sub_app_mut(RenderApp)
        .add_systems(
            RenderStartup,
            (reset_leftovers.run_if(not(run_once)), make_probe),
        )
        .configure_sets(Render, writing.run_if(device_works));
}

/// Present from an error until the new device has drawn. What is handed to the renderer in that
/// time is lost.
#[derive(Resource)]
pub struct RendererRestarting {
    since: Instant,
    new_device: Option<RenderResources>,
}

/// Present when only starting the program again can bring the graphics back. It holds the error.
#[derive(Resource)]
pub struct NeedsNewProcess(pub String);

#[derive(Resource, Default)]
struct Recovery {
    errors: Vec<Instant>,
    /// Why the game itself has given up the device.
    own_reason: Option<(ErrorType, String)>,
}

fn recover(error: &RenderError, main: &mut World, render: &mut World) -> RenderErrorPolicy {
    let own_reason = main.resource_mut::<Recovery>().own_reason.take();
    let (kind, description) = own_reason.unwrap_or((error.ty, error.description.clone()));
    let give_up = || -> ! { panic_any(GraphicsFault::Failed(format!("{kind:?}: {description}"))) };
    if main.contains_resource::<OnTrial>() {
        give_up();
    }
    main.write_message(bevy::window::RequestRedraw);
    release_window_textures(render);
    // Extracted commands pile up until the restart is over, and their entities may be gone by then.
    render.insert_resource(FallbackErrorHandler(error::warn));

    // Until the new device is in use, every error is still the old one's.
    let queue = render.resource::<RenderQueue>();
    let is_in_use = |device: &RenderResources| Arc::ptr_eq(&device.1, queue);
    let under_way = main
        .remove_resource::<RendererRestarting>()
        .filter(|restart| !restart.new_device.as_ref().is_some_and(is_in_use));
    let mut restart = under_way.unwrap_or_else(|| {
        let errors = &mut main.resource_mut::<Recovery>().into_inner().errors;
        errors.retain(|at| at.elapsed() < ERROR_SPAN);
        errors.push(Instant::now());
        if errors.len() > MOST_ERRORS {
            give_up();
        }
        if kind != ErrorType::DeviceLost {
            main.run_system_cached(draw_less).ok();
        }
        RendererRestarting {
            since: Instant::now(),
            new_device: None,
        }
    });
    if restart.new_device.is_none() {
        restart.new_device = reopen(main);
    }
    let policy = match &restart.new_device {
        Some(device) => RenderErrorPolicy::Recover(device.clone().into()),
        // Direct3D 12 makes no new device while this program holds the lost one.
        None if main.resource::<ActiveAdapter>().interface == Interface::Dx12 => {
            main.insert_resource(NeedsNewProcess(format!("{kind:?}: {description}")));
            RenderErrorPolicy::StopRendering
        }
        None if restart.since.elapsed() > PATIENCE => give_up(),
        None => {
            std::thread::sleep(PAUSE);
            RenderErrorPolicy::StopRendering
        }
    };
    main.insert_resource(restart);
    policy
}

/// wgpu panics if a surface is dropped while one of its textures is out, and a lost device refuses
/// to take that texture back.
fn release_window_textures(render: &mut World) {
    for window in render.resource_mut::<ExtractedWindows>().values_mut() {
        window.present();
        if let Some(view) = window.swap_chain_texture_view.take() {
            view.texture().destroy();
        }
    }
}

fn reopen(main: &World) -> Option<RenderResources> {
    let active = main.resource::<ActiveAdapter>();
    let mut adapters = Adapter::list(active.interface, main.resource::<DisplayHandleWrapper>());
    adapters.retain(|adapter| adapter.info.name == active.model);
    // The reset may have been a change of driver.
    adapters.sort_by_key(|adapter| adapter.name() != active.name);
    adapters.iter().find_map(Adapter::open)
}

/// The same 3D scene would only bring the same error again.
fn draw_less(
    shows_3d: Res<Shows3d>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
) {
    if !shows_3d.0 {
        return;
    }
    match preferences.quality().lower() {
        Some(lower) => preferences.graphics.best_quality = lower,
        None => preferences.use_flat_view_for_now(),
    }
    notices.tell("notice-3d-failed");
}

/// Bevy only logs these. Destroying the device makes it call [`recover`].
fn catch_silent_failures(
    last: Res<LastFrame>,
    time: Res<Time<Real>>,
    device: Res<RenderDevice>,
    mut unpresented: Local<u32>,
    mut recovery: ResMut<Recovery>,
) {
    *unpresented = match *last {
        LastFrame::NotPresented if time.delta() < TIMED_OUT => *unpresented + 1,
        _ => 0,
    };
    let reason = match &*last {
        LastFrame::Broken(fault) => (ErrorType::Validation, fault.clone()),
        _ if *unpresented > MOST_UNPRESENTED => {
            (ErrorType::DeviceLost, "the window takes no frames".into())
        }
        _ => return,
    };
    recovery.own_reason = Some(reason);
    device.wgpu_device().destroy();
    device.poll(wgpu::PollType::wait_indefinitely()).ok();
}

fn finish_restart(
    mut commands: Commands,
    last: Res<LastFrame>,
    gui: Res<Gui>,
    textures: Res<EguiManagedTextures>,
    mut images: ResMut<Assets<Image>>,
    mut frames: Local<u8>,
) {
    // The first report after an error is still of the old device's last frame.
    *frames = match *last {
        LastFrame::Complete => *frames + 1,
        _ => 0,
    };
    if *frames < 2 {
        return;
    }
    *frames = 0;
    commands.remove_resource::<RendererRestarting>();
    gui.repaint_pictures();
    for (&(_, number), texture) in textures.iter() {
        // Changing an asset sends it to the renderer again.
        if number == FONT_ATLAS
            && let Some(image) = images.get_mut(&texture.handle)
        {
            image.into_inner();
        }
    }
}

/// bevy_egui and Bevy's sparse buffers would go on using the old device's buffers and pipelines.
fn reset_leftovers(render: &mut World) {
    init_gpu_resource::<SpecializedRenderPipelines<EguiPipeline>>(render);
    init_gpu_resource::<EguiTransforms>(render);
    init_gpu_resource::<EguiRenderData>(render);
    init_gpu_resource::<SpecializedComputePipelines<SparseBufferUpdatePipelines>>(render);
    init_gpu_resource::<SparseBufferUpdateBindGroups>(render);
}

#[derive(Resource)]
struct Probe(Buffer);

fn make_probe(mut commands: Commands, device: Res<RenderDevice>) {
    commands.insert_resource(Probe(device.create_buffer(&wgpu::BufferDescriptor {
        label: Some("probe"),
        size: wgpu::COPY_BUFFER_ALIGNMENT,
        usage: wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })));
}

/// Bevy looks for a lost device between frames, and panics when it writes to one within a frame.
fn device_works(probe: Res<Probe>, queue: Res<RenderQueue>) -> bool {
    let size = wgpu::BufferSize::new(wgpu::COPY_BUFFER_ALIGNMENT).expect("it is not zero");
    queue.write_buffer_with(&probe.0, 0, size).is_some()
}
