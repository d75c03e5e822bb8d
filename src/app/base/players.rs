//! The players of this computer, and which of them is playing.

use bevy::prelude::*;

use super::{Notices, Preferences, Screen, Stored, keep_saved};
use crate::{
    players::{Change, Helper, Helpers, Roster, setups::GameSetup},
    record::{ProfileId, Record, Seat},
    rules::{GameKind, Player},
    settings::Settings,
    storage::FileError,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(keep_saved::<Players>);
    app.add_systems(OnEnter(Screen::HOME), reload_present_player);
}

/// The guest's helpers and set-ups are partly kept in [`Preferences`], so these methods take both.
#[derive(Resource, Deref, DerefMut)]
pub struct Players {
    #[deref]
    roster: Roster,
    /// By the command line, until the user makes that choice again.
    reads_aloud_for_now: bool,
}

impl Players {
    pub fn new(roster: Roster, reads_aloud_for_now: bool) -> Self {
        Self {
            roster,
            reads_aloud_for_now,
        }
    }

    pub fn is_guest(&self) -> bool {
        self.present_id() == ProfileId::GUEST
    }

    pub fn reads_aloud(&self) -> bool {
        self.reads_aloud_for_now || self.present().helpers.read_aloud
    }

    pub fn helpers(&self, id: ProfileId, settings: &Settings) -> Helpers {
        let mut helpers = self.get(id).map(|one| one.helpers).unwrap_or_default();
        helpers.read_aloud |= self.reads_aloud_for_now;
        if id == ProfileId::GUEST {
            helpers.show_paths = settings.show_paths;
            helpers.show_threats = settings.show_threats;
        }
        helpers
    }

    /// For the present player.
    pub fn switch(&mut self, helper: Helper, is_on: bool, settings: &mut Settings) {
        self.reads_aloud_for_now &= helper != Helper::ReadAloud;
        match helper {
            Helper::Paths if self.is_guest() => settings.show_paths = is_on,
            Helper::Threats if self.is_guest() => settings.show_threats = is_on,
            _ => self.change_present(Change::Switch(helper, is_on)),
        }
    }

    pub fn last_setup(&self, kind: GameKind, preferences: &Preferences) -> GameSetup {
        if self.is_guest() {
            preferences.last_setup(kind)
        } else {
            (self.present().career(kind).setup.clone()).unwrap_or_default()
        }
    }

    pub fn remember_setup(
        &mut self,
        kind: GameKind,
        setup: GameSetup,
        preferences: &mut Preferences,
    ) {
        if self.is_guest() {
            preferences.remember_setup(kind, setup);
        } else {
            self.change_present(Change::SetUp(kind, setup));
        }
    }

    /// The next game then starts with the new default, and not with the last game's rules.
    pub fn set_default_rules(
        &mut self,
        kind: GameKind,
        name: String,
        preferences: &mut Preferences,
    ) {
        preferences.set_default_rules(kind, name);
        let mut setup = self.last_setup(kind, preferences);
        if setup.rules.take().is_some() {
            self.remember_setup(kind, setup, preferences);
        }
    }

    pub fn seat(&self, id: ProfileId) -> Seat {
        Seat {
            name: self.get(id).map(|one| one.name.clone()).unwrap_or_default(),
            profile: id.named(),
            ..default()
        }
    }

    /// Who sits there. A seat without an id is the guest's only while no player is chosen or seated.
    pub fn seated(&self, record: &Record, player: Player) -> Option<ProfileId> {
        let (seat, other) = (&record.seats[player], &record.seats[player.opponent()]);
        let is_guests = seat.computer.is_none() && other.profile.is_none() && self.is_guest();
        let id = seat.profile.or(is_guests.then_some(ProfileId::GUEST))?;
        self.get(id).map(|_| id)
    }

    /// A record keeps the name that its player had then.
    pub fn update_name(&mut self, id: Option<ProfileId>, name: &mut String) {
        if let Some(profile) = id.and_then(|id| self.fetch(id))
            && !profile.name.is_empty()
        {
            name.clone_from(&profile.name);
        }
    }
}

impl Stored for Players {
    const FAILURE_KEY: &'static str = "notice-progress";

    fn has_unsaved_changes(&self) -> bool {
        self.roster.has_unsaved_changes()
    }

    fn save(&mut self) -> Result<(), FileError> {
        self.roster.save()
    }
}

impl Drop for Players {
    fn drop(&mut self) {
        self.save_last();
    }
}

/// The launch has told of a fault in the guest's file, and each failed save tells again.
pub fn reload_present_player(mut players: ResMut<Players>, mut notices: ResMut<Notices>) {
    let present = players.present_id();
    if let Err(fault) = players.reload(present)
        && !players.is_guest()
    {
        notices.warn("notice-player", fault);
    }
}
