//! The choices made before a game, and the game that they describe.

use std::time::Duration;

use crate::{
    app::{
        art::Side,
        handicap,
        ui::{Desk, Kit},
    },
    files::{
        record::{Clock, Record, Seat},
        rules_file,
    },
    rules::{ByPlayer, GameKind, History, Player, Ruleset},
};

/// The form's two seats are indexed as players, though who is P1 is settled only at the start.
pub struct Form {
    pub(super) kind: GameKind,
    pub(super) seats: ByPlayer<Seat>,
    pub(super) colours_swapped: bool,
    /// Each with its id, or the name of its file.
    pub(super) offered: Vec<(String, Ruleset)>,
    pub(super) chosen: usize,
    pub(super) usual: usize,
    /// The editor's position, in place of rules and handicap.
    pub(super) set_up: Option<History>,
    /// `None` leaves it to the lot.
    pub(super) starter: Option<Player>,
    pub(super) is_timed: bool,
    pub(super) minutes: i64,
    pub(super) increment: i64,
    pub(super) stronger: Option<Player>,
    pub(super) odds: i64,
}

impl Form {
    pub(super) fn new(kind: GameKind, desk: &mut Desk) -> Self {
        let built_in =
            rules_file::BUILT_IN.into_iter().filter_map(|id| Some((id.to_owned(), rules_file::built_in(id)?)));
        let (own, faults) = rules_file::list(&desk.home);
        faults.into_iter().for_each(|fault| desk.notices.warn("notice-file", fault));
        let own =
            own.into_iter().map(|(path, rules)| (path.file_name().unwrap_or_default().to_string_lossy().into(), rules));
        let offered: Vec<_> = built_in.chain(own).filter(|(_, rules)| rules.kind() == kind).collect();
        let usual = desk.preferences.default_rules(kind, &desk.home);
        let usual = offered.iter().position(|(_, rules)| *rules == usual).unwrap_or_default();
        Self {
            kind,
            seats: ByPlayer(desk.preferences.settings.names.clone().map(|name| Seat { name, computer: None })),
            colours_swapped: false,
            chosen: usual,
            usual,
            offered,
            set_up: desk.sitting.is_editor().then(|| desk.editor.game(&desk.rules)),
            starter: None,
            is_timed: false,
            minutes: 10,
            increment: 5,
            stronger: None,
            odds: 3,
        }
    }

    pub(super) fn rules(&self) -> &Ruleset {
        &self.offered[self.chosen].1
    }

    pub(super) fn side(&self, seat: Player) -> Side {
        if (seat == Player::One) != self.colours_swapped { Side::First } else { Side::Second }
    }

    fn seat(&self, seat: Player) -> Seat {
        let Seat { name, computer } = &self.seats[seat];
        Seat { name: if computer.is_some() { String::new() } else { name.trim().into() }, computer: *computer }
    }

    pub(super) fn name(&self, kit: &Kit, seat: Player) -> String {
        let Seat { name, computer } = self.seat(seat);
        computer.map_or_else(|| kit.words.seat(&name, None, seat), |level| kit.words.level(level))
    }

    /// Unnamed people get their names now, so that they keep them whoever starts.
    pub(super) fn record(&self, kit: &Kit, starter: Player) -> Record {
        let mover = self.set_up.as_ref().map_or(Player::One, History::mover);
        // This swap is its own inverse.
        let across = |player: Player| if starter == mover { player } else { player.opponent() };
        let history = match (&self.set_up, self.stronger) {
            (Some(history), _) => history.clone(),
            (None, Some(seat)) => handicap::start(self.rules(), across(seat), self.odds as u8),
            (None, None) => History::new(self.rules().clone()),
        };
        let named = |seat| match self.seat(seat) {
            Seat { computer: None, .. } => Seat { name: self.name(kit, seat), computer: None },
            computer => computer,
        };
        let (base, increment) = (Duration::from_mins(self.minutes as u64), Duration::from_secs(self.increment as u64));
        Record {
            seats: ByPlayer::from_fn(|player| named(across(player))),
            colours_swapped: self.side(across(Player::One)) == Side::Second,
            clock: self.is_timed.then_some(Clock { base, increment, left: ByPlayer([base; 2]) }),
            ..Record::new(history)
        }
    }
}
