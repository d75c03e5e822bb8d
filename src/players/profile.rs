//! One player: the choices in `players/ID.ron`, and the log beside it.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::keepsake::KeepsakeKind;
use super::setups::{GameSetup, Setups};
use super::{Event, Log, Name, Progress, credit};
use crate::record::ProfileId;
use crate::rules::GameKind;
use crate::storage::versioned::{Format, Versioned};
use crate::storage::{FileError, Folders};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename = "Player", default, deny_unknown_fields)]
pub struct Profile {
    pub(super) format: Format<Self>,
    /// Empty for the guest.
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub school_number: Option<u32>,
    pub picture: Picture,
    /// Counts the changes of these three, so that a merge can tell which copy is the later.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) renamings: Option<u32>,
    /// Without one, the player has the theme of the settings.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theme: Option<String>,
    pub helpers: Helpers,
    /// The game whose path the menu follows. `None` before the first step.
    pub path: Option<GameKind>,
    /// Until then, a hand shows how to move.
    pub has_moved: bool,
    pub setups: Setups,
    /// The ids of those that the player has chosen to play with.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) keepsakes: BTreeMap<KeepsakeKind, String>,
    /// The stars that the player had when they last looked into the chest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) chest_seen_at: Option<usize>,
    /// The progress that an older format held, until it has been written to the log.
    #[serde(skip)]
    pub(super) opening: Option<Progress>,
    /// Where the log is read from.
    #[serde(skip)]
    pub(super) home: Option<(Folders, ProfileId)>,
    /// It is read when it is first needed, since a school's computer has hundreds of players.
    #[serde(skip)]
    pub(super) log: OnceLock<Log>,
}

impl Versioned for Profile {
    const FORMAT: u32 = 4;
}

/// A window saves its changes, and not its copy of the profile, so that it overwrites nothing of
/// another window's.
#[derive(Clone, Debug)]
pub enum Change {
    Rename(Name, Picture),
    SchoolNumber(u32),
    Theme(String),
    Switch(Helper, bool),
    SetUp(GameKind, GameSetup),
    FollowPath(GameKind),
    /// `None` goes back to the theme's own.
    Keepsake(KeepsakeKind, Option<String>),
    /// With so many stars.
    SeeChest(usize),
    FirstMove,
    /// The progress has been handed over, so the first steps are shown again.
    StartAfresh,
    /// Takes in another computer's copy of this player.
    Merge(Box<Profile>),
}

impl Profile {
    pub fn progress(&self) -> &Progress {
        self.log().progress()
    }

    pub fn log(&self) -> &Log {
        self.log.get_or_init(|| {
            let mut log = Log::default();
            self.catch_up(&mut log);
            log
        })
    }

    pub fn log_mut(&mut self) -> &mut Log {
        self.log();
        self.log.get_mut().expect("it has just been read")
    }

    pub fn log_fault(&self) -> Option<FileError> {
        self.log().fault.clone()
    }

    /// Brings a log up to date with this player's files. Any fault stays in the log.
    pub(super) fn catch_up(&self, log: &mut Log) {
        let Some((folders, id)) = &self.home else {
            return;
        };
        let is_readable = log.reload(&folders.player_log(id)).is_ok();
        if let Some(opening) = self
            .opening
            .clone()
            .filter(|opening| *opening != Progress::default())
        {
            log.add(Event::Opening(Box::new(opening)));
        }
        if is_readable {
            credit::recover(log, folders);
        }
    }

    /// Whoever has played before there was a simple table keeps the full one.
    pub(super) fn keep_full_table(mut self) -> Self {
        let has_progress = self
            .opening
            .as_ref()
            .is_some_and(|progress| progress.size() > 0);
        self.helpers.full_table |=
            has_progress || self.has_moved || self.setups != Setups::default();
        self
    }

    /// What says who this is, in the order in which a merge prefers it.
    pub(super) fn identity(&self) -> (Option<u32>, Option<u32>, String, Picture) {
        (
            self.renamings,
            self.school_number,
            self.name.clone(),
            self.picture,
        )
    }

    pub(super) fn apply(&mut self, change: &Change) {
        let before = self.identity();
        match change {
            Change::Merge(other) => {
                (self.renamings, self.school_number, self.name, self.picture) =
                    before.max(other.identity());
                self.path = self.path.or(other.path);
                self.has_moved |= other.has_moved;
                return;
            }
            Change::Rename(name, picture) => {
                self.name = name.as_str().into();
                self.picture = *picture;
            }
            Change::SchoolNumber(number) => self.school_number = Some(*number),
            Change::Theme(name) => self.theme = Some(name.clone()),
            Change::Switch(helper, is_on) => *self.helpers.get_mut(*helper) = *is_on,
            Change::SetUp(kind, setup) => *self.setups.slot(*kind) = Some(setup.clone()),
            Change::FollowPath(kind) => self.path = Some(*kind),
            Change::Keepsake(kind, Some(id)) => _ = self.keepsakes.insert(*kind, id.clone()),
            Change::Keepsake(kind, None) => _ = self.keepsakes.remove(kind),
            Change::SeeChest(stars) => self.chest_seen_at = Some(*stars),
            Change::FirstMove => self.has_moved = true,
            Change::StartAfresh => (self.path, self.has_moved) = (None, false),
        }
        if self.identity() != before {
            self.renamings = Some(self.renamings.unwrap_or_default().saturating_add(1));
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Helpers {
    pub coach: bool,
    pub read_aloud: bool,

    pub show_paths: bool,
    pub show_threats: bool,
    /// Every button of the table shows, and not only the simple ones.
    pub full_table: bool,
}

impl Helpers {
    pub fn get_mut(&mut self, helper: Helper) -> &mut bool {
        match helper {
            Helper::Coach => &mut self.coach,
            Helper::ReadAloud => &mut self.read_aloud,
            Helper::Paths => &mut self.show_paths,
            Helper::Threats => &mut self.show_threats,
            Helper::FullTable => &mut self.full_table,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Helper {
    Coach,
    ReadAloud,
    Paths,
    Threats,
    FullTable,
}

impl Helper {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Picture {
    #[default]
    Cat,
    Bear,
    Panda,
    Frog,
    Penguin,
    Octopus,
    Ladybird,
    Tulip,
    Sun,
    Balloon,
    Rocket,
    Robot,
}

impl Picture {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Returns the key of its name, which is also its button's name in the trace.
    pub fn key(self) -> String {
        format!("picture-{self}")
    }
}
