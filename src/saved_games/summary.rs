//! What the list of games shows of each, and how it is searched.

use std::path::{Path, PathBuf};

use chrono::NaiveDateTime;

use crate::engine::Level;
use crate::record::{Header, ProfileId, Record, Seat};
use crate::rules::{ByPlayer, Outcome, Ruleset};
use crate::storage::{FileError, text_file};
use crate::text::search_key;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    pub path: PathBuf,
    /// `None` for a game.
    pub study_name: Option<String>,
    pub names: ByPlayer<String>,
    pub players: ByPlayer<Option<ProfileId>>,
    pub computers: ByPlayer<Option<Level>>,
    pub rules_name: String,
    pub date: Option<NaiveDateTime>,
    pub outcome: Option<Outcome>,
    /// Why the tags cannot be read. A fault among the moves shows only when the game is opened.
    pub fault: Option<FileError>,
}

impl From<&Record> for Summary {
    fn from(record: &Record) -> Self {
        Self::of(
            record.study.as_ref().map(|study| study.name.clone()),
            record.history.game(),
            &record.seats,
            record.date,
            record.verdict().map(|end| end.outcome),
        )
    }
}

impl Summary {
    pub fn read(path: PathBuf) -> Self {
        match Self::from_file(&path) {
            Ok(summary) => Self { path, ..summary },
            Err(fault) => Self {
                fault: Some(fault.in_file(&path)),
                path,
                ..Self::default()
            },
        }
    }

    fn from_file(path: &Path) -> Result<Self, FileError> {
        let source = text_file::read(path)?;
        let header = Header::parse(&source)?;
        let study_name = header.study.as_ref().map(|study| study.name.clone());
        if let (Some(rules), Some(outcome)) = (&header.rules, header.outcome()) {
            return Ok(Self::of(
                study_name,
                rules,
                &header.seats,
                header.date,
                outcome,
            ));
        }
        // Somebody wrote this one by hand, and only its moves can tell.
        Ok(Self::from(&Record::parse(&source, None)?))
    }

    fn of(
        study_name: Option<String>,
        rules: &Ruleset,
        seats: &ByPlayer<Seat>,
        date: Option<NaiveDateTime>,
        outcome: Option<Outcome>,
    ) -> Self {
        Self {
            study_name,
            names: ByPlayer::from_fn(|player| seats[player].name.clone()),
            players: ByPlayer::from_fn(|player| seats[player].profile),
            computers: ByPlayer::from_fn(|player| seats[player].computer),
            rules_name: rules.name().to_owned(),
            date,
            outcome,
            ..Self::default()
        }
    }

    /// The guest has the games in which no player had a seat.
    pub fn belongs_to(&self, id: ProfileId) -> bool {
        match id.named() {
            Some(_) => self.players.0.contains(&Some(id)),
            None => self.players.0 == [None; 2],
        }
    }

    /// Whether each word of the query is part of a name, of the rules' name or of the date, by
    /// [`search_key`].
    pub fn matches(&self, query: &str) -> bool {
        if query.trim().is_empty() {
            return true;
        }
        let [one, two] = &self.names.0;
        let date = self
            .date
            .map(|date| date.format("%Y-%m-%d %d.%m.%Y").to_string())
            .unwrap_or_default();
        let study = self.study_name.as_deref().unwrap_or_default();
        let searched = search_key(&format!("{study} {one} {two} {} {date}", self.rules_name));
        search_key(query)
            .split_whitespace()
            .all(|word| searched.contains(word))
    }
}
