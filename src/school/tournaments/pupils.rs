//! Keeps a tournament and its players' profiles in step: names come from the profiles, and
//! corrected results go to the logs.

use std::path::Path;

use super::{Competitor, Fixture, Tournament};
use crate::players::{Event, GameResult, Name, Roster};
use crate::rules::Player;
use crate::school::pairing::{Board, Refusal};
use crate::storage::FileError;

impl Tournament {
    /// Reads the file, with each player's name as it is now.
    pub fn load_for(path: &Path, roster: &mut Roster) -> Result<Self, FileError> {
        let mut tournament = Self::load(path)?;
        tournament.take_names(roster);
        Ok(tournament)
    }

    /// Makes a change, and corrects the games whose results it changes. The caller saves the roster.
    pub fn change_for(
        &mut self,
        roster: &mut Roster,
        change: impl FnOnce(&mut Self) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let mut changed = self.clone();
        changed.take_names(roster);
        change(&mut changed)?;
        for (round, board) in changed.boards() {
            let mut earlier = self
                .table
                .rounds()
                .get(round)
                .into_iter()
                .flat_map(|round| &round.boards);
            if earlier.any(|old| old.seats == board.seats && old.result != board.result) {
                changed.correct(round, board, roster);
            }
        }
        *self = changed;
        Ok(())
    }

    /// Takes over the names of those who have a profile in both.
    pub(super) fn copy_names(&mut self, from: &[Competitor]) {
        for (player, other) in self.players.iter_mut().zip(from) {
            if player.profile.is_some() && player.profile == other.profile {
                player.name = other.name.clone();
            }
        }
    }

    /// Corrects every game whose result has been entered otherwise, perhaps on another computer.
    pub fn correct_games(&self, roster: &mut Roster) {
        for (round, board) in self.boards().filter(|(_, board)| board.result.is_some()) {
            self.correct(round, board, roster);
        }
    }

    pub(super) fn boards(&self) -> impl Iterator<Item = (usize, &Board)> {
        let rounds = self.table.rounds().iter().enumerate();
        rounds.flat_map(|(index, round)| round.boards.iter().map(move |board| (index, board)))
    }

    pub fn take_names(&mut self, roster: &mut Roster) {
        for player in &mut self.players {
            let profile = player.profile.and_then(|id| roster.fetch(id));
            if let Some(name) = profile.and_then(|profile| Name::new(&profile.name).ok()) {
                player.name = name;
            }
        }
    }

    /// Only the last game that was finished at a board counts, and it ends as the table says. Where
    /// none was, the result ends the game that is under way.
    fn correct(&self, round: usize, board: &Board, roster: &mut Roster) {
        let place = Some(Fixture::new(self, round, board.seats).board());
        for seat in Player::BOTH {
            let Some(id) = self.players[board.seats[seat].index()].profile else {
                continue;
            };
            let Some(profile) = roster.fetch(id) else {
                continue;
            };
            let began = profile
                .log()
                .facts()
                .rev()
                .filter_map(|fact| match &fact.event {
                    Event::Began(game, entry) if entry.board == place => {
                        Some((*game, profile.progress().game(*game)?))
                    }
                    _ => None,
                });
            let mut wanted = board.result.map(|outcome| GameResult::of(outcome, seat));
            let last = began
                .clone()
                .next()
                .filter(|(_, logged)| logged.is_under_way);
            let corrections =
                began
                    .filter(|(_, logged)| logged.has_ended)
                    .filter_map(|(game, logged)| {
                        let result = wanted.take();
                        (logged.result != result).then_some(Event::Corrected(game, result))
                    });
            let mut events = Vec::from_iter(corrections);
            events.extend(
                last.zip(wanted)
                    .map(|((game, _), result)| Event::Ended(game, result)),
            );
            for event in events {
                roster.add_fact(id, event);
            }
        }
    }
}
