//! Pages to print and tables to export. They are made in the background, since proving a
//! worksheet's answers takes a while.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use chrono::NaiveDate;

use super::OpenTournament;
use crate::{
    app::{
        base::{AppSystems, Job, Notices, Preferences, Waker},
        platform::DesktopRequest,
    },
    learn::{Exercise, Selection},
    paper,
    rules::Ruleset,
    school::{classes::Letterhead, tournaments::Tournament},
    storage::{
        FileError, disk,
        spreadsheet::{Dialect, Spreadsheet},
        write_atomically,
    },
    text::Texts,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<WriteOutput>()
        .add_systems(Update, write.in_set(AppSystems::Save));
}

#[derive(Clone, Debug)]
pub enum Output {
    Puzzles(Selection, Vec<&'static Exercise>),
    /// The files of studies.
    Positions(Vec<PathBuf>),
    CutOut(Box<Ruleset>),
    Rules(Box<Ruleset>),
    /// With the round's index.
    Pairings(Box<Tournament>, usize),
    Standings(Box<Tournament>),
    Certificates(Box<Tournament>, Letterhead, NaiveDate),
    /// With the key of what it is.
    Table(&'static str, Spreadsheet, Dialect),
}

#[derive(Message)]
pub struct WriteOutput(pub Output, pub PathBuf);

impl Output {
    pub fn save_dialog(self, texts: &Texts) -> DesktopRequest {
        let extension = if matches!(self, Self::Table(..)) {
            "csv"
        } else {
            "pdf"
        };
        let (subject, filter) = (
            self.subject(texts),
            (extension.to_uppercase(), vec![extension]),
        );
        DesktopRequest::save_file(&subject, filter, move |path| {
            WriteOutput(self.clone(), path)
        })
    }

    /// For the file's name. It is never a user's text.
    fn subject(&self, texts: &Texts) -> String {
        texts.get(match self {
            Self::Puzzles(..) | Self::Positions(_) => "worksheet-title",
            Self::CutOut(_) => "tab-board",
            Self::Rules(_) => "rules",
            Self::Pairings(..) => "pairings",
            Self::Standings(_) => "standings",
            Self::Certificates(..) => "certificates",
            Self::Table(key, ..) => key,
        })
    }

    /// Returns any warning about what was saved. `tournament` is the file of the one that is open.
    fn save(
        &self,
        path: &Path,
        tournament: Option<PathBuf>,
        texts: &'static Texts,
    ) -> Result<Option<FileError>, FileError> {
        let studies = if let Self::Positions(files) = self {
            &files[..]
        } else {
            &[]
        };
        disk::check_output(
            path,
            studies.iter().chain(&tournament).map(PathBuf::as_path),
        )?;
        let document = match self {
            Self::Table(_, sheet, dialect) => {
                return write_atomically(path, sheet.for_excel(*dialect).as_bytes()).map(|()| None);
            }
            Self::Puzzles(selection, puzzles) => paper::puzzle_sheet(*selection, puzzles, texts),
            Self::Positions(files) => paper::position_sheet(files, texts)?,
            Self::CutOut(rules) => paper::cut_out(rules, texts),
            Self::Rules(rules) => paper::rules_sheet(rules, texts),
            Self::Pairings(tournament, round) => paper::pairings(tournament, *round, texts),
            Self::Standings(tournament) => paper::standings(tournament, texts),
            Self::Certificates(tournament, letterhead, day) => {
                paper::certificates(tournament, letterhead, *day, texts)
            }
        };
        document.save(path).map(|()| document.missing_letters())
    }
}

struct Written {
    /// The file, if it is to be opened.
    pages: Option<PathBuf>,
    warning: Option<FileError>,
}

type Writing = Job<Result<Written, FileError>>;

fn write(
    mut requests: MessageReader<WriteOutput>,
    mut jobs: Local<Vec<Option<Writing>>>,
    mut desktop: MessageWriter<DesktopRequest>,
    mut notices: ResMut<Notices>,
    open: Option<Res<OpenTournament>>,
    preferences: Res<Preferences>,
    waker: Res<Waker>,
) {
    for WriteOutput(output, path) in requests.read() {
        let (output, path, texts) = (output.clone(), path.clone(), preferences.language().texts());
        let tournament = open.as_ref().map(|open| open.path.clone());
        jobs.push(Some(Job::spawn(&waker, move |_| {
            Ok(Written {
                warning: output.save(&path, tournament, texts)?,
                pages: (!matches!(output, Output::Table(..))).then_some(path),
            })
        })));
        notices.inform("notice-making");
    }
    for result in jobs.iter_mut().filter_map(Job::finish) {
        notices.clear("notice-making");
        // The system's viewer can print them.
        notices.confirm_saved(result.map(|Written { pages, warning }| {
            desktop.write_batch(pages.map(DesktopRequest::Reveal));
            warning
        }));
    }
    jobs.retain(Option::is_some);
}
