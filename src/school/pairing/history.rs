//! What has been done to a tournament, and how it is taken back.

use serde::{Deserialize, Serialize};

use super::{Attendance, Board, Crosstable, Entrant, Refusal, Round};

/// The oldest changes go beyond this weight, so that the largest tournament still fits in its file.
const MOST_WEIGHT: usize = 5_000;

/// Each holds what it takes to go back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// The round's index, and the board before and after.
    Result(usize, Board, Board),
    /// Before and after.
    Attendance(Entrant, Attendance, Attendance),
    Entered(Entrant),
    /// The round's index.
    Paired(usize),
    /// The round as it was, and how often it had been drawn.
    PairedAgain(Round, usize),
    Swapped(Entrant, Entrant),
    /// Before and after.
    Rounds(usize, usize),
    /// With any round that was dropped.
    Ended(Option<Round>),
    Reopened,
    /// It takes back the last change that still stands. Nothing is struck out, so that two copies can
    /// tell which has come from the other.
    Undone,
}

impl Change {
    fn weight(&self) -> usize {
        match self {
            Self::PairedAgain(round, _) | Self::Ended(Some(round)) => 1 + round.boards.len(),
            _ => 1,
        }
    }
}

impl Crosstable {
    pub(super) fn note(&mut self, change: Change) {
        self.history.push(change);
        let mut weight: usize = self.history.iter().map(Change::weight).sum();
        while weight > MOST_WEIGHT {
            weight -= self.history.remove(0).weight();
        }
    }

    /// Those that have not been undone, the oldest first.
    pub fn changes(&self) -> Vec<&Change> {
        let mut standing = Vec::new();
        for change in &self.history {
            match change {
                Change::Undone => _ = standing.pop(),
                _ => standing.push(change),
            }
        }
        standing
    }

    /// Takes back the last change that stands, and returns it.
    pub fn undo(&mut self) -> Result<Change, Refusal> {
        let last = self.changes().pop().ok_or(Refusal::NothingToUndo)?.clone();
        let mut before = self.clone();
        // A file that was edited by hand may have a history that does not fit.
        before.revert(&last).ok_or(Refusal::NothingToUndo)?;
        before.check()?;
        before.note(Change::Undone);
        *self = before;
        Ok(last)
    }

    fn revert(&mut self, change: &Change) -> Option<()> {
        match change.clone() {
            Change::Result(round, before, after) => {
                let boards = &mut self.rounds.get_mut(round)?.boards;
                *boards.iter_mut().find(|board| **board == after)? = before;
            }
            Change::Attendance(entrant, before, _) => {
                *self.attendance.get_mut(entrant.index())? = before;
            }
            Change::Entered(_) => {
                self.attendance.pop()?;
                self.teams.truncate(self.attendance.len());
                self.starters = self.starters.min(self.attendance.len());
            }
            Change::Paired(_) => self.unpair().map(drop)?,
            Change::PairedAgain(round, redraws) => {
                (*self.rounds.last_mut()?, self.redraws) = (round, redraws);
            }
            Change::Swapped(one, other) => self.exchange(one, other),
            Change::Rounds(before, _) => self.planned_rounds = before,
            Change::Ended(dropped) => {
                self.rounds.extend(dropped);
                self.is_ended_early = false;
            }
            Change::Reopened => self.is_ended_early = true,
            Change::Undone => {}
        }
        Some(())
    }

    /// Tests if this is `other`, or what further changes have made of it.
    pub fn descends_from(&self, other: &Self) -> bool {
        // Copies from before there were histories may differ from their start.
        let origin = |table: &Self| {
            let mut origin = table.clone();
            table
                .changes()
                .into_iter()
                .rev()
                .try_for_each(|change| origin.revert(change))?;
            Some((origin.rounds, origin.attendance))
        };
        self == other || self.history.starts_with(&other.history) && origin(self) == origin(other)
    }
}
