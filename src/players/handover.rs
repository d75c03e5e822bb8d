//! Moves the guest's progress to a player who claims it, and back again.

use std::collections::BTreeSet;

use super::{Change, Event, Fact, Helper, Profile, Roster};
use crate::record::ProfileId;
use crate::storage::FileError;
use crate::storage::disk::Lock;

impl Profile {
    /// Tests if some of the progress came from the guest, and can be given back.
    pub fn has_claimed(&self) -> bool {
        self.log()
            .facts()
            .any(|fact| matches!(fact.event, Event::Claimed(_)))
    }

    fn has_opening(&self) -> bool {
        self.log()
            .facts()
            .next()
            .is_some_and(|fact| matches!(fact.event, Event::Opening(_)))
    }
}

impl Roster {
    /// Tests if the guest has a tick, a badge or a result that this player could claim. Two sets of counters
    /// from before there were logs cannot be added up.
    pub fn can_claim(&self, id: ProfileId) -> bool {
        let both = self
            .get(ProfileId::GUEST)
            .zip(id.named().and_then(|id| self.get(id)));
        both.is_some_and(|(guest, player)| {
            guest.progress().size() > 0 && !(guest.has_opening() && player.has_opening())
        })
    }

    /// Gives a player all that the guest has done, with the guest's helpers.
    pub fn claim_guests_progress(&mut self, id: ProfileId) -> Result<(), FileError> {
        let _turn = self.wait_for_turn();
        let Some(guest) = self.fresh(ProfileId::GUEST)?.filter(|_| self.can_claim(id)) else {
            return Ok(());
        };
        let facts = Vec::from_iter(guest.log().facts().cloned());
        self.copy(&facts, &guest, id);
        self.add_fact(
            id,
            Event::Claimed(facts.iter().map(|fact| fact.id).collect()),
        );
        self.save_player(id)?;
        self.change(ProfileId::GUEST, Change::StartAfresh);
        self.remove(&facts, ProfileId::GUEST)
    }

    /// What the player has done themselves stays theirs.
    pub fn give_progress_back(&mut self, id: ProfileId) -> Result<(), FileError> {
        let _turn = self.wait_for_turn();
        let Some(player) = self.fresh(id)? else {
            return Ok(());
        };
        let (mut claims, mut claimed) = (Vec::new(), BTreeSet::new());
        for fact in player.log().facts() {
            if let Event::Claimed(ids) = &fact.event {
                claims.push(fact.clone());
                claimed.extend(ids.iter().copied());
            }
        }
        if claims.is_empty() {
            return Ok(());
        }
        let mut facts = Vec::from_iter(
            player
                .log()
                .facts()
                .filter(|fact| claimed.contains(&fact.id))
                .cloned(),
        );
        self.copy(&facts, &player, ProfileId::GUEST);
        facts.extend(claims);
        self.save_player(ProfileId::GUEST)?;
        if player.log().facts().count() == facts.len() {
            self.change(id, Change::StartAfresh);
        }
        self.remove(&facts, id)
    }

    /// Returns the player as every window has left them, unless some of their log cannot be read.
    fn fresh(&mut self, id: ProfileId) -> Result<Option<Profile>, FileError> {
        self.save_player(id)?;
        let profile = self.get(id);
        profile
            .and_then(Profile::log_fault)
            .map_or(Ok(profile.cloned()), Err)
    }

    fn copy(&mut self, facts: &[Fact], from: &Profile, to: ProfileId) {
        if let Some(log) = self.log_mut(to) {
            facts.iter().for_each(|fact| _ = log.merge(fact.clone()));
        }
        let mut helpers = from.helpers;
        let switched_on = Helper::ALL
            .iter()
            .filter(|&&helper| *helpers.get_mut(helper));
        let changes = (switched_on.map(|&helper| Change::Switch(helper, true)))
            .chain(from.path.map(Change::FollowPath))
            .chain(
                from.keepsakes
                    .iter()
                    .map(|(&kind, id)| Change::Keepsake(kind, Some(id.clone()))),
            )
            .chain(from.has_moved.then_some(Change::FirstMove));
        changes.for_each(|change| self.change(to, change));
    }

    /// This comes after the copy has been saved, so that a failure leaves both with the progress.
    fn remove(&mut self, facts: &[Fact], id: ProfileId) -> Result<(), FileError> {
        let (file, path) = (
            self.folders().player_file(id),
            self.folders().player_log(id),
        );
        let lock = Lock::wait_for(&file).ok();
        self.log_mut(id)
            .map_or(Ok(()), |log| log.remove(facts, &path))?;
        drop(lock);
        self.save_player(id)
    }
}
