//! Says when the home has gone or a file has been restored, and catches up when the home is back.

use std::{collections::VecDeque, sync::atomic::Ordering, thread, time::Duration};

use bevy::prelude::*;

use super::{AppSystems, Job, Notices, Players, Redraw, Saves, UserFolders, Waker};
use crate::storage::{Cause, FileError};

const LOOKED_FOR_EVERY: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<HomeReturned>();
    let systems = (follow_home, tell_of_restored_files);
    app.add_systems(Update, systems.in_set(AppSystems::AfterSave));
}

/// Whatever has been read should be read again, since the home was away or has had a backup merged in.
#[derive(Message)]
pub struct HomeReturned;

/// Another thread looks for the home, so that the window can sleep.
fn follow_home(
    mut search: Local<Option<Job<()>>>,
    mut returns: MessageWriter<HomeReturned>,
    mut players: ResMut<Players>,
    mut saves: ResMut<Saves>,
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
    folders: Res<UserFolders>,
    waker: Res<Waker>,
) {
    if Job::finish(&mut search).is_some() || !folders.were_away() && search.take().is_some() {
        players.reload_known();
        saves.retry_now();
        notices.clear_where(|fault| fault.cause == Cause::Away);
        returns.write(HomeReturned);
        redraw.request();
    } else if folders.were_away()
        && search.is_none()
        && let Err(fault) = folders.check()
    {
        notices.warn("notice-home-away", fault);
        let folders = folders.0.clone();
        *search = Some(Job::spawn(&waker, move |stop| {
            while !stop.load(Ordering::Relaxed) && folders.check().is_err() {
                thread::sleep(LOOKED_FOR_EVERY);
            }
        }));
    }
}

/// Each file has its own notice, once the one before has been dismissed.
fn tell_of_restored_files(
    folders: Res<UserFolders>,
    mut untold: Local<VecDeque<FileError>>,
    mut notices: ResMut<Notices>,
) {
    untold.extend(folders.take_restored());
    if !notices.has("notice-restored")
        && let Some(fault) = untold.pop_front()
    {
        notices.warn("notice-restored", fault);
    }
}
