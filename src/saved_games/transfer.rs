//! Many games in or out at once. Each function tells `report` what share is done, and stops if that
//! answers `false`.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, SystemTime};

use foldhash::quality::FixedState;

use super::{Summary, fresh_name, last_saved_first};
use crate::record::{Collection, Header, Record, RecordFault};
use crate::rules::Game;
use crate::storage::{Cause, FileError, Folders, disk, text_file, write_atomically};

/// Writing is mostly waiting for the disk, which takes several files at a time.
const WRITERS: usize = 8;

/// One game of a collection, as it would be imported.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// With the fault of a game that cannot be read.
    pub summary: Summary,
    pub moves: usize,
    /// The saved games have it already, with all its notes.
    pub is_saved: bool,
    text: String,
}

pub fn candidates(
    games: &Collection,
    folders: &Folders,
    report: impl Fn(f32) -> bool,
) -> Result<Vec<Candidate>, FileError> {
    let (mut found, mut prints) = (Vec::new(), HashMap::<_, Vec<_>>::new());
    for (game, _) in games.games(None)?.take_while(|&(_, share)| report(share)) {
        let mut candidate = Candidate {
            summary: Summary::default(),
            moves: 0,
            is_saved: false,
            text: String::new(),
        };
        match game {
            Ok(record) => {
                prints
                    .entry(fingerprint(&record))
                    .or_default()
                    .push(found.len());
                (candidate.summary, candidate.moves) =
                    (Summary::from(&record), record.history.moves().len());
                // The tags of a record from elsewhere earn nothing, and enter no tournament's result.
                candidate.text = Record {
                    id: None,
                    board: None,
                    ..record
                }
                .to_string();
            }
            Err(fault) => candidate.summary.fault = Some(fault),
        }
        found.push(candidate);
    }
    mark_saved(&mut found, &prints, folders);
    Ok(found)
}

/// A saved game stands for one candidate at most, so that a file may hold the same game twice.
fn mark_saved(candidates: &mut [Candidate], prints: &HashMap<u64, Vec<usize>>, folders: &Folders) {
    let names = candidates
        .iter()
        .map(|one| (one.summary.names.0.clone(), one.summary.date));
    let names: HashSet<_> = names.collect();
    let is_alike =
        |header: Header| names.contains(&(header.seats.0.map(|seat| seat.name), header.date));
    for (_, path) in last_saved_first(&folders.games()).chain(last_saved_first(&folders.studies()))
    {
        let source = text_file::read(&path)
            .ok()
            .filter(|source| Header::parse(source).is_ok_and(is_alike));
        let Some(saved) = source.and_then(|source| Record::parse(&source, None).ok()) else {
            continue;
        };
        let is_covered = |one: &Candidate| {
            !one.is_saved
                && Record::parse(&one.text, None).is_ok_and(|new| saved.tree.covers(&new.lines()))
        };
        let mut same = prints.get(&fingerprint(&saved)).into_iter().flatten();
        if let Some(&index) = same.find(|&&index| is_covered(&candidates[index])) {
            candidates[index].is_saved = true;
        }
    }
}

fn fingerprint(record: &Record) -> u64 {
    let (history, names) = (
        &record.history,
        record.seats.0.each_ref().map(|seat| &seat.name),
    );
    let start = (
        history.game().name(),
        history.game().position_text(&history.positions()[0]),
    );
    let outcome = record.verdict().map(|verdict| verdict.outcome.to_string());
    let study = record.study.as_ref().map(|study| &study.name);
    FixedState::default().hash_one((start, history.moves(), outcome, names, record.date, study))
}

/// Saves each in a new file. After a failure, those that were written stay.
pub fn import(
    games: &[Candidate],
    folders: &Folders,
    report: impl Fn(f32) -> bool + Sync,
) -> Result<(), FileError> {
    // They count as older than any saved game, or they would push the unfinished one off the menu.
    let oldest = last_saved_first(&folders.games())
        .last()
        .map_or_else(SystemTime::now, |(time, _)| time);
    let next = AtomicUsize::new(0);
    let write_some = || loop {
        let index = next.fetch_add(1, Ordering::Relaxed);
        let Some(game) = games
            .get(index)
            .filter(|_| report(index as f32 / games.len() as f32))
        else {
            return Ok(());
        };
        let is_study = game.summary.study_name.is_some();
        let path = if is_study {
            folders.studies()
        } else {
            folders.games()
        }
        .join(fresh_name());
        write_atomically(&path, game.text.as_bytes())?;
        if let Some(time) = oldest
            .checked_sub(Duration::from_millis(1 + index as u64))
            .filter(|_| !is_study)
        {
            File::options()
                .write(true)
                .open(&path)
                .and_then(|file| file.set_modified(time))
                .ok();
        }
    };
    thread::scope(|scope| {
        let writers = Vec::from_iter((0..WRITERS).map(|_| scope.spawn(write_some)));
        writers
            .into_iter()
            .try_for_each(|writer| writer.join().expect("writing does not panic"))
    })
}

/// Writes the games into one file. One that cannot be read is left out, and the first such fault is returned.
pub fn export(
    games: &[PathBuf],
    out: &Path,
    report: impl Fn(f32) -> bool,
) -> Result<Option<FileError>, FileError> {
    if games.len() > Collection::MOST_GAMES {
        return Err(FileError::new(RecordFault::TooManyGames(Collection::MOST_GAMES)).in_file(out));
    }
    if out.exists() {
        disk::check_output(out, games.iter().map(PathBuf::as_path))?;
    }
    let (mut texts, mut left_out) = (Vec::new(), None);
    for (index, path) in games.iter().enumerate() {
        if !report(index as f32 / games.len() as f32) {
            return Ok(None);
        }
        match Record::load(path, None) {
            Ok(record) => texts.push(record.copy().to_string()),
            Err(fault) => _ = left_out.get_or_insert(fault),
        }
    }
    let text = texts.join("\n");
    match left_out {
        Some(fault) if texts.is_empty() => Err(fault),
        _ if text.len() > Collection::MAX_BYTES => {
            Err(FileError::new(Cause::TooLarge).in_file(out))
        }
        _ => write_atomically(out, text.as_bytes()).map(|()| left_out),
    }
}
