//! Messages about files. None of them stops play.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{AppSystems, Redraw, Waker};
use crate::storage::{Cause, FileError};

const GOOD_NEWS_LASTS: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_message::<NoticeShown>();
    app.add_systems(
        Update,
        (expire, announce).chain().in_set(AppSystems::RequestRedraw),
    );
}

/// At most one notice for each key, so a fault that repeats shows once, and goes when it is mended.
#[derive(Resource, Default)]
pub struct Notices {
    stack: Vec<Notice>,
    has_new: bool,
}

#[derive(Default)]
pub struct Notice {
    pub key: &'static str,
    pub fault: Option<FileError>,
    pub path: Option<PathBuf>,
    pub until: Option<Instant>,
    /// The share of some work that is done.
    pub progress: Option<f32>,
}

/// Announces a new notice, by the key of its text.
#[derive(Message)]
pub struct NoticeShown(pub &'static str);

impl Notices {
    /// While the home is away, that is all there is to say, but for what was asked for just now.
    pub fn warn(&mut self, key: &'static str, fault: FileError) {
        let was_asked_for = matches!(key, "notice-file" | "notice-unopened" | "notice-unwritten");
        let key = if fault.cause == Cause::Away && !was_asked_for {
            "notice-home-away"
        } else {
            key
        };
        self.add(Notice {
            key,
            fault: Some(fault),
            ..default()
        });
    }

    /// Stays until it is dismissed.
    pub fn tell(&mut self, key: &'static str) {
        self.add(Notice { key, ..default() });
    }

    /// Says that work is under way, until it is cleared.
    pub fn inform(&mut self, key: &'static str) {
        const LONGEST_WORK: Duration = Duration::from_secs(600);
        self.add(Notice {
            key,
            until: Some(Instant::now() + LONGEST_WORK),
            ..default()
        });
    }

    /// Shows how far some work has got, until it is cleared.
    pub fn show_progress(&mut self, key: &'static str, share: f32) {
        match self.stack.iter_mut().find(|notice| notice.key == key) {
            Some(notice) => notice.progress = Some(share),
            None => self.add(Notice {
                key,
                progress: Some(share),
                ..default()
            }),
        }
    }

    /// Says where a new file is.
    pub fn tell_path(&mut self, key: &'static str, path: PathBuf) {
        self.add(Notice {
            key,
            path: Some(path),
            ..default()
        });
    }

    pub fn clear(&mut self, key: &'static str) {
        self.stack.retain(|notice| notice.key != key);
    }

    /// Clears the notices of every fault that has ended.
    pub fn clear_where(&mut self, has_ended: impl Fn(&FileError) -> bool) {
        self.stack
            .retain(|notice| !notice.fault.as_ref().is_some_and(&has_ended));
    }

    /// Warns of a failure; success only clears the warning.
    pub fn report(&mut self, key: &'static str, result: Result<(), FileError>) {
        match result {
            Ok(()) => self.clear(key),
            Err(fault) => self.warn(key, fault),
        }
    }

    /// Answers a save that the user asked for: it says `key` for a moment, or why the save
    /// failed.
    pub fn confirm(&mut self, key: &'static str, result: Result<(), FileError>) {
        if result.is_ok() {
            self.add(Notice {
                key,
                until: Some(Instant::now() + GOOD_NEWS_LASTS),
                ..default()
            });
        }
        self.report("notice-unwritten", result);
    }

    /// Answers a save of pages or a picture, which may have warned of letters that no font has.
    pub fn confirm_saved(&mut self, result: Result<Option<FileError>, FileError>) {
        self.confirm("notice-saved", result.clone().map(drop));
        self.report(
            "notice-missing-letters",
            result.ok().flatten().map_or(Ok(()), Err),
        );
    }

    pub fn has(&self, key: &str) -> bool {
        self.stack.iter().any(|notice| notice.key == key)
    }

    /// The one that is shown.
    pub fn top(&self) -> Option<&Notice> {
        self.stack.last()
    }

    /// Returns whether there was one. Work in progress stays in view.
    pub fn dismiss(&mut self) -> bool {
        self.stack
            .pop_if(|notice| notice.progress.is_none())
            .is_some()
    }

    fn add(&mut self, notice: Notice) {
        self.clear(notice.key);
        self.stack.push(notice);
        self.has_new = true;
    }
}

fn expire(mut notices: ResMut<Notices>, waker: Res<Waker>) {
    let now = Instant::now();
    notices
        .stack
        .retain(|notice| notice.until.is_none_or(|until| until > now));
    if let Some(until) = notices.top().and_then(|notice| notice.until) {
        waker.wake_in(until - now);
    }
}

fn announce(
    mut notices: ResMut<Notices>,
    mut last_top: Local<Option<&'static str>>,
    mut shown: MessageWriter<NoticeShown>,
    mut redraw: ResMut<Redraw>,
) {
    let top = notices.top().map(|notice| notice.key);
    let has_new = std::mem::take(&mut notices.has_new);
    if has_new && let Some(key) = top {
        shown.write(NoticeShown(key));
    }
    if has_new || *last_top != top {
        *last_top = top;
        redraw.request();
    }
}
