//! Classes: named groups of players, all in `classes.ron`.

mod intake;
mod report;

use serde::{Deserialize, Serialize};

use crate::players::{Name, Profile, Roster, tell_apart};
use crate::record::ProfileId;
use crate::storage::versioned::{Format, Versioned};
use crate::storage::{FileError, Folders, versioned};

pub use intake::{Intake, Known, Newcomer};
pub use report::{GameProgress, PupilReport, Report};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ClassId(u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub id: ClassId,
    pub name: Name,
    /// In the list's order. A player who has been deleted may still stand here.
    pub pupils: Vec<ProfileId>,
}

impl Class {
    pub fn new(name: Name) -> Self {
        Self {
            id: ClassId(rand::random()),
            name,
            pupils: Vec::new(),
        }
    }

    /// Those whom the roster has read, each with a name in which namesakes are numbered.
    pub fn labelled_pupils<'a>(&self, roster: &'a Roster) -> Vec<(ProfileId, &'a Profile, String)> {
        let found = Vec::from_iter(
            self.pupils
                .iter()
                .filter_map(|&id| Some((id, roster.get(id)?))),
        );
        let labels = tell_apart(found.iter().map(|(_, profile)| profile.name.as_str()));
        let pupils = found.into_iter().zip(labels);
        pupils
            .map(|((id, profile), label)| (id, profile, label))
            .collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Classes {
    format: Format<Self>,
    pub classes: Vec<Class>,
}

impl Versioned for Classes {
    const FORMAT: u32 = 1;
    const MAY_START_AFRESH: bool = false;
}

impl Classes {
    pub fn load(folders: &Folders) -> (Self, Option<FileError>) {
        versioned::load(&folders.classes_file())
    }

    pub fn get(&self, id: ClassId) -> Option<&Class> {
        self.classes.iter().find(|class| class.id == id)
    }

    pub fn get_mut(&mut self, id: ClassId) -> Option<&mut Class> {
        self.classes.iter_mut().find(|class| class.id == id)
    }

    pub fn of_pupil(&self, pupil: ProfileId) -> Option<&Class> {
        let mut classes = self.classes.iter();
        classes.find(|class| class.pupils.contains(&pupil))
    }
}
