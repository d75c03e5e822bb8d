//! What a finished game means for one of its players.

use chrono::{Local, NaiveDate};

use super::Skill;
use crate::engine::Level;
use crate::record::Record;
use crate::rules::{Game, GameKind, Outcome, Player};
use crate::{engine, rules_file};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Win,
    Draw,
    Loss,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameResult {
    pub kind: GameKind,
    pub day: NaiveDate,
    pub score: Score,
    /// The animal that was played. `None` for a person, and in an even game.
    pub level: Option<Level>,
    /// The game began from a handicap or a set-up position.
    pub has_head_start: bool,
    pub is_helped: bool,
    /// The opponent's skill, if the game is rated.
    pub rated_against: Option<Skill>,
}

impl GameResult {
    /// `None` until the game is over. `person` is the skill of an opponent who is a known player.
    pub fn of(record: &Record, seat: Player, person: Option<Skill>) -> Option<Self> {
        let (rules, opponent) = (record.history.game(), &record.seats[seat.opponent()]);
        let has_head_start = record.history.positions()[0] != rules.start();
        let computer = opponent.computer.map(|level| {
            let usual = engine::rating(rules.kind(), level);
            Skill::of_engine(opponent.strength.unwrap_or(usual))
        });
        // The dial was measured under the boxed rules. A game given up before each side has moved
        // shows nothing.
        let is_rated = *rules == rules_file::boxed(rules.kind())
            && !has_head_start
            && !record.is_helped
            && record.history.cursor() >= Player::BOTH.len();
        Some(Self {
            kind: rules.kind(),
            day: Local::now().date_naive(),
            score: match record.verdict()?.outcome {
                Outcome::Win(winner) if winner == seat => Score::Win,
                Outcome::Win(_) => Score::Loss,
                Outcome::Draw => Score::Draw,
            },
            level: opponent.computer.filter(|_| opponent.strength.is_none()),
            has_head_start,
            is_helped: record.is_helped,
            rated_against: if is_rated { computer.or(person) } else { None },
        })
    }

    /// The animal that was beaten on level terms.
    pub fn beaten(&self) -> Option<Level> {
        self.level
            .filter(|_| self.score == Score::Win && !self.has_head_start)
    }
}
