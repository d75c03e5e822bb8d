//! Takes class lists, tournaments and backups out of what is pasted, dropped or opened.

use bevy::prelude::*;

use super::{
    PupilDraft, School, ShowTournament,
    backups::BackupTask,
    screens::{ADD_PUPILS_SCREEN, CLASS_SCREEN, CLASSES_SCREEN},
};
use crate::{
    app::{
        base::{AppSystems, Navigation, Notices, Redraw, Screen},
        platform::{Inbox, Incoming},
    },
    backup,
    school::{class_list, tournaments},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        take_own
            .after(AppSystems::Desktop)
            .before(AppSystems::Input),
    );
}

fn take_own(
    mut inbox: ResMut<Inbox>,
    screen: Res<State<Screen>>,
    mut school: ResMut<School>,
    mut draft: ResMut<PupilDraft>,
    mut navigation: Navigation,
    mut notices: ResMut<Notices>,
    mut shows: MessageWriter<ShowTournament>,
    mut tasks: MessageWriter<BackupTask>,
    mut redraw: ResMut<Redraw>,
) {
    let screen = *screen.get();
    let expects_list = matches!(screen, CLASSES_SCREEN | CLASS_SCREEN | ADD_PUPILS_SCREEN);
    inbox.0.retain(|incoming| {
        let taken = match incoming {
            Incoming::File(path) if backup::is_backup(path) => {
                tasks.write(BackupTask::Open(path.clone()));
                return false;
            }
            Incoming::Text(text) if expects_list => draft.paste(text),
            Incoming::File(path)
                if screen == ADD_PUPILS_SCREEN
                    || (expects_list && class_list::has_extension(path)) =>
            {
                draft.open(path)
            }
            Incoming::File(path) if tournaments::is_one(path) => {
                shows.write(ShowTournament(path.clone()));
                redraw.request();
                return false;
            }
            _ => return true,
        };
        if screen == CLASSES_SCREEN {
            school.chosen = None;
        }
        // Entering the screen afresh would put the list aside.
        if taken.is_ok() && screen != ADD_PUPILS_SCREEN {
            navigation.go(ADD_PUPILS_SCREEN);
        }
        notices.report("notice-unopened", taken);
        redraw.request();
        false
    });
}
