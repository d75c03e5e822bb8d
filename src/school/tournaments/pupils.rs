//! Keeps a tournament and its players' profiles in step: names come from the profiles, and
//! results go to the logs.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use super::{Competitor, Fixture, Tournament};
use crate::players::{
    Basis, ERASED_NAME, Entry, Erased, Event, GameResult, Name, Opponent, Roster,
};
use crate::record::ProfileId;
use crate::rules::{History, Player};
use crate::school::pairing::{Board, BoardResult, Change, Entrant, Refusal};
use crate::storage::FileError;

impl Competitor {
    pub fn is_erased(&self) -> bool {
        self.name.as_str() == ERASED_NAME
    }
}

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
        let entered = changed.entered_boards();
        for (round, board) in changed.boards() {
            let mut earlier = self
                .table
                .rounds()
                .get(round)
                .into_iter()
                .flat_map(|round| &round.boards);
            if earlier.any(|old| old.seats == board.seats && old.result != board.result) {
                changed.correct(round, board, &entered, roster);
            }
        }
        *self = changed;
        Ok(())
    }

    /// Takes over the names of those who have a profile in both.
    pub(super) fn copy_names(&mut self, from: &[Competitor]) {
        for (player, other) in self.players.iter_mut().zip(from) {
            if player.profile.is_some() && player.profile == other.profile && !player.is_erased() {
                player.name = other.name.clone();
            }
        }
    }

    /// Corrects every game whose result has been entered otherwise, perhaps on another computer.
    pub fn correct_games(&self, roster: &mut Roster) {
        let entered = self.entered_boards();
        for (round, board) in self.boards().filter(|(_, board)| board.result.is_some()) {
            self.correct(round, board, &entered, roster);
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
                player.namesake.take_if(|_| player.name != name);
                player.name = name;
            }
        }
        self.erase_names(&Erased::load(roster.folders()).0.players);
    }

    /// Takes back the names that an erasure on another computer has removed.
    pub fn restore_names(&mut self, known: &[Competitor]) {
        for (player, known) in self
            .players
            .iter_mut()
            .zip(known)
            .filter(|(player, _)| player.is_erased())
        {
            player.name = known.name.clone();
        }
    }

    /// Their games stand.
    pub fn erase_names(&mut self, erased: &BTreeSet<ProfileId>) {
        for player in &mut self.players {
            if player.profile.is_some_and(|id| erased.contains(&id)) {
                player.name = Name::new(ERASED_NAME).expect("it is a name");
            }
        }
    }

    /// The boards whose first result is in the history. An older result may be that of a game on
    /// screen, which is in its players' counters already.
    fn entered_boards(&self) -> HashSet<(usize, [Entrant; 2])> {
        let changes = self.table.changes().into_iter();
        let entered = changes.filter_map(|change| match change {
            Change::Result(round, before, _) if before.result.is_none() => {
                Some((*round, before.seats.0))
            }
            _ => None,
        });
        entered.collect()
    }

    /// Begins a game in the logs of those who have played none at this board on screen.
    fn begin_on_wood(&self, round: usize, board: &Board, roster: &mut Roster) {
        let (place, rules) = (Fixture::new(self, round, board.seats).board(), self.rules());
        let ids = board
            .seats
            .0
            .map(|entrant| self.players[entrant.index()].profile);
        for (seat, [id, other]) in Player::BOTH.into_iter().zip([ids, [ids[1], ids[0]]]) {
            let lacks_game = |id, roster: &mut Roster| {
                roster.fetch(id).is_some_and(|profile| {
                    let mut games = profile.progress().games().map(|(_, game)| game);
                    !games.any(|game| {
                        game.entry.board.as_ref() == Some(&place)
                            && (game.is_under_way || game.has_ended)
                    })
                })
            };
            // Another computer may have had it on screen a moment ago.
            let Some(id) = id.filter(|&id| {
                lacks_game(id, roster) && roster.reload(id).is_ok() && lacks_game(id, roster)
            }) else {
                continue;
            };
            let skill = other
                .and_then(|other| Some(roster.fetch(other)?.progress().career(rules.kind()).skill));
            let entry = Entry {
                kind: rules.kind(),
                seat,
                opponent: skill.map_or(Opponent::Guest, Opponent::Player),
                basis: Basis::of(&History::new(rules.clone())),
                is_guided: false,
                board: Some(place.clone()),
                file: String::new(),
            };
            roster.add_fact(id, Event::Began(place.wooden_game(), entry));
            roster.add_fact(id, Event::UnderWay(place.wooden_game()));
        }
    }

    /// Only the last game that was finished at a board counts, and it ends as the table says. Where
    /// none was, the result ends the game that is under way.
    fn correct(
        &self,
        round: usize,
        board: &Board,
        entered: &HashSet<(usize, [Entrant; 2])>,
        roster: &mut Roster,
    ) {
        let outcome = board.result.and_then(BoardResult::outcome);
        if outcome.is_some() && entered.contains(&(round, board.seats.0)) {
            self.begin_on_wood(round, board, roster);
        }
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
            // Two computers may each have begun the same game on wood.
            let mut seen = HashSet::new();
            let began = Vec::from_iter(began.filter(|(game, _)| seen.insert(*game))).into_iter();
            let mut wanted = outcome.map(|outcome| GameResult::of(outcome, seat));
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
