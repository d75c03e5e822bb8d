//! Writes backups, and merges one in after showing what it will add. The work is done in the background.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
use bevy_egui::egui::ScrollArea;

use super::screens::MERGE_DIALOG;
use crate::{
    app::{
        base::{
            AppSystems, HomeReturned, Job, Navigation, Notices, Players, Redraw, UserFolders, Waker,
        },
        platform::DesktopRequest,
        widgets::{Gui, column_width, turn_pages},
    },
    backup::{self, Backup, ErasedPupils, Scope, Summary},
    storage::{BinEntry, FileError, Folders},
    text::Texts,
};

/// What the dialog needs for its heading and its buttons.
const FRAME_HEIGHT: f32 = 260.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<BackupTask>();
    let ask = ask_to_merge.run_if(in_state(MERGE_DIALOG));
    app.add_systems(
        Update,
        (
            ask.in_set(AppSystems::Dialogs),
            work.in_set(AppSystems::AfterSave),
        ),
    );
}

#[derive(Message, Clone)]
pub enum BackupTask {
    Write(Scope, PathBuf),
    Open(PathBuf),
    Preview(Arc<Backup>, ErasedPupils),
    Merge(Arc<Backup>, ErasedPupils),
    PutBack(BinEntry),
}

enum Done {
    /// With the faults of what was left out.
    Written(Vec<FileError>),
    Previewed(Preview),
    Merged,
}

#[derive(Resource)]
struct Preview {
    backup: Arc<Backup>,
    erased: ErasedPupils,
    summary: Summary,
}

/// The name that it offers is never a pupil's.
pub fn backup_dialog(scope: Scope, texts: &Texts) -> DesktopRequest {
    let subject = texts.get(match scope {
        Scope::Everything => "backup-file",
        Scope::Class(_) => "backup-file-class",
        Scope::Player(_) => "backup-file-pupil",
    });
    DesktopRequest::save_file(&subject, ("ZIP".into(), vec!["zip"]), move |path| {
        BackupTask::Write(scope, path)
    })
}

impl BackupTask {
    fn run(self, folders: &Folders) -> Result<Done, FileError> {
        match self {
            Self::Write(scope, path) => backup::write(scope, folders, &path).map(Done::Written),
            Self::Open(path) => {
                Self::Preview(Backup::open(&path)?.into(), ErasedPupils::StayOut).run(folders)
            }
            Self::Preview(backup, erased) => {
                let summary = backup.preview(folders, erased)?;
                Ok(Done::Previewed(Preview {
                    backup,
                    erased,
                    summary,
                }))
            }
            Self::Merge(backup, erased) => backup.merge_into(folders, erased).map(|_| Done::Merged),
            Self::PutBack(entry) => {
                Backup::of_bin(&entry)?.merge_into(folders, ErasedPupils::StayOut)?;
                entry.destroy().map(|()| Done::Merged)
            }
        }
    }
}

/// It comes with the key of the notice for its failure.
type Running = Job<(Result<Done, FileError>, &'static str)>;

fn work(
    mut tasks: MessageReader<BackupTask>,
    mut jobs: Local<Vec<Option<Running>>>,
    mut commands: Commands,
    mut notices: ResMut<Notices>,
    mut players: ResMut<Players>,
    mut navigation: Navigation,
    mut redraw: ResMut<Redraw>,
    folders: Res<UserFolders>,
    waker: Res<Waker>,
) {
    for task in tasks.read().cloned() {
        // What cannot be saved has a notice of its own.
        players.save().ok();
        let failure = match task {
            BackupTask::Write(..) => "notice-unwritten",
            BackupTask::Open(_) | BackupTask::Preview(..) => "notice-unopened",
            BackupTask::Merge(..) | BackupTask::PutBack(_) => "notice-not-merged",
        };
        let folders = folders.0.clone();
        jobs.push(Some(Job::spawn(&waker, move |_| {
            (task.run(&folders), failure)
        })));
        notices.clear(failure);
        notices.inform("notice-working");
    }
    for (result, failure) in jobs.iter_mut().filter_map(Job::finish) {
        notices.clear("notice-working");
        redraw.request();
        match result {
            Err(fault) => notices.warn(failure, fault),
            Ok(Done::Written(mut left_out)) => match left_out.pop() {
                Some(fault) => notices.warn("notice-backup-partial", fault),
                None => notices.confirm("notice-saved", Ok(())),
            },
            Ok(Done::Previewed(preview)) => {
                commands.insert_resource(preview);
                navigation.open_guarded_dialog(MERGE_DIALOG);
            }
            Ok(Done::Merged) => {
                players.reload_known();
                commands.write_message(HomeReturned);
                notices.confirm("notice-merged", Ok(()));
            }
        }
    }
    jobs.retain(Option::is_some);
}

fn ask_to_merge(
    gui: Res<Gui>,
    preview: Res<Preview>,
    mut tasks: MessageWriter<BackupTask>,
    mut navigation: Navigation,
) {
    let Preview {
        backup,
        erased,
        summary,
    } = &*preview;
    gui.dialog("merge", |ui| {
        gui.heading(ui, "merge-heading");
        ScrollArea::vertical()
            .max_height(gui.ctx.content_rect().height() - FRAME_HEIGHT)
            .show(ui, |ui| {
                turn_pages(ui);
                summary
                    .lines(gui.texts)
                    .into_iter()
                    .for_each(|line| _ = ui.label(line));
            });
        let mut come_back = *erased == ErasedPupils::ComeBack;
        if summary.erased_here > 0 && gui.switch(ui, "bring-erased-back", &mut come_back) {
            let erased = if come_back {
                ErasedPupils::ComeBack
            } else {
                ErasedPupils::StayOut
            };
            tasks.write(BackupTask::Preview(backup.clone(), erased));
        }
        let width = column_width(ui, 2);
        ui.horizontal(|ui| {
            if gui.button("cancel").width(width).show(ui) {
                navigation.close_dialog();
            }
            if gui.button("merge").main(true).width(width).show(ui) {
                tasks.write(BackupTask::Merge(backup.clone(), *erased));
                navigation.close_dialog();
            }
        });
    });
}
