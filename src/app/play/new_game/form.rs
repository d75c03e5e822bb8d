//! The choices made before a game, and the game that they describe.

use std::time::Duration;

use bevy::prelude::Resource;

use crate::{
    app::{
        art::Side,
        base::{Notices, Players, Preferences, UserFolders},
        rulebook::RulesChoice,
        table::handicap,
    },
    engine::{Level, Rating},
    players::setups::GameSetup,
    record::{Clock, ProfileId, Record, Seat},
    rules::{ByPlayer, GameKind, History, Player, Ruleset},
    text::Texts,
};

/// The form's two seats are indexed as players, though who is P1 is settled only at the start.
#[derive(Resource)]
pub struct Form {
    pub kind: GameKind,
    /// A guest's name stays in a seat while a player or the computer has it.
    pub seats: ByPlayer<Seat>,
    /// The seat that the dialog of players is about.
    pub seat_to_fill: Player,
    pub is_even: bool,
    pub colours_swapped: bool,
    pub choice: RulesChoice,
    /// The index of the default rules.
    pub usual: usize,
    /// The editor's position, in place of rules and handicap.
    pub set_up: Option<History>,
    /// `None` leaves it to the lot.
    pub starter: Option<Player>,
    pub is_timed: bool,
    pub minutes: i64,
    pub increment: i64,
    pub stronger: Option<Player>,
    pub odds: i64,
    /// Whether rules, clocks and handicap are shown.
    pub is_unfolded: bool,
}

impl Form {
    /// It offers no rules until [`Self::list_rules`] has been called.
    pub fn new(
        kind: GameKind,
        set_up: Option<History>,
        preferences: &Preferences,
        players: &mut Players,
    ) -> Self {
        let last = players.present().setups.get(kind);
        let present = players.present_id().named();
        let partner =
            (last.partner).filter(|&id| Some(id) != present && players.fetch(id).is_some());
        let own_seat = match last.computers.0 {
            [Some(_), None] => Player::Two,
            _ => Player::One,
        };
        let seat = |player: Player| Seat {
            name: preferences.settings.names[player as usize].clone(),
            profile: if player == own_seat { present } else { partner },
            computer: last.computers[player],
            strength: None,
        };
        Self {
            kind,
            seats: ByPlayer::from_fn(seat),
            seat_to_fill: Player::One,
            is_even: last.is_even,
            colours_swapped: last.colours_swapped,
            choice: RulesChoice::default(),
            usual: 0,
            set_up,
            starter: last.starter,
            is_timed: last.is_timed,
            minutes: last.minutes.into(),
            increment: last.increment.into(),
            stronger: last.stronger,
            odds: last.odds.into(),
            is_unfolded: false,
        }
    }

    /// Reads the rules folder, and chooses the last game's rules or else the default.
    pub fn list_rules(
        &mut self,
        preferences: &mut Preferences,
        players: &mut Players,
        folders: &UserFolders,
        notices: &mut Notices,
    ) {
        players.forget_missing_rules(preferences);
        let usual = preferences.default_rules(self.kind);
        self.choice = RulesChoice::list(Some(self.kind), &usual, folders, notices);
        self.usual = self.choice.chosen;
        let last = players.present().setups.get(self.kind).rules;
        let mut ids = self.choice.offered.iter().map(|(id, _)| id);
        self.choice.chosen = ids
            .position(|id| Some(id) == last.as_ref())
            .unwrap_or(self.usual);
        // Nothing that is folded away may change the game.
        self.is_unfolded |=
            self.is_timed || self.stronger.is_some() || self.choice.chosen != self.usual;
    }

    /// What is to be offered the next time.
    pub fn setup(&self, players: &Players) -> GameSetup {
        let mut seated = self.seats.0.iter().filter_map(|seat| seat.profile);
        GameSetup {
            computers: ByPlayer::from_fn(|seat| self.seats[seat].computer),
            is_even: self.is_even,
            partner: seated.rfind(|&id| id != players.present_id()),
            colours_swapped: self.colours_swapped,
            rules: (self.choice.chosen != self.usual).then(|| self.choice.id().into()),
            starter: self.starter,
            is_timed: self.is_timed,
            minutes: self.minutes as u8,
            increment: self.increment as u8,
            stronger: self.stronger,
            odds: self.odds as u8,
        }
    }

    pub fn rules(&self) -> &Ruleset {
        self.choice.rules()
    }

    pub fn side(&self, seat: Player) -> Side {
        if (seat == Player::One) != self.colours_swapped {
            Side::First
        } else {
            Side::Second
        }
    }

    /// A player whose seat goes to the computer takes the other, if a guest has it.
    pub fn vacate(&mut self, seat: Player) {
        let other = &self.seats[seat.opponent()];
        if other.computer.is_none() && other.profile.is_none() {
            self.seats[seat.opponent()].profile = self.seats[seat].profile.take();
        }
    }

    /// The strength that the computer in that seat has in an even game, and its nearest level.
    pub fn even_opponent(&self, seat: Player, players: &Players) -> Option<(Rating, Level)> {
        let person = &self.seats[seat.opponent()];
        let profile = players.get(person.profile.unwrap_or(ProfileId::GUEST))?;
        let is_even = self.is_even && person.computer.is_none();
        is_even.then(|| {
            profile
                .progress()
                .career(self.kind)
                .skill
                .even_opponent(self.kind)
        })
    }

    /// Returns the seat for the record. A guest who gives no name gets one later.
    pub fn seat(&self, seat: Player, players: &Players) -> Seat {
        let chosen = &self.seats[seat];
        match (chosen.computer, chosen.profile) {
            (Some(level), _) => {
                let even = self.even_opponent(seat, players);
                Seat {
                    computer: Some(even.map_or(level, |(_, nearest)| nearest)),
                    strength: even.map(|(rating, _)| rating),
                    ..Seat::default()
                }
            }
            (None, Some(id)) => players.seat(id),
            (None, None) => Seat {
                name: chosen.name.trim().into(),
                ..Seat::default()
            },
        }
    }

    pub fn name(&self, texts: &Texts, seat: Player, players: &Players) -> String {
        let Seat { name, computer, .. } = self.seat(seat, players);
        match computer {
            Some(level) => texts.level(level),
            None if name.is_empty() && self.seats[seat.opponent()].computer.is_some() => {
                texts.get("you")
            }
            None => texts.seat(&name, None, seat),
        }
    }

    /// Two unnamed people get their names now, so that they keep them whoever starts.
    pub fn record(&self, texts: &Texts, starter: Player, players: &Players) -> Record {
        let mover = self.set_up.as_ref().map_or(Player::One, History::mover);
        // This swap is its own inverse.
        let across = |player: Player| {
            if starter == mover {
                player
            } else {
                player.opponent()
            }
        };
        let history = match (&self.set_up, self.stronger) {
            (Some(history), _) => history.clone(),
            (None, Some(seat)) => handicap::start(self.rules(), across(seat), self.odds as u8),
            (None, None) => History::new(self.rules().clone()),
        };
        let named = |player| {
            let mut seat = self.seat(player, players);
            if seat.name.is_empty() && self.seats.0.iter().all(|seat| seat.computer.is_none()) {
                seat.name = self.name(texts, player, players);
            }
            seat
        };
        let (base, increment) = (
            Duration::from_mins(self.minutes as u64),
            Duration::from_secs(self.increment as u64),
        );
        Record {
            seats: ByPlayer::from_fn(|player| named(across(player))),
            colours_swapped: self.side(across(Player::One)) == Side::Second,
            clock: self.is_timed.then_some(Clock {
                base,
                increment,
                left: ByPlayer([base; 2]),
            }),
            ..Record::new(history)
        }
    }
}
