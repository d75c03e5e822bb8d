//! One game as a player's log knows it, and the rules for what it earns.

use serde::{Deserialize, Serialize};

use super::Skill;
use crate::engine::{Level, Rating};
use crate::record::{Seat, TournamentBoard};
use crate::rules::{Game, GameKind, History, Outcome, Player, Ruleset};
use crate::{engine, rules_file};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameResult {
    Win,
    Draw,
    Loss,
}

impl GameResult {
    pub fn of(outcome: Outcome, seat: Player) -> Self {
        match outcome {
            Outcome::Win(winner) if winner == seat => Self::Win,
            Outcome::Win(_) => Self::Loss,
            Outcome::Draw => Self::Draw,
        }
    }
}

/// What was settled for one player when a game began.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub kind: GameKind,
    pub seat: Player,
    pub opponent: Opponent,
    pub basis: Basis,
    /// The Hint is lit from the start, so the game is a lesson and is not rated.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_guided: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<TournamentBoard>,
    /// The name of its file in the games folder. A game on a wooden board has none.
    pub file: String,
}

/// Each with the rating that they had then.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Opponent {
    Animal(Level, Rating),
    /// The computer in an even game.
    Even(Rating),
    Player(Skill),
    Guest,
}

/// What a game starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Basis {
    /// Only this is rated, since the engine's dial was measured under the boxed rules.
    Boxed,
    /// Other rules on one of the built-in boards.
    Variant,
    /// The way home may be a single step there, so a win earns no star.
    OwnBoard,
    /// A handicap or a position from the editor. It earns nothing.
    SetUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Help {
    /// The game offered it, so it costs no rating and no star.
    Invited,
    Asked,
}

/// Why a game does not move a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "unrated-")]
pub enum Unrated {
    NotBegunHere,
    SetUp,
    OtherRules,
    AgainstGuest,
    Guided,
    TooShort,
    EarlyDraw,
    Helped,
    CountedBefore,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LoggedGame {
    pub entry: Entry,
    pub is_under_way: bool,
    /// The dearest help that was had before the end.
    pub help: Option<Help>,
    pub has_ended: bool,
    pub is_early_draw: bool,
    /// It follows corrections, and is `None` before the end or once the teacher has cleared it.
    pub result: Option<GameResult>,
    /// The rating before and after, if the result was rated.
    pub ratings: Option<[Rating; 2]>,
}

impl Opponent {
    /// `None` for a person.
    pub fn computer(seat: &Seat, kind: GameKind) -> Option<Self> {
        let rating = |level| engine::rating(kind, level);
        Some(match (seat.computer?, seat.strength) {
            // Beyond the ends of its dial the engine plays no differently.
            (_, Some(strength)) => {
                Self::Even(strength.clamp(rating(Level::ALL[0]), rating(Level::MAX)))
            }
            (level, None) => Self::Animal(level, rating(level)),
        })
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Animal(level, _) => Some(level),
            _ => None,
        }
    }

    pub(super) fn skill(self) -> Option<Skill> {
        match self {
            Self::Animal(_, rating) | Self::Even(rating) => Some(Skill::of_engine(rating)),
            Self::Player(skill) => Some(skill.within_ranges()),
            Self::Guest => None,
        }
    }
}

impl Basis {
    pub fn of(history: &History) -> Self {
        let rules = history.game();
        let mut built_in = rules_file::BUILT_IN
            .into_iter()
            .filter_map(rules_file::built_in);
        if history.positions()[0] != rules.start() {
            Self::SetUp
        } else if *rules == rules_file::boxed(rules.kind()) {
            Self::Boxed
        } else if built_in.any(|known| is_same_race(&known, rules)) {
            Self::Variant
        } else {
            Self::OwnBoard
        }
    }
}

/// Tests if the boards, the starts and the goals are the same.
fn is_same_race(one: &Ruleset, other: &Ruleset) -> bool {
    match (one, other) {
        (Ruleset::Eyvan(one), Ruleset::Eyvan(other)) => {
            let [one, other] = [one, other].map(|game| {
                let spec = game.spec();
                (spec.columns, spec.rows, spec.starts, spec.goals.clone())
            });
            one == other
        }
        _ => one.kind() == other.kind(),
    }
}

impl Entry {
    pub fn is_on_wood(&self) -> bool {
        self.file.is_empty()
    }

    /// Returns why no result of this game can be rated.
    pub fn unrated(&self) -> Option<Unrated> {
        match self.basis {
            Basis::SetUp => Some(Unrated::SetUp),
            Basis::Variant | Basis::OwnBoard => Some(Unrated::OtherRules),
            Basis::Boxed if self.opponent == Opponent::Guest => Some(Unrated::AgainstGuest),
            Basis::Boxed => self.is_guided.then_some(Unrated::Guided),
        }
    }

    /// Tests if a win over the computer earns stars and badges.
    pub fn is_fair(&self) -> bool {
        matches!(self.basis, Basis::Boxed | Basis::Variant)
    }
}

impl LoggedGame {
    pub(super) fn new(entry: Entry) -> Self {
        Self {
            entry,
            is_under_way: false,
            help: None,
            has_ended: false,
            is_early_draw: false,
            result: None,
            ratings: None,
        }
    }

    pub fn is_helped(&self) -> bool {
        self.help == Some(Help::Asked)
    }

    /// Returns why the result cannot be rated, even as a loss.
    pub fn unrated(&self) -> Option<Unrated> {
        let is_early_draw = self.is_early_draw && self.result == Some(GameResult::Draw);
        (self.entry.unrated())
            .or(is_early_draw.then_some(Unrated::EarlyDraw))
            .or((!self.is_under_way).then_some(Unrated::TooShort))
    }
}
