//! Keeps the window alive, and in view, when a monitor goes away.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{Monitor, OnMonitor, PrimaryMonitor},
    winit::WINIT_WINDOWS,
};
use winit::{
    dpi::{PhysicalPosition, PhysicalSize},
    window::Fullscreen,
};

use super::placement::{self, Display};
use crate::{
    app::base::{AppSystems, Waker},
    machine::Area,
};

pub(super) fn plugin(app: &mut App) {
    // Bevy despawns a window with the monitor that it is linked to.
    app.add_observer(|link: On<Insert, OnMonitor>, mut commands: Commands| {
        commands.entity(link.entity).try_remove::<OnMonitor>();
    });
    app.add_observer(|_: On<Remove, Monitor>, waker: Res<Waker>| waker.wake());
    app.add_systems(Update, bring_into_view.in_set(AppSystems::Prepare));
}

pub type Monitors<'w, 's> = Query<'w, 's, (&'static Monitor, Has<PrimaryMonitor>)>;

/// The main one comes first.
pub fn displays(monitors: &Monitors) -> Vec<Display> {
    let mut monitors: Vec<_> = monitors.iter().collect();
    monitors.sort_by_key(|&(_, is_primary)| !is_primary);
    let describe = |(monitor, _): (&Monitor, bool)| Display {
        area: area(
            monitor.physical_position.into(),
            monitor.physical_size().into(),
        ),
        scale: monitor.scale_factor as f32,
    };
    let mut displays: Vec<_> = monitors.into_iter().map(describe).collect();
    // Some remote desktops report a screen of no size.
    displays.retain(|display| display.area.width.min(display.area.height) > 1);
    displays
}

pub fn area((x, y): (i32, i32), (width, height): (u32, u32)) -> Area {
    Area {
        x,
        y,
        width,
        height,
    }
}

/// Most desktops move such a window themselves. On Wayland, where it has no position, all do.
fn bring_into_view(
    mut removed: RemovedComponents<Monitor>,
    mut is_due: Local<bool>,
    monitors: Monitors,
    _: NonSendMarker,
) {
    *is_due |= removed.read().count() > 0;
    // With the only monitor gone, this waits for the next.
    if !*is_due || displays(&monitors).is_empty() {
        return;
    }
    *is_due = false;
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all
            .windows
            .values()
            .filter(|window| window.is_minimized() != Some(true))
        {
            let Ok(corner) = window.outer_position() else {
                continue;
            };
            let frame = area(corner.into(), window.outer_size().into());
            let Some(place) = placement::rescue(&displays(&monitors), frame) else {
                continue;
            };
            let is_full = window.fullscreen().is_some();
            window.set_fullscreen(None);
            window.set_maximized(false);
            window.set_outer_position(PhysicalPosition::new(place.window.x, place.window.y));
            _ = window
                .request_inner_size(PhysicalSize::new(place.window.width, place.window.height));
            window.set_maximized(place.maximised);
            window.set_fullscreen(is_full.then_some(Fullscreen::Borderless(None)));
        }
    });
}
