//! The user's saved games and studies: one record to a file, each kind in its folder.

mod explorer;
mod game_file;
mod same;
mod summary;
pub mod transfer;

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use chrono::{DateTime, Local, NaiveDateTime};

use crate::record;
use crate::record::{ProfileId, Record, TournamentBoard};
use crate::storage::{Folders, disk, text_file};

pub use explorer::{Continuation, Explorer};
pub use game_file::{GameFile, fresh_name};
pub use same::{find_same, goes_on_from};
pub use summary::Summary;

/// So many games are read without a pause that anyone would notice.
const RECENT: usize = 500;

/// Every saved game, damaged ones too, the one that began last first.
pub fn list(folders: &Folders) -> Vec<Summary> {
    summaries(last_saved_first(&folders.games()))
}

/// Lists these files as [`list`] would.
pub fn list_files(paths: impl Iterator<Item = PathBuf>) -> Vec<Summary> {
    summaries(paths.map(|path| (SystemTime::UNIX_EPOCH, path)))
}

/// The one that was changed last first.
pub fn list_studies(folders: &Folders) -> Vec<Summary> {
    let files = last_saved_first(&folders.studies());
    files.map(|(_, path)| Summary::read(path)).collect()
}

/// The editor's drafts that no window holds, the one that was changed last first.
pub fn free_drafts(folders: &Folders) -> impl Iterator<Item = (GameFile, Record)> {
    last_saved_first(&folders.drafts()).filter_map(|(_, path)| {
        Some((
            GameFile::take_over(&folders.drafts(), &path)?,
            Record::load(&path, None).ok()?,
        ))
    })
}

pub fn folder_for(folders: &Folders, record: &Record) -> PathBuf {
    match record.study {
        Some(_) => folders.studies(),
        None => folders.games(),
    }
}

/// Lists only the games that were saved last. Also returns whether that was all.
pub fn list_recent(folders: &Folders) -> (Vec<Summary>, bool) {
    let mut files = last_saved_first(&folders.games());
    (
        summaries(files.by_ref().take(RECENT)),
        files.next().is_none(),
    )
}

/// The games in which a player had a seat.
pub fn list_of(folders: &Folders, id: ProfileId) -> Vec<Summary> {
    // Looking for the id is much quicker than reading the tags.
    let written = id.to_string();
    let mentions_it = |path: &Path| text_file::read(path).is_ok_and(|text| text.contains(&written));
    let mut games =
        summaries(last_saved_first(&folders.games()).filter(|(_, path)| mentions_it(path)));
    games.retain(|game| game.belongs_to(id));
    games
}

/// The unfinished game that was played last, of the recent ones that open. It is this player's, or
/// has only guests in it.
pub fn latest_unfinished(folders: &Folders, id: ProfileId) -> Option<Summary> {
    let can_go_on =
        |path: &Path| Record::load(path, None).is_ok_and(|record| record.verdict().is_none());
    let games = last_saved_first(&folders.games()).take(RECENT);
    games
        .map(|(_, path)| Summary::read(path))
        .filter(|game| game.study_name.is_none())
        .filter(|game| game.belongs_to(id) || game.belongs_to(ProfileId::GUEST))
        .find(|game| game.outcome.is_none() && game.fault.is_none() && can_go_on(&game.path))
}

/// Reads every unfinished game that opens.
pub fn all_unfinished(folders: &Folders) -> impl Iterator<Item = (Record, PathBuf)> + use<> {
    disk::files_in(&folders.games(), &record::EXTENSIONS)
        .into_iter()
        .filter(|path| Summary::read(path.clone()).outcome.is_none())
        .filter_map(|path| {
            let record = Record::load(&path, None).ok()?;
            (record.verdict().is_none() && record.study.is_none()).then_some((record, path))
        })
}

/// Tests if a file lies in the games folder itself, by whatever path it is named.
pub fn is_in_games_folder(folders: &Folders, path: &Path) -> bool {
    let (file, folder) = (fs::canonicalize(path), fs::canonicalize(folders.games()));
    file.is_ok_and(|file| folder.is_ok_and(|folder| file.parent() == Some(&folder)))
}

/// The unfinished game of a tournament's board, if it is among the recent ones.
pub fn unfinished_at(folders: &Folders, board: &TournamentBoard) -> Option<(Record, PathBuf)> {
    let mut games = last_saved_first(&folders.games()).take(RECENT);
    games.find_map(|(_, path)| {
        let source = text_file::read(&path)
            .ok()
            .filter(|text| text.contains(&board.0))?;
        let record = Record::parse(&source, None).ok()?;
        (record.board.as_ref() == Some(board) && record.verdict().is_none())
            .then_some((record, path))
    })
}

fn summaries(files: impl Iterator<Item = (SystemTime, PathBuf)>) -> Vec<Summary> {
    let mut games: Vec<_> = files
        .map(|(saved, path)| (saved, Summary::read(path)))
        .collect();
    games.sort_by_cached_key(|(saved, game)| Reverse(game.date.or_else(|| local_time(*saved))));
    games.into_iter().map(|(_, game)| game).collect()
}

fn last_saved_first(folder: &Path) -> impl Iterator<Item = (SystemTime, PathBuf)> + use<> {
    let dated = disk::files_in(folder, &record::EXTENSIONS)
        .into_iter()
        .filter_map(|path| {
            let metadata = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
            Some((metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH), path))
        });
    let mut files: Vec<_> = dated.collect();
    files.sort_unstable();
    files.into_iter().rev()
}

fn local_time(time: SystemTime) -> Option<NaiveDateTime> {
    let seconds = time.duration_since(SystemTime::UNIX_EPOCH).ok()?.as_secs();
    Some(
        DateTime::from_timestamp(seconds.try_into().ok()?, 0)?
            .with_timezone(&Local)
            .naive_local(),
    )
}
