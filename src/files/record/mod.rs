//! Game records: tags, then moves, as in PGN. `docs/records.md` describes the format.

mod fault;
mod foreign;
mod guess;
mod header;
mod moves;
mod notation;
mod numbering;
mod read;
mod tag_list;
mod tags;
mod tokens;
mod values;
mod write;

use std::path::Path;
use std::time::Duration;

use chrono::{Local, NaiveDateTime, SubsecRound};

pub use fault::RecordFault;
pub(super) use header::Header;

use super::profile_id::ProfileId;
use super::{FileError, text};
use crate::engine::{Level, Rating};
use crate::rules::{ByPlayer, History, Position, Ruleset, Verdict};

/// The extension of the files that the game writes.
pub const EXTENSION: &str = "eyvan";

/// The extensions under which records are looked for.
pub const EXTENSIONS: [&str; 3] = [EXTENSION, "pgn", "txt"];

/// The newest format that this program reads, and the one it writes.
const FORMAT: u8 = 1;

/// A game and what is known about it. It displays as record text, with the moves up to the cursor.
#[derive(Clone, Debug)]
pub struct Record {
    pub history: History,
    pub seats: ByPlayer<Seat>,
    /// P1 has the theme's second colour.
    pub colours_swapped: bool,
    /// When the game began, in local time.
    pub date: Option<NaiveDateTime>,
    /// An end that the board does not show: resignation, agreement, time, or a bare result.
    pub conclusion: Option<Verdict>,
    pub clock: Option<Clock>,
    /// Undo, a hint or a review was used before the end, so the game is not rated.
    pub is_helped: bool,
    pub comments: Vec<Comment>,
    /// The names and values of the tags that mean nothing to this program. They are written back as
    /// they came.
    pub other_tags: Vec<(String, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seat {
    pub name: String,
    /// `None` for a guest and for the computer.
    pub profile: Option<ProfileId>,
    pub computer: Option<Level>,
    /// In an even game, where `computer` is only the nearest level.
    pub strength: Option<Rating>,
}

/// Stored to the millisecond.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub base: Duration,
    pub increment: Duration,
    pub left: ByPlayer<Duration>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    ply: usize,
    /// What the comment is about. Once play has gone another way, the comment no longer applies.
    position: Position,
    text: String,
}

impl Record {
    /// A game between two unnamed people that begins now.
    pub fn new(history: History) -> Self {
        Self {
            history,
            seats: ByPlayer::default(),
            colours_swapped: false,
            date: Some(Local::now().naive_local().trunc_subsecs(0)),
            conclusion: None,
            clock: None,
            is_helped: false,
            comments: Vec::new(),
            other_tags: Vec::new(),
        }
    }

    /// Reads a record, and replays and checks every move.
    ///
    /// A record that does not name its rules is played under `fallback`; or, without one, under the
    /// first of Eyvan, Koridor and Surakarta that allows its moves.
    pub fn parse(source: &str, fallback: Option<&Ruleset>) -> Result<Self, FileError> {
        read::record(source, fallback)
    }

    pub fn load(path: &Path, fallback: Option<&Ruleset>) -> Result<Self, FileError> {
        Self::parse(&text::read(path)?, fallback).map_err(|error| error.in_file(path))
    }

    /// How the game has ended, on the board or off it.
    pub fn verdict(&self) -> Option<Verdict> {
        self.history.verdict().or(self.conclusion)
    }

    /// The comment that follows so many moves.
    pub fn comment_after(&self, ply: usize) -> Option<&str> {
        let comment = &self.comments[self
            .comments
            .binary_search_by_key(&ply, |comment| comment.ply)
            .ok()?];
        (self.history.positions().get(ply) == Some(&comment.position)).then_some(&comment.text)
    }
}
