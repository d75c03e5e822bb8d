//! Keeps the program from holding memory that it does not use.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::{RenderApp, mesh::allocator::MeshAllocatorSettings},
};
use bevy_egui::{EguiManagedTextures, EguiPostUpdateSet};

/// egui's number for the texture that holds its letters.
pub const FONT_ATLAS: u64 = 0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        drop_spare_pictures.after(EguiPostUpdateSet::PostProcessOutput),
    );
    // Each mesh gets a buffer of its own, since a shared one costs 6 MB of bookkeeping.
    let renderer = app.sub_app_mut(RenderApp).world_mut();
    renderer
        .resource_mut::<MeshAllocatorSettings>()
        .large_threshold = 0;
}

/// bevy_egui keeps two copies of every picture beside the renderer's. Only the letters need one,
/// since more are added to it.
fn drop_spare_pictures(
    mut textures: ResMut<EguiManagedTextures>,
    mut images: ResMut<Assets<Image>>,
) {
    for (&(_, number), texture) in textures.iter_mut() {
        texture.color_image.pixels = Vec::new();
        if number != FONT_ATLAS
            && let Some(image) = images.get_mut_untracked(&texture.handle)
        {
            image.asset_usage = RenderAssetUsages::RENDER_WORLD;
        }
    }
}

/// By default, glibc raises its limits to suit the largest block freed so far, and gives threads
/// heaps of their own. Each then keeps megabytes that are free, and short-lived threads fill one
/// heap after another. It does nothing with other C libraries.
pub fn release_when_freed() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` only sets a limit, and refuses a value that does not suit.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 << 20);
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}
