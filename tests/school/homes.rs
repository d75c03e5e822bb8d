//! Homes with pupils in them, for the tests of backups, erasing and set work.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use eyvan::backup::{self, Backup, ErasedPupils, Scope, Summary};
use eyvan::players::{Change, Credit, Name, Picture, Roster};
use eyvan::record::{ProfileId, Record, Seat};
use eyvan::rules::{ByPlayer, Outcome, Reason, Verdict};
use eyvan::saved_games::GameFile;
use eyvan::school::classes::{Class, Classes};
use eyvan::school::pairing::{Crosstable, System};
use eyvan::school::tournaments::{Competitor, Tournament};
use eyvan::storage::versioned;
use walkdir::WalkDir;

use crate::support::{Home, game, rules};

pub fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

impl Home {
    /// The pupils' school numbers count up from 987,001.
    pub fn with_class(names: &[&str]) -> (Self, Class) {
        let (home, mut class) = (Self::new(), Class::new(name("5-A")));
        let mut roster = home.roster();
        roster.upgrade();
        for (number, pupil) in (987_001..).zip(names) {
            let id = roster.add(name(pupil), Picture::Cat);
            roster.change(id, Change::SchoolNumber(number));
            class.add(id);
        }
        roster.save().unwrap();
        home.change_classes(|classes| classes.classes.push(class.clone()));
        (home, class)
    }

    pub fn roster(&self) -> Roster {
        let mut roster = Roster::unread(&self.folders);
        assert_eq!(roster.reload_all(), []);
        roster
    }

    pub fn change_classes(&self, change: impl FnOnce(&mut Classes)) {
        let update = |stored: Option<Classes>| {
            let mut classes = stored.unwrap_or_default();
            change(&mut classes);
            classes
        };
        versioned::update(&self.folders.classes_file(), update).unwrap();
    }

    /// Saves and credits a short game, and returns its file.
    pub fn play(&self, ids: [ProfileId; 2], outcome: Option<Outcome>) -> PathBuf {
        let (mut roster, mut record) = (self.roster(), game("eyvan", ""));
        record.seats = ByPlayer(ids.map(|id| Seat {
            name: roster.get(id).unwrap().name.clone(),
            profile: Some(id),
            ..Seat::default()
        }));
        let credit = Credit::begin(&mut record, false, &mut roster).unwrap();
        let mut file = GameFile::named(
            self.folders.games(),
            &credit.any_logged(&roster).unwrap().entry.file,
        );
        let reason = if outcome == Some(Outcome::Draw) {
            Reason::Agreement
        } else {
            Reason::Resignation
        };
        let conclusion = outcome.map(|outcome| Verdict { outcome, reason });
        let record = Record {
            history: game("eyvan", "d4 f6").history,
            conclusion,
            ..record
        };
        credit.follow(&record, &mut roster);
        file.save(&record).and(roster.save()).unwrap();
        file.path().into()
    }

    /// Its first round is paired.
    pub fn tournament(&self, ids: &[ProfileId]) -> PathBuf {
        let (roster, path) = (self.roster(), self.folders.tournaments().join("cup.ron"));
        let players = ids.iter().map(|&id| Competitor::of_player(id, &roster));
        let table = Crosstable::new(System::RoundRobin, ids.len(), None, 1).unwrap();
        let mut cup = Tournament::new(name("Cup"), &rules("eyvan"), players.collect(), table);
        cup.pair_next_round().unwrap();
        cup.create(&path).unwrap();
        path
    }

    /// Enters a result at the first round's board of this index.
    pub fn enter(&self, board: usize, outcome: Option<Outcome>) {
        let mut roster = self.roster();
        let enter = |cup: &mut Tournament| {
            cup.table.set_result(
                0,
                cup.table.rounds()[0].boards[board].seats,
                outcome.map(Into::into),
            )
        };
        Tournament::update(&self.folders.tournaments().join("cup.ron"), |cup| {
            cup.change_for(&mut roster, enter)
        })
        .unwrap();
        roster.save().unwrap();
    }

    /// Every file, hidden ones too, by its path in the home.
    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let files = WalkDir::new(&self.path)
            .into_iter()
            .flatten()
            .filter(|entry| entry.file_type().is_file());
        let named = |path: PathBuf| {
            (
                path.strip_prefix(&self.path)
                    .unwrap()
                    .to_string_lossy()
                    .replace('\\', "/"),
                fs::read(path).unwrap(),
            )
        };
        files.map(|entry| named(entry.into_path())).collect()
    }

    pub fn copy(&self) -> Self {
        let copy = Self::new();
        self.files()
            .iter()
            .for_each(|(name, bytes)| _ = copy.write(name, bytes));
        copy
    }

    /// The zip lies beside the home.
    pub fn zip(&self, scope: Scope) -> PathBuf {
        let path = self.path.with_extension("zip");
        assert_eq!(backup::write(scope, &self.folders, &path), Ok(Vec::new()));
        path
    }

    pub fn backup(&self) -> Backup {
        Backup::open(&self.zip(Scope::Everything)).unwrap()
    }

    pub fn merge(&self, backup: &Backup) -> Summary {
        let preview = backup
            .preview(&self.folders, ErasedPupils::StayOut)
            .unwrap();
        assert_eq!(
            backup.merge_into(&self.folders, ErasedPupils::StayOut),
            Ok(preview.clone())
        );
        preview
    }
}
