//! Names on their way into a class, each perhaps of a player who is here already.

use super::{Class, ClassId, Classes};
use crate::players::{Name, Roster};
use crate::record::ProfileId;
use crate::school::class_list::ListFault;
use crate::school::pairing::MOST_PLAYERS;
use crate::storage::{FileError, SharedFile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Intake {
    pub name: Name,
    pub namesake: Option<(ProfileId, Known)>,
    /// Whether this pupil is that namesake, and not a new player.
    pub is_namesake: bool,
}

/// Where a player of the same name is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Known {
    InThisClass,
    InNoClass,
    InClass(Name),
}

impl Intake {
    /// A player is offered for one name only. One from another class is taken for somebody else
    /// until the teacher says otherwise. The roster must have read every player.
    pub fn plan(
        names: &[Name],
        class: Option<ClassId>,
        classes: &Classes,
        roster: &Roster,
    ) -> Vec<Self> {
        let members = class.and_then(|id| classes.get(id));
        let members = members.map_or(&[][..], |class| &class.pupils);
        let place = |id| match classes.of_pupil(id) {
            _ if members.contains(&id) => Known::InThisClass,
            None => Known::InNoClass,
            Some(other) => Known::InClass(other.name.clone()),
        };
        let mut players = Vec::from_iter(roster.sorted().into_iter().map(|id| (id, place(id))));
        players
            .sort_by_key(|(_, known)| (*known != Known::InThisClass, *known != Known::InNoClass));
        let intake = |name: &Name| {
            let is_named = |id| roster.get(id).is_some_and(|one| name.is_like(&one.name));
            let found = players.iter().position(|&(id, _)| is_named(id));
            let namesake = found.map(|at| players.remove(at));
            Self {
                name: name.clone(),
                is_namesake: matches!(namesake, Some((_, Known::InThisClass | Known::InNoClass))),
                namesake,
            }
        };
        names.iter().map(intake).collect()
    }

    pub fn is_in_class(&self) -> bool {
        self.is_namesake && matches!(self.namesake, Some((_, Known::InThisClass)))
    }

    fn player(&self) -> Option<ProfileId> {
        let namesake = self.namesake.as_ref().filter(|_| self.is_namesake);
        namesake.map(|&(id, _)| id)
    }

    /// Makes the new players, and adds them all to the class, which is stored if it is new. After a
    /// failure, those who were made count as namesakes, so that another try makes no twins.
    pub fn admit(
        intakes: &mut [Self],
        class: &Class,
        classes: &mut SharedFile<Classes>,
        roster: &mut Roster,
    ) -> Result<(), FileError> {
        let is_new = |one: &&Self| one.player().is_none_or(|id| !class.pupils.contains(&id));
        let members = class.pupils.iter().filter(|&&id| roster.get(id).is_some());
        if members.count() + intakes.iter().filter(is_new).count() > MOST_PLAYERS {
            return Err(FileError::new(ListFault::TooManyNames));
        }
        for intake in intakes.iter_mut().filter(|one| one.player().is_none()) {
            let id = roster.add_pupil(intake.name.clone());
            (intake.namesake, intake.is_namesake) = (Some((id, Known::InNoClass)), true);
        }
        let (class, ids) = (
            class.clone(),
            Vec::from_iter(intakes.iter().filter_map(Self::player)),
        );
        classes.change(move |stored| {
            if stored.get(class.id).is_none() {
                stored.classes.push(class.clone());
            }
            let pupils = &mut stored.get_mut(class.id).expect("it is there now").pupils;
            for &id in &ids {
                if !pupils.contains(&id) {
                    pupils.push(id);
                }
            }
        });
        Ok(())
    }
}
