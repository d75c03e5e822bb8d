//! The people who play on this computer: a file for each, in the `players` folder.

mod badge;
mod career;
mod change;
pub mod learning_path;
mod name;
mod progress_file;
mod puzzles;
mod result;
mod roster;
pub mod setups;
mod skill;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::rules::GameKind;
use crate::storage::versioned::{Format, Versioned};

pub use badge::Badge;
pub use career::{Career, Tally};
pub use change::Change;
pub use name::{Name, NameFault, tell_apart};
pub use puzzles::{PuzzleRecord, Standing, Stumble};
pub use result::{GameResult, Score};
pub use roster::{NotAPlayersName, Roster};
pub use skill::Skill;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Player", default, deny_unknown_fields)]
pub struct Profile {
    format: Format<Self>,
    /// Empty for the guest.
    pub name: String,
    pub picture: Picture,
    pub helpers: Helpers,
    /// The game whose path the menu follows. `None` before the first step.
    pub path: Option<GameKind>,
    /// Until then, a hand shows how to move.
    pub has_moved: bool,
    /// The ids of lessons and puzzles.
    pub done: BTreeSet<String>,
    pub badges: BTreeSet<Badge>,
    eyvan: Career,
    surakarta: Career,
}

impl Versioned for Profile {
    const FORMAT: u32 = 1;
}

impl Profile {
    pub fn is_done(&self, exercise_id: &str) -> bool {
        self.done.contains(exercise_id)
    }

    pub fn career(&self, kind: GameKind) -> &Career {
        match kind {
            GameKind::Eyvan => &self.eyvan,
            GameKind::Surakarta => &self.surakarta,
        }
    }

    fn career_mut(&mut self, kind: GameKind) -> &mut Career {
        match kind {
            GameKind::Eyvan => &mut self.eyvan,
            GameKind::Surakarta => &mut self.surakarta,
        }
    }

    /// For a file that was edited by hand.
    fn within_ranges(mut self) -> Self {
        self.eyvan.bring_within_ranges();
        self.surakarta.bring_within_ranges();
        self
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Helpers {
    pub coach: bool,
    pub read_aloud: bool,
    /// The guest's are kept in `settings.ron`, as is [`Self::show_threats`].
    pub show_paths: bool,
    pub show_threats: bool,
}

impl Helpers {
    pub fn get_mut(&mut self, helper: Helper) -> &mut bool {
        match helper {
            Helper::Coach => &mut self.coach,
            Helper::ReadAloud => &mut self.read_aloud,
            Helper::Paths => &mut self.show_paths,
            Helper::Threats => &mut self.show_threats,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Helper {
    Coach,
    ReadAloud,
    Paths,
    Threats,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    pub const ALL: [Self; 12] = [
        Self::Cat,
        Self::Bear,
        Self::Panda,
        Self::Frog,
        Self::Penguin,
        Self::Octopus,
        Self::Ladybird,
        Self::Tulip,
        Self::Sun,
        Self::Balloon,
        Self::Rocket,
        Self::Robot,
    ];

    /// Of its name, and its button's name in the trace.
    pub fn key(self) -> String {
        format!("picture-{self:?}").to_ascii_lowercase()
    }
}
