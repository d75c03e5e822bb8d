//! A player on the way from one computer to another. Merging one in is a union of logs.

use super::roster::parse_profile;
use super::{Change, Event, Fact, Log, Name, Profile, Roster};
use crate::record::ProfileId;
use crate::storage::{Fault, FileError, ron_text};
use crate::text::Texts;

#[derive(Clone, Debug, Default)]
pub struct PlayerCopy {
    profile: Profile,
    facts: Vec<Fact>,
}

/// What a merge brings of one player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gain {
    pub is_new: bool,
    pub is_renamed: bool,
    pub games: usize,
    pub exercises: usize,
    pub has_work: bool,
    /// Any fact at all is new.
    pub has_news: bool,
}

#[derive(Debug)]
struct UnsoundFact;

impl Fault for UnsoundFact {
    fn describe(&self, texts: &Texts) -> String {
        texts.get("backup-unsound-fact")
    }
}

impl PlayerCopy {
    pub fn of(profile: &Profile) -> Self {
        let mut copy = Self::without_home(profile.clone());
        copy.facts = profile.log().facts().cloned().collect();
        copy
    }

    /// Takes the text of a player's file, in any format.
    pub fn parse(id: ProfileId, text: &str) -> Result<Self, FileError> {
        let mut profile = parse_profile(text)?;
        if id.named().is_some() {
            profile.name = Name::new(&profile.name).map_err(FileError::new)?.into();
        } else {
            profile.name.clear();
        }
        // A path means nothing on another computer.
        profile.theme.take_if(|theme| theme.contains(['/', '\\']));
        Ok(Self::without_home(profile))
    }

    fn without_home(mut profile: Profile) -> Self {
        let opening = profile.opening.take().filter(|opening| opening.size() > 0);
        (profile.home, profile.log) = Default::default();
        let facts = opening.map(|opening| Fact::new(Event::Opening(opening.into()), None));
        Self {
            profile,
            facts: Vec::from_iter(facts),
        }
    }

    pub fn add_log(&mut self, text: &str) -> Result<(), FileError> {
        self.facts.extend(Log::parse(text)?);
        self.facts
            .iter()
            .all(Fact::is_sound)
            .then_some(())
            .ok_or(FileError::new(UnsoundFact))
    }

    pub fn name(&self) -> &str {
        &self.profile.name
    }

    /// The texts of the player's file and of their log.
    pub fn texts(&self) -> [String; 2] {
        [
            ron_text::write(&self.profile),
            Log::write(self.facts.iter()),
        ]
    }
}

impl Roster {
    /// It holds at once, and is written by the next [`Self::save`]. Helpers, theme and set-ups stay this
    /// computer's own.
    pub fn merge(&mut self, id: ProfileId, copy: &PlayerCopy) -> Result<Gain, FileError> {
        self.reload(id)?;
        let mut gain = Gain::default();
        match self.get(id) {
            Some(known) => gain.is_renamed = copy.profile.identity() > known.identity(),
            None => {
                gain.is_new = true;
                self.adopt(id, copy.profile.clone());
            }
        }
        let log = self.log_mut(id).expect("the player is here now");
        for fact in copy.facts.iter().filter(|&fact| log.merge(fact.clone())) {
            gain.has_news = true;
            match &fact.event {
                Event::Ended(..) => gain.games += 1,
                Event::Solved(_) => gain.exercises += 1,
                Event::Assigned(_) => gain.has_work = true,
                Event::Opening(opening) => {
                    gain.games += (opening
                        .eyvan
                        .tally
                        .games()
                        .saturating_add(opening.surakarta.tally.games()))
                        as usize;
                    gain.exercises += opening.done.len();
                }
                _ => {}
            }
        }
        if gain.has_news || gain.is_renamed {
            self.change(id, Change::Merge(copy.profile.clone().into()));
        }
        Ok(gain)
    }
}
