//! Tells the main world how the renderer's last frame went.

use std::sync::{Arc, Mutex};

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{CachedPipeline, CachedPipelineState, PipelineCache, PipelineDescriptor},
        view::ExtractedWindows,
    },
    shader::ShaderCacheError,
};

use crate::app::base::{AppSystems, RendererLoading};

pub(super) fn plugin(app: &mut App) {
    let shared = SharedFrame::default();
    app.insert_resource(shared.clone())
        .init_resource::<LastFrame>()
        .add_systems(First, take_report)
        .add_systems(Update, wait_for_renderer.in_set(AppSystems::Draw));
    app.sub_app_mut(RenderApp)
        .insert_resource(shared)
        .add_systems(Render, report.in_set(RenderSystems::Cleanup));
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub enum LastFrame {
    /// The renderer is starting, or has no window yet.
    #[default]
    NotDrawn,
    /// Something is missing from it until its pipeline has compiled.
    Compiling,
    /// The window gave no texture to draw on.
    NotPresented,
    /// A shader could not be compiled, for this reason.
    Broken(String),
    Complete,
}

#[derive(Resource, Clone, Default)]
struct SharedFrame(Arc<Mutex<LastFrame>>);

fn report(
    shared: Res<SharedFrame>,
    cache: Res<PipelineCache>,
    windows: Res<ExtractedWindows>,
    mut known: Local<usize>,
) {
    let Some(window) = windows.values().next() else {
        return;
    };
    let fault = cache
        .pipelines()
        .find_map(|pipeline| match &pipeline.state {
            CachedPipelineState::Err(
                fault @ (ShaderCacheError::ProcessShaderError(_)
                | ShaderCacheError::CreateShaderModule(_)),
            ) => Some(fault.to_string()),
            _ => None,
        });
    // A pipeline that compiles at once is never seen waiting, yet earlier frames lack its part.
    let count = cache.pipelines().count();
    let has_new = std::mem::replace(&mut *known, count) != count;
    // A minimised window gives no texture on Windows, nor a covered one on macOS.
    let may_be_hidden = cfg!(target_os = "macos") || window.physical_width <= 1;
    let frame = if let Some(fault) = fault {
        LastFrame::Broken(fault)
    } else if window.swap_chain_texture_view.is_none() && !may_be_hidden {
        LastFrame::NotPresented
    } else if has_new || cache.pipelines().any(is_compiling) {
        LastFrame::Compiling
    } else {
        LastFrame::Complete
    };
    *shared.0.lock().expect("nothing panics under this lock") = frame;
}

fn is_compiling(pipeline: &CachedPipeline) -> bool {
    // On an adapter without compute shaders, Bevy queues one with no shader, which waits for ever.
    let has_no_shader = matches!(
        &pipeline.descriptor,
        PipelineDescriptor::ComputePipelineDescriptor(compute) if compute.shader == Handle::default()
    );
    !has_no_shader && !matches!(pipeline.state, CachedPipelineState::Ok(_))
}

fn take_report(shared: Res<SharedFrame>, mut last: ResMut<LastFrame>) {
    *last = std::mem::take(&mut shared.0.lock().expect("nothing panics under this lock"));
}

fn wait_for_renderer(last: Res<LastFrame>, mut loading: ResMut<RendererLoading>) {
    if *last != LastFrame::Complete {
        loading.restart();
    }
}
