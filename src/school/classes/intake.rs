//! Pupils on their way into a class, each perhaps with a namesake among the players.

use std::collections::{HashMap, HashSet};

use super::{Class, ClassId, Classes, hand_out};
use crate::players::{Change, Name, Roster};
use crate::record::ProfileId;
use crate::school::class_list::{ListFault, ListedPupil};
use crate::school::pairing::MOST_PLAYERS;
use crate::storage::{FileError, SharedFile};
use crate::text::search_key;

/// A class, which may be new, and those who are to join it.
#[derive(Clone, Debug)]
pub struct Intake {
    pub class: Class,
    pub newcomers: Vec<Newcomer>,
}

#[derive(Clone, Debug)]
pub struct Newcomer {
    pub pupil: ListedPupil,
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

impl Newcomer {
    pub fn is_in_class(&self) -> bool {
        self.is_namesake && matches!(self.namesake, Some((_, Known::InThisClass)))
    }

    fn player(&self) -> Option<ProfileId> {
        let namesake = self.namesake.as_ref().filter(|_| self.is_namesake);
        namesake.map(|&(id, _)| id)
    }
}

impl Intake {
    /// A player is offered for one name only, and is taken for somebody else until the teacher says
    /// otherwise. A pupil is recognised by their name with the same school number, or in their own class.
    /// The roster must have read every player.
    pub fn plan(
        lists: Vec<(Class, Vec<ListedPupil>)>,
        classes: &Classes,
        roster: &Roster,
    ) -> Vec<Self> {
        let mut free = HashMap::<_, Vec<_>>::new();
        let mut names_by_number = HashMap::<_, Vec<_>>::new();
        for (id, profile) in roster
            .sorted()
            .into_iter()
            .filter_map(|id| Some((id, roster.get(id)?)))
        {
            free.entry(search_key(&profile.name))
                .or_default()
                .push((id, profile));
            if let Some(number) = profile.school_number {
                names_by_number
                    .entry(number)
                    .or_default()
                    .push(search_key(&profile.name));
            }
        }
        let newcomer = |pupil| Newcomer {
            pupil,
            namesake: None,
            is_namesake: false,
        };
        let intake = |(class, pupils): (_, Vec<_>)| Self {
            class,
            newcomers: pupils.into_iter().map(newcomer).collect(),
        };
        let mut intakes = Vec::from_iter(lists.into_iter().map(intake));
        // The surest matches go first, so that a weaker one cannot take their player.
        for (needs_number, needs_class) in
            [(true, true), (false, true), (true, false), (false, false)]
        {
            for Self { class, newcomers } in &mut intakes {
                for newcomer in newcomers.iter_mut().filter(|one| one.namesake.is_none()) {
                    let ListedPupil {
                        name,
                        school_number,
                        ..
                    } = &newcomer.pupil;
                    let own = search_key(name.as_str());
                    // A pupil may have been renamed here, so a part of the name will do beside the number.
                    let numbered = school_number
                        .filter(|_| needs_number)
                        .and_then(|number| names_by_number.get(&number));
                    let alike = numbered.into_iter().flatten().filter(|other| {
                        words(other).any(|word| words(&own).any(|own| own == word))
                    });
                    let found = [&own].into_iter().chain(alike).find_map(|key| {
                        let players = free.get_mut(key)?;
                        let at = players.iter().position(|(id, profile)| {
                            (!needs_class || class.pupils.contains(id))
                                && match needs_number {
                                    true => {
                                        school_number.is_some()
                                            && profile.school_number == *school_number
                                    }
                                    false => name.is_like(&profile.name),
                                }
                        })?;
                        Some((
                            players.remove(at),
                            is_within(key, &own) || is_within(&own, key),
                        ))
                    });
                    let Some(((id, profile), is_same_name)) = found else {
                        continue;
                    };
                    let known = match classes.of_pupil(id) {
                        _ if needs_class => Known::InThisClass,
                        None => Known::InNoClass,
                        Some(other) => Known::InClass(other.name.clone()),
                    };
                    newcomer.is_namesake = needs_number && is_same_name
                        || needs_class
                            && profile
                                .school_number
                                .zip(*school_number)
                                .is_none_or(|(old, new)| old == new);
                    newcomer.namesake = Some((id, known));
                }
            }
        }
        intakes
    }

    /// Returns each class of which half or more are on these lists, with its pupils who are not.
    pub fn leavers<'a>(
        intakes: &[Self],
        classes: &'a Classes,
        roster: &Roster,
    ) -> Vec<(&'a Class, Vec<String>)> {
        let newcomers = intakes.iter().flat_map(|intake| &intake.newcomers);
        let returning = HashSet::<_>::from_iter(newcomers.filter_map(Newcomer::player));
        let found = classes.classes.iter().filter_map(|class| {
            let mut pupils = class.labelled_pupils(roster);
            pupils.retain(|(id, ..)| {
                classes
                    .of_pupil(*id)
                    .is_some_and(|latest| latest.id == class.id)
            });
            let count = pupils.len();
            let gone = pupils
                .into_iter()
                .filter(|(id, ..)| !returning.contains(id));
            let gone = Vec::from_iter(gone.map(|(_, _, label)| label));
            (1..=count / 2)
                .contains(&gone.len())
                .then_some((class, gone))
        });
        found.collect()
    }

    /// The number of those who are not in the class already.
    pub fn count(&self) -> usize {
        self.newcomers
            .iter()
            .filter(|one| !one.is_in_class())
            .count()
    }

    pub fn check(&self, roster: &Roster) -> Result<(), FileError> {
        let members = self
            .class
            .pupils
            .iter()
            .filter(|&&id| roster.get(id).is_some());
        if members.count() + self.count() > MOST_PLAYERS {
            return Err(FileError::new(ListFault::TooManyNames));
        }
        Ok(())
    }

    /// Makes the new players, and adds them all to the class. The caller checks first, and saves both after.
    pub fn admit(self, classes: &mut SharedFile<Classes>, roster: &mut Roster) -> ClassId {
        let Self { class, newcomers } = self;
        let ids = Vec::from_iter(newcomers.into_iter().map(|newcomer| {
            let id = newcomer
                .player()
                .unwrap_or_else(|| roster.add_pupil(newcomer.pupil.name));
            if let Some(number) = newcomer.pupil.school_number {
                roster.change(id, Change::SchoolNumber(number));
            }
            id
        }));
        if !class.work.is_empty() {
            hand_out(&class.work, &ids, roster);
        }
        let id = class.id;
        classes.change(move |stored| {
            if stored.get(id).is_none() {
                stored.classes.push(class.clone());
            }
            let class = stored.get_mut(id).expect("it is there now");
            ids.iter().for_each(|&pupil| class.add(pupil));
        });
        id
    }
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(' ')
}

fn is_within(short: &str, long: &str) -> bool {
    words(short).all(|word| words(long).any(|other| other == word))
}
