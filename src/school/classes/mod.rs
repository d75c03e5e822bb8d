//! Classes: named groups of players, all in `classes.ron`.

mod intake;
mod merge;
mod report;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::players::{Assignment, Event, Name, Profile, Roster, tell_apart};
use crate::record::ProfileId;
use crate::storage::versioned::{Format, Versioned};
use crate::storage::{FileError, Folders, versioned};

pub use intake::{Intake, Known};
pub use report::{PupilReport, Report};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ClassId(u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub id: ClassId,
    pub name: Name,
    /// In the list's order. A player who has been deleted may still stand here.
    pub pupils: Vec<ProfileId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub work: Vec<Assignment>,
    #[serde(default, skip_serializing_if = "Edits::is_none")]
    edits: Edits,
}

/// Counts a class's changes, so that a merge can tell which copy is the later.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Edits {
    name: u32,
    work: u32,
    /// How often a pupil has left or come back. Those who are out have an odd number.
    moves: BTreeMap<ProfileId, u32>,
}

impl Edits {
    fn is_none(&self) -> bool {
        *self == Self::default()
    }
}

/// What certificates say of the school.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Letterhead {
    pub school: String,
    /// The names of the teacher and of the head.
    pub signers: [String; 2],
}

impl Class {
    pub fn new(name: Name) -> Self {
        Self {
            id: ClassId(rand::random()),
            name,
            pupils: Vec::new(),
            work: Vec::new(),
            edits: Edits::default(),
        }
    }

    pub fn rename(&mut self, name: Name) {
        self.edits.name = self.edits.name.saturating_add(u32::from(name != self.name));
        self.name = name;
    }

    pub fn set_work(&mut self, work: Vec<Assignment>) {
        self.edits.work = self.edits.work.saturating_add(u32::from(work != self.work));
        self.work = work;
    }

    pub fn add(&mut self, pupil: ProfileId) {
        if !self.pupils.contains(&pupil) {
            self.pupils.push(pupil);
            self.edits
                .moves
                .entry(pupil)
                .and_modify(|moves| *moves = moves.saturating_add(*moves % 2));
        }
    }

    pub fn remove(&mut self, pupil: ProfileId) {
        self.pupils.retain(|&other| other != pupil);
        *self.edits.moves.entry(pupil).or_default() |= 1;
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub letterhead: Option<Letterhead>,
}

impl Versioned for Classes {
    const FORMAT: u32 = 2;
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

    pub fn only(class: Class) -> Self {
        Self {
            classes: vec![class],
            ..Self::default()
        }
    }

    /// Of several it is the latest, as when last year's class is still there.
    pub fn of_pupil(&self, pupil: ProfileId) -> Option<&Class> {
        let mut classes = self.classes.iter();
        classes.rfind(|class| class.pupils.contains(&pupil))
    }
}

/// Writes work into the logs of those who do not have it, so that it travels with them.
pub fn hand_out(work: &[Assignment], pupils: &[ProfileId], roster: &mut Roster) {
    for &id in pupils {
        let has_other = |profile: &Profile| {
            !profile
                .progress()
                .work()
                .iter()
                .map(|one| &one.assignment)
                .eq(work)
        };
        if roster.fetch(id).is_some_and(has_other) {
            roster.add_fact(id, Event::Assigned(work.into()));
        }
    }
}
