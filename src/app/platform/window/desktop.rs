//! What the game asks of the desktop: file dialogs, dropped files, the clipboard and the file
//! manager.

use std::{
    env,
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::{
    ecs::system::NonSendMarker, prelude::*, tasks::block_on, window::WindowFocused,
    winit::WINIT_WINDOWS,
};
use bevy_egui::EguiClipboard;
use rfd::{AsyncFileDialog, FileHandle};

use crate::{
    app::{
        base::{AppSystems, Job, Notices, Waker},
        games::exchange::{DesktopRequest, Exchange},
        school::PagesSaved,
        widgets::Gui,
    },
    record,
    school::class_list,
};

/// Nobody cancels a dialog this fast: the system has none to show.
const NEVER_SHOWN: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    let systems = (
        show_file_dialogs,
        serve_requests,
        take_dropped_files,
        open_pages,
    );
    app.add_systems(
        Update,
        systems.after(AppSystems::Notices).before(AppSystems::Input),
    );
}

enum DialogAnswer {
    Chosen(Exchange),
    Cancelled,
    NeverShown,
}

fn serve_requests(
    mut requests: MessageReader<DesktopRequest>,
    mut exchanges: MessageWriter<Exchange>,
    mut clipboard: ResMut<EguiClipboard>,
) {
    for request in requests.read() {
        match request.clone() {
            DesktopRequest::ReadClipboard => {
                exchanges.write(Exchange::Paste(clipboard.get_text().unwrap_or_default()));
            }
            // A notice gives the path too, for a desktop that has no file manager.
            DesktopRequest::Reveal(folder) => {
                std::thread::spawn(|| opener::open(folder));
            }
            DesktopRequest::ImportDialog
            | DesktopRequest::ExportDialog
            | DesktopRequest::PictureDialog
            | DesktopRequest::ListDialog
            | DesktopRequest::TournamentDialog
            | DesktopRequest::SaveDialog(_) => {}
        }
    }
}

/// In the system's viewer, which can print them.
fn open_pages(mut saved: MessageReader<PagesSaved>) {
    for PagesSaved(path) in saved.read() {
        let path = path.clone();
        std::thread::spawn(|| opener::open(path));
    }
}

fn take_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut exchanges: MessageWriter<Exchange>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            exchanges.write(Exchange::Import(path_buf.clone()));
        }
    }
}

/// One at a time.
fn show_file_dialogs(
    mut requests: MessageReader<DesktopRequest>,
    mut exchanges: MessageWriter<Exchange>,
    mut dialog: Local<Option<Job<DialogAnswer>>>,
    mut focus: MessageReader<WindowFocused>,
    mut has_lost_focus: Local<bool>,
    mut notices: ResMut<Notices>,
    gui: Res<Gui>,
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
        if dialog.is_some() {
            continue;
        }
        let records =
            || owned_dialog().add_filter(gui.texts.get("file-kind-record"), &record::EXTENSIONS);
        let name = |subject: &str, extension| {
            format!(
                "{subject}-{}.{extension}",
                chrono::Local::now().format("%Y-%m-%d-%H%M")
            )
        };
        *dialog = match request {
            DesktopRequest::ImportDialog => {
                Some(await_path(&waker, records().pick_file(), Exchange::Import))
            }
            DesktopRequest::ExportDialog => Some(await_path(
                &waker,
                records()
                    .set_file_name(name("eyvan", record::EXTENSION))
                    .save_file(),
                Exchange::Export,
            )),
            DesktopRequest::PictureDialog => {
                let pictures = owned_dialog()
                    .add_filter("PNG", &["png"])
                    .set_file_name(name("eyvan", "png"));
                Some(await_path(&waker, pictures.save_file(), Exchange::Picture))
            }
            DesktopRequest::ListDialog => {
                let lists = owned_dialog()
                    .add_filter(gui.texts.get("file-kind-list"), &class_list::EXTENSIONS);
                Some(await_path(&waker, lists.pick_file(), Exchange::Import))
            }
            DesktopRequest::TournamentDialog => Some(await_path(
                &waker,
                owned_dialog().pick_file(),
                Exchange::Import,
            )),
            DesktopRequest::SaveDialog(output) => {
                let (output, extension) = (output.clone(), output.extension());
                let files = owned_dialog()
                    .add_filter(extension.to_uppercase(), &[extension])
                    .set_file_name(name(&output.subject(gui.texts), extension));
                Some(await_path(&waker, files.save_file(), |path| {
                    Exchange::Write(output, path)
                }))
            }
            DesktopRequest::ReadClipboard | DesktopRequest::Reveal(_) => None,
        };
    }
    match Job::finish(&mut dialog) {
        Some(DialogAnswer::Chosen(exchange)) => {
            exchanges.write(exchange);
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

fn await_path(
    waker: &Waker,
    dialog: impl Future<Output = Option<FileHandle>> + Send + 'static,
    answer: impl FnOnce(PathBuf) -> Exchange + Send + 'static,
) -> Job<DialogAnswer> {
    let asked = Instant::now();
    Job::spawn(waker, move |_| match block_on(dialog) {
        Some(file) => DialogAnswer::Chosen(answer(file.path().into())),
        None if asked.elapsed() < NEVER_SHOWN => DialogAnswer::NeverShown,
        None => DialogAnswer::Cancelled,
    })
}
