//! A tournament with its names and rules, in a file that the window and `eyvan-engine` share.

mod countdown;
mod fixture;
mod pupils;
mod shelf;
mod teams;
mod wording;

use std::path::Path;

use chrono::{Local, NaiveDate};
use serde::{Deserialize, Serialize};

use super::pairing::{Attendance, Change, Crosstable, Refusal, TieBreak};
use crate::players::{Name, Roster, tell_apart};
use crate::record::ProfileId;
use crate::rules::{RulesSpec, Ruleset};
use crate::rules_file;
use crate::storage::disk::Lock;
use crate::storage::spreadsheet::{Cell, Spreadsheet};
use crate::storage::versioned::{Format, Versioned};
use crate::storage::{Cause, FileError, last_good, ron_text, text_file, versioned};
use crate::text::Texts;

pub use countdown::Countdown;
pub use fixture::Fixture;
pub use shelf::{Shelf, Shelved};
pub use teams::TeamStanding;

/// What its file begins with.
pub const TYPE_NAME: &str = "Tournament";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tournament {
    format: Format<Self>,
    /// The games that are played on screen refer to it.
    pub id: u32,
    pub name: Name,
    pub date: NaiveDate,
    rules: RulesSpec,
    pub countdown: Countdown,
    /// In the order of the crosstable's entrants.
    players: Vec<Competitor>,
    /// The classes that play against each other, in the order of the crosstable's teams.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    teams: Vec<Name>,
    pub table: Crosstable,
}

impl Versioned for Tournament {
    const FORMAT: u32 = 2;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Competitor {
    pub name: Name,
    /// Who gets the credit for games on screen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub profile: Option<ProfileId>,
    /// The number that told them from a namesake in the tournament before this final.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub namesake: Option<u32>,
}

/// Whether a file begins as a tournament's does.
pub fn is_one(path: &Path) -> bool {
    text_file::read(path).is_ok_and(|source| ron_text::type_name(&source) == Some(TYPE_NAME))
}

impl Competitor {
    pub fn label(&self) -> String {
        let name = self.name.as_str();
        self.namesake
            .map_or(name.into(), |number| format!("{name} ({number})"))
    }

    /// Of a player whom the roster has read.
    pub fn of_player(id: ProfileId, roster: &Roster) -> Self {
        let name = roster
            .get(id)
            .and_then(|profile| Name::new(&profile.name).ok());
        Self {
            // A file that was edited by hand may have no name that will do.
            name: name.unwrap_or_else(|| Name::new(&id.to_string()).expect("an id is short")),
            profile: Some(id),
            namesake: None,
        }
    }
}

impl From<Name> for Competitor {
    fn from(name: Name) -> Self {
        Self {
            name,
            profile: None,
            namesake: None,
        }
    }
}

impl Tournament {
    /// Such as `5-A Eyvan tournament`.
    pub fn usual_name(class: Option<&Name>, rules: &Ruleset, texts: &Texts) -> Name {
        let game = texts.name_of(&rules_file::boxed(rules.kind()));
        let plain = texts.with("tournament-usual-name", [("game", game.into())]);
        let of_class =
            class.and_then(|class| Name::new(&format!("{} {plain}", class.as_str())).ok());
        of_class.unwrap_or_else(|| Name::new(&plain).expect("it is short"))
    }

    /// For the knockout that follows this tournament.
    pub fn name_of_final(&self, texts: &Texts) -> Name {
        let name = texts.with(
            "tournament-final-name",
            [("name", self.name.as_str().into())],
        );
        Name::new(&name).unwrap_or_else(|_| self.name.clone())
    }

    /// `table` must have been made for so many players.
    pub fn new(name: Name, rules: &Ruleset, players: Vec<Competitor>, table: Crosstable) -> Self {
        assert_eq!(players.len(), table.entrants().len());
        Self {
            format: Format::default(),
            id: rand::random(),
            name,
            date: Local::now().date_naive(),
            rules: rules.spec(),
            countdown: Countdown::default(),
            players,
            teams: Vec::new(),
            table,
        }
    }

    pub fn load(path: &Path) -> Result<Self, FileError> {
        last_good::load(path, Self::parse)
    }

    pub fn parse(source: &str) -> Result<Self, FileError> {
        let tournament: Self = versioned::parse(source)?;
        rules_file::check(tournament.rules.clone(), source)?;
        if tournament.players.len() != tournament.table.entrants().len() {
            return Err(Refusal::UnsoundPlayers.into());
        }
        tournament.table.check()?;
        let mut teams = tournament
            .table
            .entrants()
            .filter_map(|one| tournament.table.team(one));
        if teams.any(|team| team.0 >= tournament.teams.len()) {
            return Err(Refusal::UnsoundPlayers.into());
        }
        Ok(tournament)
    }

    /// It never replaces a file, though it may fill an empty one.
    pub fn create(&self, path: &Path) -> Result<(), FileError> {
        let _lock = Lock::wait_for_tidily(path);
        if path
            .metadata()
            .is_ok_and(|file| file.is_file() && file.len() > 0)
        {
            return Err(FileError::new(Cause::Exists).in_file(path));
        }
        self.write(path)
    }

    /// Reads the file afresh, changes it and saves it, while other programs wait. After a refusal
    /// or a failure the file is as it was.
    pub fn update(
        path: &Path,
        change: impl FnOnce(&mut Self) -> Result<(), Refusal>,
    ) -> Result<Self, FileError> {
        // Taking the lock would make a folder that is not there.
        text_file::read(path)?;
        let _lock = Lock::wait_for_tidily(path);
        let mut tournament = Self::load(path)?;
        change(&mut tournament)?;
        tournament.write(path)?;
        Ok(tournament)
    }

    fn write(&self, path: &Path) -> Result<(), FileError> {
        let source = ron_text::write(self);
        if source.len() > text_file::MAX_BYTES {
            return Err(FileError::new(Cause::TooLarge).in_file(path));
        }
        last_good::write(path, &source)
    }

    pub fn rules(&self) -> Ruleset {
        Ruleset::new(self.rules.clone()).expect("the rules were checked when they were read")
    }

    /// By entrant.
    pub fn players(&self) -> &[Competitor] {
        &self.players
    }

    /// By entrant, with namesakes numbered.
    pub fn labels(&self) -> Vec<String> {
        let labels = Vec::from_iter(self.players.iter().map(Competitor::label));
        tell_apart(labels.iter().map(String::as_str))
    }

    /// They join the team of their class, if it has one.
    pub fn add_latecomer(
        &mut self,
        player: Competitor,
        class: Option<&Name>,
    ) -> Result<(), Refusal> {
        self.table
            .add_entrant(class.and_then(|class| self.team_named(class)))?;
        self.players.push(player);
        Ok(())
    }

    /// Takes back the last change, and returns it.
    pub fn undo(&mut self) -> Result<Change, Refusal> {
        let change = self.table.undo()?;
        self.players.truncate(self.table.entrants().len());
        Ok(change)
    }

    /// Those who have not left, best first, as the seeds of a knockout.
    pub fn seeds(&self) -> Vec<Competitor> {
        self.ranked_seeds()
            .into_iter()
            .map(|(_, seed)| seed)
            .collect()
    }

    /// Says who shares a place with the last of the first `count` seeds, and yet stays out.
    pub fn level_with_finalists(&self, count: usize, texts: &Texts) -> Option<String> {
        let seeds = self.ranked_seeds();
        let (entered, rest) = seeds.split_at_checked(count)?;
        let (last, _) = entered.last()?;
        let level = rest.iter().filter(|(rank, _)| rank == last);
        let names = Vec::from_iter(level.map(|(_, seed)| seed.label())).join(", ");
        (!names.is_empty()).then(|| texts.with("final-cuts-tie", [("names", names.into())]))
    }

    fn ranked_seeds(&self) -> Vec<(usize, Competitor)> {
        let labels = self.labels();
        let seeds = self.table.standings().into_iter().filter_map(|row| {
            let mut seed = self.players[row.entrant.index()].clone();
            let number = labels[row.entrant.index()].strip_prefix(seed.name.as_str())?;
            seed.namesake = number.trim_matches([' ', '(', ')']).parse().ok();
            let stays = self.table.attendance(row.entrant) != Attendance::Left && !seed.is_erased();
            stays.then_some((row.rank, seed))
        });
        seeds.collect()
    }

    pub fn pair_next_round(&mut self) -> Result<(), Refusal> {
        self.table.pair_next_round()?;
        self.countdown.reset();
        Ok(())
    }

    /// `heading` is given each column's id: `rank`, `name`, `points`, the tie-breaks and `games`.
    pub fn standings_sheet(&self, heading: impl Fn(&str) -> String) -> Spreadsheet {
        let tie_breaks = TieBreak::of(self.table.system()).iter().map(|one| one.id());
        let ids = ["rank", "name", "points"].into_iter().chain(tie_breaks);
        let header = ids.chain(["games"]).map(|id| Cell::Text(heading(id)));
        let labels = self.labels();
        let rows = self.table.standings().into_iter().map(|standing| {
            let name = Cell::Text(labels[standing.entrant.index()].clone());
            let mut row = vec![standing.rank.into(), name];
            let scores = [standing.points].into_iter().chain(standing.tie_breaks);
            row.extend(scores.map(|points| Cell::Number(points.as_f64())));
            row.push(standing.games.into());
            row
        });
        Spreadsheet([header.collect()].into_iter().chain(rows).collect())
    }
}
