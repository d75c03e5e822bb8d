//! The games against the computer that are started with one press.

use super::{Permissions, Request, handicap};
use crate::{
    players::{Basis, Career, learning_path::Challenge},
    record::{Record, Seat},
    rules::{ByPlayer, History, Player, Ruleset},
    rules_file,
};

impl Request {
    /// The person starts, but in even games only every other time. Those are played under the boxed
    /// rules, so that they are rated.
    pub fn challenge(challenge: Challenge, rules: Ruleset, person: Seat, career: &Career) -> Self {
        let (kind, mut strength) = (rules.kind(), None);
        // A win on a board of one's own earns no star, so it would not lead on along the path.
        let rules = match Basis::of(&History::new(rules.clone())) {
            Basis::OwnBoard => rules_file::boxed(kind),
            _ => rules,
        };
        let (level, history) = match challenge {
            Challenge::Animal(level) => (level, History::new(rules)),
            Challenge::HeadStart(level, thirds) => {
                let fewer = (thirds * handicap::most(&rules)).div_ceil(3);
                (level, handicap::start(&rules, Player::Two, fewer))
            }
            Challenge::Even => {
                let (rating, level) = career.skill.even_opponent(kind);
                strength = Some(rating);
                (level, History::new(rules_file::boxed(kind)))
            }
        };
        let computer = Seat {
            computer: Some(level),
            strength,
            ..Seat::default()
        };
        let mut record = Record {
            seats: ByPlayer([person, computer]),
            ..Record::new(history)
        };
        if challenge == Challenge::Even && career.tally.games() % 2 == 1 {
            record.seats.0.reverse();
            record.colours_swapped = true;
        }
        Self::Start(Box::new(record), Permissions::GUIDED)
    }
}
