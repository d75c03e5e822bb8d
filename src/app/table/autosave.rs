//! Saves the game or study after every change.

use std::{path::Path, time::Duration};

use bevy::prelude::*;

use super::{
    CurrentGame, GameEnded, GameLeft, GameStarted, LeavingHeldBack, MovePlayed, Origin,
    StudyChanged, TableMode, UnsavedWork, announcements::MovesRetraced,
};
use crate::{
    app::base::{AppSystems, Players, Saves, ScreenshotMode, Stored, UserFolders, keep_saved},
    record::Record,
    saved_games::{self, GameFile},
    storage::FileError,
};

/// A crash costs a clock no more than this.
const CLOCK_SAVED_EVERY: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Autosave>()
        .add_plugins(keep_saved::<Autosave>);
    // Before the screen changes: the menu looks for a game to continue, and a dialog for unsaved
    // work.
    let before_leaving = (
        close_file.run_if(on_message::<GameLeft>),
        try_again.run_if(on_message::<LeavingHeldBack>),
    );
    app.add_systems(
        Update,
        before_leaving
            .after(AppSystems::Referee)
            .before(AppSystems::Navigate),
    );
    app.add_systems(
        Update,
        note_changes
            .in_set(AppSystems::Listen)
            .run_if(not(resource_exists::<ScreenshotMode>)),
    );
    app.add_systems(Update, note_failure.in_set(AppSystems::AfterSave));
}

#[derive(Resource, Default)]
pub struct Autosave {
    /// `None` until there is something worth saving.
    current: Option<SavedGame>,
    /// Games that were left, or gone back from, before they could be written.
    left: Vec<SavedGame>,
}

impl Autosave {
    /// The file of the game on the table.
    pub fn path(&self) -> Option<&Path> {
        self.current.as_ref().map(|game| game.file.path())
    }

    fn let_go_of_file(&mut self) {
        let unsaved = self.current.take().filter(|game| game.has_changed);
        self.left.extend(unsaved);
    }

    /// Lets go of the file, with its clocks and its bookmark still to be saved.
    fn close(&mut self) {
        if let Some(game) = &mut self.current {
            game.has_changed |= !game.unsaved_time.is_zero() || game.has_moved_bookmark;
        }
        self.let_go_of_file();
    }
}

struct SavedGame {
    file: GameFile,
    /// A copy of the game as it is now, since nothing else can be reached while the world is
    /// dropped.
    record: Record,
    has_changed: bool,
    /// How far the clocks have run since the last save.
    unsaved_time: Duration,
    /// Stepping through a study is saved only when it is left.
    has_moved_bookmark: bool,
}

impl SavedGame {
    fn new(file: GameFile, record: Record) -> Self {
        Self {
            file,
            record,
            has_changed: false,
            unsaved_time: Duration::ZERO,
            has_moved_bookmark: false,
        }
    }

    fn is_due(&self) -> bool {
        self.has_changed || self.unsaved_time >= CLOCK_SAVED_EVERY
    }

    fn save(&mut self) -> Result<(), FileError> {
        self.file.save(&self.record)?;
        (self.has_changed, self.has_moved_bookmark) = (false, false);
        self.unsaved_time = Duration::ZERO;
        Ok(())
    }
}

impl Stored for Autosave {
    const FAILURE_KEY: Option<&'static str> = Some("notice-unsaved");

    fn has_unsaved_changes(&self) -> bool {
        self.left.iter().chain(&self.current).any(SavedGame::is_due)
    }

    fn save(&mut self) -> Result<(), FileError> {
        let games = self.left.iter_mut().chain(&mut self.current);
        let saved = games
            .filter(|game| game.is_due())
            .map(SavedGame::save)
            .fold(Ok(()), Result::and);
        self.left.retain(SavedGame::is_due);
        saved
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.close();
        self.save_last();
    }
}

/// What cannot be written now waits for the next try.
fn close_file(mut autosave: ResMut<Autosave>) {
    autosave.close();
    autosave.save_last();
}

fn try_again(mut saves: ResMut<Saves>) {
    saves.retry_now();
}

fn note_failure(autosave: Res<Autosave>, saves: Res<Saves>, mut unsaved: ResMut<UnsavedWork>) {
    unsaved.moves = autosave
        .current
        .as_ref()
        .is_some_and(|game| game.has_changed);
    unsaved.files = saves.fault().is_some();
}

fn note_changes(
    mut started: MessageReader<GameStarted>,
    mut played: MessageReader<MovePlayed>,
    mut retraced: MessageReader<MovesRetraced>,
    mut ended: MessageReader<GameEnded>,
    mut studied: MessageReader<StudyChanged>,
    mut autosave: ResMut<Autosave>,
    game: CurrentGame,
    unsaved: Res<UnsavedWork>,
    folders: Res<UserFolders>,
    players: Res<Players>,
) {
    let record = game.document();
    let folder = || saved_games::folder_for(&folders, record);
    let is_played = played.read().count() > 0;
    let is_concluded = ended.read().count() > 0 && record.conclusion.is_some();
    let mut has_changed = game.mode() == TableMode::Match && (is_played || is_concluded);
    for GameStarted(origin) in started.read() {
        match origin {
            Origin::Opened(Some(path)) | Origin::Reopened(Some(path)) => {
                autosave.current = Some(SavedGame::new(
                    GameFile::resume(folder(), path),
                    record.clone(),
                ));
            }
            Origin::Opened(None) | Origin::ToBeNamed => has_changed = true,
            // The editor's work lives on in this alone, so it is saved before any move.
            Origin::New
                if unsaved.edits && matches!(game.mode(), TableMode::Match | TableMode::Study) =>
            {
                has_changed = true
            }
            Origin::New | Origin::Reopened(None) | Origin::Rematch { .. } => {}
        }
    }
    for MovesRetraced { was_finished } in retraced.read() {
        // A finished game stays in its file, and whatever is played now goes to another.
        if *was_finished {
            autosave.let_go_of_file();
        }
        has_changed = autosave.current.is_some();
    }
    for StudyChanged { has_become_study } in studied.read() {
        if *has_become_study {
            autosave.let_go_of_file();
        }
        has_changed = true;
    }

    // A hint is no move, but the record tells of it.
    has_changed |= (autosave.current.as_ref())
        .is_some_and(|saved| record.is_helped && !saved.record.is_helped);
    if has_changed {
        // The logs name the file, so that an end which they miss is found there.
        let logged = game.credit().and_then(|credit| credit.any_logged(&players));
        let file = || {
            logged.map_or_else(
                || GameFile::fresh(folder()),
                |game| GameFile::named(folder(), &game.entry.file),
            )
        };
        let saved = autosave
            .current
            .get_or_insert_with(|| SavedGame::new(file(), record.clone()));
        saved.record = record.clone();
        saved.has_changed = true;
    } else if let Some(saved) = &mut autosave.current
        && record.study.is_some()
    {
        saved.has_moved_bookmark |= saved.record.tree.bookmark != record.tree.bookmark;
        saved.record.tree.bookmark = record.tree.bookmark;
    } else if let Some(saved) = &mut autosave.current
        && let Some((before, now)) = saved.record.clock.zip(record.clock)
    {
        let mover = game.rules.mover();
        saved.unsaved_time += before.left[mover].abs_diff(now.left[mover]);
        saved.record.clock = Some(now);
    }
}
