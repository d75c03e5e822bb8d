//! All that can happen to a profile. A window saves its changes, and not its copy of the profile,
//! so that it overwrites nothing of another window's.

use super::setups::GameSetup;
use super::{Badge, GameResult, Helper, Name, Picture, Profile, Stumble};
use crate::learn::Exercise;
use crate::rules::GameKind;

#[derive(Clone, Debug)]
pub enum Change {
    Rename(Name, Picture),
    Switch(Helper, bool),
    SetUp(GameKind, GameSetup),
    FollowPath(GameKind),
    FirstMove,
    Solve(&'static Exercise),
    Stumble(&'static Exercise, Stumble),
    Earn(Badge),
    Finish(GameResult),
    /// A game that has been counted ends otherwise after an undo.
    FinishAgain(GameResult),
}

impl Profile {
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Rename(name, picture) => {
                self.name = name.as_str().into();
                self.picture = *picture;
            }
            Change::Switch(helper, is_on) => *self.helpers.get_mut(*helper) = *is_on,
            Change::SetUp(kind, setup) => self.career_mut(*kind).setup = Some(setup.clone()),
            Change::FollowPath(kind) => self.path = Some(*kind),
            Change::FirstMove => self.has_moved = true,
            Change::Solve(exercise) => self.solve(exercise),
            Change::Stumble(exercise, stumble) => self.stumble(exercise, *stumble),
            Change::Earn(badge) => {
                self.badges.insert(*badge);
            }
            Change::Finish(result) => self.career_mut(result.kind).add(result),
            Change::FinishAgain(result) => self.career_mut(result.kind).follow_levels(result),
        }
    }
}
