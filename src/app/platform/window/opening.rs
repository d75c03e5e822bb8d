//! Opens the window where it fits, and remembers where it is left.

use std::time::Duration;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{
        PrimaryWindow, WindowCreated, WindowResizeConstraints, WindowResized,
        WindowScaleFactorChanged,
    },
    winit::WINIT_WINDOWS,
};

use super::{
    monitors::{Monitors, area, displays},
    placement::{self, Display, SMALLEST_SIZE, USUAL_SIZE},
};
use crate::{
    app::base::{AppSystems, ThisMachine, UserFolders, Waker},
    machine::{Machine, WindowPlace},
    storage::Folders,
};

/// A window that has kept still for this long has been left there.
const STILL: Duration = Duration::from_millis(500);

/// A window of this logical size, wherever the desktop puts it.
pub fn sized_window(size: Vec2) -> Window {
    Window {
        title: "Eyvan".into(),
        name: Some("eyvan".into()),
        resolution: size.round().as_uvec2().into(),
        resize_constraints: at_least(size.min(SMALLEST_SIZE)),
        ..default()
    }
}

fn at_least(size: Vec2) -> WindowResizeConstraints {
    WindowResizeConstraints {
        min_width: size.x,
        min_height: size.y,
        ..default()
    }
}

/// For an app that starts without a window, since the screens are known only once it runs.
pub(super) fn plugin(app: &mut App) {
    let systems = (
        maximise_if_it_was.run_if(on_message::<WindowCreated>),
        refit.run_if(on_message::<WindowScaleFactorChanged>),
        remember_place,
    );
    app.add_systems(PreStartup, open_window).add_systems(
        Update,
        systems
            .chain()
            .run_if(resource_exists::<Place>)
            .in_set(AppSystems::Prepare),
    );
}

#[derive(Resource)]
struct Place {
    /// Where the window last kept still.
    settled: WindowPlace,
    /// Where it has been since, and when that counts as settled.
    moving: Option<(WindowPlace, Duration)>,
    folders: Folders,
}

impl Drop for Place {
    /// A window may be closed before it has settled, and no frame follows then.
    fn drop(&mut self) {
        if let Some((place, _)) = self.moving
            && place != self.settled
        {
            Machine::update(&self.folders, |machine| machine.window = Some(place)).ok();
        }
    }
}

fn open_window(
    mut commands: Commands,
    monitors: Monitors,
    machine: Res<ThisMachine>,
    folders: Res<UserFolders>,
) {
    let Some(place) = placement::choose(&displays(&monitors), machine.window) else {
        commands.spawn((PrimaryWindow, sized_window(USUAL_SIZE)));
        return;
    };
    let display = Display {
        area: place.screen,
        scale: place.scale,
    };
    let window = Window {
        position: WindowPosition::At(IVec2::new(place.window.x, place.window.y)),
        resize_constraints: at_least(display.smallest_window()),
        ..sized_window(placement::size(place.window) / place.scale)
    };
    commands.spawn((PrimaryWindow, window));
    commands.insert_resource(Place {
        settled: place,
        moving: None,
        folders: folders.0.clone(),
    });
}

fn maximise_if_it_was(mut window: Single<&mut Window>, place: Res<Place>) {
    if place.settled.maximised {
        window.set_maximized(true);
    }
}

/// A window keeps its logical size when the scale changes, and so may outgrow the screen.
fn refit(window: Single<(Entity, &mut Window)>, _: NonSendMarker) {
    let (entity, mut window) = window.into_inner();
    let Some(display) = with_winit(entity, current_display) else {
        return;
    };
    window.resize_constraints = at_least(display.smallest_window());
    let room = placement::size(display.area) / display.scale;
    if window.size().cmpgt(room).any() {
        window.set_maximized(true);
    }
}

fn remember_place(
    window: Single<Entity, With<Window>>,
    mut moves: MessageReader<WindowMoved>,
    mut resizes: MessageReader<WindowResized>,
    mut place: ResMut<Place>,
    mut machine: ResMut<ThisMachine>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    _: NonSendMarker,
) {
    let due = match place.moving {
        _ if moves.read().count() + resizes.read().count() > 0 => time.elapsed() + STILL,
        Some((_, due)) => due,
        None => return,
    };
    let settled = place.settled;
    place.moving =
        with_winit(*window, |window| current_place(window, settled)).map(|now| (now, due));
    if waker.is_due(due, &time)
        && let Some((now, _)) = place.moving.take()
        && now != settled
    {
        place.settled = now;
        machine.change(move |machine| machine.window = Some(now));
    }
}

fn with_winit<T>(
    entity: Entity,
    read: impl FnOnce(&winit::window::Window) -> Option<T>,
) -> Option<T> {
    WINIT_WINDOWS.with_borrow(|all| read(all.get_window(entity)?))
}

fn current_display(window: &winit::window::Window) -> Option<Display> {
    let monitor = window.current_monitor()?;
    Some(Display {
        area: area(monitor.position().into(), monitor.size().into()),
        scale: monitor.scale_factor() as f32,
    })
}

/// `None` in full screen or minimised, which say nothing of where the window belongs.
fn current_place(window: &winit::window::Window, before: WindowPlace) -> Option<WindowPlace> {
    if window.fullscreen().is_some() || window.is_minimized() == Some(true) {
        return None;
    }
    let (display, maximised) = (current_display(window)?, window.is_maximized());
    let restored = if !maximised {
        // macOS places a new window by the corner of its contents, and the others by that of its frame.
        let corner = if cfg!(target_os = "macos") {
            window.inner_position()
        } else {
            window.outer_position()
        };
        // Wayland keeps a window's position to itself, and may scale it unlike its screen.
        let corner = corner.map_or((display.area.x, display.area.y), Into::into);
        let logical = window.inner_size().to_logical::<f64>(window.scale_factor());
        area(
            corner,
            logical.to_physical::<u32>(display.scale.into()).into(),
        )
    } else if display.holds(before.window) {
        before.window
    } else {
        display.fresh_place().window
    };
    Some(WindowPlace {
        screen: display.area,
        scale: display.scale,
        window: restored,
        maximised,
    })
}
