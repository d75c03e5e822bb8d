//! What the game asks of the desktop: file dialogs, dropped files, the clipboard and the file
//! manager.

use std::{
    env,
    path::PathBuf,
    pin::Pin,
    time::{Duration, Instant},
};

use bevy::{
    ecs::system::NonSendMarker, prelude::*, tasks::block_on, window::WindowFocused,
    winit::WINIT_WINDOWS,
};
use bevy_egui::EguiClipboard;
use rfd::{AsyncFileDialog, FileHandle};

use crate::app::{
    base::{AppSystems, Job, Notices, Waker},
    platform::requests::{DesktopRequest, FileDialog, Inbox, Incoming},
};

/// Nobody cancels a dialog this fast: the system has none to show.
const NEVER_SHOWN: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    let systems = (show_file_dialogs, serve_requests, take_dropped_files);
    app.add_systems(Update, systems.in_set(AppSystems::Desktop));
}

enum DialogAnswer {
    Chosen(FileDialog, PathBuf),
    Cancelled,
    NeverShown,
}

fn serve_requests(
    mut requests: MessageReader<DesktopRequest>,
    mut inbox: ResMut<Inbox>,
    mut clipboard: ResMut<EguiClipboard>,
) {
    for request in requests.read() {
        match request.clone() {
            DesktopRequest::ReadClipboard => {
                inbox
                    .0
                    .push(Incoming::Text(clipboard.get_text().unwrap_or_default()));
            }
            // A notice gives the path too, for a desktop that has no file manager.
            DesktopRequest::Reveal(path) => {
                std::thread::spawn(|| opener::open(path));
            }
            DesktopRequest::ChooseFile(_) => {}
        }
    }
}

fn take_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut inbox: ResMut<Inbox>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            inbox.0.push(Incoming::File(path_buf.clone()));
        }
    }
}

/// One at a time.
fn show_file_dialogs(
    mut requests: MessageReader<DesktopRequest>,
    mut commands: Commands,
    mut dialog: Local<Option<Job<DialogAnswer>>>,
    mut focus: MessageReader<WindowFocused>,
    mut has_lost_focus: Local<bool>,
    mut notices: ResMut<Notices>,

    waker: Res<Waker>,
    _: NonSendMarker,
) {
    #[cfg(target_os = "linux")]
    if dialog.is_some() && !focus.is_empty() {
        super::transient::adopt_child_windows();
    }
    let loses_focus = focus.read().filter(|change| !change.focused).count() > 0;
    *has_lost_focus = dialog.is_some() && (*has_lost_focus || loses_focus);
    for request in requests.read() {
        if let (DesktopRequest::ChooseFile(asked), None) = (request, &*dialog) {
            *dialog = Some(await_path(&waker, asked.clone()));
        }
    }
    match Job::finish(&mut dialog) {
        Some(DialogAnswer::Chosen(asked, path)) => {
            commands.queue(move |world: &mut World| (asked.answer)(world, path))
        }
        Some(DialogAnswer::NeverShown) => notices.tell("notice-no-dialog"),
        // A portal may take long to say that it has no dialog either.
        Some(DialogAnswer::Cancelled) if !*has_lost_focus && lacks_zenity() => {
            notices.tell("notice-no-dialog")
        }
        Some(DialogAnswer::Cancelled) | None => {}
    }
}

/// A dialog that the desktop keeps above the game's window.
fn owned_dialog() -> AsyncFileDialog {
    WINIT_WINDOWS.with_borrow(|all| {
        let Some(window) = all.windows.values().next() else {
            return AsyncFileDialog::new();
        };
        AsyncFileDialog::new().set_parent(&**window)
    })
}

fn lacks_zenity() -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    cfg!(target_os = "linux")
        && !env::split_paths(&path).any(|folder| folder.join("zenity").exists())
}

fn await_path(waker: &Waker, asked: FileDialog) -> Job<DialogAnswer> {
    let mut dialog = owned_dialog();
    if let Some((kind, extensions)) = &asked.filter {
        // Linux's dialogs mind the letter case, and e-Okul's files end in `.XLS`.
        let in_each_case = cfg!(target_os = "linux") && asked.new_name.is_none();
        let spellings = extensions.iter().flat_map(|&lower| {
            let upper = lower.to_uppercase();
            let capital = upper[..1].to_owned() + &lower[1..];
            [lower.to_owned(), upper, capital]
                .into_iter()
                .take(if in_each_case { 3 } else { 1 })
        });
        dialog = dialog.add_filter(kind, &Vec::from_iter(spellings));
    }
    let chosen: Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> = match &asked.new_name {
        Some(name) => Box::pin(dialog.set_file_name(name).save_file()),
        None if asked.wants_folder => Box::pin(dialog.pick_folder()),
        None => Box::pin(dialog.pick_file()),
    };
    let since = Instant::now();
    Job::spawn(waker, move |_| match block_on(chosen) {
        Some(file) => DialogAnswer::Chosen(asked, file.path().into()),
        None if since.elapsed() < NEVER_SHOWN => DialogAnswer::NeverShown,
        None => DialogAnswer::Cancelled,
    })
}
