//! What the game asks of the desktop: file dialogs, dropped files, the clipboard and the file
//! manager.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::{prelude::*, tasks::block_on};
use bevy_egui::EguiClipboard;
use rfd::{AsyncFileDialog, FileHandle};

use crate::{
    app::{
        base::{AppSystems, Job, Notices, Waker},
        exchange::{DesktopRequest, Exchange},
        widgets::Gui,
    },
    files::record,
};

/// Nobody cancels a dialog this fast: the system has none to show.
const NEVER_SHOWN: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    let systems = (show_file_dialogs, serve_requests, take_dropped_files);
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
            | DesktopRequest::PictureDialog => {}
        }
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
    mut notices: ResMut<Notices>,
    gui: Res<Gui>,
    waker: Res<Waker>,
) {
    for request in requests.read() {
        if dialog.is_some() {
            continue;
        }
        let records = || {
            AsyncFileDialog::new()
                .add_filter(gui.texts.get("file-kind-record"), &record::EXTENSIONS)
        };
        let name = |extension| {
            format!(
                "eyvan-{}.{extension}",
                chrono::Local::now().format("%Y-%m-%d-%H%M")
            )
        };
        *dialog = match request {
            DesktopRequest::ImportDialog => {
                Some(await_path(&waker, records().pick_file(), Exchange::Import))
            }
            DesktopRequest::ExportDialog => Some(await_path(
                &waker,
                records().set_file_name(name(record::EXTENSION)).save_file(),
                Exchange::Export,
            )),
            DesktopRequest::PictureDialog => {
                let pictures = AsyncFileDialog::new()
                    .add_filter("PNG", &["png"])
                    .set_file_name(name("png"));
                Some(await_path(&waker, pictures.save_file(), Exchange::Picture))
            }
            DesktopRequest::ReadClipboard | DesktopRequest::Reveal(_) => None,
        };
    }
    match Job::finish(&mut dialog) {
        Some(DialogAnswer::Chosen(exchange)) => {
            exchanges.write(exchange);
        }
        Some(DialogAnswer::NeverShown) => notices.tell("notice-no-dialog"),
        Some(DialogAnswer::Cancelled) | None => {}
    }
}

fn await_path(
    waker: &Waker,
    dialog: impl Future<Output = Option<FileHandle>> + Send + 'static,
    answer: fn(PathBuf) -> Exchange,
) -> Job<DialogAnswer> {
    let asked = Instant::now();
    Job::spawn(waker, move |_| match block_on(dialog) {
        Some(file) => DialogAnswer::Chosen(answer(file.path().into())),
        None if asked.elapsed() < NEVER_SHOWN => DialogAnswer::NeverShown,
        None => DialogAnswer::Cancelled,
    })
}
