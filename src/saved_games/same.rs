//! Tells whether a game that is pasted or imported has been saved already.

use std::path::{Path, PathBuf};

use chrono::{NaiveDateTime, NaiveTime};

use crate::record::{Header, Record};
use crate::rules::{Move, Outcome, Player};
use crate::storage::{Folders, text_file};

/// The saved game with the same rules, start, moves, result and names, or else one that was played
/// on from `record`.
///
/// A saved game that lacks one of the record's notes or side lines does not count, since opening it instead
/// would lose that.
pub fn find_same(folders: &Folders, record: &Record) -> Option<PathBuf> {
    let mut played_on = None;
    for (_, path) in super::last_saved_first(&super::folder_for(folders, record)) {
        let Some(saved) = load_if_alike(&path, record).filter(|saved| contains(saved, record))
        else {
            continue;
        };
        if moves(&saved) == moves(record) && outcome(&saved) == outcome(record) {
            return Some(path);
        }
        if may_have_gone_on(record, saved.date) {
            played_on.get_or_insert(path);
        }
    }
    played_on
}

/// Looks at the tags first, so that most saved games need not be replayed.
fn load_if_alike(path: &Path, record: &Record) -> Option<Record> {
    let source = text_file::read(path).ok()?;
    let header = Header::parse(&source).ok()?;
    // The moves of an unfinished record may still end the game.
    let other_result = header
        .outcome()
        .flatten()
        .is_some_and(|stated| Some(stated) != outcome(record));
    let is_alike = Player::BOTH
        .into_iter()
        .all(|player| header.seats[player].name == record.seats[player].name)
        && header
            .rules
            .as_ref()
            .is_none_or(|rules| rules == record.history.game())
        && (!other_result || may_have_gone_on(record, header.date));
    if is_alike {
        Record::parse(&source, None).ok()
    } else {
        None
    }
}

/// Tests if `later` is the very game of `earlier`, with all its moves, notes and any result.
pub fn goes_on_from(later: &Record, earlier: &Record) -> bool {
    (later.id, later.date) == (earlier.id, earlier.date)
        && contains(later, earlier)
        && outcome(earlier).is_none_or(|ended| Some(ended) == outcome(later))
}

/// Whether `saved` begins with all of `record`.
fn contains(saved: &Record, record: &Record) -> bool {
    let name = |record: &Record| record.study.as_ref().map(|study| study.name.clone());
    name(saved) == name(record)
        && saved.history.game() == record.history.game()
        && saved.history.positions()[0] == record.history.positions()[0]
        && moves(saved).starts_with(moves(record))
        && saved.tree.covers(&record.lines())
}

/// Many games share an opening and a day, so only the second at which both began shows that they
/// are one.
fn may_have_gone_on(record: &Record, saved_date: Option<NaiveDateTime>) -> bool {
    let has_time = record
        .date
        .is_some_and(|date| date.time() != NaiveTime::MIN);
    record.verdict().is_none() && has_time && saved_date == record.date
}

fn moves(record: &Record) -> &[Move] {
    &record.history.moves()[..record.history.cursor()]
}

fn outcome(record: &Record) -> Option<Outcome> {
    record.verdict().map(|verdict| verdict.outcome)
}
