//! Joins [`ScreenReader`] to the window's AccessKit adapter.

use std::{
    sync::{Arc, Mutex, Weak},
    thread,
    time::Duration,
};

use bevy::{
    a11y::{AccessibilityRequested, AccessibilitySystems, ManageAccessibilityUpdates},
    ecs::system::NonSendMarker,
    prelude::*,
    window::PrimaryWindow,
    winit::accessibility::{
        ACCESS_KIT_ADAPTERS, WinitActionRequestHandler, WinitActionRequestHandlers,
    },
};

use crate::app::{
    base::{Job, Waker},
    widgets::{Client, ScreenReader},
};

/// How often a thread looks for a new screen reader, and for the requests of one that is there.
const LOOK_FOR_READER: Duration = Duration::from_secs(1);
const LOOK_FOR_REQUESTS: Duration = Duration::from_millis(40);

pub(super) fn plugin(app: &mut App) {
    (app.world_mut().resource_mut::<ManageAccessibilityUpdates>()).set(false);
    // Bevy's own systems would take the requests, and replace the tree.
    app.configure_sets(PostUpdate, AccessibilitySystems::Update.run_if(|| false));
    app.add_systems(PreUpdate, receive).add_systems(Last, send);
}

fn receive(
    mut reader: ResMut<ScreenReader>,
    mut is_watched: Local<bool>,
    mut inquiry: Local<Option<Job<Client>>>,
    mut on_linux: Local<Option<Client>>,
    window: Single<Entity, With<PrimaryWindow>>,
    requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    waker: Res<Waker>,
) {
    let Some(queue) = handlers.get(&*window) else {
        return;
    };
    if !std::mem::replace(&mut *is_watched, true) {
        let (requested, queue, waker) = (requested.clone(), Arc::downgrade(queue), waker.clone());
        thread::spawn(move || watch(&requested, &queue, &waker));
    }
    *on_linux = on_linux.or_else(|| Job::finish(&mut inquiry));
    if cfg!(target_os = "linux") && requested.get() && on_linux.is_none() && inquiry.is_none() {
        *inquiry = Some(Job::spawn(&waker, |_| installed_reader()));
    }
    reader.client = requested.get().then(|| match *on_linux {
        Some(client) => client,
        None if is_reader_running() => Client::Reader,
        None => Client::Silent,
    });
    // Bevy has given the adapter a root of this id.
    reader.root = window.to_bits();
    let mut queue = queue.lock().expect("nothing panics under this lock");
    reader.requests.extend(queue.drain(..));
}

fn send(
    mut reader: ResMut<ScreenReader>,
    requested: Res<AccessibilityRequested>,
    _: NonSendMarker,
) {
    let Some(update) = reader.update.take() else {
        return;
    };
    let mut is_active = false;
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some(adapter) = adapters.values_mut().next() {
            adapter.update_if_active(|| {
                is_active = true;
                update
            });
        }
    });
    // Bevy does not notice that a screen reader has gone.
    requested.set(is_active);
}

/// Bevy only notes what a screen reader wants, and the sleeping window would never look.
fn watch(
    requested: &AccessibilityRequested,
    queue: &Weak<Mutex<WinitActionRequestHandler>>,
    waker: &Waker,
) {
    let mut was_requested = false;
    while let Some(queue) = queue.upgrade() {
        let is_requested = requested.get();
        if is_requested != was_requested || queue.lock().is_ok_and(|queue| !queue.is_empty()) {
            waker.wake();
        }
        was_requested = is_requested;
        thread::sleep(match is_requested {
            true => LOOK_FOR_REQUESTS,
            false => LOOK_FOR_READER,
        });
    }
}

fn installed_reader() -> Client {
    const FIRST_WITH_LIVE_REGIONS: u32 = 45;

    let output = std::process::Command::new("orca").arg("--version").output();
    let version = output.ok().and_then(|output| {
        let text = String::from_utf8(output.stdout).ok()?;
        let mut numbers = text.split(|letter: char| !letter.is_ascii_digit());
        numbers.find_map(|number| number.parse::<u32>().ok())
    });
    match version {
        Some(..FIRST_WITH_LIVE_REGIONS) => Client::OldOrca,
        Some(_) => Client::Orca,
        None => Client::Reader,
    }
}

/// Only a screen reader asks for the tree here.
#[cfg(not(any(windows, target_os = "macos")))]
fn is_reader_running() -> bool {
    true
}

/// The touch keyboard asks for the tree too, and a child at a touch board must still be read to.
#[cfg(windows)]
fn is_reader_running() -> bool {
    use windows_sys::{
        Win32::{
            Foundation::CloseHandle,
            System::Threading::{OpenMutexW, SYNCHRONIZATION_SYNCHRONIZE},
            UI::WindowsAndMessaging::{SPI_GETSCREENREADER, SystemParametersInfoW},
        },
        w,
    };

    let mut is_flagged = 0;
    // SAFETY: the first call writes one `BOOL`, and the handle is closed only if it was opened.
    let has_narrator = unsafe {
        SystemParametersInfoW(SPI_GETSCREENREADER, 0, (&raw mut is_flagged).cast(), 0);
        // Narrator does not set that flag.
        let narrator = OpenMutexW(SYNCHRONIZATION_SYNCHRONIZE, 0, w!("NarratorRunning"));
        !narrator.is_null() && CloseHandle(narrator) != 0
    };
    is_flagged != 0 || has_narrator
}

/// Window managers and Voice Control ask for the tree too.
#[cfg(target_os = "macos")]
fn is_reader_running() -> bool {
    objc2_app_kit::NSWorkspace::sharedWorkspace().isVoiceOverEnabled()
}
