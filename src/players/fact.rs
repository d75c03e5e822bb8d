//! The facts that a player's log is made of.

use chrono::{Local, NaiveDateTime, SubsecRound};
use serde::{Deserialize, Serialize};

use super::{Assignment, Badge, Entry, GameResult, Help, Progress};
use crate::engine::Rating;
use crate::learn::Exercise;
use crate::record::GameId;
use crate::rules::GameKind;

/// Facts are read in the order of their ids: the time in milliseconds, and then chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct FactId(u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fact {
    pub id: FactId,
    /// This is local time.
    pub at: NaiveDateTime,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// All that the player had done before there was a log.
    Opening(Box<Progress>),
    Began(GameId, Entry),
    /// Each side has moved.
    UnderWay(GameId),
    Helped(GameId, Help),
    Feat(GameId, Badge),
    /// Only a game's first end counts.
    Ended(GameId, GameResult),
    /// A draw was agreed before each side had made ten moves.
    DrawnEarly(GameId),
    /// The teacher has changed the result of a tournament's game, or cleared it.
    Corrected(GameId, Option<GameResult>),
    Solved(Task),
    Stumbled(Task, Stumble, Cost),
    /// A run has reached so many puzzles.
    Ran(GameKind, usize),
    /// These facts were the guest's.
    Claimed(Vec<FactId>),
    /// The teacher has set this work, in place of any before it.
    Assigned(Vec<Assignment>),
}

/// A lesson or a puzzle, as it was graded on the day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    pub id: String,
    pub game: GameKind,
    /// `None` for a lesson.
    pub grade: Option<Rating>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stumble {
    WrongMove,
    Hint,
}

/// Whether a stumble lowers the puzzle rating. What the game itself invites is free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cost {
    Rated,
    Free,
}

impl From<&Exercise> for Task {
    fn from(exercise: &Exercise) -> Self {
        Self {
            id: exercise.id.clone(),
            game: exercise.game,
            grade: exercise.puzzle().map(|graded| graded.grade),
        }
    }
}

impl Fact {
    /// Tests if it can be taken from another computer: it leaves room for later ids, and names no
    /// file outside the games folder.
    pub(super) fn is_sound(&self) -> bool {
        let is_path = |file: &str| file.contains(['/', '\\', ':']) || file.starts_with('.');
        self.id.0 < u64::MAX / 2
            && !matches!(&self.event, Event::Began(_, entry) if is_path(&entry.file))
    }

    /// Dates an event now. It comes after `last` even if the computer's clock has gone back.
    pub(super) fn new(event: Event, last: Option<FactId>) -> Self {
        const CHANCE_BITS: u32 = 20;
        let now = Local::now();
        let id = match &event {
            // Two windows, or two copies of a home, make the same opening.
            Event::Opening(progress) => progress.size(),
            _ => {
                let time = now.timestamp_millis().max(0).unsigned_abs() << CHANCE_BITS;
                let least = last.map_or(0, |last| last.0.saturating_add(1));
                time.max(least)
                    .saturating_add(rand::random_range(0..1 << CHANCE_BITS))
            }
        };
        Self {
            id: FactId(id),
            at: now.naive_local().trunc_subsecs(0),
            event,
        }
    }
}
