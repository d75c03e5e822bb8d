//! Saves the game after every change.

use std::{path::Path, time::Duration};

use bevy::prelude::*;

use super::{
    announcements::{
        GameEnded, GameLeft, GameStarted, LeavingHeldBack, MovePlayed, MovesRetraced, Origin,
    },
    current::CurrentGame,
    session::UnsavedWork,
};
use crate::{
    app::base::{AppSystems, ScreenshotMode, Stored, TableMode, UserFolders, keep_saved},
    files::{FileError, record::Record, store::GameFile},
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
    app.add_systems(Update, note_failure.after(AppSystems::Save));
}

#[derive(Resource, Default)]
pub struct Autosave {
    /// `None` until there is something worth saving.
    current: Option<SavedGame>,
    /// Finished games that play has gone back from before they could be written.
    finished: Vec<SavedGame>,
}

impl Autosave {
    /// The file of the game on the table.
    pub fn path(&self) -> Option<&Path> {
        self.current.as_ref().map(|game| game.file.path())
    }

    fn games(&self) -> impl Iterator<Item = &SavedGame> {
        self.finished.iter().chain(&self.current)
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
}

impl SavedGame {
    fn new(file: GameFile, record: Record) -> Self {
        Self {
            file,
            record,
            has_changed: false,
            unsaved_time: Duration::ZERO,
        }
    }
}

impl Stored for Autosave {
    const FAILURE_KEY: &'static str = "notice-unsaved";

    fn has_unsaved_changes(&self) -> bool {
        self.games()
            .any(|game| game.has_changed || game.unsaved_time >= CLOCK_SAVED_EVERY)
    }

    fn save(&mut self) -> Result<(), FileError> {
        for game in self.finished.iter_mut().chain(&mut self.current) {
            game.file.save(&game.record)?;
            game.has_changed = false;
            game.unsaved_time = Duration::ZERO;
        }
        self.finished.clear();
        Ok(())
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        if let Some(game) = &mut self.current {
            game.has_changed |= !game.unsaved_time.is_zero();
        }
        self.save_last();
    }
}

fn close_file(mut autosave: ResMut<Autosave>) {
    *autosave = default();
}

fn try_again(mut autosave: ResMut<Autosave>, mut unsaved: ResMut<UnsavedWork>) {
    unsaved.moves = autosave.has_unsaved_changes() && autosave.save().is_err();
}

fn note_failure(autosave: Res<Autosave>, mut unsaved: ResMut<UnsavedWork>) {
    unsaved.moves = autosave.games().any(|game| game.has_changed);
}

fn note_changes(
    mut started: MessageReader<GameStarted>,
    mut played: MessageReader<MovePlayed>,
    mut retraced: MessageReader<MovesRetraced>,
    mut ended: MessageReader<GameEnded>,
    mut autosave: ResMut<Autosave>,
    game: CurrentGame,
    unsaved: Res<UnsavedWork>,
    folders: Res<UserFolders>,
) {
    let record = game.rules.record();
    let is_played = played.read().count() > 0;
    let is_concluded = ended.read().count() > 0 && record.conclusion.is_some();
    let mut has_changed = game.mode() == TableMode::Match && (is_played || is_concluded);
    for GameStarted(origin) in started.read() {
        match origin {
            Origin::Opened(Some(path)) => {
                autosave.current = Some(SavedGame::new(
                    GameFile::resume(&folders, path),
                    record.clone(),
                ));
            }
            Origin::Opened(None) => has_changed = true,
            // The editor's work lives on in this game alone, so it is saved before any move.
            Origin::New if unsaved.edits && game.mode() == TableMode::Match => has_changed = true,
            Origin::New | Origin::Rematch { .. } => {}
        }
    }
    for MovesRetraced { was_finished } in retraced.read() {
        // A finished game stays in its file, and whatever is played now goes to another.
        if *was_finished
            && let Some(game) = autosave.current.take()
            && game.has_changed
        {
            autosave.finished.push(game);
        }
        has_changed = autosave.current.is_some();
    }

    // A hint is no move, but it must still count against the rating after a restart.
    has_changed |= game.mode() == TableMode::Match
        && (autosave.current.as_ref())
            .is_some_and(|saved| record.is_helped && !saved.record.is_helped);
    if has_changed {
        let saved = autosave
            .current
            .get_or_insert_with(|| SavedGame::new(GameFile::fresh(&folders), record.clone()));
        saved.record = record.clone();
        saved.has_changed = true;
    } else if let Some(saved) = &mut autosave.current
        && let Some((before, now)) = saved.record.clock.zip(record.clock)
    {
        let mover = game.rules.mover();
        saved.unsaved_time += before.left[mover].abs_diff(now.left[mover]);
        saved.record.clock = Some(now);
    }
}
