//! What the game asks of the desktop: file dialogs, dropped files, the clipboard and the file manager.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::{prelude::*, tasks::block_on};
use bevy_egui::EguiClipboard;
use rfd::{AsyncFileDialog, FileHandle};

use crate::{
    app::{
        Step,
        play::Exchange,
        ui::Kit,
        wake::{Job, Waker},
    },
    files::record,
};

/// Nobody cancels a dialog this fast: the system has none to show.
const NEVER_SHOWN: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (ask_for_paths, serve, take_dropped_files).chain().after(Step::Menus).before(Step::Ask));
}

fn serve(
    mut exchanges: ParamSet<(MessageReader<Exchange>, MessageWriter<Exchange>)>,
    mut clipboard: ResMut<EguiClipboard>,
) {
    for exchange in exchanges.p0().read().cloned().collect::<Vec<_>>() {
        match exchange {
            Exchange::AskClipboard => {
                _ = exchanges.p1().write(Exchange::Paste(clipboard.get_text().unwrap_or_default()))
            }
            // A notice gives the path too, for a desktop that has no file manager.
            Exchange::Reveal(folder) => _ = std::thread::spawn(|| opener::open(folder)),
            _ => {}
        }
    }
}

fn take_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut exchanges: MessageWriter<Exchange>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            exchanges.write(Exchange::Import(path_buf.clone()));
        }
    }
}

fn ask_for_paths(
    mut exchanges: ParamSet<(MessageReader<Exchange>, MessageWriter<Exchange>)>,
    mut dialog: Local<Option<Job<Option<Exchange>>>>,
    (kit, waker): (Res<Kit>, Res<Waker>),
) {
    for exchange in exchanges.p0().read() {
        if dialog.is_some() {
            continue;
        }
        let records = || AsyncFileDialog::new().add_filter(kit.words.get("file-kind-record"), &record::EXTENSIONS);
        let name = |extension| format!("eyvan-{}.{extension}", chrono::Local::now().format("%Y-%m-%d-%H%M"));
        *dialog = match exchange {
            Exchange::AskImport => Some(await_path(&waker, records().pick_file(), Exchange::Import)),
            Exchange::AskExport => {
                Some(await_path(&waker, records().set_file_name(name(record::EXTENSION)).save_file(), Exchange::Export))
            }
            Exchange::AskPicture => {
                let pictures = AsyncFileDialog::new().add_filter("PNG", &["png"]).set_file_name(name("png"));
                Some(await_path(&waker, pictures.save_file(), Exchange::Picture))
            }
            _ => None,
        };
    }
    exchanges.p1().write_batch(Job::finish(&mut dialog).flatten());
}

fn await_path(
    waker: &Waker,
    dialog: impl Future<Output = Option<FileHandle>> + Send + 'static,
    answer: fn(PathBuf) -> Exchange,
) -> Job<Option<Exchange>> {
    let asked = Instant::now();
    Job::spawn(waker, move |_| match block_on(dialog) {
        Some(file) => Some(answer(file.path().into())),
        None => (asked.elapsed() < NEVER_SHOWN).then_some(Exchange::NoDialog),
    })
}
