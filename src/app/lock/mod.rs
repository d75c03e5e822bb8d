//! The lock on a teacher's or a parent's pages. It shuts on the menu, at the board, and when left alone.

mod keypad;

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::{
    app::{
        art::Icon,
        base::{
            AppSystems, HomeReturned, IsLocked, Navigation, Notices, Redraw, Screen, Stored,
            UserFolders, Waker, keep_saved,
        },
        table::TABLE_SCREEN,
        widgets::Gui,
    },
    pin::Pin,
    storage::{FileError, SharedFile},
};
use keypad::NEW_PIN_DIALOG;

pub const OPEN_FOR: Duration = Duration::from_mins(5);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TeacherLock>()
        .add_plugins((keep_saved::<TeacherLock>, keypad::plugin));
    for screen in [Screen::HOME, TABLE_SCREEN] {
        app.add_systems(OnEnter(screen), |mut lock: ResMut<TeacherLock>| {
            lock.is_open = false
        });
    }
    let is_outdated = state_changed::<Screen>.or_else(on_message::<HomeReturned>);
    let systems = (
        read_pin.run_if(is_outdated),
        shut_when_idle,
        publish,
        leave_guarded_screen,
    );
    app.add_systems(Update, systems.chain().in_set(AppSystems::Prepare));
}

#[derive(Resource)]
pub struct TeacherLock {
    pin: SharedFile<Pin>,
    is_open: bool,
}

impl FromWorld for TeacherLock {
    fn from_world(world: &mut World) -> Self {
        Self {
            pin: SharedFile::new(world.resource::<UserFolders>().pin_file(), default()),
            is_open: false,
        }
    }
}

impl Stored for TeacherLock {
    const FAILURE_KEY: Option<&'static str> = Some("notice-pin-unsaved");

    fn has_unsaved_changes(&self) -> bool {
        self.pin.has_unsaved_changes()
    }

    fn save(&mut self) -> Result<(), FileError> {
        self.pin.save()
    }
}

impl Drop for TeacherLock {
    fn drop(&mut self) {
        self.save_last();
    }
}

impl TeacherLock {
    fn set_pin(&mut self, pin: Pin) {
        self.pin.change(move |stored| stored.clone_from(&pin));
        self.is_open = true;
    }

    /// Shuts the lock or asks for the PIN. It shows only if there is one.
    pub fn button(&mut self, ui: &mut Ui, gui: &Gui, navigation: &mut Navigation) {
        let (key, icon) = if self.is_open {
            ("lock", Icon::Unlocked)
        } else {
            ("unlock", Icon::Lock)
        };
        if self.pin.is_set() && gui.button(key).icon_only(icon).show(ui) && navigation.passes_lock()
        {
            self.is_open = false;
        }
    }

    /// Sets, changes or removes the PIN. It belongs on a guarded screen.
    pub fn card(&mut self, ui: &mut Ui, gui: &Gui, navigation: &mut Navigation) {
        gui.heading(ui, "pin-heading");
        gui.note(ui, gui.texts.get("pin-about"));
        let key = if self.pin.is_set() {
            "change-pin"
        } else {
            "set-pin"
        };
        ui.horizontal_wrapped(|ui| {
            if gui.button(key).beside(Icon::Lock).show(ui) {
                navigation.open_dialog(NEW_PIN_DIALOG);
            }
            if self.pin.is_set() && gui.button("remove-pin").beside(Icon::Unlocked).show(ui) {
                self.set_pin(Pin::default());
            }
        });
    }
}

/// An adult may have deleted its file, or set a PIN on another of a lab's computers.
fn read_pin(
    mut lock: ResMut<TeacherLock>,
    mut notices: ResMut<Notices>,
    folders: Res<UserFolders>,
) {
    let mut fault = lock.pin.reload().err();
    // A home that cannot be reached at all has its own notice.
    fault.take_if(|fault| !fault.lies_with(&folders.pin_file()));
    notices.report("notice-pin-unread", fault.map_or(Ok(()), Err));
}

fn shut_when_idle(
    mut lock: ResMut<TeacherLock>,
    mut since: Local<Duration>,
    gui: Res<Gui>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
) {
    // The time is looked at first, so that the tap which wakes the window finds the lock shut.
    if !lock.is_open || !lock.pin.is_set() {
        *since = time.elapsed();
    } else if waker.is_due(*since + OPEN_FOR, &time) {
        lock.is_open = false;
    } else if gui
        .ctx
        .input(|input| input.pointer.any_pressed() || !input.keys_down.is_empty())
    {
        *since = time.elapsed();
    }
}

fn publish(lock: Res<TeacherLock>, mut is_locked: ResMut<IsLocked>, mut redraw: ResMut<Redraw>) {
    let is_shut = lock.pin.is_set() && !lock.is_open;
    if std::mem::replace(&mut is_locked.0, is_shut) != is_shut {
        redraw.request();
    }
}

fn leave_guarded_screen(
    screen: Res<State<Screen>>,
    mut was_locked: Local<bool>,
    mut navigation: Navigation,
) {
    let has_shut = !std::mem::replace(&mut *was_locked, navigation.is_locked()) && *was_locked;
    if has_shut && screen.is_guarded {
        navigation.go(screen
            .parent
            .copied()
            .filter(|parent| !parent.is_guarded)
            .unwrap_or(Screen::HOME));
    } else if has_shut && screen.is_for_adults {
        navigation.close_dialog();
    }
}
