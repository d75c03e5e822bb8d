//! Reads what players stored before there were logs: their files of format 1, and the guest's
//! `progress.ron` and `setups.ron`.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use serde::Deserialize;

use super::setups::{GameSetup, Setups};
use super::{Badge, Career, Helpers, Picture, Profile, Progress, PuzzleRecord, Skill, Tally};
use crate::engine::Level;
use crate::rules::GameKind;
use crate::settings::Settings;
use crate::storage::versioned::{self, Format, Versioned};
use crate::storage::{FileError, Folders};

#[derive(Default, Deserialize)]
#[serde(rename = "Player", default, deny_unknown_fields)]
struct OldProfile {
    #[serde(rename = "format")]
    _format: Format<Self>,
    name: String,
    picture: Picture,
    helpers: Helpers,
    path: Option<GameKind>,
    has_moved: bool,
    done: BTreeSet<String>,
    badges: BTreeSet<Badge>,
    eyvan: OldCareer,
    surakarta: OldCareer,
}

#[derive(Default, Deserialize)]
#[serde(rename = "Career", default, deny_unknown_fields)]
struct OldCareer {
    setup: Option<GameSetup>,
    tally: Tally,
    skill: Skill,
    ratings: Vec<(NaiveDate, u16)>,
    stars: [u8; Level::ALL.len()],
    losing: Option<(u8, u8)>,
    puzzles: PuzzleRecord,
}

#[derive(Default, Deserialize)]
#[serde(rename = "Progress", default, deny_unknown_fields)]
struct OldProgress {
    #[serde(rename = "format")]
    _format: Format<Self>,
    done: BTreeSet<String>,
}

#[derive(Default, Deserialize)]
#[serde(rename = "Setups", default, deny_unknown_fields)]
struct OldSetups {
    #[serde(rename = "format")]
    _format: Format<Self>,
    eyvan: Option<GameSetup>,
    surakarta: Option<GameSetup>,
}

impl Versioned for OldProfile {
    const FORMAT: u32 = 1;
}

impl Versioned for OldProgress {
    const FORMAT: u32 = 1;
}

impl Versioned for OldSetups {
    const FORMAT: u32 = 1;
}

impl OldCareer {
    fn split(mut self) -> (Option<GameSetup>, Career) {
        self.puzzles.skill = self.puzzles.skill.carried_over();
        let career = Career {
            tally: self.tally,
            skill: self.skill.carried_over(),
            ratings: self.ratings,
            stars: self.stars,
            losing: self.losing,
            puzzles: self.puzzles,
        };
        (self.setup, career)
    }
}

pub(super) fn parse_profile(text: &str) -> Result<Profile, FileError> {
    let old: OldProfile = versioned::parse(text)?;
    let ((eyvan_setup, eyvan), (surakarta_setup, surakarta)) =
        (old.eyvan.split(), old.surakarta.split());
    Ok(Profile {
        name: old.name,
        picture: old.picture,
        helpers: old.helpers,
        path: old.path,
        has_moved: old.has_moved,
        setups: Setups {
            eyvan: eyvan_setup,
            surakarta: surakarta_setup,
        },
        opening: Some(Progress {
            done: old.done,
            badges: old.badges,
            eyvan,
            surakarta,
            ..Progress::default()
        }),
        ..Profile::default()
    })
}

/// Gathers the guest from their old file, if they had one, and from the three others.
pub(super) fn read_guest(own: Option<Profile>, folders: &Folders) -> Result<Profile, FileError> {
    let mut guest = match own {
        Some(guest) => guest,
        None => {
            let done = load::<OldProgress>(&folders.progress_file())?.done;
            Profile {
                opening: Some(Progress {
                    done,
                    ..Progress::default()
                }),
                ..Profile::default()
            }
        }
    };
    let OldSetups {
        eyvan, surakarta, ..
    } = load(&folders.setups_file())?;
    guest.setups = Setups { eyvan, surakarta };
    // Whoever loads the settings themselves tells of any fault in them.
    if let Ok(Some(settings)) = versioned::read::<Settings>(&folders.settings_file()) {
        guest.helpers.show_paths = settings.show_paths;
        guest.helpers.show_threats = settings.show_threats;
    }
    Ok(guest)
}

/// A damaged file is set aside under another name, so its fault comes only once.
fn load<T: Versioned + Default>(path: &std::path::Path) -> Result<T, FileError> {
    let (value, fault) = versioned::load(path);
    fault.map_or(Ok(value), Err)
}
