//! Writes what happens in a game into the logs of those whom it counts for.

use std::collections::BTreeSet;
use std::path::Path;

use super::{Basis, Entry, Event, GameResult, Help, Log, LoggedGame, Opponent, Roster};
use crate::record::{GameId, ProfileId, Record};
use crate::rules::{ByPlayer, Game, History, Outcome, Player, Reason};
use crate::saved_games;
use crate::saved_games::Summary;
use crate::storage::{Folders, file_name};

/// A draw that is agreed before each side has had so many turns is not rated.
const TURNS_BEFORE_DRAW: usize = 10;

/// A game, and whose logs it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Credit {
    pub game: GameId,
    pub players: ByPlayer<Option<ProfileId>>,
}

impl Credit {
    /// Enters a game that begins now, and gives its record an id. `None` if it counts for nobody.
    pub fn begin(record: &mut Record, is_guided: bool, roster: &mut Roster) -> Option<Self> {
        if !record.history.moves().is_empty() || record.verdict().is_some() {
            return None;
        }
        let id = GameId::random();
        let credit = Self::enter(id, record, &saved_games::fresh_name(), is_guided, roster)?;
        record.id = Some(id);
        Some(credit)
    }

    /// Enters an unfinished game that was saved before there were logs.
    pub(super) fn adopt(record: &Record, path: &Path, roster: &mut Roster) {
        let file = file_name(path);
        if let Some(credit) = Self::enter(record.id_or_checksum(), record, &file, false, roster) {
            credit.follow(record, roster);
        }
    }

    fn enter(
        game: GameId,
        record: &Record,
        file: &str,

        is_guided: bool,
        roster: &mut Roster,
    ) -> Option<Self> {
        let players = ByPlayer(Player::BOTH.map(|seat| {
            let (own, other) = (&record.seats[seat], &record.seats[seat.opponent()]);
            // Of two people, neither is the guest whose progress is kept.
            let guest = other.computer.and(Some(ProfileId::GUEST));
            let id = own.profile.or(guest).filter(|_| own.computer.is_none())?;
            roster.fetch(id).map(|_| id)
        }));
        let (kind, basis) = (record.history.game().kind(), Basis::of(&record.history));
        let credit = (players.0[0] != players.0[1]).then_some(Self { game, players })?;
        for (seat, id) in credit.seated() {
            let person = players[seat.opponent()].and_then(|other| roster.get(other));
            let person = person.map_or(Opponent::Guest, |other| {
                Opponent::Player(other.progress().career(kind).skill)
            });
            // A board's second game takes the place of its first, so it is played against the same rating.
            let first = roster
                .get(id)?
                .progress()
                .games()
                .map(|(_, game)| &game.entry)
                .find(|entry| entry.board.is_some() && entry.board == record.board);
            let person = first.map_or(person, |first| first.opponent);

            let opponent =
                Opponent::computer(&record.seats[seat.opponent()], kind).unwrap_or(person);
            if credit.logged(seat, roster).is_none() {
                let entry = Entry {
                    kind,
                    seat,
                    opponent,
                    basis,
                    is_guided,
                    board: record.board.clone(),
                    file: file.into(),
                };
                roster.add_fact(id, Event::Began(game, entry));
            }
        }
        Some(credit)
    }

    /// Finds whom a game from the games folder counts for. Its tags only say whose logs to look in.
    pub fn find(record: &Record, roster: &mut Roster) -> Option<Self> {
        let (game, present) = (record.id_or_checksum(), roster.present_id());
        let named = record.seats.0.iter().filter_map(|seat| seat.profile);
        for id in BTreeSet::from_iter(named.chain([present, ProfileId::GUEST])) {
            roster.reload(id).ok();
        }
        let players = ByPlayer(Player::BOTH.map(|seat| {
            // A player may have claimed the guest's log, with the games that are under way in it.
            let candidates = [
                record.seats[seat].profile,
                Some(present),
                Some(ProfileId::GUEST),
            ];
            candidates.into_iter().flatten().find(|&id| {
                let logged = roster
                    .get(id)
                    .and_then(|profile| profile.progress().game(game));
                logged.is_some_and(|logged| logged.entry.seat == seat)
            })
        }));
        (players.0 != [None; 2]).then_some(Self { game, players })
    }

    pub fn seated(self) -> impl Iterator<Item = (Player, ProfileId)> {
        Player::BOTH
            .into_iter()
            .filter_map(move |seat| Some((seat, self.players[seat]?)))
    }

    pub fn logged(self, seat: Player, roster: &Roster) -> Option<&LoggedGame> {
        roster.get(self.players[seat]?)?.progress().game(self.game)
    }

    /// Returns the game as the first of its players has it.
    pub fn any_logged(self, roster: &Roster) -> Option<&LoggedGame> {
        self.seated()
            .find_map(|(seat, _)| self.logged(seat, roster))
    }

    fn is_helped(self, roster: &Roster) -> bool {
        Player::BOTH
            .into_iter()
            .any(|seat| self.logged(seat, roster).is_some_and(LoggedGame::is_helped))
    }

    /// Tests if giving the game up now would be a rated loss.
    pub fn is_at_stake(self, roster: &Roster) -> bool {
        self.any_logged(roster)
            .is_some_and(|game| !game.has_ended && game.unrated().is_none())
    }

    /// Tests if a draw that is agreed now would end a rated game unrated.
    pub fn is_too_early_to_draw(self, history: &History, roster: &Roster) -> bool {
        let is_rated = self
            .any_logged(roster)
            .is_some_and(|game| !game.has_ended && game.entry.unrated().is_none());
        is_rated && fewest_turns(history) < TURNS_BEFORE_DRAW
    }

    pub fn note_help(self, seat: Player, help: Help, roster: &mut Roster) {
        let is_news = self
            .logged(seat, roster)
            .is_some_and(|game| !game.has_ended && game.help < Some(help));
        if let (Some(id), true) = (self.players[seat], is_news) {
            roster.add_fact(id, Event::Helped(self.game, help));
        }
    }

    /// Logs whatever the record shows and the logs lack. Doing it twice changes nothing.
    pub fn follow(self, record: &Record, roster: &mut Roster) {
        // The tag says only that somebody had help, so it counts only where no log says who.
        let is_helped = record.is_helped && !self.is_helped(roster);
        for (seat, id) in self.seated() {
            let news = self
                .logged(seat, roster)
                .map(|game| news(self.game, game, record, is_helped));
            for event in news.into_iter().flatten() {
                roster.add_fact(id, event);
            }
        }
    }

    /// Ends the game as a loss for that seat.
    pub fn forfeit(self, loser: Player, roster: &mut Roster) {
        for (seat, id) in self.seated() {
            let result = GameResult::of(Outcome::Win(loser.opponent()), seat);
            roster.add_fact(id, Event::Ended(self.game, result));
        }
    }
}

/// Credits the games that were saved as finished, but whose end never reached the log.
pub(super) fn recover(log: &mut Log, folders: &Folders) {
    let open = log.progress().games().filter(|(_, game)| !game.has_ended);
    let finished = open.filter_map(|(id, game)| {
        let path = folders.games().join(&game.entry.file);
        // The tags alone rule out the many games that were simply left.
        Summary::read(path.clone()).outcome?;
        let record = Record::load(&path, None).ok()?;
        (record.id == Some(id)).then(|| (record.date, news(id, game, &record, record.is_helped)))
    });
    let mut finished = Vec::from_iter(finished);
    finished.sort_by_key(|(date, _)| *date);
    for event in finished.into_iter().flat_map(|(_, events)| events) {
        log.add(event);
    }
}

fn news(id: GameId, game: &LoggedGame, record: &Record, is_helped: bool) -> Vec<Event> {
    if game.has_ended {
        return Vec::new();
    }
    let (turns, verdict) = (fewest_turns(&record.history), record.verdict());
    let is_early_draw =
        turns < TURNS_BEFORE_DRAW && verdict.is_some_and(|end| end.reason == Reason::Agreement);
    let events = [
        (turns > 0 && !game.is_under_way).then_some(Event::UnderWay(id)),
        (is_helped && !game.is_helped()).then_some(Event::Helped(id, Help::Asked)),
        is_early_draw.then_some(Event::DrawnEarly(id)),
        verdict.map(|end| Event::Ended(id, GameResult::of(end.outcome, game.entry.seat))),
    ];
    events.into_iter().flatten().collect()
}

/// Counts the turns of the side that has had fewer. A bonus belongs to the turn that won it.
fn fewest_turns(history: &History) -> usize {
    let positions = history.positions()[..history.cursor()].iter();
    let mut movers = Vec::from_iter(positions.map(|position| history.game().mover(position)));
    movers.dedup();
    movers.len() / 2
}
