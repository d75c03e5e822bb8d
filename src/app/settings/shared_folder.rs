//! Chooses the folder in which a lab's computers keep their players together.

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;

use crate::{
    app::{
        art::Icon,
        base::{AppSystems, Dialog, Job, Navigation, Notices, UserFolders, Waker},
        platform::DesktopRequest,
        widgets::{Answer, Gui},
    },
    backup::{Backup, ErasedPupils},
    storage::{FileError, Folders, shared_folder},
};

const SHARE_DIALOG: Dialog = Dialog("share-folder");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sharing>().add_message::<FolderPicked>();
    let ask = ask_to_share.run_if(in_state(SHARE_DIALOG));
    app.add_systems(
        Update,
        (
            ask.in_set(AppSystems::Dialogs),
            follow.in_set(AppSystems::Input),
        ),
    );
}

#[derive(Message)]
struct FolderPicked(PathBuf);

#[derive(Resource)]
struct Sharing {
    /// It holds from the next start.
    chosen: Option<PathBuf>,
    picked: PathBuf,
    takes_players: bool,
    job: Option<Job<Result<Option<PathBuf>, FileError>>>,
}

impl FromWorld for Sharing {
    fn from_world(world: &mut World) -> Self {
        Self {
            chosen: world
                .resource::<UserFolders>()
                .shared_folder()
                .map(PathBuf::from),
            picked: default(),
            takes_players: true,
            job: None,
        }
    }
}

#[derive(SystemParam)]
pub struct SharedFolderCard<'w> {
    sharing: ResMut<'w, Sharing>,
    folders: Res<'w, UserFolders>,
    waker: Res<'w, Waker>,
    desktop: MessageWriter<'w, DesktopRequest>,
}

impl SharedFolderCard<'_> {
    pub fn show(&mut self, ui: &mut Ui, gui: &Gui, navigation: &mut Navigation) {
        gui.heading(ui, "shared-folder");
        let chosen = self.sharing.chosen.clone();
        gui.note(
            ui,
            chosen.as_ref().map_or_else(
                || gui.texts.get("shared-folder-about"),
                |path| path.display().to_string(),
            ),
        );
        if chosen.as_deref() != self.folders.shared_folder() {
            ui.label(gui.texts.get("notice-start-again"));
        }
        ui.horizontal_wrapped(|ui| {
            if gui
                .button("choose-shared-folder")
                .beside(Icon::Folder)
                .show(ui)
                && navigation.passes_lock()
            {
                self.desktop
                    .write(DesktopRequest::choose_folder(FolderPicked));
            }
            if chosen.is_some()
                && gui.button("stop-sharing").beside(Icon::Cross).show(ui)
                && navigation.passes_lock()
            {
                let folders = self.folders.0.clone();
                self.sharing.job = Some(Job::spawn(&self.waker, move |_| {
                    shared_folder::choose(None, &folders).map(|()| None)
                }));
            }
        });
    }
}

fn ask_to_share(
    gui: Res<Gui>,
    folders: Res<UserFolders>,
    waker: Res<Waker>,
    mut sharing: ResMut<Sharing>,
    mut notices: ResMut<Notices>,
    mut navigation: Navigation,
) {
    let question = gui.texts.get("ask-share-folder");
    let is_confirmed = gui.question_with(
        "share-folder",
        question,
        Answer::No,
        &mut navigation,
        |ui| {
            gui.note(ui, sharing.picked.display().to_string());
            gui.switch(ui, "take-players-there", &mut sharing.takes_players);
        },
    );
    if is_confirmed {
        let (folders, picked, takes_players) = (
            folders.0.clone(),
            sharing.picked.clone(),
            sharing.takes_players,
        );
        sharing.job = Some(Job::spawn(&waker, move |_| {
            share(picked, takes_players, &folders).map(Some)
        }));
        notices.inform("notice-working");
    }
}

fn share(picked: PathBuf, takes_players: bool, folders: &Folders) -> Result<PathBuf, FileError> {
    let folder = shared_folder::prepare(&picked)?;
    if takes_players {
        let there = folders.sharing(Some(folder.clone()));
        Backup::of_home(&folders.sharing(None))?.merge_into(&there, ErasedPupils::StayOut)?;
    }
    shared_folder::choose(Some(&folder), folders).map(|()| folder)
}

fn follow(
    mut picks: MessageReader<FolderPicked>,
    mut sharing: ResMut<Sharing>,
    mut notices: ResMut<Notices>,
    mut navigation: Navigation,
) {
    if let Some(FolderPicked(path)) = picks.read().last() {
        sharing.picked = path.clone();
        navigation.open_dialog(SHARE_DIALOG);
    }
    if let Some(result) = Job::finish(&mut sharing.job) {
        notices.clear("notice-working");
        match result {
            Ok(chosen) => {
                sharing.chosen = chosen;
                notices.tell("notice-start-again");
            }
            Err(fault) => notices.warn("notice-unwritten", fault),
        }
    }
}
