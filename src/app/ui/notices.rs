//! Messages about files. None of them stops play.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::prelude::Resource;
use bevy_egui::egui::{Align2, Area, Id, Order, RichText, Stroke, vec2};

use super::{
    Desk, Kit,
    style::{GAP, TARGET, plain, strong},
};
use crate::{app::art::Icon, files::FileError};

const GOOD_NEWS_LASTS: Duration = Duration::from_secs(3);

/// At most one notice for each key, so that a fault that repeats is shown once, and goes when it is mended.
#[derive(Resource, Default)]
pub struct Notices {
    shown: Vec<Notice>,
    is_new: bool,
}

#[derive(Default)]
struct Notice {
    key: &'static str,
    fault: Option<FileError>,
    path: Option<PathBuf>,
    until: Option<Instant>,
}

impl Notices {
    pub fn warn(&mut self, key: &'static str, fault: FileError) {
        self.add(Notice { key, fault: Some(fault), ..Notice::default() });
    }

    /// Stays until it is dismissed.
    pub fn tell(&mut self, key: &'static str) {
        self.add(Notice { key, ..Notice::default() });
    }

    /// Says where a new file is.
    pub fn tell_path(&mut self, key: &'static str, path: PathBuf) {
        self.add(Notice { key, path: Some(path), ..Notice::default() });
    }

    /// Warns of a failure; success only clears the warning.
    pub fn report(&mut self, key: &'static str, result: Result<(), FileError>) {
        match result {
            Ok(()) => self.shown.retain(|notice| notice.key != key),
            Err(fault) => self.warn(key, fault),
        }
    }

    /// For something that the user asked to have written: says `key` for a moment, or why it failed.
    pub fn conclude(&mut self, key: &'static str, result: Result<(), FileError>) {
        if result.is_ok() {
            self.add(Notice { key, until: Some(Instant::now() + GOOD_NEWS_LASTS), ..Notice::default() });
        }
        self.report("notice-unwritten", result);
    }

    fn add(&mut self, notice: Notice) {
        self.shown.retain(|other| other.key != notice.key);
        self.shown.push(notice);
        self.is_new = true;
    }

    pub(super) fn dismiss(&mut self) -> bool {
        self.shown.pop().is_some()
    }

    pub(in crate::app) fn take_is_new(&mut self) -> Option<&'static str> {
        self.shown.last().filter(|_| std::mem::take(&mut self.is_new)).map(|notice| notice.key)
    }
}

pub(super) fn show(kit: &Kit, desk: &mut Desk) {
    let now = Instant::now();
    desk.notices.shown.retain(|notice| notice.until.is_none_or(|until| until > now));
    let Some(notice) = desk.notices.shown.last() else { return };
    notice.until.into_iter().for_each(|until| desk.waker.wake_in(until - now));
    let is_good = notice.until.is_some() || notice.path.is_some();
    let detail = notice.fault.as_ref().map(|fault| fault.describe(kit.words.language));
    let detail = detail.or(notice.path.as_ref().map(|path| path.display().to_string()));
    let tone = if is_good { kit.colour(|menu| menu.accent) } else { kit.colour(|menu| menu.warning) };
    // Beside a board it lies over the move list, so that no square is covered.
    let (width, corner, offset) = match desk.stage.rect {
        Some(stage) => (kit.ctx.content_rect().right() - stage.right() - 54.0, Align2::RIGHT_TOP, vec2(-12.0, 192.0)),
        None => (520.0, Align2::CENTER_BOTTOM, vec2(0.0, -GAP)),
    };
    let area = Area::new(Id::new(("notice", notice.key, desk.stage.rect.is_some())))
        .order(Order::Tooltip)
        .anchor(corner, offset);
    let mut is_dismissed = false;
    area.fade_in(false).show(&kit.ctx, |ui| {
        kit.frame().stroke(Stroke::new(2.0, tone)).inner_margin(10).show(ui, |ui| {
            ui.set_width(width + GAP);
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(width - TARGET);
                    ui.add_space(if notice.until.is_some() { 12.0 } else { 0.0 });
                    ui.label(RichText::new(kit.words.get(notice.key)).font(strong(16.0)).color(tone));
                });
                is_dismissed = kit.button("dismiss").only(Icon::Cross).show(ui);
            });
            if let Some(detail) = detail {
                ui.label(RichText::new(detail).font(plain(14.0)));
            }
        });
    });
    if is_dismissed {
        desk.notices.dismiss();
    }
}
