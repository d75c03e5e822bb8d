//! The PIN, the backups and the bin.

use bevy::prelude::*;

use super::{
    backups::{BackupTask, backup_dialog},
    bin::BinCard,
    controls::home_page,
    screens::KEEPING_SCREEN,
};
use crate::{
    app::{
        art::Icon,
        base::{AppSystems, Navigation},
        lock::TeacherLock,
        platform::DesktopRequest,
        widgets::{Gui, scrolled, two_columns},
    },
    backup::Scope,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_keeping
            .run_if(in_state(KEEPING_SCREEN))
            .in_set(AppSystems::Screens),
    );
}

fn show_keeping(
    gui: Res<Gui>,
    mut lock: ResMut<TeacherLock>,
    mut bin: BinCard,
    mut navigation: Navigation,
    mut desktop: MessageWriter<DesktopRequest>,
) {
    let page = &mut home_page(&gui, KEEPING_SCREEN, &mut navigation, |ui, navigation| {
        lock.button(ui, &gui, navigation)
    });
    scrolled(page, |ui| {
        two_columns(ui, |ui, column| {
            if column == 1 {
                return gui.card(ui, |ui| bin.show(ui, &gui, &mut navigation));
            }
            gui.card(ui, |ui| {
                gui.heading(ui, "backups");
                gui.note(ui, gui.texts.get("backups-about"));
                ui.horizontal_wrapped(|ui| {
                    if gui.button("back-up").beside(Icon::Export).show(ui) {
                        desktop.write(backup_dialog(Scope::Everything, gui.texts));
                    }
                    if gui.button("merge-backup").beside(Icon::Import).show(ui) {
                        desktop.write(DesktopRequest::choose_file(
                            ("ZIP".into(), vec!["zip"]),
                            BackupTask::Open,
                        ));
                    }
                });
            });
            gui.card(ui, |ui| lock.card(ui, &gui, &mut navigation));
        });
    });
}
