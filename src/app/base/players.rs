//! The players of this computer, and which of them is playing.

use bevy::prelude::*;

use super::{GAMES, Notices, Preferences, Screen, Stored, keep_saved};
use crate::{
    engine::Level,
    players::{Change, Helper, Helpers, Roster, learning_path::LearningPath},
    record::{ProfileId, Record, Seat},
    rules::{GameKind, Player},
    rules_file,
    storage::FileError,
};

/// A whole school is written over many frames, so that the window answers meanwhile.
const SAVED_IN_A_FRAME: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(keep_saved::<Players>);
    app.add_systems(OnEnter(Screen::HOME), reload_present_player);
}

#[derive(Resource, Deref, DerefMut)]
pub struct Players {
    #[deref]
    roster: Roster,
    /// The command line asked for it, which holds until the user makes that choice again.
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

    /// Tests if whatever is lit has to lead this player back to the path: until they have beaten its second animal.
    pub fn is_led(&self) -> bool {
        let profile = self.present();
        let career = profile
            .progress()
            .career(LearningPath::followed_by(profile).kind);
        !profile.helpers.full_table && career.best_beaten() < Level::new(2)
    }

    pub fn reads_aloud(&self) -> bool {
        self.reads_aloud_for_now || self.present().helpers.read_aloud
    }

    pub fn helpers(&self, id: ProfileId) -> Helpers {
        let mut helpers = self.get(id).map(|one| one.helpers).unwrap_or_default();
        helpers.read_aloud |= self.reads_aloud_for_now;

        helpers
    }

    /// Switches one of the present player's helpers.
    pub fn switch(&mut self, helper: Helper, is_on: bool) {
        self.reads_aloud_for_now &= helper != Helper::ReadAloud;
        self.change_present(Change::Switch(helper, is_on));
    }

    /// The name of the present player's theme, unless the command line names another.
    pub fn theme<'a>(&'a self, preferences: &'a Preferences) -> &'a str {
        (preferences.theme_for_now())
            .or(self.present().theme.as_deref())
            .unwrap_or(preferences.theme())
    }

    pub fn set_theme(&mut self, name: String, preferences: &mut Preferences) {
        if self.is_guest() {
            preferences.set_theme(name);
        } else {
            preferences.forget_theme_for_now();
            self.change_present(Change::Theme(name));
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
        self.forget_rules(kind, |_| true);
    }

    /// Otherwise the next rules file of the same name would take a deleted one's place.
    pub fn forget_missing_rules(&mut self, preferences: &mut Preferences) {
        let folders = self.folders().clone();
        preferences.settings.forget_missing_rules(&folders);
        for kind in GAMES {
            self.forget_rules(kind, |name| rules_file::is_gone(name, &folders));
        }
    }

    fn forget_rules(&mut self, kind: GameKind, is_meant: impl FnOnce(&mut String) -> bool) {
        let mut setup = self.present().setups.get(kind);
        if setup.rules.take_if(is_meant).is_some() {
            self.change_present(Change::SetUp(kind, setup));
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
    const FAILURE_KEY: Option<&'static str> = Some("notice-progress");

    fn has_unsaved_changes(&self) -> bool {
        self.roster.has_unsaved_changes()
    }

    fn save(&mut self) -> Result<(), FileError> {
        self.roster.save_some(SAVED_IN_A_FRAME)
    }

    fn save_last(&mut self) {
        self.roster.save().ok();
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
    if let Some(fault) = players
        .reload(present)
        .err()
        .or_else(|| players.present().log_fault())
        && !players.is_guest()
    {
        notices.warn("notice-player", fault);
    }
}
