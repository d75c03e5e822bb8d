//! Game records: tags, then moves, as in PGN. `docs/records.md` describes the format.

mod collection;
mod evaluation;
mod fault;
mod foreign;
mod game_id;
mod guess;
mod header;
mod moves;
pub(crate) mod notation;
mod notes;
mod numbering;
mod profile_id;
mod read;
mod review;
mod side_lines;
mod tag_list;
mod tags;
mod tokens;
mod tree;
mod values;
mod write;

use std::path::Path;
use std::time::Duration;

use chrono::{Local, NaiveDateTime, SubsecRound};

use crate::engine::{Level, Rating};
use crate::rules::{ByPlayer, History, Player, Ruleset, Verdict};
use crate::storage::{FileError, text_file};
use crate::text::is_space;

pub use collection::Collection;
pub use fault::RecordFault;
pub use game_id::{GameId, TournamentBoard};
pub use header::Header;
pub use notes::{Chance, Drawing, Ink, MoveMark, Notes};
pub use profile_id::ProfileId;
pub use tree::{NodeId, NumberedMove, Part, Tree};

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
    /// Only a game that was begun on this computer has one. It counts if a player's log knows it.
    pub id: Option<GameId>,
    pub board: Option<TournamentBoard>,
    /// Undo, a hint or a review was used before the end.
    pub is_helped: bool,
    /// Side lines and notes. It falls behind as `history` is played on: see [`Self::lines`].
    pub tree: Tree,
    /// `None` for a game.
    pub study: Option<StudyTags>,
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StudyTags {
    /// It may be empty.
    pub name: String,
    /// The board is seen from P2's side.
    pub is_flipped: bool,
}

/// Stored to the millisecond.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub base: Duration,
    pub increment: Duration,
    pub left: ByPlayer<Duration>,
}

impl Record {
    /// A game between two unnamed people that begins now.
    pub fn new(history: History) -> Self {
        Self {
            tree: Tree::new(&history),
            history,
            seats: ByPlayer::default(),
            colours_swapped: false,
            date: Some(Self::now()),
            conclusion: None,
            clock: None,
            id: None,
            board: None,
            is_helped: false,
            study: None,
            other_tags: Vec::new(),
        }
    }

    /// As exactly as a record keeps it.
    pub fn now() -> NaiveDateTime {
        Local::now().naive_local().trunc_subsecs(0)
    }

    /// Reads a record, and replays and checks every move.
    ///
    /// A record that does not name its rules is played under `fallback`; or, without one, under the
    /// first of Eyvan, Koridor and Surakarta that allows its moves.
    pub fn parse(source: &str, fallback: Option<&Ruleset>) -> Result<Self, FileError> {
        read::record(source, fallback)
    }

    /// Reads a position's text as a study that begins there. `None` if the text is not meant as one. It
    /// is tried under `preferred` first.
    pub fn of_position(text: &str, preferred: Option<&Ruleset>) -> Option<Result<Self, FileError>> {
        let text = text.trim_matches(|letter| is_space(letter) || "\"'`“”".contains(letter));
        let is_meant = text.contains('/') && !text.contains(['.', '"', '[', '{', '\n']);
        let source = format!("[Position \"{text}\"]");
        let read = || Self::parse(&source, preferred).or_else(|_| Self::parse(&source, None));
        is_meant.then(|| {
            read().map(|record| Self {
                study: Some(StudyTags::default()),
                ..Self::new(record.history)
            })
        })
    }

    pub fn load(path: &Path, fallback: Option<&Ruleset>) -> Result<Self, FileError> {
        Self::parse(&text_file::read(path)?, fallback).map_err(|error| error.in_file(path))
    }

    /// How the game has ended, on the board or off it.
    pub fn verdict(&self) -> Option<Verdict> {
        self.history.verdict().or(self.conclusion)
    }

    /// The player who sits alone against the computer.
    pub fn lone_person(&self) -> Option<Player> {
        let is_computer = |player: Player| self.seats[player].computer.is_some();
        Player::BOTH
            .into_iter()
            .find(|&player| !is_computer(player) && is_computer(player.opponent()))
    }

    /// The comment that follows so many of the game's moves.
    pub fn comment_after(&self, ply: usize) -> Option<&str> {
        let path = self.tree.find(self.history.moves().get(..ply)?);
        self.tree.notes(*path.get(ply)?).comment()
    }

    /// The tree, with the moves up to the cursor as its main line.
    pub fn lines(&self) -> Tree {
        let mut tree = self.tree.clone();
        tree.follow(&self.history, self.history.cursor());
        tree
    }
}
