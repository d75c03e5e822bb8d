//! Saves the game after every change.

use std::time::Duration;

use bevy::{prelude::*, window::ExitSystems};

use super::{
    announcements::{GameEnded, GameLeft, GameStarted, MovePlayed, MovesRetraced, Origin},
    current::CurrentGame,
};
use crate::{
    app::base::{AppSystems, Notices, ScreenshotMode, TableMode, UserFolders},
    files::{
        record::{Clock, Record},
        store::GameFile,
    },
    rules::Player,
};

/// A crash costs a clock no more than this.
const CLOCK_SAVED_EVERY: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    let saves_games = || not(resource_exists::<ScreenshotMode>);
    app.init_resource::<Autosave>();
    // Before the next screen is entered, since the menu looks for a game to continue.
    app.add_systems(Update, close_file.in_set(AppSystems::Navigate).run_if(saves_games()));
    app.add_systems(Update, save_changes.in_set(AppSystems::Listen).run_if(saves_games()));
    app.add_systems(Last, save_on_exit.after(ExitSystems).run_if(on_message::<AppExit>).run_if(saves_games()));
}

#[derive(Resource, Default)]
struct Autosave {
    /// `None` until there is something worth saving.
    file: Option<GameFile>,
    saved_clock: Option<Clock>,
    has_failed: bool,
}

impl Autosave {
    fn save(&mut self, record: &Record, folders: &UserFolders, notices: &mut Notices) {
        let saved = self.file.get_or_insert_with(|| GameFile::fresh(folders)).save(record);
        let had_failed = std::mem::replace(&mut self.has_failed, saved.is_err());
        self.saved_clock = record.clock;
        // A full disk is reported once in a game, not again at every move.
        if had_failed != self.has_failed {
            notices.report("notice-unsaved", saved);
        }
    }

    /// The clocks have run on since the last save, and one that failed may work now.
    fn save_last(&mut self, record: &Record, folders: &UserFolders, notices: &mut Notices) {
        if self.file.is_some() && (self.has_failed || self.saved_clock != record.clock) {
            self.save(record, folders, notices);
        }
    }

    fn clock_is_due(&self, clock: Option<Clock>) -> bool {
        let Some((saved, now)) = self.saved_clock.zip(clock) else { return false };
        Player::BOTH.into_iter().any(|player| saved.left[player].abs_diff(now.left[player]) >= CLOCK_SAVED_EVERY)
    }
}

fn close_file(
    mut left: MessageReader<GameLeft>,
    mut autosave: ResMut<Autosave>,
    folders: Res<UserFolders>,
    mut notices: ResMut<Notices>,
) {
    for GameLeft { record, .. } in left.read() {
        autosave.save_last(record, &folders, &mut notices);
        *autosave = default();
    }
}

fn save_changes(
    mut started: MessageReader<GameStarted>,
    mut played: MessageReader<MovePlayed>,
    mut retraced: MessageReader<MovesRetraced>,
    mut ended: MessageReader<GameEnded>,
    mut autosave: ResMut<Autosave>,
    game: CurrentGame,
    folders: Res<UserFolders>,
    mut notices: ResMut<Notices>,
) {
    let record = game.rules.record();
    let is_played = played.read().count() > 0;
    let is_concluded = ended.read().count() > 0 && record.conclusion.is_some();
    let mut has_changed = game.mode() == TableMode::Match && (is_played || is_concluded);
    for GameStarted(origin) in started.read() {
        match origin {
            Origin::Opened(Some(path)) => {
                autosave.file = Some(GameFile::resume(&folders, path));
                autosave.saved_clock = record.clock;
            }
            Origin::Opened(None) => has_changed = true,
            Origin::New | Origin::Rematch { .. } => {}
        }
    }
    for MovesRetraced { was_finished } in retraced.read() {
        // A finished game stays in its file, and whatever is played now goes to another.
        if *was_finished {
            *autosave = default();
        }
        has_changed = autosave.file.is_some();
    }
    if has_changed || autosave.clock_is_due(record.clock) {
        autosave.save(&game.record_to_keep(), &folders, &mut notices);
    }
}

fn save_on_exit(
    mut autosave: ResMut<Autosave>,
    game: CurrentGame,
    folders: Res<UserFolders>,
    mut notices: ResMut<Notices>,
) {
    autosave.save_last(&game.record_to_keep(), &folders, &mut notices);
}
