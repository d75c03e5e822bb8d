//! The window sleeps unless something asks for another frame.

use bevy::{prelude::*, window::RequestRedraw};

use super::AppSystems;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Redraw>()
        .init_resource::<RendererLoading>();
    app.add_message::<RequestRedraw>();
    app.add_systems(
        Update,
        redraw_while_loading.in_set(AppSystems::RequestRedraw),
    );
    app.add_systems(Last, ask_the_window);
}

/// Whether this frame's picture is known not to be the final one.
#[derive(Resource, Default)]
pub struct Redraw {
    is_requested: bool,
}

impl Redraw {
    pub fn request(&mut self) {
        self.is_requested = true;
    }

    pub fn is_requested(&self) -> bool {
        self.is_requested
    }
}

/// Counts down the frames until the renderer has surely drawn all that it has been given.
#[derive(Resource, Default)]
pub struct RendererLoading {
    frames_left: u8,
}

impl RendererLoading {
    /// One pipeline may ask for the next a frame later.
    const FRAMES: u8 = 2;

    pub fn is_under_way(&self) -> bool {
        self.frames_left > 0
    }

    pub fn restart(&mut self) {
        self.frames_left = Self::FRAMES;
    }
}

fn redraw_while_loading(mut loading: ResMut<RendererLoading>, mut redraw: ResMut<Redraw>) {
    if loading.is_under_way() {
        loading.frames_left -= 1;
        redraw.request();
    }
}

fn ask_the_window(mut redraw: ResMut<Redraw>, mut requests: MessageWriter<RequestRedraw>) {
    if std::mem::take(&mut redraw.is_requested) {
        requests.write(RequestRedraw);
    }
}
